import { expect } from 'vitest';

/** An index holds all of a chunk but its position. */
export const entryOf = ({ op: _op, index: _index, source: _source, file: _file, run: _run, ...chunk }) => [
  chunk.id,
  chunk,
];

export function applied(chunks, operations) {
  const index = new Map(chunks.map(entryOf));
  for (const operation of operations) {
    if (operation.op === 'upsert') index.set(...entryOf(operation));
    else expect(index.delete(operation.id)).toBe(true);
  }
  return index;
}
