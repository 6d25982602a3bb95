import { groupBy, largest } from '../../../common/group.js';
import { shorten } from '../../../common/text.js';
import type { Translated } from '../../../common/wording.js';
import type { Chunk } from '../../../ingest/chunks.js';
import { chunkAt, chunkOf, type IngestedPage } from '../../../ingest/ingest.js';
import type { Heading } from '../../../ingest/outline.js';
import { anchorNameOf, closest, findElement, textOf, type Element } from '../../../page/dom.js';
import { startOf } from '../../../page/ranges.js';
import { titlesBox } from '../../../semantics/captions.js';
import { titlesTeaser } from '../../../semantics/teasers.js';
import { defineRule, type PageDetails } from '../../define-rule.js';
import { idChooser } from '../../editing/change.js';
import { replace, type Edit } from '../../editing/edits.js';
import { CHUNK_LENGTH, LOSS, lossBySize, lossIf } from '../../harm.js';
import { andOthers } from '../../phrases.js';
import { chunkName } from '../../quote.js';
import { boldHeadings, isMarkedAsStyling, type BoldLine } from '../../facts/bold-headings.js';

/** With so many sections in it, a chunk is too mixed well before it is too long. */
const MIN_SUBJECTS = 4;

const CELL = { en: 'a table cell', fr: 'une cellule de tableau' };
const BOLD = { en: 'bold text', fr: 'un passage en gras' };
/** What keeps a heading off the start of its line. The last few do so only under `raw`. */
const HOLDERS: Record<string, Translated> = {
  li: { en: 'a list item', fr: 'un élément de liste' },
  blockquote: { en: 'a quote', fr: 'une citation' },
  td: CELL,
  th: CELL,
  dd: { en: 'a definition', fr: 'une définition' },
  a: { en: 'a link', fr: 'un lien' },
  b: BOLD,
  strong: BOLD,
};

const blockerOf = ({ element }: Heading): Element | undefined =>
  closest(element, ({ name }) => Object.hasOwn(HOLDERS, name));

/** In a list, a title over labels and prices is a card's. A section has sentences. */
function opensSection(heading: Heading): boolean {
  const holder = blockerOf(heading);
  return holder?.name !== 'li' || /\p{L}[.!?。](?:\s|$)/u.test(textOf(holder).replace(textOf(heading.element), ''));
}

function isUnseen(page: IngestedPage, heading: Heading): boolean {
  const { startsLine, text, level, block, element } = heading;
  if (startsLine || !text || level > page.pipeline.splitter.headingLevels) return false;
  // LangChain sees a heading that is only indented.
  if (block && chunkAt(page, block.start)!.blocks[0] === block) return false;
  return !isMarkedAsStyling(element) && !titlesBox(element) && !titlesTeaser(element);
}

/** Cuts that would take most of a chunk's excess away are the cause of its size, and `chunk-size` has nothing to add. */
function harmOf(chunk: Chunk, cuts: number[]): PageDetails {
  const bounds = [chunk.start, ...cuts, chunk.end];
  const longest = largest(
    [...cuts.keys(), cuts.length].map((index) => bounds[index + 1]! - bounds[index]!),
    (length) => length,
  );
  const isCause = longest < (chunk.end - chunk.start) * 0.6;
  const loss =
    lossBySize(chunk) || lossIf(cuts.length >= MIN_SUBJECTS && chunk.length > CHUNK_LENGTH.harmless / 2, LOSS.some);
  const first = chunk.blocks[0]!.origin;
  return {
    chunk,
    loss: lossIf(isCause, loss),
    explains: isCause && loss > 0 ? [{ start: Math.min(first.start, first.source.start), end: first.start + 1 }] : [],
  };
}

/** A paragraph that is all one bold element, as a heading with an anchor. */
function asHeading(page: IngestedPage, { origin, bold }: BoldLine, level: number): Edit[] | undefined {
  const { source, children, properties } = origin;
  const [first, last] = [bold.children[0], bold.children.at(-1)];
  if (
    page.kind === 'draft' ||
    properties.implied ||
    children.length > 1 ||
    source.id ||
    !first ||
    !last ||
    findElement(source, (inner) => anchorNameOf(inner) !== '')
  )
    return undefined;
  return [
    replace(
      source,
      `<h${level} id="${idChooser(page)(textOf(bold))}">`,
      { start: first.start, end: last.end },
      `</h${level}>`,
    ),
  ];
}

const steps = (title: (name: string) => string): string =>
  `<h1>Kettles</h1>\n<ol>\n${['Descale', 'Rinse'].map((name) => `<li>${title(name)}{text}</li>`).join('\n')}\n</ol>`;
const longSection = (line: string): string => `<h1>Kettles</h1>\n{text}\n${line}\n{text}`;

