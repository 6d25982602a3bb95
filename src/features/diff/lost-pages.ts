import { isDeepStrictEqual } from 'node:util';
import { nameSides, type NamedSide } from './named-side.js';
import type { PageSnapshot, Snapshot } from './snapshot.js';

const textsOf = (page: PageSnapshot | undefined): string[] => page?.chunks.map(({ text }) => text) ?? [];

/** The old pages whose content is gone though they are not. A failed build or server does that more often than an author. */
export function emptiedPages(old: NamedSide, current: NamedSide): PageSnapshot[] {
  const wasEmpty = new Set(old.snapshot.empty.map(old.nameOf));
  // A folder may hold both `a.html` and `a/index.html`, which share a name.
  const finder = ({ snapshot, pages }: NamedSide) => {
    const byUrl = new Map(snapshot.pages.map((page) => [page.url, page]));
    return (url: string, name: string) => byUrl.get(url) ?? pages.get(name);
  };
  const [inOld, inCurrent] = [finder(old), finder(current)];
  return current.snapshot.empty.flatMap((url) => {
    const name = current.nameOf(url);
    const before = inOld(url, name);
    if (!before?.chunks.length || wasEmpty.has(name)) return [];
    // An export with no record does not say which of its chunks are placeholders.
    return isDeepStrictEqual(textsOf(before), textsOf(inCurrent(before.url, name))) ? [] : before;
  });
}

/** The URLs of the old pages in whose folder's place the new side has a symlink that leads nowhere. */
export function unlinkedPages(...snapshots: [old: Snapshot, current: Snapshot]): string[] {
  if (snapshots[1].dangling.length === 0) return [];
  const [old, current] = nameSides(...snapshots);
  return old.snapshot.pages
    .map(({ url }) => url)
    .filter((url) => !current.pages.has(old.nameOf(url)) && current.isBehindDanglingLink(old.nameOf(url)));
}
