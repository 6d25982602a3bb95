import type { Chunk } from '../../../ingest/chunks.js';
import type { IngestedPage } from '../../../ingest/ingest.js';
import type { Span } from '../../../ingest/markdown/source-map.js';
import { wordsOf } from '../../../ingest/reduce/tree.js';
import { closest, type Element } from '../../../page/dom.js';
import { lengthOf } from '../measures.js';

const MAX_TITLE_LENGTH = 80;
/** A section of less than this would be a chunk too small. */
export const MIN_SECTION_LENGTH = 250;
const CALLOUT =
  /(?:^|[\s_-])(?:note|tip|hint|warning|caution|danger|important|admonition|callout|alert|toc|figure|table|example)(?:$|[\s_-])/i;
/** Sentences, captions and the labels of notes are bold too. */
const NOT_A_TITLE =
  /[.!,;]$|^\W|^(?:(?:table|tableau|figure|fig\.|example|exemple|listing) [\dA-Z]|(?:note|tip|warning|important|caution|remarque|attention)\b|table of contents)|^[^\p{L}]*$/iu;

export const isMarkedAsStyling = ({ className }: Element): boolean => /(?:^|\s)h[1-6]-like(?:\s|$)/.test(className);

/** The title of a note or a figure, which is better left in the chunk around it. */
export const titlesCallout = ({ parent }: Element): boolean =>
  CALLOUT.test(`${parent?.className} ${parent?.className ? '' : parent?.parent?.className}`);

function isBoldLine({ markdown }: IngestedPage, { origin, start }: Span): boolean {
  const [bold] = origin.children;
  if (origin.children.length !== 1 || bold?.type !== 'element' || bold.tagName !== 'strong') return false;
  const { source } = origin;
  if (origin.tagName !== 'p' || origin.properties.affix || markdown.text[start - 1] !== '\n') return false;
  if (!/^(?:p|div)$/.test(source.name) || !/^(?:b|strong)$/.test(bold.source.name)) return false;
  const words = wordsOf(bold);
  const isLink = bold.children.every((child) => child.type === 'element' && /^(?:a|img)$/.test(child.tagName));
  return (
    words.length <= MAX_TITLE_LENGTH &&
    !isLink &&
    !NOT_A_TITLE.test(words) &&
    !isMarkedAsStyling(source) &&
    !isMarkedAsStyling(bold.source) &&
    !titlesCallout(source) &&
    !closest(source, ({ name }) => name === 'dl' || name === 'figure' || name === 'aside')
  );
}

/** The bold lines of a chunk that open a section's worth of text, and leave one before them. */
export function boldHeadings(page: IngestedPage, chunk: Chunk): Span[] {
  const lines = chunk.blocks.filter((block) => isBoldLine(page, block));
  return lines.filter(
    ({ start, end }, index) =>
      lengthOf(page, { start: chunk.start, end: start }) >= MIN_SECTION_LENGTH &&
      lengthOf(page, { start: end, end: lines[index + 1]?.start ?? chunk.end }) >= MIN_SECTION_LENGTH,
  );
}