export const headingUnsplit = defineRule({
  id: 'heading-unsplit',
  severity: 'warn',
  part: 'chunks',
  isAboutProse: true,
  supersedes: ['chunk-size'],
  title: { en: 'The splitter does not see a heading', fr: 'Le découpeur ne voit pas un titre' },
  reason: {
    en: 'A splitter cuts only at a real heading that starts its line. One in a list, a quote or a table, or a line in bold, leaves its section in the chunk before, under the wrong title.',
    fr: 'Un découpeur ne coupe qu’à un vrai titre placé en début de ligne. Un titre dans une liste, une citation ou un tableau, ou une ligne en gras, laisse sa section dans le fragment précédent, sous le mauvais titre.',
  },
  advice: {
    en: 'Open each section with a real heading, outside lists, quotes and tables. If no cut is wanted, give the line a class such as h3-like.',
    fr: 'Ouvrez chaque section par un vrai titre, hors des listes, citations et tableaux. Si vous ne voulez pas de coupure, donnez à la ligne une classe telle que h3-like.',
  },
  messages: {
    nested: {
      en: 'The h{level} "{text}"{others} is in {holder}, where the splitter does not see it, so its text stays in chunk {chunk}. Move it out, or make it <p class="h{level}-like"> if no cut is wanted.',
      fr: 'Le h{level} « {text} »{others} est dans {holder}, où le découpeur ne le voit pas : son texte reste dans le fragment {chunk}. Sortez-le de là, ou remplacez-le par <p class="h{level}-like"> si vous ne voulez pas de coupure.',
    },
    bold: {
      en: 'The bold line "{text}"{others} stands for a heading, but the splitter does not cut there, so chunk {chunk} runs to {length} characters. Make it an h{level}, with an id.',
      fr: 'La ligne en gras « {text} »{others} tient lieu de titre, mais le découpeur n’y coupe pas : le fragment {chunk} atteint {length} caractères. Faites-en un h{level}, avec un id.',
    },
  },
  illustrations: {
    any: ['<p><b>{section}</b></p>', '<h2>{section}</h2>'],
    nested: ['<li><h2>{section}</h2></li>', '<h2>{section}</h2>'],
  },
  examples: {
    good: [
      { name: 'titles that are marked as styling', html: steps((name) => `<p class="h2-like">${name}</p>`) },
      { name: 'teasers in a list', html: steps((name) => `<h2><a href="/${name}.html">${name}</a></h2>`) },
      {
        name: 'product cards',
        html: `<h1>Kettles</h1>\n{text}\n<ul><li><a href="/copper.html"><img src="copper.jpg" alt=""></a><h2>Copper</h2></li></ul>`,
      },
      {
        name: 'the title of a note in a list',
        html: steps(() => '<div class="note"><h3>Note</h3><p>Unplug it.</p></div>'),
      },
      {
        name: 'a splitter that ignores headings',
        html: steps((name) => `<h2>${name}</h2>`),
        config: { splitter: 'langchain-recursive' },
      },
      { name: 'a bold line that is marked as styling', html: longSection('<p class="h2-like"><b>Care</b></p>') },
      { name: 'the title of a box', html: longSection('<div><p><b>Care</b></p>{text}</div>') },
      { name: 'a bold sentence', html: longSection('<p><b>Always unplug it first.</b></p>') },
      { name: 'a bold line in a chunk of good size', html: '<h1>Kettles</h1>\n<p><b>Care</b></p>\n{text}' },
    ],
    bad: [
      { name: 'headings in a list', html: steps((name) => `<h2>${name}</h2>`), reports: ['nested'] },
      {
        name: 'a heading in a quote',
        html: '<h1>Kettles</h1>\n{text}\n<blockquote><h2>Care</h2>{text}</blockquote>',
        reports: ['nested'],
      },
      { name: 'a bold line in a long section', html: longSection('<p><b>Care</b></p>'), reports: ['bold'] },
    ],
  },
  check({ page, report }) {
    const { headingLevels } = page.pipeline.splitter;
    if (headingLevels === 0 || page.selection.isListing) return;

    const unseen = page.headings.filter((heading) => isUnseen(page, heading));
    for (const [chunk, headings] of groupBy(unseen, ({ element }) => chunkOf(page, element))) {
      const [first] = headings;
      const holder = blockerOf(first);
      if (!chunk || !holder) continue;
      const { level, text } = first;
      report(
        'nested',
        first,
        {
          level,
          text: shorten(text, 40),
          others: andOthers(headings.length),
          holder: HOLDERS[holder.name]!,
          chunk: chunkName(chunk),
        },
        {
          ...harmOf(
            chunk,
            headings
              .filter(opensSection)
              .map(({ element }) => page.locator.blockFrom(element.start)?.start ?? chunk.end),
          ),
          mild: !headings.some(opensSection),
          cause: holder.name,
        },
      );
    }

    for (const chunk of page.chunks) {
      const level = Math.max(2, (chunk.heading?.level ?? 1) + 1);
      if (chunk.size !== 'large' || level > Math.min(headingLevels, page.pipeline.maxHeadingLevel)) continue;
      const lines = boldHeadings(page, chunk);
      if (!lines[0]) continue;
      const { origin, words } = lines[0];
      const text = shorten(words);
      report(
        'bold',
        origin.properties.implied ? { start: origin.start, end: origin.end } : origin.source,
        { text, others: andOthers(lines.length), chunk: chunkName(chunk), length: chunk.length, level },
        {
          ...harmOf(chunk, lines.map(startOf)),
          // A line that ends in a colon is as often a lead-in as a title.
          mild: lines.every((line) => line.words.endsWith(':')),
          cause: 'bold',
          subject: text,
          edits: lines.length === 1 && asHeading(page, lines[0], level),
        },
      );
    }
  },
});
