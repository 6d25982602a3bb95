import type { PageLimit } from '../common/limits.js';

/** A page as it was found, before anything is decoded. Plain data: it is sent to workers. */
export interface PageSource {
  /** Absolute, or the percent-encoded path from the folder's root when there is no base URL. */
  url: string;
  /** A local page's file, as the user would type it. */
  file?: string;
  /** A local page's path from the folder's root, not encoded, with forward slashes. */
  path?: string;
  format: 'html' | 'xhtml' | 'markdown';
  bytes: Uint8Array;
  /** The response's `content-type`, `x-robots-tag`, `link` and `content-language`, by lower-case name. */
  headers?: Record<string, string>;
  /** The user asked for this very page, so it is never skipped. */
  named?: boolean;
  /** It looked like a copy of other pages, and proved not to be one. */
  isOriginal?: boolean;
  /** Other origins that stand for this site, such as production when a build is served on localhost. */
  aliasOrigins?: string[];
  /** Under `--render`, the HTML that the page's scripts built. */
  rendered?: string;
  /** In an audit, the Markdown that the site offers for it. */
  twins?: Twin[] | undefined;
}

/** A page's Markdown, as an agent gets it. */
export interface Twin {
  url: string;
  /** Absent when it could not be read. `fault` is then a status or an error's code. */
  text?: string;
  fault?: string;
  /** The page names this address, and nothing is there. */
  isDead?: boolean;
  /** The headers that came with it, if the page's own address gave it for `Accept: text/markdown`. */
  negotiated?: { vary: string; cacheControl: string };
}

export type FailureReason =
  | PageLimit
  | 'file'
  | 'status'
  | 'refused'
  | 'serverError'
  | 'network'
  | 'timeout'
  | 'redirects'
  | 'contentType'
  | 'throttled'
  | 'login'
  | 'challenge'
  | 'outage'
  | 'diverted'
  | 'fallback'
  | 'sitemap'
  | 'proxy'
  | 'render'
  | 'crash';

/** Why a page was not read. It becomes a `page-unreadable` finding. */
export interface Failure {
  reason: FailureReason;
  /** A status, an error code or a content type. Never a credential. */
  detail?: string;
}

export interface UnreadPage {
  url: string;
  file?: string | undefined;
  failure: Failure;
}

export const isFailure = (result: object): result is Failure => 'reason' in result;

/** What a crawl needs to know about a page that was parsed. URLs are resolved and have no fragment. */
export interface Discovery {
  /** The distinct targets of the page's links, on any host. */
  links: string[];
  canonical?: string;
  /** Where a `<meta http-equiv="refresh">` stub leads. */
  refresh?: string;
  language?: string;
  alternates: { language: string; url: string }[];
  /** A hash of the title and the first heading, which copies of a page share. */
  label?: string;
  /** For a served page, a hash of each line of its content. */
  passages?: number[];
  /** The links that say that they act, as "Log out" does. */
  actions?: string[];
  /** A partial or a search engine's verification file: no template has written its head. */
  isBare?: boolean;
  /** The page stands in front of the content. */
  barrier?: 'login' | 'challenge' | 'outage';
}
