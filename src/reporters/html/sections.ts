import type { PageReport } from '../../audit/report.js';
import { groupBy } from '../../common/group.js';
import { decodeEscapes, originOf, pathOf } from '../../common/urls.js';

/** A folder with more of the site than this says little, so its own folders stand for it. */
const MAX_SHARE = 0.75;

/** The site's main folders, each with its pages. */
export function sectionsOf(pages: PageReport[]): Map<string, PageReport[]> {
  const hasOneOrigin = new Set(pages.map(({ url }) => originOf(url))).size === 1;

  function folderOf({ url }: PageReport, depth: number): string {
    const folders = pathOf(url).replace(/\?.*/, '').split('/').slice(0, -1);
    return `${hasOneOrigin ? '' : originOf(url)}${decodeEscapes(folders.slice(0, depth + 1).join('/'))}/`;
  }

  function divide(members: PageReport[], depth: number): [string, PageReport[]][] {
    return [...groupBy(members, (page) => folderOf(page, depth))].flatMap(([folder, inside]) =>
      inside.length > pages.length * MAX_SHARE && inside.some((page) => folderOf(page, depth + 1) !== folder)
        ? divide(inside, depth + 1)
        : [[folder, inside]],
    );
  }
  return new Map(divide(pages, 1));
}
