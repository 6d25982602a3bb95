import { sum } from '../common/group.js';
import { lastIndexAtMost } from '../common/sorted.js';
import { measureText } from '../common/words.js';
import type { Element } from '../page/dom.js';
import type { Range } from '../page/ranges.js';
import type { Band } from './band.js';
import type { Locator } from './locator.js';
import type { Markdown, Span } from './markdown/source-map.js';
import { anchorAbove, type Anchor, type Heading } from './outline.js';
import type { Piece } from './splitters/splitter.js';
import type { TokenCounter } from './tokens.js';

export interface Image {
  /** Absolute where the page's URL is known. Empty for a data URL. */
  src: string;
  alt: string;
  element: Element;
  /** Where it is in the Markdown. */
  span: Span;
}

export type ChunkSize = 'small' | 'ok' | 'large';

/** `start` and `end` are offsets into the Markdown. */
export interface Chunk extends Piece {
  /** From 1, as messages and previews number it. */
  index: number;
  /** The heading that it starts with. */
  heading: Heading | undefined;
  /** The headings that are open at its start, its own included. */
  headings: string[];
  anchor: string | undefined;
  /** The blocks that it holds or cuts. Each one's `origin` has its source element and range. */
  blocks: Span[];
  images: Image[];
  chars: number;
  /** Without link and image addresses, and with a Chinese or Japanese character as three. */
  length: number;
  /** Those that are not empty. */
  lines: number;
  /** Its size in the band's unit. */
  measure: number;
  size: ChunkSize;
}

/** A chunk that starts at a heading. */
export type Section = Chunk & { heading: Heading };

interface ChunkContext {
  markdown: Markdown;
  locator: Locator;
  headings: Heading[];
  anchors: Anchor[];
  images: Image[];
  band: Band;
  countTokens: TokenCounter | undefined;
}

function countLines(text: string): number {
  let lines = 0;
  for (let start = 0; start < text.length;) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    if (end > start) lines++;
    start = end + 1;
  }
  return lines;
}

function imagesIn(images: Image[], { start, end }: Range): Image[] {
  const startOf = ({ span }: Image): number => span.start;
  return images.length === 0
    ? images
    : images.slice(lastIndexAtMost(images, start - 1, startOf) + 1, lastIndexAtMost(images, end - 1, startOf) + 1);
}

/** Ties each of a splitter's pieces back to the page. */
export function toChunks(
  pieces: Piece[],
  { locator, headings, anchors, images, band, countTokens }: ChunkContext,
): Chunk[] {
  const outline = headings.filter(({ startsLine }) => startsLine);
  const reachable = anchors.filter(({ isShadowed }) => !isShadowed);
  const open: Heading[] = [];
  let next = 0;

  return pieces.map(({ text, start, end, metadata, place, repeated }, index) => {
    for (; next < outline.length && outline[next]!.block!.start <= start; next++) {
      while (open.length > 0 && open.at(-1)!.level >= outline[next]!.level) open.pop();
      open.push(outline[next]!);
    }
    const blocks = locator.blocksIn({ start, end });
    const heading = open.at(-1)?.block === blocks[0] ? open.at(-1) : undefined;
    const anchor =
      heading?.anchor && !heading.anchor.isShadowed
        ? heading.anchor
        : blocks[0] && anchorAbove(reachable, blocks[0].origin.start);

    const { chars, weighted } = measureText(text);
    const ranges = [...(repeated ?? []), { start, end }];
    const length = Math.max(0, weighted - sum(ranges, (range) => locator.addressLength(range.start, range.end)));
    const lines = countLines(text);
    const measure = band.unit === 'characters' ? length : band.unit === 'lines' ? lines : countTokens!(text);
    const size = measure < band.min ? 'small' : measure > band.max && !band.isBudget ? 'large' : 'ok';
    return {
      text,
      start,
      end,
      metadata,
      place,
      index: index + 1,
      heading,
      headings: place?.headings ?? open.map((entry) => entry.text),
      anchor: place ? place.anchor : anchor?.name,
      blocks,
      images: ranges.flatMap((range) => imagesIn(images, range)),
      chars,
      length,
      lines,
      measure,
      size,
    };
  });
}
