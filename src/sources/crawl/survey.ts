import { originOf, pathOf } from '../../common/urls.js';
import { aliasBetween, asFolder, isLoopback, rootOfListed, toAudited, type Alias } from '../aliases.js';
import { isFailure } from '../page-source.js';
import { MISSING, UNKNOWN, type SiteFacts, type Target } from '../site-facts.js';
import type { GetFile } from '../site-files/gather-sitemaps.js';
import { parseLlmsTxt } from '../site-files/llms-txt.js';
import { MAX_SITEMAP_BYTES } from '../site-files/sitemap.js';
import { decodeText, isWebUrl, looksLikeHtml } from '../site-files/text-file.js';
import { isGone, type Answer, type Client } from './client.js';
import { isLoginUrl } from './link-kinds.js';
import type { RobotsCache } from './robots-cache.js';

const MADE_UP_NAME = 'lint-site-probe-no-such-page';

/** Asks a server about the site as a whole. */
export class Survey {
  constructor(
    private readonly client: Client,
    private readonly robots: RobotsCache,
  ) {}

  async #ask(url: string, request?: Parameters<Client['follow']>[1]) {
    const isAllowed = (address: string) => !this.robots.forbids(address) && !isLoginUrl(address);
    return isAllowed(url) ? this.client.follow(url, request, isAllowed) : undefined;
  }

  readonly getFile: GetFile = async (url) => {
    const answer = await this.#ask(url, { maxBytes: MAX_SITEMAP_BYTES });
    if (!answer) return 'unknown';
    if (isFailure(answer)) return answer.reason === 'pageBytes' ? 'tooLarge' : 'unknown';
    if (answer.status === 200) return { url: answer.url, bytes: answer.bytes };
    return isGone(answer) ? 'missing' : 'unknown';
  };

  /** The nearest llms.txt, which is the one that covers the section. */
  async llmsTxts(folders: string[]): Promise<SiteFacts['llmsTxts']> {
    const files = await Promise.all(folders.map((folder) => this.getFile(`${folder}llms.txt`)));
    const file = files.filter((result) => typeof result === 'object').find(({ bytes }) => !looksLikeHtml(bytes));
    return file ? [{ url: file.url, ...parseLlmsTxt(decodeText(file.bytes), file.url) }] : [];
  }

  /** What a made-up address gives, if it gives a page. */
  async soft404(folder: string): Promise<{ asked: string; answer: Answer } | undefined> {
    const asked = folder + MADE_UP_NAME;
    const answer = await this.#ask(asked);
    return answer && !isFailure(answer) && answer.status === 200 ? { asked, answer } : undefined;
  }

  /** Whether a file is there, without downloading it. */
  async probe(url: string): Promise<Target> {
    let answer = await this.#ask(url, { method: 'HEAD' });
    // Some servers answer HEAD wrongly.
    if (answer && !isFailure(answer) && answer.status >= 400) answer = await this.#ask(url, { wantsBody: () => false });
    if (!answer || isFailure(answer)) return UNKNOWN;
    return answer.status === 200 ? { state: 'found', url: answer.url } : isGone(answer) ? MISSING : UNKNOWN;
  }
}

interface Clues {
  /** The page or the sitemap that the user named. */
  start: string;
  baseUrl: string | undefined;
  canonical: string | undefined;
  sitemaps: SiteFacts['sitemaps'];
}

/** The other origins that stand for this site, as production does for a build on localhost or a preview. */
export function aliasesOf({ start, baseUrl, canonical, sitemaps }: Clues): Alias[] {
  const here = `${originOf(start)}/`;
  const isElsewhere = (url: string) => isWebUrl(url) && !url.startsWith(here);
  /** A build is served either under its public path or from the root. */
  const place = (root: string, to: string): Alias =>
    `${pathOf(start)}/`.startsWith(pathOf(root)) && pathOf(root).startsWith(pathOf(to))
      ? { from: `${originOf(root)}/`, to: here }
      : { from: root, to };

  const aliases: Alias[] = [];
  if (canonical && isElsewhere(canonical)) {
    const alias = aliasBetween(canonical, start);
    const keepsPath = pathOf(alias.from) === '/' && alias.to === here;
    // With nothing in common, it may be an article that was first published on another site.
    if (keepsPath || (isLoopback(start) && alias.to === here)) aliases.push(alias);
  }
  if (baseUrl && isElsewhere(asFolder(baseUrl))) aliases.unshift(place(asFolder(baseUrl), here));

  const listed = sitemaps.flatMap(({ pages }) => pages.map(({ url }) => url));
  const root = listed.every(isElsewhere) ? rootOfListed(listed) : undefined;
  if (root && toAudited(root, aliases) === root) {
    const folder = sitemaps[0]!.url.replace(/[^/]*$/, '');
    const listsItsHome = listed.some((url) => [`${url}/`, url.replace(/index\.html$/, '')].includes(root));
    aliases.push(listsItsHome ? place(root, folder) : { from: `${originOf(root)}/`, to: here });
  }
  return aliases.filter(({ from }, index) => aliases.findIndex((other) => other.from === from) === index);
}
