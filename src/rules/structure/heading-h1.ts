import { most, sum } from '../../common/group.js';
import { rememberByText } from '../../common/remember.js';
import { shorten } from '../../common/text.js';
import { lettersOf, wordsIn } from '../../common/words.js';
import type { Chunk } from '../../ingest/chunks.js';
import type { IngestedPage } from '../../ingest/ingest.js';
import { isNumbered, spellsTitle, titlePartsOf } from '../../ingest/select/title.js';
import type { Heading } from '../../ingest/outline.js';
import { closest, keyword, textOf, type Element } from '../../page/dom.js';
import { titlesTeaser } from '../../semantics/teasers.js';
import { defineRule } from '../define-rule.js';
import { relevel } from '../editing/change.js';
import { isAskedAbout } from '../facts/asked-about.js';
import { lacksContent } from '../facts/shell.js';
import { LOSS, lossIf } from '../harm.js';

/** On a shorter page, every chunk is near the words that name it. */
const MIN_LENGTH = 2500;
const MIN_NAME_LENGTH = 4;

/** The page's only h1, if it comes before the content and is not part of a menu or a footer. */
function h1JustOutside({ dom, selection }: IngestedPage): Element | undefined {
  const [h1, ...others] = dom.elements('h1').filter((element) => textOf(element));
  const isBefore = h1 && others.length === 0 && h1.start < (selection.roots.at(-1)?.end ?? 0);
  return isBefore && !closest(h1, ({ name }) => name === 'nav' || name === 'footer' || name === 'aside')
    ? h1
    : undefined;
}

/** Whether a text has most of the words of a part of the page's title. With no title, any will do. */
function namesPage(text: string, page: IngestedPage): boolean {
  const words = new Set(wordsIn(text));
  const parts = titlePartsOf(page).map(wordsIn);
  return (
    !page.meta.title?.value ||
    parts.some((part) => most(part, (word) => words.has(word))) ||
    (words.size > 0 && most([...words], (word) => parts.flat().includes(word)))
  );
}

/** One word that the title has too, such as "Discord", may only name a section. */
const isPageName = (text: string, page: IngestedPage): boolean =>
  wordsIn(text).length > 1 ? namesPage(text, page) : !page.meta.title?.value || spellsTitle(text, page);

/** Whether most of the content is in chunks that name the page, in their heading path or in their text. */
function isNamedInPaths(page: IngestedPage): boolean {
  const { chunks, length } = page;
  if (chunks.length === 1 || length < MIN_LENGTH || !isAskedAbout(page)) return true;
  const names = rememberByText((text) => namesPage(text, page));
  // A page's opening heading names it, whatever the <title> says.
  const opening = page.headings[0]?.text;
  // In "The module mod_log", the last word is the name.
  const name = opening !== undefined && names(opening) ? opening.split(' ').at(-1)! : '';
  const isNamed = ({ headings, index, text: body }: Chunk): boolean =>
    index === 1 ||
    headings.some((text) => text === opening || names(text)) ||
    (name.length >= MIN_NAME_LENGTH && body.replaceAll('\\', '').includes(name));
  return sum(chunks.filter(isNamed), (chunk) => chunk.length) * 2 > length;
}

/** Beside a page's own text, other pages' titles then pass for its own. */
function hasTeasersAsH1s(page: IngestedPage, [title, ...others]: Heading[]): boolean {
  const teasers = others.filter(({ element }) => titlesTeaser(element));
  const own = page.chunks.filter(({ heading }) => !heading || !titlesTeaser(heading.element));
  return (
    teasers.length > 1 &&
    !titlesTeaser(title!.element) &&
    !page.selection.isListing &&
    sum(own, ({ length }) => length) * 2 > page.length
  );
}

/** Whether an h1 only gives the site's name, while the rest of the page's title is in no heading. */
function namesOnlySite(h1: Heading, page: IngestedPage): boolean {
  const parts = titlePartsOf(page);
  const name = lettersOf(h1.text);
  // A home page's title opens with the name.
  if (parts.length < 2 || lettersOf(parts.at(-1)!) !== name) return false;
  const own = parts.slice(0, -1).map(wordsIn);
  const siteName = page.dom.elements('meta').find((meta) => keyword(meta, 'property') === 'og:site_name');
  return (
    siteName !== undefined &&
    lettersOf(keyword(siteName, 'content')) === name &&
    !page.headings.some(({ text }) => own.some((part) => most(part, (word) => wordsIn(text).includes(word))))
  );
}

