import { relative, sep } from 'node:path';
import { nameUnder, type Alias } from '../../address/base-path.js';
import { decodeEscapes, pathOf } from '../../address/urls.js';
import { isInFolder } from '../../common/files.js';
import type { SiteFacts } from '../../sources/site-facts.js';
import type { Baseline } from './file.js';

const pathBetween = (outer: string, inner: string): string =>
  relative(outer, inner).replaceAll(sep, '/').replace(/.$/, '$&/').normalize('NFC');

/**
 * A page's URL depends on the target: `dist/guide/a.html` is `/guide/a.html` in a run on `dist`, and `/a.html` in a
 * run on that file. So where one folder holds the other, names start from the outer one. `alias` leads from the run's
 * names to the baseline's.
 */
export function align(recorded: Baseline | undefined, facts: SiteFacts): { baseline: Baseline; alias: Alias } {
  const { folder } = facts;
  const root = decodeEscapes(pathOf(facts.root)).normalize('NFC');
  const alias = { from: root, to: root };
  if (!recorded) return { baseline: { root, folder, entries: [] }, alias };
  if (folder && recorded.folder && isInFolder(folder, recorded.folder))
    return { baseline: recorded, alias: { from: root, to: recorded.root + pathBetween(recorded.folder, folder) } };
  if (folder && recorded.folder && isInFolder(recorded.folder, folder)) {
    const inward = { from: recorded.root, to: root + pathBetween(folder, recorded.folder) };
    const entries = recorded.entries.map((entry) => ({ ...entry, page: nameUnder(entry.page, inward) }));
    return { baseline: { root, folder, entries }, alias };
  }
  const isWider = recorded.root.startsWith(root) && facts.kind !== 'list';
  const sameFolder = root === recorded.root ? recorded.folder : undefined;
  return { baseline: isWider ? { ...recorded, root, folder: folder ?? sameFolder } : recorded, alias };
}
