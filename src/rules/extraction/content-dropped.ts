import { sum } from '../../common/group.js';
import { shorten } from '../../common/text.js';
import type { Translated } from '../../common/wording.js';
import type { IngestedPage } from '../../ingest/ingest.js';
import type { Omission } from '../../ingest/select/selection.js';
import {
  attribute,
  childElements,
  closest,
  describeElement,
  findElement,
  isHeading,
  NOT_PROSE,
  textOf,
  type Element,
} from '../../page/dom.js';
import { outermost } from '../../page/ranges.js';
import { holdsAtLeast, linkShare, measureBlock, proseShare, type Block } from '../../semantics/blocks.js';
import { isContentLandmark, isMain } from '../../semantics/landmarks.js';
import { suspicionOf } from '../../semantics/lexicon/boilerplate.js';
import { findGrids, gridShare, isTeaser } from '../../semantics/teasers.js';
import { isHidden } from '../../semantics/visibility.js';
import { defineRule } from '../define-rule.js';
import { examplePage } from '../example-page.js';
import { LOSS, lossIf } from '../harm.js';
import { andOthers } from '../phrases.js';

/** Three sentences or so. Less is a caption, a notice or a call to action. */
const MIN_PROSE = 200;
const MIN_TEXT_AFTER = 1000;
const MIN_NOTE = 20;
/** Below this, the model is as sure as it gets. Above the second, it could as well have kept the block. */
const DOUBT = { some: 0.12, much: 0.25 };
/** These hold prose on any site, and nobody misses it. */
const ORDINARY = new Set<Omission['kind']>(['comments', 'copy', 'contents', 'excluded']);
const FRAME = new Set<Omission['kind']>(['menu', 'banner', 'footer']);
const SMALL_PRINT = /cookie|privacy|copyright|©|all rights reserved|newsletter|subscri|confidentialité|abonne/i;

const LOOKS: Partial<Record<Omission['kind'], Translated>> = {
  menu: { en: 'a menu', fr: 'un menu' },
  banner: { en: 'a banner', fr: 'un bandeau' },
  footer: { en: 'a footer', fr: 'un pied de page' },
  sidebar: { en: 'a sidebar', fr: 'une barre latérale' },
  share: { en: 'a share bar', fr: 'une barre de partage' },
  related: { en: 'links to other pages', fr: 'des liens vers d’autres pages' },
  form: { en: 'a form', fr: 'un formulaire' },
};
const BOILERPLATE: Translated = { en: 'boilerplate', fr: 'un bloc générique' };

/** A text of the author's, rather than teasers, small print or a pitch. */
function isRealProse(block: Block): boolean {
  const { prose, length, element } = block;
  if (prose < MIN_PROSE || proseShare(block) < 0.5 || linkShare(block) > 0.3 || isTeaser(block)) return false;
  return gridShare(block, findGrids(block)) < 0.5 && (length > MIN_PROSE * 10 || !SMALL_PRINT.test(textOf(element)));
}

const isInContent = (element: Element): boolean => closest(element, isContentLandmark) !== undefined;

function isOrdinary(element: Element, { kind, doubt }: Omission): boolean {
  // A signature or an author's note says by its name what it is.
  if (ORDINARY.has(kind) || (kind === 'boilerplate' && (doubt === undefined || suspicionOf(element)))) return true;
  return doubt === undefined ? FRAME.has(kind) && !isInContent(element) : doubt < DOUBT.some;
}

/** Plain text in the author's own landmark, with nothing to press. */
function isLikelyContent({ element, links, controls, prose }: Block, { kind, doubt }: Omission): boolean {
  if (controls > 0 || !isInContent(element)) return false;
  return doubt === undefined ? links === 0 : doubt > DOUBT.much && prose > MIN_PROSE * 3 && !FRAME.has(kind);
}

/** A text with its own heading that follows `<main>`, such as a shop's buying guide. */
function textsAfterMain({ selection: { roots, leftOut } }: IngestedPage): Block[] {
  const blocks: Block[] = [];
  for (let inner = closest(roots.at(-1), isMain); inner?.parent && inner.name !== 'body'; inner = inner.parent) {
    for (const element of childElements(inner.parent)) {
      if (element.start < inner.end || element.end - element.start < MIN_TEXT_AFTER || leftOut.has(element)) continue;
      if (element.name === 'aside' || NOT_PROSE.has(element.name) || isHidden(element) || suspicionOf(element))
        continue;
      const block = measureBlock(element, leftOut);
      if (block.prose >= MIN_TEXT_AFTER && block.headings > 0 && block.controls === 0 && isRealProse(block))
        blocks.push(block);
    }
  }
  return blocks;
}

const isNoteMark = (link: Element): boolean =>
  closest(link.parent, ({ name }) => name !== 'span')?.name === 'sup' ||
  findElement(link, ({ name }) => name === 'sup') !== undefined;

/** The notes that the content's marks lead to, where they are left out with the footer or a side column. */
function notesLeftOut({ dom, selection, reduction }: IngestedPage): Element[] {
  const names = new Set(
    reduction.links.flatMap((link) =>
      attribute(link, 'href')![0] === '#' && isNoteMark(link) ? attribute(link, 'href')!.slice(1) : [],
    ),
  );
  if (names.size === 0) return [];
  const isLeftOut = (element: Element): boolean =>
    /^(?:footer|sidebar)$/.test(selection.leftOut.get(element)?.kind ?? '');
  return dom.anchors.filter((note) => names.has(note.id) && closest(note, isLeftOut) && holdsAtLeast(note, MIN_NOTE));
}

