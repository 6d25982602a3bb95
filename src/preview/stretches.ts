import { lastIndexAtMost } from '../common/sorted.js';
import type { Chunk } from '../ingest/chunks.js';
import type { Stretch } from './view.js';

/** Cuts the Markdown wherever a chunk starts or ends. The stretches cover all of it, in order. */
export function stretchesOf(chunks: Chunk[], length: number): Stretch[] {
  const cuts = [...new Set([0, length, ...chunks.flatMap(({ start, end }) => [start, end])])].sort((a, b) => a - b);
  let open: Chunk[] = [];
  let next = 0;
  return cuts.slice(0, -1).map((start, index) => {
    while (next < chunks.length && chunks[next]!.start <= start) open.push(chunks[next++]!);
    open = open.filter(({ end }) => end > start);
    return { start, end: cuts[index + 1]!, chunks: open.map((chunk) => chunk.index) };
  });
}

export const stretchAt = (stretches: Stretch[], offset: number): Stretch =>
  stretches[lastIndexAtMost(stretches, offset, ({ start }) => start)]!;
