import { cached } from '../../../common/remember.js';
import type { Range } from '../../../page/ranges.js';
import { endsInColon, introduces, MAX_REPEATED_LENGTH, type Block } from './blocks.js';
import { sentenceStartsIn } from './sentences.js';

const LIST_MARKER = /[-+*.)] $/;

/** Finds what the later parts of a list, a table or code repeat of the text above it. */
export class Introductions {
  private readonly known = new Map<Block, Range[]>();

  constructor(
    private readonly text: string,
    private readonly blocks: Block[],
  ) {}

  /** That of the innermost that an offset of a block is inside, and those of its parent items' lists. */
  around(offset: number, block: Block): Range[] {
    const firsts = new Set(block.kind === 'code' ? [block] : []);
    for (let group = block.group; group; group = group.outer) firsts.add(group.first);
    const found: Range[] = [];
    for (const first of firsts) {
      if (offset <= first.start) continue;
      found.push(...cached(this.known, first, () => this.above(first)));
      if (!this.isUnderItem(first)) break;
    }
    return found;
  }

  private isUnderItem({ index, group }: Block): boolean {
    const above = this.blocks[index - 1];
    return (
      above?.group !== undefined &&
      above.group === group?.outer &&
      LIST_MARKER.test(this.text.slice(above.start - 2, above.start))
    );
  }

  /** A caption, a sentence that ends in a colon, or the item that holds a sub-list. */
  private above(first: Block): Range[] {
    const above = this.blocks[first.index - 1];
    if (!above || !introduces(above, first)) return [];
    const { start, end } = above;
    const announces = endsInColon(this.text, above);
    if (!announces && !this.isUnderItem(first) && above.origin.source.name !== 'caption') return [];
    const words = this.text.slice(start, end);
    if (words.length <= MAX_REPEATED_LENGTH && !words.includes('\n')) return [above];
    const starts = sentenceStartsIn(words).map((at) => start + at);
    const sentence = announces ? { start: starts.at(-1) ?? start, end } : { start, end: starts[0] ?? end };
    return sentence.end - sentence.start <= MAX_REPEATED_LENGTH ? [sentence] : [];
  }
}
