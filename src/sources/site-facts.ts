import type { CrawlerAccess, RefusedUse } from './site-files/ai-crawlers.js';
import type { LlmsTxt } from './site-files/llms-txt.js';
import type { Sitemap } from './site-files/sitemap.js';

/** What is at an address. Nothing is known of another site, or of what a crawl did not reach. */
export type Target =
  | {
      state: 'found';
      /** The URL under which it was read, after redirects and aliases. */
      url: string;
    }
  | { state: 'missing' }
  | { state: 'unknown' };

export interface SiteFile {
  url: string;
  file?: string;
}

/** What the site rules know, beside the pages. */
export interface SiteFacts {
  /** `list` is pages that were named one by one, by a glob or by a sitemap. */
  kind: 'folder' | 'crawl' | 'list';
  /** The URL of the folder, or of the section that was crawled. It ends in a slash. */
  root: string;
  /** For local pages, the absolute path that `root` stands for. */
  folder?: string;
  /** The URLs of symlinks that lead nowhere and are not named as pages. Most were assets, but any may have been a folder. */
  dangling?: string[];
  /** Takes a resolved URL without its fragment. */
  locate: (url: string) => Target;
  /** Absent when the site has none. `failure` is why it could not be fetched, such as `503`. */
  robots?: SiteFile & { failure?: string; redirectsTo?: string };
  /** Empty when robots.txt is out of sight, as for a folder that is published under a path. */
  aiCrawlers: CrawlerAccess[];
  refusedUses: RefusedUse[];
  sitemaps: (SiteFile & Sitemap)[];
  /** Sitemaps that robots.txt or an index names, but that are not there. */
  deadSitemaps: (SiteFile & { line: number; sitemap: string })[];
  /** No sitemap was left unread, so a page that `sitemaps` lacks is in none. */
  hasAllSitemaps: boolean;
  /** With the indexes that are nested under them. */
  llmsTxts: (SiteFile & LlmsTxt)[];
  /** A nested index was left unread, so a page that `llmsTxts` lacks may be in it. */
  lacksLlmsTxts?: boolean;
  /** A made-up address that answered 200. */
  soft404?: string;
}

export const UNKNOWN: Target = { state: 'unknown' };
export const MISSING: Target = { state: 'missing' };

/** For pages that come with no site around them. */
export const NO_FACTS: SiteFacts = {
  kind: 'list',
  root: '/',
  locate: () => UNKNOWN,
  aiCrawlers: [],
  refusedUses: [],
  sitemaps: [],
  deadSitemaps: [],
  hasAllSitemaps: false,
  llmsTxts: [],
};
