import { lastIndexAtMost } from '../common/sorted.js';

/** Offsets into the page's source. `end` is one past the last character. */
export interface Range {
  start: number;
  end: number;
}

/** Whether a part of the source begins inside another. */
export const isWithin = (inner: Range, outer: Range): boolean => inner.start >= outer.start && inner.start < outer.end;

export const startOf = ({ start }: { start: number }): number => start;

const inSourceOrder = <T extends Range>(ranges: readonly T[]): T[] =>
  ranges.toSorted((a, b) => a.start - b.start || b.end - a.end);

/** Those that are inside no other, in source order. */
export function outermost<T extends Range>(ranges: readonly T[]): T[] {
  const outer: T[] = [];
  for (const range of inSourceOrder(ranges)) if (range.start >= (outer.at(-1)?.end ?? 0)) outer.push(range);
  return outer;
}

/** The separate stretches that some ranges cover, in source order. */
export function coveredBy(ranges: readonly Range[]): Range[] {
  const covered: Range[] = [];
  for (const { start, end } of inSourceOrder(ranges)) {
    const last = covered.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else covered.push({ start, end });
  }
  return covered;
}

/** Of separate ranges in source order, the one in which a part of the source begins. */
export function holderOf<T extends Range>(ranges: readonly T[], part: Range): T | undefined {
  const range = ranges[lastIndexAtMost(ranges, part.start, startOf)];
  return range && part.start < range.end ? range : undefined;
}
