import { gunzipSync } from 'node:zlib';
import { Parser } from 'htmlparser2';
import { isWebUrl } from '../../address/urls.js';
import { decodeText } from '../../common/files.js';
import type { Listed } from './text-file.js';

export interface SitemapProblem {
  kind:
    'format' | 'gzip' | 'size' | 'count' | 'namespace' | 'unclosed' | 'ampersand' | 'noLocation' | 'relative' | 'empty';
  line: number;
  /** The text at fault. */
  detail?: string;
}

export interface Sitemap {
  pages: Listed[];
  /** The sitemaps that an index lists. */
  sitemaps: Listed[];
  problems: SitemapProblem[];
}

export const MAX_SITEMAP_BYTES = 52_428_800;
const MAX_ENTRIES = 50_000;
const NAMESPACE = /^https?:\/\/www\.(?:sitemaps\.org\/schemas\/sitemap\/0\.9|google\.com\/schemas\/sitemap\/0\.84)\/?$/;

/** For each root element, the names of an entry and of its address. */
const FORMS = new Map([
  ['urlset', { entry: 'url', address: 'loc' }],
  ['sitemapindex', { entry: 'sitemap', address: 'loc' }],
  ['rss', { entry: 'item', address: 'link' }],
  ['feed', { entry: 'entry', address: 'link' }],
]);

export const faultySitemap = (kind: SitemapProblem['kind']): Sitemap => ({
  pages: [],
  sitemaps: [],
  problems: [{ kind, line: 1 }],
});

/** Gives the line of each offset, for offsets that never decrease. */
function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let next = text.indexOf('\n');
  return (offset) => {
    for (; next >= 0 && next < offset; next = text.indexOf('\n', next + 1)) line++;
    return line;
  };
}

function addEntry(sitemap: Sitemap, list: Listed[], address: string, line: number): void {
  const url = isWebUrl(address) ? URL.parse(address)?.href : undefined;
  if (url) list.push({ url, line });
  else sitemap.problems.push({ kind: 'relative', line, detail: address });
}

function parseXml(text: string): Sitemap {
  const sitemap: Sitemap = { pages: [], sitemaps: [], problems: [] };
  const lineAt = lineCounter(text);
  const open: string[] = [];
  let form: { entry: string; address: string; list: Listed[] } | undefined;
  let entry: { depth: number; line: number; address: string; bareText: string } | undefined;
  const complain = (kind: SitemapProblem['kind'], detail?: string) =>
    sitemap.problems.push({ kind, line: lineAt(parser.startIndex), detail });

  function openRoot(name: string, attributes: Record<string, string>): void {
    const prefix = name.slice(0, name.indexOf(':') + 1);
    const root = name.slice(prefix.length);
    const names = FORMS.get(root);
    if (!names) return;
    const list = root === 'sitemapindex' ? sitemap.sitemaps : sitemap.pages;
    form = { entry: prefix + names.entry, address: prefix + names.address, list };
    const namespace = attributes[prefix ? `xmlns:${prefix.slice(0, -1)}` : 'xmlns'] ?? '';
    if (names.address === 'loc' && !NAMESPACE.test(namespace)) complain('namespace', namespace);
  }

  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        if (open.push(name) === 1) openRoot(name, attributes);
        else if (name === form?.entry) {
          entry = { depth: open.length, line: lineAt(parser.startIndex), address: '', bareText: '' };
        } else if (entry && name === form?.address && open.length === entry.depth + 1) {
          entry.line = lineAt(parser.startIndex);
          if ((attributes.rel ?? 'alternate') === 'alternate') entry.address ||= attributes.href ?? '';
        }
      },
      ontext(value) {
        if (open.length === entry?.depth) entry.bareText += value;
        else if (entry && open.length === entry.depth + 1 && open.at(-1) === form?.address) entry.address += value;
      },
      onclosetag(name, isImplied) {
        if (isImplied && !text.startsWith('/>', parser.endIndex - 1)) complain('unclosed', name);
        if (form && open.length === entry?.depth) {
          if (!entry.address.trim()) sitemap.problems.push({ kind: 'noLocation', line: entry.line });
          const address = entry.address.trim() || entry.bareText.trim();
          if (address) addEntry(sitemap, form.list, address, entry.line);
          entry = undefined;
        }
        open.pop();
      },
    },
    { xmlMode: true },
  );
  parser.end(text);
  if (!form) return faultySitemap('format');

  const bareAmpersand = /loc>[^<&]*(?:&#?\w+;[^<&]*)*&(?!#?\w+;)/.exec(text);
  if (bareAmpersand) sitemap.problems.push({ kind: 'ampersand', line: lineCounter(text)(bareAmpersand.index) });
  return sitemap;
}

function parseLines(text: string): Sitemap {
  const sitemap: Sitemap = { pages: [], sitemaps: [], problems: [] };
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (line.trim()) addEntry(sitemap, sitemap.pages, line.trim(), index + 1);
  }
  // A blank answer is a script that crashed, or a file that is being written.
  return sitemap.pages.length === 0 ? faultySitemap('format') : sitemap;
}

/** Reads XML, RSS, Atom or plain text, gzipped or not. What can be made out of a malformed one is kept. */
export function parseSitemap(bytes: Uint8Array): Sitemap {
  try {
    if (bytes[0] === 0x1f && bytes[1] === 0x8b) bytes = gunzipSync(bytes, { maxOutputLength: MAX_SITEMAP_BYTES });
  } catch (error) {
    return faultySitemap(error instanceof RangeError ? 'size' : 'gzip');
  }
  if (bytes.length > MAX_SITEMAP_BYTES) return faultySitemap('size');
  const text = decodeText(bytes);
  const sitemap = /^\s*</.test(text) ? parseXml(text) : parseLines(text);
  const count = sitemap.pages.length + sitemap.sitemaps.length;
  if (count > MAX_ENTRIES) sitemap.problems.push({ kind: 'count', line: 1 });
  return count + sitemap.problems.length === 0 ? faultySitemap('empty') : sitemap;
}
