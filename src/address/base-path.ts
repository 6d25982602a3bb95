import { groupBy, largest } from '../common/group.js';
import { isUnder, withoutPageEnding } from './identity.js';
import { folderOf, foldersAbove, isPublished, originOf, pathOf, withoutQuery } from './urls.js';

/** URLs under `from`, such as production's, stand for those under `to`, which is what is audited. Both end in a slash. */
export interface Alias {
  from: string;
  to: string;
}

export function rebase(url: string, aliases: readonly Alias[]): string {
  const alias = aliases.find(({ from }) => url.startsWith(from) || `${url}/` === from);
  return alias ? alias.to + url.slice(alias.from.length) : url;
}

/** Rebases a page's name. */
export const nameUnder = (name: string, alias: Alias): string => withoutPageEnding(rebase(name, [alias]));

export const aliasOriginsOf = (aliases: readonly Alias[]): string[] =>
  [...new Set(aliases.map(({ from }) => originOf(from)))].filter(Boolean);

/** Pairs two addresses of one page: what is left of each, without the path that they end with. */
export function aliasBetween(published: string, audited: string): Alias {
  const segmentsOf = (url: string) =>
    withoutPageEnding(withoutQuery(pathOf(url)))
      .replace(/\/$/, '')
      .split('/');
  const [from, to] = [segmentsOf(published), segmentsOf(audited)];
  while (from.length > 1 && from.at(-1) === to.at(-1)) {
    from.pop();
    to.pop();
  }
  return { from: `${originOf(published)}${from.join('/')}/`, to: `${originOf(audited)}${to.join('/')}/` };
}

/** The deepest folder that holds every page of the origin that a list names most. */
export function commonFolder(urls: string[]): string {
  const listed = largest([...groupBy(urls, originOf).values()], ({ length }) => length);
  return foldersAbove(folderOf(listed[0])).find((folder) => listed.every((url) => isUnder(url, folder)))!;
}

const MAX_BASE_DEPTH = 6;

/** Each way to read an address as a base and a path from there, the shortest base first. */
export const cutsOf = (url: string): { base: string; path: string }[] =>
  foldersAbove(folderOf(url))
    .reverse()
    .slice(0, MAX_BASE_DEPTH + 1)
    .map((base) => ({ base, path: url.slice(base.length - 1) }));

/** Where a site is published: the base under which the most addresses name its pages. Of equals, the shortest. */
export function findBase(
  urls: string[],
  isPage: (path: string) => unknown,
): { base: string; count: number } | undefined {
  const votes = groupBy(
    urls.flatMap((url) => cutsOf(url).filter(({ path }) => isPage(path))),
    ({ base }) => base,
  );
  const bases = [...votes].map(([base, { length: count }]) => ({ base, count }));
  return bases.sort((a, b) => b.count - a.count || a.base.length - b.base.length)[0];
}

/** The path, such as `/project/`, that a site's links put before its own files, as it is not yet published there. */
export function basePathOfLinks(links: string[], isFile: (path: string) => unknown): string | undefined {
  const isFileBelowRoot = (path: string): unknown => path !== '/' && isFile(path);
  const unplaced = [...new Set(links)].filter((link) => !isPublished(link) && !isFile(link));
  const candidates = unplaced.filter((link) => cutsOf(link).some(({ path }) => isFileBelowRoot(path)));
  const { base, count = 0 } = findBase(candidates, isFileBelowRoot) ?? {};
  // One address alone is more likely a broken link.
  return count > 1 && count * 2 > candidates.length ? base : undefined;
}