export const contentDropped = defineRule({
  id: 'content-dropped',
  severity: 'warn',
  part: 'extraction',
  isAboutProse: true,
  fixer: 'developer',
  supersedes: ['content-boilerplate'],
  title: { en: 'Prose is taken for boilerplate', fr: 'Du texte est pris pour un bloc générique' },
  reason: {
    en: 'Where the markup doesn’t say what a block is, extractors guess from its class, its shape and its place. What they drop is in no chunk, so no answer can use it.',
    fr: 'Quand le balisage ne dit pas ce qu’est un bloc, les extracteurs le déduisent de sa classe, de sa forme et de sa place. Ce qu’ils écartent n’est dans aucun fragment : aucune réponse ne peut s’en servir.',
  },
  advice: {
    en: 'If it is content, put it in <main> or the <article>, with no class that names a widget. If it is not, make it an <aside>, or add it to `exclude`.',
    fr: 'Si c’est du contenu, placez-le dans <main> ou dans l’<article>, sans classe qui évoque un widget. Sinon, faites-en un <aside>, ou ajoutez-le à `exclude`.',
  },
  messages: {
    named: {
      en: '"{words}" ({length} characters) is left out, because the name of {element} makes it look like {looks}. If it is content, rename that. If not, make it an <aside>.',
      fr: '« {words} » ({length} caractères) est écarté, car le nom de {element} le fait passer pour {looks}. Si c’est du contenu, renommez-le. Sinon, faites-en un <aside>.',
    },
    outside: {
      en: '"{words}" ({length} characters) is left out, because {element} is outside <main>. If it is content, move it in. If not, make it an <aside>.',
      fr: '« {words} » ({length} caractères) est écarté, car {element} est hors de <main>. Si c’est du contenu, placez-le dedans. Sinon, faites-en un <aside>.',
    },
    notes: {
      en: 'The footnote "{words}"{others} is left out with the footer or side column that it is in, so chunks give the claim without its condition. Move the notes into the content, below the text.',
      fr: 'La note « {words} »{others} est écartée avec le pied de page ou la colonne qui la contient : les fragments donnent l’affirmation sans sa condition. Placez les notes dans le contenu, sous le texte.',
    },
    guessed: {
      en: '"{words}" ({length} characters) is left out, because the shape and place of {element} make it look like {looks}. If it is content, move it into <main> or the <article>, beside the text. If not, make it an <aside>.',
      fr: '« {words} » ({length} caractères) est écarté, car la forme et la place de {element} le font passer pour {looks}. Si c’est du contenu, placez-le dans <main> ou dans l’<article>, près du texte. Sinon, faites-en un <aside>.',
    },
  },
  illustrations: { any: ['<div class="related">{text}</div>', '<section>{text}</section>'] },
  examples: {
    good: [
      {
        name: 'a block that the author set aside',
        html: examplePage('<main><h1>Kettles</h1>{text}{text}</main>\n<aside>{text}</aside>'),
      },
      { name: 'comments', html: '<h1>Kettles</h1>\n{text}\n<div class="comments">{text}</div>' },
      {
        name: 'prose whose class only sounds like a widget',
        html: '<h1>Kettles</h1>\n{text}\n<div class="promo">{text}</div>',
      },
      {
        name: 'teasers',
        html: `<h1>Kettles</h1>\n{text}{text}\n<div class="related">${['Cups', 'Jugs', 'Urns'].map((name) => `<div><h3><a href="/${name}">${name}</a></h3><p>How to choose them, how to keep them clean, and when it is time to replace them.</p></div>`).join('')}</div>`,
      },
    ],
    bad: [
      {
        name: 'a guide below the main element',
        html: examplePage('<main><h1>Kettles</h1>{text}</main>\n<div><h2>How to choose</h2>{text}{text}{text}</div>'),
        reports: ['outside'],
      },
      {
        name: 'a footnote in the site’s footer',
        html: examplePage(
          '<main><h1>Kettles</h1>{text}<p>It boils in a minute.<sup><a href="#note">1</a></sup></p></main>\n<footer><p id="note">With one cup of water at room temperature.</p></footer>',
        ),
        reports: ['notes'],
      },
      {
        name: 'a warning in a pop-up’s class',
        html: '<h1>Kettles</h1>\n{text}\n<div class="popup-note">{text}</div>',
        reports: ['named'],
      },
    ],
  },
  check({ page, report }) {
    const { leftOut, selectedBy } = page.selection;
    if (selectedBy.startsWith('generator')) return;
    for (const { element, length } of page.pipeline.select === 'auto' ? textsAfterMain(page) : []) {
      const words = shorten(textOf(findElement(element, isHeading) ?? element), 50);
      report(
        'outside',
        element,
        { words, length, element: describeElement(element) },
        { loss: LOSS.much, chunk: null, harm: length },
      );
    }
    const notes = notesLeftOut(page);
    if (notes[0]) {
      const args = { words: shorten(textOf(notes[0]), 50), others: andOthers(notes.length) };
      report('notes', notes[0], args, {
        loss: LOSS.some,
        chunk: null,
        harm: sum(notes, (note) => textOf(note).length),
      });
    }
    for (const element of outermost([...leftOut.keys()])) {
      const omission = leftOut.get(element)!;
      const { kind, evidence } = omission;
      if (evidence === 'declared' || element.end - element.start < MIN_PROSE || isOrdinary(element, omission)) continue;
      const block = measureBlock(element, leftOut);
      if (!isRealProse(block)) continue;
      const text = textOf(block.element);
      report(
        evidence,
        block.element,
        {
          words: shorten(text, 50),
          length: text.length,
          element: describeElement(block.element),
          looks: LOOKS[kind] ?? BOILERPLATE,
        },
        { loss: lossIf(isLikelyContent(block, omission), LOSS.much), chunk: null, harm: text.length },
      );
    }
  },
});
