import { nameFrom } from '../../address/identity.js';
import { foldersAbove } from '../../address/urls.js';
import type { Target } from '../../sources/site-facts.js';
import { alignRoots } from './addresses.js';
import type { PageSnapshot, Snapshot } from './snapshot.js';

/** A snapshot whose pages are known by names that the other side shares. */
export class NamedSide {
  readonly pages: Map<string, PageSnapshot>;
  private readonly unread: Set<string>;
  private readonly dangling: Set<string>;
  private hidesPages: boolean | undefined;

  constructor(
    readonly snapshot: Snapshot,
    readonly root: string,
    private readonly isOnePage: boolean,
  ) {
    this.pages = new Map();
    for (const page of [...snapshot.pages, ...snapshot.passedOver]) {
      // A folder may hold both `a.html` and `a/index.html`.
      const name = this.nameOf(page.url);
      this.pages.set(this.pages.has(name) ? `${name}/` : name, page);
    }
    this.unread = new Set([...snapshot.unread, ...snapshot.avoided].map(this.nameOf));
    this.dangling = new Set(snapshot.dangling.map((url) => `${this.nameOf(url)}/`));
  }

  readonly nameOf = (url: string): string =>
    this.isOnePage && url === this.snapshot.pages[0]!.url ? '/' : nameFrom(this.root, url);

  /** What is at the address that the other side has a page at. */
  private targetAt(url: string, otherRoot: string): Target | undefined {
    return url.startsWith(otherRoot) ? this.snapshot.locate?.(this.root + url.slice(otherRoot.length)) : undefined;
  }

  isBehindDanglingLink(name: string): boolean {
    return foldersAbove(`${name}/`).some((folder) => this.dangling.has(folder));
  }

  /** Counts a page as not read. */
  setAside(name: string): void {
    this.pages.delete(name);
    this.unread.add(name);
    this.hidesPages = undefined;
  }

  /** Whether a page that only the other side has may be here too. */
  mayHold(name: string, url: string, other: NamedSide): boolean {
    if (this.unread.has(name) || this.isBehindDanglingLink(name)) return true;
    // A page that a crawl did not read this time may have been the only way to others.
    this.hidesPages ??=
      !this.snapshot.isComplete ||
      (this.snapshot.isCrawl && [...this.unread].some((unread) => other.pages.has(unread)));
    return this.hidesPages && (this.targetAt(url, other.root)?.state ?? 'unknown') === 'unknown';
  }

  /** A server's redirect keeps the fragment, so the old page's anchors may live on in another. */
  redirectFrom(url: string, other: NamedSide): PageSnapshot | undefined {
    const target = this.targetAt(url, other.root);
    return target?.state === 'found' ? this.pages.get(this.nameOf(target.url)) : undefined;
  }
}

export function nameSides(old: Snapshot, current: Snapshot): [old: NamedSide, current: NamedSide] {
  const roots = alignRoots(old, current);
  // Two single pages are compared whatever their names.
  const isOnePage = [old, current].every(
    ({ kind, pages, unread, empty, dangling, isComplete }) =>
      pages.length === 1 &&
      [...unread, ...empty, ...dangling].every((url) => url === pages[0]!.url) &&
      isComplete &&
      kind !== 'folder',
  );
  return [new NamedSide(old, roots[0], isOnePage), new NamedSide(current, roots[1], isOnePage)];
}
