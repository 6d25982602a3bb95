import { rebase } from '../../address/base-path.js';
import { isLoopback, isWebUrl, originOf, withoutQuery } from '../../address/urls.js';
import { UsageError } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import type { Discovery, Failure } from '../../page/source.js';
import { discoverIn } from '../discovery.js';
import { parseSitemap, type Sitemap } from '../site-files/sitemap.js';
import type { Credentials } from './credentials.js';
import { Fetcher, type ServedPage } from './fetcher.js';
import { leadsToLogin } from './link-kinds.js';
import type { RobotsCache } from './robots-cache.js';
import { aliasesOf } from './stand-ins.js';

/** Where a URL that the user gave has led. `typed` is that URL, and `url` the last one of its redirects. */
export type Start = { typed: string; url: string } & (
  | { kind: 'page'; source: ServedPage; discovery: Discovery | undefined; isTemporary: boolean }
  | { kind: 'sitemap'; sitemap: Sitemap }
  | { kind: 'failed'; failure: Failure }
  | { kind: 'forbidden'; robotsFailure?: Failure }
  | { kind: 'interrupted' }
);

function keepLocal(target: string, start: string, baseUrl: string | undefined): string {
  return rebase(target, aliasesOf({ start, baseUrl, canonical: undefined, sitemaps: [] }));
}

/** Follows a target's own redirects, meta refresh included. Only these may lead to another origin. */
export async function settle(
  typed: string,
  fetcher: Fetcher,
  robots: RobotsCache,
  baseUrl: string | undefined,
): Promise<Start> {
  let url = typed;
  let isTemporary = false;
  const failed = (failure: Failure): Start => ({ typed, url, kind: 'failed', failure });
  for (let hops = 0; hops <= LIMITS.redirects; hops++) {
    const robotsFailure = (await robots.of(url)).failure;
    if (robots.forbids(url)) {
      return robotsFailure?.reason === 'network' || robotsFailure?.reason === 'proxy'
        ? failed(robotsFailure)
        : { typed, url, kind: 'forbidden', robotsFailure };
    }
    const outcome = await fetcher.fetch(url, true);
    if (outcome.kind === 'missing') return failed({ reason: 'status', detail: String(outcome.status) });
    if (outcome.kind === 'file') {
      const sitemap = parseSitemap(outcome.bytes);
      const isSitemap = outcome.bytes.length > 0 && sitemap.problems[0]?.kind !== 'format';
      return isSitemap
        ? { typed, url, kind: 'sitemap', sitemap }
        : failed({ reason: 'contentType', detail: outcome.contentType });
    }
    if (outcome.kind === 'redirect') {
      if (leadsToLogin(url, outcome.to)) return failed({ reason: 'login' });
      isTemporary ||= outcome.isTemporary;
      url = keepLocal(outcome.to, url, baseUrl);
      continue;
    }
    if (outcome.kind !== 'html') return { typed, url, ...outcome };
    const { source } = outcome;
    const discovery = discoverIn(source);
    if (discovery?.barrier) return failed({ reason: discovery.barrier });
    const refresh = discovery?.refresh;
    if (!refresh || refresh === url || !isWebUrl(refresh))
      return { typed, url, kind: 'page', source, discovery, isTemporary };
    const { origin, pathname, search } = new URL(refresh);
    // A build's stubs name production, as Hugo's do.
    const published = baseUrl ?? (isLoopback(url) && !isLoopback(refresh) ? origin : undefined);
    url = keepLocal(origin + pathname + search, url, published);
  }
  return failed({ reason: 'redirects' });
}

const SAVE_IT = 'save the page from your browser and audit the file';
const REFUSED = `Let lint-site through (--header 'User-Agent: …' changes its name), or ${SAVE_IT}.`;

function networkCause(code = ''): string {
  if (code === 'ECONNREFUSED')
    return 'refused the connection (ECONNREFUSED). Check that the server is running, and its port.';
  if (code === 'ENOTFOUND' || code === 'EAI_AGAIN')
    return `names a host that was not found (${code}). Check its spelling and your network.`;
  if (/CERT|SIGNATURE/.test(code))
    return `has a certificate that is not trusted (${code}). If it is your own, name its authority in NODE_EXTRA_CA_CERTS.`;
  return `could not be fetched (${code}). Check the URL, its scheme and your network.`;
}

function causeOf({ reason, detail }: Failure): string {
  switch (reason) {
    case 'network':
      return networkCause(detail);
    case 'proxy':
      return detail === '407'
        ? 'is behind a proxy that asks for a password (407). Write HTTP_PROXY or HTTPS_PROXY as http://user:password@host:port.'
        : `could not be reached through the proxy (${detail}). Check HTTP_PROXY and HTTPS_PROXY, or name the host in NO_PROXY.`;
    case 'refused':
      return `refused lint-site (${detail}), as a bot filter does. ${REFUSED}`;
    case 'status':
    case 'serverError':
      return `answers ${detail}. Check the URL in a browser.`;
    case 'contentType':
      return `is ${detail || 'of no known type'}, not an HTML page or a sitemap. Give the URL of a page served as text/html.`;
    case 'login':
      return `asks for a login${detail ? ` (${detail})` : ''}. Pass credentials with --header or LINT_SITE_HEADERS, or ${SAVE_IT}.`;
    case 'challenge':
      return `answers with a bot challenge. ${REFUSED}`;
    case 'outage':
      return 'answers with a notice of maintenance or of a fault. Try again later.';
    case 'throttled':
      return `asks for fewer requests (${detail}). Try again later.`;
    case 'timeout':
      return `did not answer within ${LIMITS.requestSeconds} s. Check the server.`;
    case 'redirects':
      return `redirects in a loop, or more than ${LIMITS.redirects} times. Fix the redirects, or give the final URL.`;
    case 'pageBytes':
      return `is larger than the limit of ${LIMITS.pageBytes / 2 ** 20} MB. Start from another page.`;
    default:
      return `could not be rendered (${detail}). Try without --render.`;
  }
}

/** Why the only target gave nothing to audit. */
export function startError(
  start: Extract<Start, { kind: 'failed' | 'forbidden' }>,
  credentials: Credentials,
): UsageError {
  // A redirect's query may carry a token.
  const url = start.url === start.typed ? start.url : withoutQuery(start.url);
  if (start.kind === 'forbidden') {
    const { robotsFailure: failure } = start;
    const cause = failure
      ? `cannot be read (${failure.detail ?? failure.reason}), which forbids crawling`
      : `forbids ${url}`;
    return new UsageError(`${originOf(url)}/robots.txt ${cause}. If the site is yours, add --ignore-robots.`);
  }
  const subject = url === start.typed ? url : `${start.typed} leads to ${url}, which`;
  const wasKeptOut = start.failure.reason === 'login' && credentials.areKeptFrom(originOf(url));
  const hint = wasKeptOut ? ' Headers go only to the origin that you name.' : '';
  return new UsageError(`${subject} ${causeOf(start.failure)}${hint}`);
}
