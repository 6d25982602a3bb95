import type { Chunk } from '../../ingest/chunks.js';
import type { IngestedPage } from '../../ingest/ingest.js';
import type { Span } from '../../ingest/markdown/source-map.js';
import { wordsOf, type ReducedElement } from '../../ingest/reduce/tree.js';
import { closest, type Element } from '../../page/dom.js';
import { titlesBox } from '../../semantics/captions.js';
import { isBold } from '../../semantics/styles.js';
import { lengthOf } from './measures.js';

const MAX_TITLE_LENGTH = 80;
/** Less than this under a title is a remark, not a section. */
const MIN_SECTION_LENGTH = 200;
/** A cut that leaves less than this trades a chunk too large for one too small. */
const MIN_CHUNK_LENGTH = 400;
/** Sentences, lead-ins, captions and the labels of notes are bold too. */
const NOT_A_TITLE =
  /[.!,;]$|^(?:\S+ ){3,}\S*:$|^\W|^(?:(?:table|tableau|figure|fig\.|example|exemple|listing) [\dA-Z]|(?:note|tip|warning|important|caution|remarque|attention)\b|table of contents|(?:related|read more|see also|advertisement|sponsored|(?:à )?lire aussi)$)|^[^\p{L}]*$/iu;

export const isMarkedAsStyling = ({ className }: Element): boolean => /(?:^|\s)h[1-6]-like(?:\s|$)/.test(className);

/** A paragraph whose first line is all bold. */
export interface BoldLine extends Span {
  bold: Element;
  words: string;
}

/** The element that makes a paragraph's first line bold: a tag, or a `span` with a style, as word processors write. */
function boldOf({ children: [first, next], source, properties }: ReducedElement): Element | undefined {
  if (first?.type !== 'element') {
    const [span, other] = next || properties.implied || first!.value.length > MAX_TITLE_LENGTH ? [] : source.children;
    return span?.type === 'element' && !other && isBold(span) ? span : undefined;
  }
  const endsLine = !next || (next.type === 'element' && next.tagName === 'br');
  const isLink = first.children.some((child) => child.type === 'element' && /^(?:a|img)$/.test(child.tagName));
  return endsLine && !isLink && /^(?:b|strong)$/.test(first.source.name) ? first.source : undefined;
}

function boldLineOf({ markdown }: IngestedPage, block: Span): BoldLine | undefined {
  const { origin, start } = block;
  const { source } = origin;
  if (origin.tagName !== 'p' || origin.properties.affix || !/^(?:p|div)$/.test(source.name)) return undefined;
  const bold = boldOf(origin);
  if (!bold || markdown.text[start - 1] !== '\n') return undefined;
  const words = wordsOf(origin.children[0]!);
  const isTitle =
    words.length <= MAX_TITLE_LENGTH &&
    !NOT_A_TITLE.test(words) &&
    !isMarkedAsStyling(source) &&
    !isMarkedAsStyling(bold) &&
    !titlesBox(source) &&
    !closest(source, ({ name }) => name === 'dl' || name === 'figure' || name === 'aside');
  return isTitle ? { start, end: start + words.length, origin, bold, words } : undefined;
}

/** The bold lines of a chunk that open a section's worth of text, and leave a chunk's worth on each side. */
export function boldHeadings(page: IngestedPage, chunk: Chunk): BoldLine[] {
  const { blocks } = chunk;
  const lines = blocks.map((block) => boldLineOf(page, block));
  const indexes = [...lines.keys()].filter((index) => lines[index]);
  return indexes.flatMap((at, index) => {
    const line = lines[at]!;
    const last = blocks[(indexes[index + 1] ?? blocks.length) - 1]!;
    // The title of a box, made a heading, would also head the text after the box.
    const headsTheRest = last.origin.start < (line.origin.source.parent?.end ?? 0);
    const next = blocks[at + 1];
    const isCaption =
      next?.origin.tagName === 'pre' ||
      chunk.images.some(({ span }) => span.start <= (next?.start ?? 0) + 1 && span.start > line.end);
    const isWorthACut =
      lengthOf(page, { start: line.end, end: last.end }) >= MIN_SECTION_LENGTH &&
      lengthOf(page, { start: chunk.start, end: line.start }) >= MIN_CHUNK_LENGTH &&
      lengthOf(page, { start: line.start, end: chunk.end }) >= MIN_CHUNK_LENGTH;
    return headsTheRest && !isCaption && isWorthACut ? line : [];
  });
}
