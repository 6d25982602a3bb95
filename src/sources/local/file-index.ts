import { readFileSync } from 'node:fs';
import { decodeEscapes, isPublished } from '../../common/urls.js';
import { toAudited, withoutQuery, type Alias } from '../aliases.js';
import { pathMatcher } from '../path-matcher.js';
import { MISSING, UNKNOWN, type Target } from '../site-facts.js';
import type { LocalFile, LocalSite } from './find-files.js';

const INDEXES = [
  'index.html',
  'index.htm',
  'index.xhtml',
  'index.php',
  'index.md',
  'readme.md',
  'README.md',
  '_index.md',
];
const EXTENSIONS = ['.html', '.htm', '.xhtml', '.md'];

/** Finds the file that a static host would serve for a URL. */
export class FileIndex {
  #files = new Map<string, LocalFile>();
  #pageUrls: Map<string, string>;

  /** `pages` are the names under which files are audited. */
  constructor(
    readonly root: string,
    private readonly site: LocalSite,
    pages: LocalFile[],
  ) {
    for (const file of site.files) if (!file.error) this.#files.set(file.path.normalize(), file);
    this.#pageUrls = new Map(pages.map(({ real, url }) => [real, url]));
  }

  find(url: string): LocalFile | undefined {
    if (!`${url}/`.startsWith(this.root)) return undefined;
    const path = decodeEscapes(withoutQuery(url).slice(this.root.length))
      .normalize()
      .replace(/\/{2,}/g, '/');
    const exact = this.#files.get(path);
    if (exact) return exact;
    const stem = path.replace(/\/$/, '');
    const siblings = EXTENSIONS.map((extension) => stem + extension);
    const indexes = INDEXES.map((name) => (stem ? `${stem}/${name}` : name));
    // Most hosts do not serve `a.html` for `/a/`, but generators do build that address from `a.md`.
    const paths = stem === path ? [...siblings, ...indexes] : [...indexes, `${stem}.md`];
    return paths.map((candidate) => this.#files.get(candidate)).find(Boolean);
  }

  /** Takes a decoded path, such as `/guide/`. */
  hasFolder(path: string): boolean {
    return this.site.files.some((file) => file.path.startsWith(path.slice(1)));
  }

  named(name: string): LocalFile[] {
    return this.site.files.filter(({ path, isAlias }) => !isAlias && (path === name || path.endsWith(`/${name}`)));
  }

  locator(aliases: Alias[]): (url: string) => Target {
    const isRedirected = pathMatcher(this.#redirectedPaths());
    const basePath = aliases.find(({ from }) => !isPublished(from))?.from;
    const isDrafts = this.site.files.some(({ format }) => format === 'markdown');
    const isWhole = this.site.isWhole && this.site.closed.length === 0;
    return (link) => {
      const url = toAudited(link, aliases);
      const file = this.find(url);
      if (file) return { state: 'found', url: this.#pageUrls.get(file.real) ?? file.url };
      if (!isWhole || !url.startsWith(this.root) || isRedirected(url)) return UNKNOWN;
      // Under a base path, `/about` may be a page of the host that is not in this folder.
      if (basePath && url === link && !this.hasFolder(decodeEscapes(url.replace(/(?<=^\/[^/]*\/).*/, '')))) {
        return /\.html?$/.test(url) ? MISSING : UNKNOWN;
      }
      // Only the generator knows what else drafts will be published with.
      return isDrafts && !/\.md$/i.test(withoutQuery(url)) ? UNKNOWN : MISSING;
    };
  }

  /** What Netlify and Cloudflare Pages redirect, as globs. A rule for every path is a fallback, not a redirect. */
  #redirectedPaths(): string[] {
    const file = this.#files.get('_redirects');
    const lines = file ? readFileSync(file.file, 'utf8').split('\n') : [];
    return lines
      .map((line) => line.trim().split(/\s+/))
      .filter(([from = '', , status = '']) => from.startsWith('/') && from !== '/*' && !status.startsWith('4'))
      .map(([from = '']) => from.replace(/:\w+/g, '*'));
  }
}
