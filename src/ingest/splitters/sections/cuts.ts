import { endsInColon, introduces, isLabel, type Block } from './blocks.js';
import type { SectionedPage } from './page.js';

/** Where a chunk may end, the best place first. Those after `longParagraph` are used only to keep within the size. */
export const RANKS = {
  section: 0,
  block: 1,
  /** A long block is one that no chunk can hold. */
  longParagraph: 2,
  longCodeOrRow: 3,
  shortGroup: 4,
  sentence: 5,
  /** One of the above, where it would leave a small chunk. */
  uneven: 6,
  beforeImage: 7,
  introduction: 8,
  afterImage: 9,
  insideBlock: 10,
  afterLabel: 11,
};

export interface Cut {
  /** Where the next chunk would start in the Markdown. */
  at: number;
  rank: number;
  /** Within a rank, the shallowest is best. */
  depth: number;
  isAtTerm: boolean;
  /** Of the words after it, once that is asked for. */
  hash: number | undefined;
}

/** Whether a block goes on with a list or a table that one chunk can hold. */
const isInShortGroup = ({ size }: SectionedPage, block: Block): boolean =>
  block.group !== undefined && block.group.first !== block && block.group.end - block.group.start <= size;

const MAX_TITLE_LENGTH = 40;

/** A few words that are no sentence, such as "Note", "Examples" or a tab's name, are the title of what follows. */
const titles = ({ text }: SectionedPage, { kind, group, start, end, sharedDepth }: Block, next: Block): boolean =>
  kind === 'text' &&
  !group &&
  end - start <= MAX_TITLE_LENGTH &&
  next.sharedDepth >= sharedDepth &&
  !/\p{STerm}[*_)]*$/u.test(text.slice(start, end));

function rankBefore(page: SectionedPage, block: Block): number {
  const { blocks } = page;
  const previous = blocks[block.index - 1]!;
  // A last row across a table is a total or a note.
  const isLastRow = previous.groupRow === previous && previous.group !== block.group;
  if (isLabel(previous) && !isLastRow && (previous.kind === 'heading' || previous.section === block.section))
    return RANKS.afterLabel;
  const isAnnounced = previous.kind === 'text' && endsInColon(page.text, previous);
  // A list whose items have headings still needs its introduction.
  if (block.section !== previous.section && !(isAnnounced && introduces(previous, block))) return RANKS.section;
  // What stands above a section's heading.
  if (block.section && block.start <= block.section.heading.block!.start) return RANKS.afterImage;
  // An image goes with the neighbour that shares the smaller box with it.
  if (previous.kind === 'image' && block.sharedDepth >= previous.sharedDepth) return RANKS.afterImage;
  if (introduces(previous, block) || isAnnounced || titles(page, previous, block)) return RANKS.introduction;
  if (block.kind === 'image' && block.sharedDepth >= (blocks[block.index + 1]?.sharedDepth ?? 0))
    return RANKS.beforeImage;
  return isInShortGroup(page, block) ? RANKS.shortGroup : RANKS.block;
}

/** That of the section that starts at a block, or else of the one that ended with its list item. */
const sectionDepth = (previous: Block, { section, start }: Block): number =>
  (section && section.heading.block!.start >= start ? section : previous.section!).path.length;

const UP_TO_LAST_BLANK_LINE = /^[^]*\n[ >]*\n/;

/** The cuts between blocks. A list's marker and a table's empty header go with the block after them. */
export function cutsBetween(page: SectionedPage): Cut[] {
  const { text, blocks } = page;
  const cuts: Cut[] = [];
  for (let index = 1; index < blocks.length; index++) {
    const [previous, block] = [blocks[index - 1]!, blocks[index]!];
    const gap = text.slice(previous.end, block.start);
    const offset =
      gap === '\n\n'
        ? 2
        : (UP_TO_LAST_BLANK_LINE.exec(gap)?.[0].length ??
          (block.kind === 'row' ? gap.lastIndexOf('\n') : gap.indexOf('\n')) + 1);
    const rank = rankBefore(page, block);
    const depth =
      rank === RANKS.section ? sectionDepth(previous, block) : block.sharedDepth * 2 - Number(block.kind === 'term');
    cuts.push({ at: previous.end + offset, rank, depth, isAtTerm: block.kind === 'term', hash: undefined });
  }
  return cuts;
}
