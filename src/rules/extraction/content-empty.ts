import { collapseSpace, shorten } from '../../common/text.js';
import type { Args } from '../../common/wording.js';
import { wordsIn } from '../../common/words.js';
import type { IngestedPage } from '../../ingest/ingest.js';
import { toText } from '../../ingest/reduce/to-text.js';
import { attribute, childElements, describeElement, findElement, textOf, type Element } from '../../page/dom.js';
import type { Page } from '../../page/page.js';
import { isWithin } from '../../page/ranges.js';
import { measureBlock } from '../../semantics/blocks.js';
import { landmarkKind, mainsOf } from '../../semantics/landmarks.js';
import { visibilityOf } from '../../semantics/visibility.js';
import { defineRule } from '../define-rule.js';
import { examplePage } from '../example-page.js';
import { droppedAs } from '../facts/clean-up.js';
import { titlesWithoutText } from '../facts/empty-panels.js';
import { emptyTilesOf } from '../facts/empty-tiles.js';
import { isGeneratedList } from '../facts/generated-list.js';
import { percentOf } from '../facts/measures.js';
import { awaitsScripts, lacksContent } from '../facts/shell.js';
import { findSwallowed } from '../facts/swallowed.js';
import { LOSS, lossIf } from '../harm.js';
import { andOthers } from '../phrases.js';

/** Scripts add a counter or a date to many pages. They matter from this share of the words on. */
const MISSED = { mild: 0.2, grave: 0.5, minWords: 40 };
/** An article's opening lines. With more than this, the page has content of its own. */
const MAX_TEASER_LENGTH = 1500;
const MIN_PARAGRAPH = 80;
const MIN_CLOAKED_PROSE = 300;
/** Longer than most menus and footers. */
const MIN_MISNAMED_LENGTH = 5000;
/** What a panel that is not there is taken to hold: a few sentences. */
const PANEL_LENGTH = 400;
const CONTINUES =
  /^\W*(?:(?:subscribe|sign in|log in|register) to )?(?:continue reading|keep reading|read (?:the )?(?:full|rest|whole)\b|(?:abonnez-vous pour )?lire la suite|continuer (?:la lecture|à lire))/i;
const READ_MORE = /^\W*(?:read|show) more\W*$/i;

/** How many of the rendered content's words are nowhere in the HTML that was served. */
function missedWords({ reduction }: IngestedPage, { dom }: Page): { missed: number; words: number } {
  const served = new Map<string, number>();
  for (const word of wordsIn([dom.body, ...dom.elements('noscript')].map(textOf).join(' ')))
    served.set(word, (served.get(word) ?? 0) + 1);
  const words = wordsIn(toText(reduction.tree));
  const missed = words.filter((word) => served.set(word, (served.get(word) ?? 0) - 1).get(word)! < 0);
  return { missed: missed.length, words: words.length };
}

const leadsNowhere = (link: Element): boolean => /^\s*(?:#?$|javascript:)/i.test(attribute(link, 'href') ?? '');

/** The control at the end of a short text that fetches the rest. A link to the rest is followed like any other. */
function gateOf(page: IngestedPage): Element | undefined {
  const { dom, selection, markdown } = page;
  if (selection.isListing || page.length > MAX_TEASER_LENGTH) return undefined;
  const lastText = markdown.blocks.findLast(
    ({ start, end, origin }) => origin.tagName === 'p' && end - start > MIN_PARAGRAPH,
  );
  if (!lastText) return undefined;
  const trailsOff = /(?:…|\.{3})\]?$/.test(markdown.text.slice(lastText.start, lastText.end));
  const gate = [...dom.elements('button'), ...dom.elements('a')].find((control) => {
    if (control.start < lastText.origin.start || !selection.roots.some((root) => isWithin(control, root))) return false;
    const label = textOf(control);
    if (!CONTINUES.test(label) && !(trailsOff && READ_MORE.test(label))) return false;
    // A listing's teasers link to the rest. A page under its own title should hold it.
    const isCutShort = trailsOff && page.headings.length === 1 && page.headings[0]!.level === 1;
    return (
      isCutShort ||
      control.name === 'button' ||
      leadsNowhere(control) ||
      /^\W*(?:subscribe|sign|log|register|abonnez)/i.test(label)
    );
  });
  if (!gate) return undefined;
  // The rest may be there already, folded away.
  const isFolded = (element: Element): boolean =>
    visibilityOf(element) !== 'shown' && textOf(element).length > MIN_PARAGRAPH;
  const isThere =
    dom.anchors.some(({ id }) => id === attribute(gate, 'aria-controls')) ||
    selection.roots.some((root) => findElement(root, isFolded));
  return isThere ? undefined : gate;
}

