import { readFileSync } from 'node:fs';
import { groupBy } from '../../common/group.js';
import { decodeEscapes, isPublished, originOf, pathOf } from '../../common/urls.js';
import { aliasBetween, rootOfListed, toAudited, withoutQuery, type Alias } from '../aliases.js';
import type { Discovery } from '../page-source.js';
import { NO_FACTS, type SiteFacts } from '../site-facts.js';
import { crawlerAccess } from '../site-files/ai-crawlers.js';
import { listedPages, SitemapGatherer, type GetFile } from '../site-files/gather-sitemaps.js';
import { parseLlmsTxt } from '../site-files/llms-txt.js';
import { MAX_ROBOTS_BYTES, parseRobots } from '../site-files/robots.js';
import { decodeText, isWebUrl } from '../site-files/text-file.js';
import type { FileIndex } from './file-index.js';

export interface ReadPage {
  url: string;
  discovery: Discovery | undefined;
}

const MAX_BASE_SEGMENTS = 3;

/** The value that more than half of the voters give. */
function majority(votes: (string | undefined)[]): string | undefined {
  return [...groupBy(votes, (vote) => vote)].find(([, group]) => group.length * 2 > votes.length)?.[0];
}

/** The sitemap's root, or the folder above it from which most of its pages are files here. */
function rootBySitemap(listed: string[], index: FileIndex): string | undefined {
  let root = rootOfListed(listed);
  const sample = listed.slice(0, 100);
  let best: { root: string; found: number } | undefined;
  for (; root; root = pathOf(root) === '/' ? undefined : root.replace(/[^/]*\/$/, '')) {
    const aliases = [{ from: root, to: index.root }];
    const found = sample.filter((url) => index.find(toAudited(url, aliases))).length;
    if (found > (best?.found ?? 0)) best = { root, found };
  }
  return best?.root;
}

function rootByCanonicals(pages: ReadPage[], root: string): string | undefined {
  const votes = pages.flatMap(({ url, discovery }) => {
    if (!discovery?.canonical || !isWebUrl(discovery.canonical)) return [];
    const { from, to } = aliasBetween(discovery.canonical, url);
    return [to === root ? from : undefined];
  });
  return majority(votes);
}

/** A path, such as `/project/`, that most pages put before their links to files that are here. */
function basePathByLinks(pages: ReadPage[], index: FileIndex): string | undefined {
  const prefixOf = (link: string): string | undefined => {
    if (isPublished(link) || index.find(link)) return undefined;
    const segments = withoutQuery(link).split('/');
    for (let count = 2; count < segments.length && count <= MAX_BASE_SEGMENTS + 1; count++) {
      const rest = segments.slice(count).join('/');
      if (rest && index.find(`/${rest}`)) return `${segments.slice(0, count).join('/')}/`;
    }
    return undefined;
  };
  const step = Math.ceil(pages.length / 20);
  const sample = pages.filter((_, position) => position % step === 0).map(({ discovery }) => discovery?.links ?? []);
  const prefix = majority(sample.map((links) => majority(links.map(prefixOf).filter(Boolean))));
  const targets = new Set(sample.flat().filter((link) => prefix && prefixOf(link) === prefix));
  // One address alone is more likely a broken link in the template.
  return prefix && targets.size > 1 && !index.hasFolder(decodeEscapes(prefix)) ? prefix : undefined;
}

/** Where the folder says that it is published, when that is not where it is taken to be. */
function aliasesOf(pages: ReadPage[], listed: string[], index: FileIndex): Alias[] {
  const to = index.root;
  const published = rootBySitemap(listed, index) ?? rootByCanonicals(pages, to);
  const aliases = published && originOf(published) !== originOf(to) ? [{ from: published, to }] : [];
  if (isPublished(to)) return aliases;
  const declared = published && pathOf(published);
  const basePath = declared && !index.hasFolder(decodeEscapes(declared)) ? declared : basePathByLinks(pages, index);
  return basePath ? [...aliases, { from: basePath, to }] : aliases;
}

function fileGetter(index: FileIndex): GetFile {
  return async (url) => {
    if (!url.startsWith(index.root)) return 'unknown';
    const found = index.find(url);
    if (!found || found.format) return 'missing';
    try {
      return { url: found.url, file: found.file, bytes: readFileSync(found.file) };
    } catch {
      return 'unknown';
    }
  };
}

/** Reads a folder's robots.txt, sitemaps and llms.txt files, and works out where it is published. */
export async function folderFacts(
  index: FileIndex,
  pages: ReadPage[],
): Promise<{ facts: SiteFacts; aliases: Alias[] }> {
  const { root } = index;
  const get = fileGetter(index);
  const gatherer = new SitemapGatherer(get, [root]);
  const robotsFile = await get(`${root}robots.txt`);
  const hasRobots = typeof robotsFile === 'object';
  const robots = parseRobots(hasRobots ? decodeText(robotsFile.bytes.subarray(0, MAX_ROBOTS_BYTES)) : '');
  if (hasRobots) gatherer.expect(robotsFile, robots.sitemaps);
  const sitemaps = await gatherer.discover();

  const aliases = aliasesOf(pages, listedPages(sitemaps), index);
  const facts: SiteFacts = {
    ...NO_FACTS,
    ...sitemaps,
    kind: 'folder',
    root,
    llmsTxts: [],
    locate: index.locator(aliases),
  };
  // Crawlers read only the robots.txt at the root of a host.
  if (hasRobots && [root, ...aliases.map(({ from }) => from)].every((url) => pathOf(url) === '/')) {
    facts.robots = { url: robotsFile.url, file: robotsFile.file };
    facts.aiCrawlers = crawlerAccess(
      robots,
      pages.map(({ url }) => url),
    );
  }
  for (const { url, file } of index.named('llms.txt')) {
    const read = await get(url);
    if (typeof read === 'object') facts.llmsTxts.push({ url, file, ...parseLlmsTxt(decodeText(read.bytes), url) });
  }
  return { facts, aliases };
}
