import type { Range } from '../../../page/ranges.js';
import { isLabel, type Block } from './blocks.js';
import { RANKS, type Cut } from './cuts.js';
import { endsOf, insideFinder, NOTHING, PROSE_BREAKS, SENTENCE } from './sentences.js';

/** Each match ends where a chunk may start. The best kind is first. */
const BREAKS = {
  code: [/\n[ >]*\n(?=[ >]*[^\s>])/g, /\n(?=[ >]*[^\s>])/g],
  row: [/ \| (?=[^\s|])/g, SENTENCE],
  prose: PROSE_BREAKS,
};

let segmenter: Intl.Segmenter | undefined;

/** For Thai and other scripts with no spaces. Only in the middle of a stretch are the words on both sides whole. */
function middleWordStart(stretch: string): number[] {
  segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
  const at = segmenter.segment(stretch).containing(stretch.length >> 1)?.index;
  return at && stretch[at - 1] !== '\\' ? [at] : [];
}

const afterSentence = (stretch: string): number[] => endsOf(stretch, SENTENCE);
const afterClause = (stretch: string): number[] => endsOf(stretch, /[,;:] (?=[^\s|])|[、，；]/gu);
const afterSpace = (stretch: string): number[] => endsOf(stretch, / (?=[^\s|])/g);
const afterCharacter = (stretch: string): number[] => endsOf(stretch, /[^\\\u200D](?=[^\p{M}\p{EMod}\u200D])/gu);
const ANY_BREAK = [afterClause, afterSpace, middleWordStart, afterCharacter];

/** The best first, each with the worst that it may be inside. */
const LESSER_BREAKS = [[afterClause, afterSpace], [afterSentence, ...ANY_BREAK], ANY_BREAK].flatMap((finders, inside) =>
  finders.map((find) => ({ find, inside })),
);

/** A code block's lines, without its fences. */
function contentOf(text: string, { kind, start, end }: Block): Range {
  return kind === 'code'
    ? { start: text.indexOf('\n', start) + 1, end: text.lastIndexOf('\n', end - 1) }
    : { start, end };
}

function rankInside(block: Block, isLong: boolean, isSentence: boolean): number {
  if (isLong) return block.kind === 'code' || block.kind === 'row' ? RANKS.longCodeOrRow : RANKS.longParagraph;
  if (isLabel(block)) return RANKS.afterLabel + 1;
  return block.kind === 'text' && isSentence ? RANKS.sentence : RANKS.insideBlock;
}

/** The cuts inside a block. No stretch between two is much longer than a quarter of `room`. */
export function cutsInside(text: string, block: Block, room: number): Cut[] {
  const { start, end } = contentOf(text, block);
  const content = text.slice(start, end);
  const isCode = block.kind === 'code';
  const insideAt = isCode ? () => NOTHING : insideFinder(content);
  const breaks = BREAKS[isCode ? 'code' : block.kind === 'row' ? 'row' : 'prose'];
  const depths = new Map<number, number>();
  for (const [depth, pattern] of breaks.entries()) {
    for (const at of endsOf(content, pattern)) {
      if (at < content.length && !depths.has(at) && insideAt(at) === NOTHING) depths.set(at, depth);
    }
  }

  const stride = Math.max(2, room >> 2);
  /** The best break in the second half of a stride. One in a link or a code span is the last resort. */
  function lesserBreak(from: number): [at: number, depth: number] {
    const offset = from + (stride >> 1);
    const stretch = content.slice(offset, from + stride);
    for (const [kind, { find, inside }] of LESSER_BREAKS.entries()) {
      const at = find(stretch).find(
        (end) => content.codePointAt(offset + end - 1)! <= 0xffff && insideAt(offset + end) <= inside,
      );
      if (at !== undefined) return [offset + at, breaks.length + kind];
    }
    return [from + stride - Number(content.codePointAt(from + stride - 1)! > 0xffff), Infinity];
  }
  let from = 0;
  for (const next of [...depths.keys(), content.length].sort((a, b) => a - b)) {
    while (next - from > stride) {
      const [at, depth] = lesserBreak(from);
      depths.set((from = at), depth);
    }
    from = next;
  }

  const isLong = block.end - block.start > room;
  return Array.from(depths, ([at, depth]) => {
    const isSentence = depth < breaks.length;
    const rank = rankInside(block, isLong, isSentence);
    return {
      at: start + at,
      rank: isSentence ? rank : Math.max(rank, RANKS.longCodeOrRow),
      depth,
      isAtTerm: false,
      hash: undefined,
    };
  });
}