type Absence = [
  messageId: 'cloaked' | 'unmatched' | 'hollow' | 'placeholder' | 'misnamed' | 'shell' | 'blank',
  place: Element,
  args?: Args,
];

/** Why a page that lacks content does. */
function explainAbsence(page: IngestedPage): Absence {
  const {
    dom,
    selection: { roots, leftOut },
    pipeline: { select: selector },
  } = page;
  const cloak = droppedAs(page, 'hidden').find((hidden) => measureBlock(hidden).prose > MIN_CLOAKED_PROSE);
  if (cloak) return ['cloaked', cloak, { text: shorten(textOf(cloak), 40) }];
  if (selector !== 'auto') return [roots[0] ? 'hollow' : 'unmatched', roots[0] ?? dom.body, { selector }];
  const place = mainsOf(dom)[0] ?? dom.body;
  if (!page.isEmpty) return ['placeholder', place, { text: shorten(collapseSpace(toText(page.reduction.tree))) }];
  const misnamed = [...leftOut.keys()].find(
    (element) => !landmarkKind(element) && measureBlock(element).length > MIN_MISNAMED_LENGTH,
  );
  if (misnamed) return ['misnamed', misnamed, { element: describeElement(misnamed) }];
  return [awaitsScripts(page) ? 'shell' : 'blank', place];
}