export const headingH1 = defineRule({
  id: 'heading-h1',
  severity: 'warn',
  part: 'structure',
  isAboutProse: true,
  fixer: 'developer',
  title: { en: 'The content does not open with one h1', fr: 'Le contenu ne s’ouvre pas sur un h1 unique' },
  reason: {
    en: 'The h1 is the root of every chunk’s heading path. Without it, or with several, chunks do not say which page they belong to.',
    fr: 'Le h1 est la racine du chemin de titres de chaque fragment. S’il manque ou s’il y en a plusieurs, les fragments ne disent plus de quelle page ils viennent.',
  },
  advice: {
    en: 'Open the content with one h1 that names the page, and use h2 for its sections.',
    fr: 'Ouvrez le contenu par un seul h1 qui nomme la page, et utilisez h2 pour ses sections.',
  },
  messages: {
    none: {
      en: 'The content has no h1, so no chunk’s heading path names the page. Open it with one.',
      fr: 'Le contenu n’a pas de h1 : aucun chemin de titres ne nomme la page. Commencez-le par un h1.',
    },
    lower: {
      en: 'The content has no h1 and starts at the h{level} "{text}", so heading paths have no root. Make the page’s title an h1.',
      fr: 'Le contenu n’a pas de h1 et commence au h{level} « {text} » : les chemins de titres n’ont pas de racine. Faites du titre de la page un h1.',
    },
    outside: {
      en: 'The h1 "{text}" is outside the content, so it is in no chunk’s heading path. Move it inside.',
      fr: 'Le h1 « {text} » est hors du contenu : il ne figure dans aucun chemin de titres. Déplacez-le à l’intérieur.',
    },
    several: {
      en: 'The content has {count} h1s. From "{text}" on, chunks no longer have "{first}" in their heading path. Keep one h1 and make the others h2.',
      fr: 'Le contenu a {count} h1. À partir de « {text} », les fragments n’ont plus « {first} » dans leur chemin de titres. Gardez un seul h1 et passez les autres en h2.',
    },
    sections: {
      en: 'The content’s {count} h1s are its sections, from "{first}" on, so no heading path names the page. Open it with its title as the only h1, and move each section down a level.',
      fr: 'Les {count} h1 du contenu sont ses sections, à partir de « {first} » : aucun chemin de titres ne nomme la page. Ouvrez-la par son titre comme seul h1, et descendez chaque section d’un niveau.',
    },
    repeated: {
      en: 'The h1 "{text}" is there twice, so the page starts over in a second chunk. Keep one, and make the other a paragraph or remove it.',
      fr: 'Le h1 « {text} » apparaît deux fois : la page recommence dans un second fragment. Gardez-en un, et supprimez l’autre ou faites-en un paragraphe.',
    },
    site: {
      en: 'The h1 "{text}" is the site’s name, so no chunk’s heading path names the page. Make the page’s own title the h1.',
      fr: 'Le h1 « {text} » est le nom du site : aucun chemin de titres ne nomme la page. Faites du titre de la page le h1.',
    },
    before: {
      en: 'The h{level} "{text}" comes before the h1, so its chunk is not filed under "{first}". Move it below the h1, or make it a paragraph.',
      fr: 'Le h{level} « {text} » précède le h1 : son fragment n’est pas rangé sous « {first} ». Placez-le après le h1, ou faites-en un paragraphe.',
    },
  },
  illustrations: {
    any: ['<p>{text}</p>', '<h1>{title}</h1>\n<p>{text}</p>'],
    before: ['<h4>{site}</h4>\n<h1>{title}</h1>', '<p>{site}</p>\n<h1>{title}</h1>'],
    outside: ['<h1>{title}</h1>\n<article>', '<article>\n<h1>{title}</h1>'],
  },
  examples: {
    good: [{ name: 'one h1, first', html: '<h1>Kettles</h1>\n{text}\n<h2>Care</h2>\n{text}' }],
    bad: [
      { name: 'the title is an h2', html: '<h2>Kettles</h2>\n{text}', reports: ['lower'] },
      { name: 'no heading', html: '{text}', reports: ['none'] },
      { name: 'two h1s', html: '<h1>Kettles</h1>\n{text}\n<h1>Care</h1>\n{text}', reports: ['several'] },
      { name: 'numbered h1s', html: '<h1>1. Use</h1>\n{text}\n<h1>2. Care</h1>\n{text}', reports: ['sections'] },
      { name: 'the title twice', html: '<h1>Kettles</h1>\n{text}\n<h1>Kettles</h1>\n{text}', reports: ['repeated'] },
      {
        name: 'the only h1 is the site’s name',
        html: '<!doctype html>\n<title>Kettles | The shop</title>\n<h1>The shop</h1>\n<article><h2>Kettles</h2>{text}</article>',
        config: { select: 'article' },
        reports: ['lower'],
      },
      {
        name: 'the content opens with the site’s name',
        html: '<!doctype html>\n<title>Refunds | The shop</title>\n<meta property="og:site_name" content="The shop">\n<article><h1>The shop</h1>{text}</article>',
        reports: ['site'],
      },
      { name: 'a label above the title', html: '<h4>Kitchen</h4>\n<h1>Kettles</h1>\n{text}', reports: ['before'] },
      {
        name: 'the h1 is outside the selection',
        html: '<!doctype html>\n<h1>Kettles</h1>\n<article>{text}</article>',
        config: { select: 'article' },
        reports: ['outside'],
      },
    ],
  },
  check({ page, report }) {
    if (lacksContent(page)) return;
    const headings = page.headings.filter(({ text }) => text);
    const h1s = headings.filter(({ level }) => level === 1);
    const [first] = headings;
    const [h1, second] = h1s;
    const details = { subject: '', loss: lossIf(!h1 && !isNamedInPaths(page), LOSS.slight), harm: page.length };

    if (h1 && second?.text === h1.text) report('repeated', second, { text: shorten(h1.text) }, details);
    else if (h1 && second && isNumbered(h1.text) && isNumbered(second.text))
      report('sections', h1, { count: h1s.length, first: shorten(h1.text) }, { ...details, cause: 'several' });
    else if (h1 && second)
      report(
        'several',
        second,
        { count: h1s.length, text: shorten(second.text), first: shorten(h1.text) },
        {
          ...details,
          cause: 'several',
          loss: lossIf(
            (new Set(h1s.map(({ text }) => text)).size > 2 && isPageName(h1.text, page) && !isNamedInPaths(page)) ||
              hasTeasersAsH1s(page, h1s),
            LOSS.slight,
          ),
          edits: h1s.length === 2 && first === h1 && relevel(page, second, 2),
        },
      );
    else if (h1 && namesOnlySite(h1, page))
      report(
        'site',
        h1,
        { text: shorten(h1.text) },
        { ...details, loss: lossIf(page.chunks.length > 1 && isAskedAbout(page), LOSS.slight) },
      );
    else if (h1 && first && first !== h1)
      report(
        'before',
        first,
        { level: first.level, text: shorten(first.text), first: shorten(h1.text) },
        { subject: '', loss: LOSS.none },
      );
    else if (!h1 && !page.headings.some(({ level }) => level === 1)) {
      const outside = h1JustOutside(page);
      // When the page's title is that of the first heading instead, the h1 is only the site's name.
      const isSiteName = outside && first && page.meta.title?.value.startsWith(first.text);
      if (outside && !isSiteName)
        report('outside', outside, { text: shorten(textOf(outside)) }, { ...details, mild: true, chunk: null });
      else if (first)
        report(
          'lower',
          first,
          { level: first.level, text: shorten(first.text) },
          {
            ...details,
            mild: outside !== undefined,
            cause: 'none',
            edits: !outside && namesPage(first.text, page) && relevel(page, first, 1),
          },
        );
      else report('none', page.selection.roots[0] ?? page.dom.body, {}, { ...details, cause: 'none' });
    }
  },
});
