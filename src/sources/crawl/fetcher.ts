import { isFailure, type Failure, type PageSource } from '../../page/source.js';
import { discoverIn } from '../discovery.js';
import { MAX_SITEMAP_BYTES } from '../site-files/sitemap.js';
import { looksLikeHtml } from '../site-files/text-file.js';
import { isChallenge, isGone, isTemporaryRedirect, type Answer, type Client } from './client.js';
import { isTextFile } from './link-kinds.js';
import { pageHeadersOf, type StoredPages } from './stored-pages.js';

export interface Redirect {
  kind: 'redirect';
  to: string;
  isTemporary: boolean;
  /** The cookies that were sent for it. With others, the server may answer otherwise. */
  cookies: string | undefined;
}

/** What a request gave, if not a page. */
export type NoPage =
  | Redirect
  | { kind: 'missing'; status: number }
  | { kind: 'file'; contentType: string; bytes: Uint8Array }
  | { kind: 'failed'; failure: Failure }
  | { kind: 'interrupted' };

export type ServedPage = PageSource & { bytes: Buffer };

export type Fetched = NoPage | { kind: 'html'; source: ServedPage };

const ACCEPT = 'text/html,application/xhtml+xml;q=0.9,*/*;q=0.5';
/** Scripts that write sitemaps often leave their type as text/html. */
const SITEMAP_START = /^\s*(?:<\?[^>]*>\s*)*<(?:urlset|sitemapindex)\b/;

const mediaTypeOf = (contentType = ''): string => contentType.split(/[;,]/)[0]!.trim().toLowerCase();
const isHtml = (type: string): boolean => type === 'text/html' || type === 'application/xhtml+xml';
/** Types under which a misconfigured server sends its pages. */
const isVague = (type: string): boolean => ['', 'text/plain', 'application/octet-stream'].includes(type);

export const failed = (reason: Failure['reason'], detail?: string) =>
  ({ kind: 'failed', failure: { reason, detail } }) as const;

const reasonFor = (status: number): Failure['reason'] =>
  status === 403 || status === 202 ? 'refused' : status >= 500 ? 'serverError' : 'status';

function sortAnswer(answer: Answer, named: boolean): Fetched {
  const { url, status, bytes, location: to, cookies } = answer;
  if (to) return { kind: 'redirect', to, isTemporary: isTemporaryRedirect(answer), cookies };
  if (isChallenge(answer)) return failed('challenge', String(status));
  if (isGone(answer)) return { kind: 'missing', status };
  if (status === 401) return failed('login', '401');

  const type = mediaTypeOf(answer.headers['content-type']);
  const format = type === 'application/xhtml+xml' ? 'xhtml' : 'html';
  const source = { url, format, bytes, headers: pageHeadersOf(answer.headers), named } as const;
  if (status !== 200 && status !== 203) {
    const mayBeBarrier = isHtml(type) && [202, 403, 503].includes(status);
    const barrier = mayBeBarrier ? discoverIn(source)?.barrier : undefined;
    return failed(barrier && barrier !== 'outage' ? barrier : reasonFor(status), String(status));
  }

  if (named && SITEMAP_START.test(bytes.toString('utf8', 0, 1024))) return { kind: 'file', contentType: type, bytes };
  const isPage = type ? isHtml(type) && !bytes.subarray(0, 5).equals(Buffer.from('%PDF-')) : looksLikeHtml(bytes);
  if (isPage) return { kind: 'html', source };
  const wasMeantAsPage = /\.html?$/i.test(url) || (looksLikeHtml(bytes) && !isTextFile(url));
  if (wasMeantAsPage) return failed('contentType', isHtml(type) ? 'application/pdf' : type);
  return { kind: 'file', contentType: type, bytes: named ? bytes : new Uint8Array() };
}

/** Requests what may be a page, and says what came. */
export class Fetcher {
  constructor(
    readonly client: Client,
    private readonly stored: StoredPages | undefined,
    readonly signal: AbortSignal | undefined,
  ) {}

  /** `named` is for a URL that the user gave, which may also be a sitemap. */
  async fetch(url: string, named = false): Promise<Fetched> {
    const send = (conditions?: Record<string, string>) =>
      this.client.request(url, {
        accept: ACCEPT,
        conditions,
        maxBytes: named && /sitemap/i.test(url) ? MAX_SITEMAP_BYTES : undefined,
        wantsBody(contentType) {
          const type = mediaTypeOf(contentType);
          return isHtml(type) || (named ? isVague(type) || /xml|gzip/.test(type) : isVague(type) && !isTextFile(url));
        },
        sniffs: (contentType) =>
          isVague(mediaTypeOf(contentType)) ? (start) => named || looksLikeHtml(start) : undefined,
      });
    const answer = await (this.stored?.fetch(url, send) ?? send());
    const fetched = isFailure(answer) ? failed(answer.reason, answer.detail) : sortAnswer(answer, named);
    return fetched.kind === 'failed' && this.signal?.aborted ? { kind: 'interrupted' } : fetched;
  }
}