export const contentEmpty = defineRule({
  id: 'content-empty',
  severity: 'error',
  part: 'extraction',
  fixer: 'developer',
  isFatal: true,
  title: { en: 'The content is not in the HTML', fr: 'Le contenu n’est pas dans le HTML' },
  reason: {
    en: 'Most pipelines and AI crawlers run no JavaScript and click nothing. What is not in the HTML that the server sends does not exist for them.',
    fr: 'La plupart des chaînes d’ingestion et des robots d’IA n’exécutent pas JavaScript et ne cliquent sur rien. Ce qui manque au HTML envoyé par le serveur n’existe pas pour eux.',
  },
  advice: {
    en: 'Send the whole text in the HTML: render the page on the server, or when the site is built.',
    fr: 'Envoyez tout le texte dans le HTML : générez la page sur le serveur, ou à la construction du site.',
  },
  messages: {
    shell: {
      en: 'The HTML has scripts but no content, so a crawler without JavaScript gets nothing. Render the page on the server, or when the site is built.',
      fr: 'Le HTML contient des scripts, mais pas de contenu : un robot sans JavaScript n’en tire rien. Générez la page sur le serveur, ou à la construction du site.',
    },
    placeholder: {
      en: 'Without JavaScript, the content is only "{text}", and that is all that a crawler gets. Render the page on the server, or when the site is built.',
      fr: 'Sans JavaScript, le contenu se réduit à « {text} », et un robot n’en tire rien d’autre. Générez la page sur le serveur, ou à la construction du site.',
    },
    cloaked: {
      en: 'All of the content, from "{text}" on, is hidden until a script shows it, so a pipeline that drops hidden text gets nothing. Send it visible.',
      fr: 'Tout le contenu, à partir de « {text} », est masqué tant qu’un script ne l’affiche pas : une chaîne qui écarte le texte masqué n’en tire rien. Envoyez-le visible.',
    },
    misnamed: {
      en: 'All of the text is in elements that pass for boilerplate, such as {element}, so the page gives no chunk. Put the content in <main>, or name it with --select.',
      fr: 'Tout le texte est dans des éléments qui passent pour l’habillage du site, comme {element} : la page ne donne aucun fragment. Placez le contenu dans <main>, ou désignez-le avec --select.',
    },
    blank: {
      en: 'The HTML has no text of the page’s own, so it gives no chunk. Put the content in the HTML, or remove the page.',
      fr: 'Le HTML ne contient aucun texte propre à la page : il ne donne aucun fragment. Placez-y le contenu, ou supprimez la page.',
    },
    unclosed: {
      en: 'This <{tag}> is never closed, so the {length} characters of text after it are lost. In HTML, "/>" doesn’t close it: add </{tag}>.',
      fr: 'Ce <{tag}> n’est jamais fermé : les {length} caractères de texte qui le suivent sont perdus. En HTML, « /> » ne le ferme pas : ajoutez </{tag}>.',
    },
    unmatched: {
      en: 'The selector "{selector}" matches nothing, so this page gives no chunk. Change the selector, or give the content the markup that it expects.',
      fr: 'Le sélecteur « {selector} » ne trouve rien : cette page ne donne aucun fragment. Changez de sélecteur, ou donnez au contenu le balisage attendu.',
    },
    hollow: {
      en: 'What the selector "{selector}" matches has no content, so this page gives nothing to retrieve. Put the text inside it in the HTML, or change the selector.',
      fr: 'Ce que trouve le sélecteur « {selector} » est sans contenu : cette page ne donne rien à retrouver. Placez-y le texte dans le HTML, ou changez de sélecteur.',
    },
    gated: {
      en: 'The text stops at "{label}" after {length} characters, and a crawler never gets the rest. Send the whole text in the HTML, and fold it with CSS or <details>.',
      fr: 'Le texte s’arrête à « {label} » après {length} caractères, et un robot n’obtient jamais la suite. Envoyez tout le texte dans le HTML, et repliez-le en CSS ou avec <details>.',
    },
    unfilled: {
      en: 'The {count} boxes of {element} are empty until a script fills them, so a crawler gets none of what the page lists. Render the list on the server, or when the site is built.',
      fr: 'Les {count} cases de {element} restent vides tant qu’un script ne les remplit pas : un robot n’obtient rien de ce que la page énumère. Générez la liste sur le serveur, ou à la construction du site.',
    },
    unopened: {
      en: 'What "{label}"{others} opens is not in the HTML, and a crawler clicks nothing. Send the text of closed panels too, and hide it with CSS or <details>.',
      fr: 'Ce qu’ouvre « {label} »{others} n’est pas dans le HTML, et un robot ne clique sur rien. Envoyez aussi le texte des panneaux fermés, et masquez-le en CSS ou avec <details>.',
    },
    scripted: {
      en: 'Scripts add {percent}% of the content ({missed} of {words} words), which a crawler without JavaScript misses. Render that part on the server, or when the site is built.',
      fr: 'Les scripts ajoutent {percent} % du contenu ({missed} mots sur {words}), qui échappent à un robot sans JavaScript. Générez cette partie sur le serveur, ou à la construction du site.',
    },
  },
  illustrations: {
    any: ['<div id="app"></div>', '<div id="app">\n  <h1>{title}</h1>\n  <p>{text}</p>'],
    gated: ['<p>{short}</p>\n<button>…</button>', '<p>{short}</p>\n<details>{long}</details>'],
    unopened: [
      '<button>{section}</button>\n<div hidden></div>',
      '<button>{section}</button>\n<div hidden>{text}</div>',
    ],
  },
  examples: {
    good: [
      {
        name: 'an application that is rendered on the server',
        html: examplePage('<div id="root"><h1>Kettles</h1>{text}</div>\n<script src="/app.js"></script>'),
      },
      {
        name: 'a short page with a script',
        html: examplePage(
          '<h1>Opening hours</h1>\n<p>Every day, from nine to five.</p>\n<noscript>Enable JavaScript to see the map.</noscript>\n<script src="/map.js"></script>',
        ),
      },
      {
        name: 'a link to the rest',
        html: '<h1>Kettles</h1>\n{text}\n<a href="/care.html">Continue reading</a>',
      },
      {
        name: 'the rest is folded, but there',
        html: '<h1>Kettles</h1>\n{text}\n<button aria-controls="rest">Continue reading</button>\n<div id="rest" hidden>{text}</div>',
      },
      {
        name: 'no article to select, which is article-missing’s finding',
        html: examplePage('<main><h1>Kettles</h1>{text}</main>'),
        config: { select: 'article' },
      },
    ],
    bad: [
      {
        name: 'a JavaScript shell',
        html: examplePage('<div id="root"></div>\n<script src="/app.js"></script>'),
        reports: ['shell'],
      },
      {
        name: 'a placeholder between the menu and the footer',
        html: examplePage(
          '<nav><a href="/">Home</a></nav>\n<main><p>Loading…</p></main>\n<footer>The kettle shop</footer>\n<script src="/app.js"></script>',
        ),
        reports: ['placeholder'],
      },
      {
        name: 'a title above an empty slot',
        html: examplePage('<h1>The kettle shop</h1>\n<div id="root"></div>\n<script src="/app.js"></script>'),
        reports: ['placeholder'],
      },
      {
        name: 'content that waits for a script to show it',
        html: examplePage('<main><div style="display: none">{text}</div></main>\n<script src="/app.js"></script>'),
        reports: ['cloaked'],
      },
      {
        name: 'a frame that is closed as in XML',
        html: examplePage('<iframe src="/map.html" />\n<h1>Kettles</h1>{text}'),
        reports: ['unclosed'],
      },
      { name: 'an empty page', html: examplePage('<main></main>'), reports: ['blank'] },
      {
        name: 'the rest is fetched on a click',
        html: '<h1>Kettles</h1>\n{text}\n<button>Continue reading</button>',
        reports: ['gated'],
      },
      {
        name: 'the text trails off before a link',
        html: `<h1>Kettles</h1>\n<p>${'Hard water leaves a crust. '.repeat(4)}[…]</p>\n<a href="/full.html">Continue reading</a>`,
        reports: ['gated'],
      },
      {
        name: 'a category whose products a script fetches',
        html: `<h1>Kettles</h1>\n{text}\n<ul class="products">${'<li></li>'.repeat(8)}</ul>`,
        reports: ['unfilled'],
      },
      {
        name: 'questions whose answers are built on a click',
        html: '<h1>Kettles</h1>\n{text}\n<button aria-expanded="false">Is it safe?</button>\n<button aria-expanded="false">Is it loud?</button>',
        reports: ['unopened'],
      },
      {
        name: 'your selector matches nothing',
        html: '<h1>Kettles</h1>\n{text}',
        config: { select: '.post' },
        reports: ['unmatched'],
      },
      {
        name: 'your selector matches an empty element',
        html: '<h1>Kettles</h1>\n{text}\n<div class="post"></div>',
        config: { select: '.post' },
        reports: ['hollow'],
      },
    ],
  },
  check({ page, report }) {
    const { selection, served } = page;
    const details = { subject: '', chunk: null, cause: 'scripted' };

    const swallowed = findSwallowed(page);
    if (swallowed) {
      const { element, length } = swallowed;
      const loss = length / (length + page.length);
      const args = { tag: element.name, length };
      return report('unclosed', element, args, { ...details, cause: 'unclosed', loss, mild: loss < LOSS.grave });
    }

    if (lacksContent(page)) {
      const [messageId, place, args] = explainAbsence(page);
      // Frames and generated lists only lead to other pages.
      const isMeantToSay = page.dom.elements('frame').length === 0 && !isGeneratedList(page);
      return report(messageId, place, args, {
        ...details,
        cause: messageId,
        loss: messageId === 'blank' ? lossIf(isMeantToSay, LOSS.much) : LOSS.all,
        harm: 1,
      });
    }

    const { missed, words } = served ? missedWords(page, served) : { missed: 0, words: 0 };
    const isGrave = missed > words * MISSED.grave;
    if (isGrave || (missed >= MISSED.minWords && missed > words * MISSED.mild)) {
      const args = { missed, words, percent: percentOf(missed, words) };
      return report('scripted', selection.roots[0]!, args, { ...details, mild: !isGrave, loss: missed / words });
    }
    const gate = gateOf(page);
    if (gate)
      report('gated', gate, { label: shorten(textOf(gate)), length: page.length }, { ...details, cause: 'gated' });
    const tiles = emptyTilesOf(page);
    if (tiles)
      report(
        'unfilled',
        tiles,
        { count: childElements(tiles).length, element: describeElement(tiles) },
        { subject: 'unfilled', chunk: null, cause: 'unfilled', loss: LOSS.much, harm: page.length },
      );
    const titles = titlesWithoutText(page);
    if (titles[0])
      report(
        'unopened',
        titles[0],
        { label: shorten(textOf(titles[0]), 50), others: andOthers(titles.length) },
        { subject: 'unopened', chunk: null, cause: 'unopened', loss: LOSS.much, harm: titles.length * PANEL_LENGTH },
      );
  },
});
