import { isDeepStrictEqual } from 'node:util';
import { loadTokenCounter } from '../../ingest/tokens.js';
import type { Roots } from './addresses.js';
import { emptiedPages } from './lost-pages.js';
import { nameSides } from './named-side.js';
import type { Chunk, PageSnapshot, Snapshot } from './snapshot.js';

export type Operation = { op: 'delete'; id: string } | ({ op: 'upsert' } & Chunk);

export interface IndexUpdate {
  /** No id is in two of them, so they can be applied in any order. */
  operations: Operation[];
  /** The URLs of the old pages whose chunks stay, since the new side may have missed them. */
  kept: string[];
  /** Those of `kept` that came out empty. */
  emptied: string[];
  /** Where each side is, if no page has the same address on both. */
  roots: Roots | undefined;
}

/** Any edit above a chunk moves its `index` and its `source`, and the other fields follow from these. */
const INDEXED_FIELDS = ['url', 'text', 'headings', 'citation', 'metadata', 'images', 'anchors'] as const;

const isSame = (old: Chunk | undefined, current: Chunk): boolean =>
  old !== undefined && INDEXED_FIELDS.every((field) => isDeepStrictEqual(old[field], current[field]));

const chunksById = (pages: PageSnapshot[]): Map<string, Chunk> =>
  new Map(pages.flatMap(({ chunks }) => chunks.map((chunk) => [chunk.id, chunk])));

/** What turns an index of one side into an index of the other. An index knows chunks by their ids alone. */
export async function updateBetween(...snapshots: [old: Snapshot, current: Snapshot]): Promise<IndexUpdate> {
  const [old, current] = nameSides(...snapshots);
  const emptied = emptiedPages(old, current).map(({ url }) => url);
  const distrusted = new Set(emptied.map(old.nameOf));
  for (const name of distrusted) current.setAside(name);
  const trusted = current.snapshot.pages.filter(({ url }) => !distrusted.has(current.nameOf(url)));
  const [before, after] = [chunksById(old.snapshot.pages), chunksById(trusted)];
  const read = new Set(trusted.map(({ url }) => url));
  const unread = new Set(current.snapshot.unread);
  const kept = new Set(
    old.snapshot.pages
      .map(({ url }) => url)
      .filter((url) => !read.has(url) && (unread.has(url) || current.mayHold(old.nameOf(url), url, old))),
  );
  const deleted = [...before.values()].filter(({ id, url }) => !after.has(id) && !kept.has(url));
  const upserted = [...after.values()].filter((chunk) => !isSame(before.get(chunk.id), chunk));
  const count = upserted.some(({ tokens }) => tokens === undefined) ? await loadTokenCounter() : undefined;
  return {
    operations: [
      ...deleted.map(({ id }): Operation => ({ op: 'delete', id })),
      ...upserted.map((chunk): Operation => ({
        op: 'upsert',
        ...chunk,
        tokens: chunk.tokens ?? count!(chunk.text),
        isPartial: undefined,
      })),
    ],
    kept: [...kept],
    emptied,
    roots:
      old.root === current.root || old.snapshot.pages.some(({ url }) => read.has(url))
        ? undefined
        : [old.root, current.root],
  };
}
