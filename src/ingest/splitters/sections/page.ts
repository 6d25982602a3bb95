import { groupBy, sum } from '../../../common/group.js';
import { cached } from '../../../common/remember.js';
import { lastIndexAtMost } from '../../../common/sorted.js';
import { measureText } from '../../../common/words.js';
import { startOf, type Range } from '../../../page/ranges.js';
import { isStableName } from '../../outline.js';
import { smallestSection } from '../settings.js';
import { trimSpan } from '../spans.js';
import type { PageStructure, Piece } from '../splitter.js';
import { AnchorFinder } from './anchor.js';
import { blocksOf, type Block, type Section } from './blocks.js';
import { contextOf } from './context.js';
import { ExcerptWriter } from './excerpt.js';

/** The shares of a chunk that its context line, and all else that it repeats, may take. */
const CONTEXT_SHARE = 0.25;
const REPEATED_SHARE = 0.6;
const MAX_CONTEXT_LENGTH = 200;
const OPENING_LENGTH = 48;

/** Makes a chunk of any stretch of a page's Markdown. */
export class SectionedPage {
  readonly text: string;
  readonly blocks: Block[];
  private readonly excerpts: ExcerptWriter;
  private readonly anchors: AnchorFinder;
  private readonly contexts = new Map<Section | undefined, string>();

  constructor(
    private readonly structure: PageStructure,
    readonly size: number,
  ) {
    this.text = structure.markdown.text;
    this.blocks = blocksOf(structure);
    this.excerpts = new ExcerptWriter(this.text, this.blocks, size * REPEATED_SHARE);
    this.anchors = new AnchorFinder(structure.anchors, this.blocks);
  }

  /** The last block that starts at or before an offset. */
  blockAt(offset: number): Block {
    return this.blocks[Math.max(0, lastIndexAtMost(this.blocks, offset, startOf))]!;
  }

  /** The first block that has any text after an offset. */
  blockFrom(offset: number): Block {
    const block = this.blockAt(offset);
    return block.end > offset ? block : (this.blocks[block.index + 1] ?? block);
  }

  /** The first words after an offset, without addresses, which differ from host to host. */
  wordsAt(offset: number): string {
    const block = this.blockFrom(offset);
    const start = Math.max(offset, block.start);
    const text = this.text.slice(start, Math.min(start + OPENING_LENGTH * 8, block.end));
    return text.replace(/\]\(\S*/g, '').slice(0, OPENING_LENGTH);
  }

  /** As a chunk's `length` counts. */
  lengthOf({ start, end }: Range): number {
    return measureText(this.text.slice(start, end)).weighted - this.structure.locator.addressLength(start, end);
  }

  contextOf(block: Block, start: number): string {
    const { section, definition } = block;
    const write = (): string =>
      contextOf(this.structure.title, block, start, Math.min(MAX_CONTEXT_LENGTH, this.size * CONTEXT_SHARE));
    // The parts of a long section all have one line.
    const isBelowHeading = start > (section?.heading.block!.start ?? -1);
    return isBelowHeading && !definition ? cached(this.contexts, section, write) : write();
  }

  /** The most text that a chunk can hold if it starts at a block. */
  roomFor(block: Block): number {
    return this.size - `${this.contextOf(block, block.start)}\n\n`.length;
  }

  /** Without the blank lines at its end, those of a quote included. */
  trim({ start, end }: Range): Range {
    const last = this.blockAt(end - 1);
    const tail = trimSpan(this.text, { start: Math.max(start, Math.min(end, last.end)), end }, /[\s>]/);
    end = tail.start < tail.end ? tail.end : Math.max(start, Math.min(end, last.end));
    while (end > start && /\s/.test(this.text[end - 1]!)) end--;
    return { start, end };
  }

  pieceOf(range: Range): Piece {
    const { start, end } = range;
    const [first, last] = [this.blockFrom(start), this.blockAt(end - 1)];
    const body = this.bodyOf(first, last);
    const context = this.contextOf(body, start);
    const { text, repeated } = this.excerpts.write(range, first, last);
    const main = this.mainSectionOf(range, body, last);
    return {
      text: context ? `${context}\n\n${text}` : text,
      start,
      end,
      metadata: context ? { context } : {},
      place: main ? this.placeOf(main.start, main, last) : this.placeOf(start, first, last),
      repeated,
    };
  }

  /** The first block below the headings that a run of blocks opens with. */
  private bodyOf(first: Block, last: Block): Block {
    let body = first;
    while (body.kind === 'heading' && body.index < last.index) body = this.blocks[body.index + 1]!;
    return body;
  }

  /** Where a small section joined a large one, the first block of that one. A parent speaks for its subsections. */
  private mainSectionOf({ start, end }: Range, { index, section: own }: Block, last: Block): Block | undefined {
    if (!own || own === last.section) return undefined;
    const others = this.blocks
      .slice(index, last.index + 1)
      .filter(({ section }) => section && !section.path.includes(own.heading));
    const depth = others[0]?.section!.path.length ?? 0;
    const lengthOf = (block: Block): number => this.lengthOf({ start: block.start, end: Math.min(end, block.end) });
    const least = Math.max(this.lengthOf({ start, end }) / 2, smallestSection(this.size));
    const parts = groupBy(others, ({ section }) => section!.path[depth - 1]);
    return [...parts.values()].find((blocks) => sum(blocks, lengthOf) > least)?.[0];
  }

  private placeOf(start: number, first: Block, last: Block): Piece['place'] {
    const body = this.bodyOf(first, last);
    const path = body.section?.path ?? [];
    const headings = path.map(({ text }) => text);
    const opensSection = start <= (path.at(-1)?.block!.start ?? 0);
    const own = start <= first.start ? this.anchors.opening(first, body) : undefined;
    const key =
      own && isStableName(own.name)
        ? `#${own.name}`
        : [...headings.slice(-2), ...(opensSection ? [] : [this.wordsAt(start)])].join('\n');
    return { headings, anchor: (own ?? this.anchors.nearest(first, last))?.name, key };
  }
}
