import { quickHash } from '../../../common/hash.js';
import type { Range } from '../../../page/ranges.js';
import type { Piece } from '../splitter.js';
import { cutsBetween, RANKS, type Cut } from './cuts.js';
import { cutsInside } from './inner-cuts.js';
import type { SectionedPage } from './page.js';
import { smallestSection } from '../settings.js';

/** A stretch of the Markdown that is still to be divided. */
interface Stretch extends Range {
  cuts: Cut[];
  hasInnerCuts: boolean;
  /** No cut inside a section made it. */
  isWhole: boolean;
}

/** A section that is too long is cut into parts of at most this share of the size, where it has good cuts. */
const PART_SHARE = 0.4;

/**
 * Of equal cuts, the words after each decide, and not its distance from the start. So an edit does not move the cuts
 * in the rest of the page.
 */
function bestCut(page: SectionedPage, { start, end, cuts }: Stretch): Cut | undefined {
  if (cuts.length === 0) return undefined;
  const first = page.blockFrom(start);
  const smallest = smallestSection(page.size);
  // Most cuts are far from both ends, and need no context line written.
  let contextLength: number | undefined;
  const isEnough = (length: number): boolean =>
    length >= smallest ||
    (length >= smallest / 2 && length + (contextLength ??= page.contextOf(first, start).length) >= smallest);
  const ownDepth = first.section?.path.length ?? 0;
  const hashOf = (cut: Cut): number => (cut.hash ??= quickHash(page.wordsAt(cut.at)));
  const offCentre = ({ at }: Cut): number => Math.abs(start + end - 2 * at);
  function rankOf({ at, rank, depth }: Cut): number {
    // However small, a section joins none that has another parent.
    const isEven = isEnough(Math.min(at - start, end - at)) || (rank === RANKS.section && depth < ownDepth);
    return isEven ? rank : Math.max(rank, RANKS.uneven) + (rank + 1) / 100;
  }
  let [rank, depth] = [Infinity, Infinity];
  let equals: Cut[] = [];
  for (const cut of cuts) {
    const order = rankOf(cut) - rank || cut.depth - depth;
    if (order > 0) continue;
    if (order < 0) [rank, depth, equals] = [rankOf(cut), cut.depth, []];
    equals.push(cut);
  }
  const { at, isAtTerm, hash } = equals.reduce((a, b) =>
    (hashOf(a) - hashOf(b) || offCentre(a) - offCentre(b)) <= 0 ? a : b,
  );
  return { at, rank, depth, isAtTerm, hash };
}

/** Whether to cut a stretch that may well fit in a chunk. */
function isWorthCutting(page: SectionedPage, stretch: Stretch, { rank, isAtTerm }: Cut): boolean {
  if (rank > RANKS.longParagraph) return false;
  if (rank === RANKS.section || (isAtTerm && !stretch.isWhole)) return true;
  const { size } = page;
  return stretch.end - stretch.start > size || page.lengthOf(stretch) > (stretch.isWhole ? size : size * PART_SHARE);
}

function withInnerCuts(page: SectionedPage, stretch: Stretch): Stretch {
  const { start, end } = stretch;
  const inner = page.blocks
    .slice(page.blockFrom(start).index, page.blockAt(end - 1).index + 1)
    .flatMap((block) => cutsInside(page.text, block, page.roomFor(block)));
  const cuts = [...stretch.cuts, ...inner].filter(({ at }) => at > start && at < end);
  return { start, end, cuts, hasInnerCuts: true, isWhole: stretch.isWhole };
}

/** For what has no cut at all, such as the line of dashes in a very wide table. */
function middleOf({ text }: SectionedPage, { start, end }: Range): Cut {
  const at = (start + end) >> 1;
  return {
    at: text.codePointAt(at - 1)! > 0xffff ? at + 1 : at,
    rank: Infinity,
    depth: 0,
    isAtTerm: false,
    hash: undefined,
  };
}

function halvesOf({ start, end, cuts, hasInnerCuts, isWhole }: Stretch, { at, rank }: Cut): Stretch[] {
  isWhole &&= rank === RANKS.section;
  return [
    { start, end: at, cuts: cuts.filter((cut) => cut.at < at), hasInnerCuts, isWhole },
    { start: at, end, cuts: cuts.filter((cut) => cut.at > at), hasInnerCuts, isWhole },
  ];
}

/** Divides a page from the top down, always at the best cut. */
export function divide(page: SectionedPage): Piece[] {
  const pieces: Piece[] = [];
  if (page.blocks.length === 0) return pieces;
  const cuts = cutsBetween(page);
  const waiting: Stretch[] = [{ start: 0, end: page.text.length, cuts, hasInnerCuts: false, isWhole: true }];
  for (let stretch = waiting.pop(); stretch; stretch = waiting.pop()) {
    const cut = bestCut(page, stretch);
    if (!cut || !isWorthCutting(page, stretch, cut)) {
      const { start, end } = page.trim(stretch);
      if (start === end) continue;
      const piece = end - start <= Math.max(2, page.size) ? page.pieceOf({ start, end }) : undefined;
      if (piece && (piece.text.length <= page.size || end - start <= 2)) {
        // Under a tiny size, a last character may leave no room for anything else.
        pieces.push(piece.text.length <= page.size ? piece : { ...piece, text: page.text.slice(start, end) });
        continue;
      }
      if (!stretch.hasInnerCuts && !(cut && cut.rank <= RANKS.block)) {
        waiting.push(withInnerCuts(page, stretch));
        continue;
      }
    }
    waiting.push(...halvesOf(stretch, cut ?? middleOf(page, stretch)).reverse());
  }
  return pieces;
}
