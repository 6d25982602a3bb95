import { holderOf, type Range } from '../../../page/ranges.js';
import { isLabel, type Block } from './blocks.js';
import { RANKS, type Cut } from './cuts.js';

/** Each match ends where a chunk may start. The best kind is first. */
const SENTENCE = /[\p{STerm}…][\p{Pe}\p{Pf}"'*_]{0,4}\s+(?=[^\s\p{Ll}|])|[。！？][\p{Pe}\p{Pf}]{0,4}(?![\s。！？])/gu;
const BREAKS = {
  code: [/\n[ >]*\n(?=[ >]*[^\s>])/g, /\n(?=[ >]*[^\s>])/g],
  row: [/ \| (?=[^\s|])/g, SENTENCE],
  prose: [/\n/g, SENTENCE],
};
/** After a clause, after a word, and between two characters that are not parts of one. */
const LESSER_BREAKS = [/[,;:] (?=[^\s|])|[、，；]/gu, / (?=[^\s|])/g, /[^\\\u200D](?=[^\p{M}\p{EMod}\u200D])/gu];

/** Links, images and code spans. */
const INLINE_MARKUP = /\\.|(?:!?\[(?:\\.|[^[\]\\]){0,500})?\]\([^\s[\]]*\)|`[^`\n]*`/g;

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
  const markup = Array.from(isCode ? [] : content.matchAll(INLINE_MARKUP), ({ index, 0: { length } }) => ({
    start: index + 1,
    end: index + length,
  }));
  const isInMarkup = (at: number): boolean => holderOf(markup, { start: at, end: at }) !== undefined;
  const breaks = BREAKS[isCode ? 'code' : block.kind === 'row' ? 'row' : 'prose'];
  const depths = new Map<number, number>();
  for (const [depth, pattern] of breaks.entries()) {
    for (const { index, 0: match } of content.matchAll(pattern)) {
      const at = index + match.length;
      if (at < content.length && !depths.has(at) && !isInMarkup(at)) depths.set(at, depth);
    }
  }

  const stride = Math.max(2, room >> 2);
  /** The best break in the second half of a stride. One in a link or a code span is the last resort. */
  function lesserBreak(from: number): [at: number, depth: number] {
    const offset = from + (stride >> 1);
    const stretch = content.slice(offset, from + stride);
    for (const mayBeInMarkup of [false, true]) {
      for (const [kind, pattern] of LESSER_BREAKS.entries()) {
        const at = Array.from(stretch.matchAll(pattern), ({ index, 0: match }) => offset + index + match.length).find(
          (end) => content.codePointAt(end - 1)! <= 0xffff && (mayBeInMarkup || !isInMarkup(end)),
        );
        if (at !== undefined) return [at, breaks.length + kind + (mayBeInMarkup ? LESSER_BREAKS.length : 0)];
      }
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
