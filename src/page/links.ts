import { isPublished, isWebAddress, originOf, resolveUrl, splitFragment } from '../address/urls.js';
import { attribute } from './dom.js';
import type { Page } from './page.js';

const MAX_REMEMBERED = 50_000;

/** Pages in one folder link to the same pages by the same words, and parsing a URL costs more than a look-up. */
let remembered = { folder: '', targets: new Map<string, string>() };

/** Gives a function from a link's address, without its fragment, to the web page that it leads to, or `''`. */
export function targetResolver({ base }: Page): (address: string) => string {
  const folder = base.replace(/[^/?]*(?:\?.*)?$/s, '');
  if (remembered.folder !== folder || remembered.targets.size > MAX_REMEMBERED)
    remembered = { folder, targets: new Map() };
  const { targets } = remembered;
  const resolve = (address: string): string => {
    const url = resolveUrl(address, base);
    return url && isWebAddress(url) ? url : '';
  };
  const self = resolve('');
  return (address) => {
    if (address === '') return self;
    let target = targets.get(address);
    if (target !== undefined) return target;
    target = resolve(address);
    // The key is a copy, since a slice of the source would keep the whole page in memory.
    if (!/^\s*(?:\?|$)/.test(address)) targets.set(Buffer.from(address).toString(), target);
    return target;
  };
}

/** Whether a link has more `../` than its page has folders, in a folder whose place in the site is not known. */
export function climbsAboveRoot({ base }: Page, address: string): boolean {
  const steps = /^(?:\.\.\/)+/.exec(address)?.[0];
  return steps !== undefined && !isPublished(base) && steps.length / '../'.length > base.split('/').length - 2;
}

export function isOnSite(page: Page, url: string): boolean {
  const origin = originOf(url);
  return origin === '' || origin === originOf(page.url) || (page.aliasOrigins?.includes(origin) ?? false);
}

export function linksOf(page: Page): string[] {
  const targetOf = targetResolver(page);
  const links = new Set<string>();
  for (const [name, source] of [
    ['a', 'href'],
    ['area', 'href'],
    ['frame', 'src'],
  ] as const) {
    for (const element of page.dom.elements(name)) {
      const href = attribute(element, source);
      if (href && href[0] !== '#') links.add(targetOf(splitFragment(href)[0]));
    }
  }
  links.delete('');
  return [...links];
}
