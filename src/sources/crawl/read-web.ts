import { aliasOriginsOf, commonFolder, rebase, type Alias } from '../../address/base-path.js';
import { twinAddressesOf } from '../../address/twins.js';
import { folderOf, foldersAbove, originOf, pathOf } from '../../address/urls.js';
import { UsageError } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import { compareText } from '../../common/text.js';
import { isFailure } from '../../page/source.js';
import { Ledger } from '../ledger.js';
import type { Renderer } from '../render/renderer.js';
import { NO_FACTS, UNKNOWN, type SiteFacts, type SiteFile } from '../site-facts.js';
import { crawlerAccess, refusedUses } from '../site-files/ai-crawlers.js';
import { listedPages, SitemapGatherer, type Sitemaps, type UnreadSitemap } from '../site-files/gather-sitemaps.js';
import type { Sitemap } from '../site-files/sitemap.js';
import type { ReadOptions, SiteRead, Visit, Visited } from '../site-read.js';
import { Client } from './client.js';
import { Crawl } from './crawl.js';
import { Credentials } from './credentials.js';
import { Fetcher } from './fetcher.js';
import { LinkFilter } from './link-filter.js';
import { withoutTracking } from './link-kinds.js';
import { Loader } from './loader.js';
import { NOTES } from './notes.js';
import { RobotsCache } from './robots-cache.js';
import { scopeOf } from './scope.js';
import { SiteProbe } from './site-probe.js';
import { soft404Like, type Soft404 } from './soft-404.js';
import { aliasesOf } from './stand-ins.js';
import { settle, startError, type Start } from './start.js';
import { StoredPages } from './stored-pages.js';
import { TwinFetcher } from './twin-fetcher.js';

/** A capped crawl reads no further sitemap once it knows of this many pages. */
const MAX_LISTED_PAGES = 100_000;

type PageStart = Extract<Start, { kind: 'page' }>;

/** One run over HTTP: a crawl from one URL, or the pages of a list. */
class WebReader<T extends Visited> {
  readonly ledger = new Ledger<T>();
  private credentials: Credentials;
  private client: Client;
  private fetcher: Fetcher;
  private robots: RobotsCache;
  private probe: SiteProbe;
  private renderer: Renderer | undefined;
  private aliases: Alias[] = [];
  private twins: TwinFetcher | undefined;

  constructor(
    private readonly options: ReadOptions,
    private readonly visit: Visit<T>,
  ) {
    this.credentials = new Credentials(options.headers);
    this.client = new Client(this.credentials, options.concurrency);
    this.fetcher = new Fetcher(this.client, options.cache ? new StoredPages() : undefined, options.signal);
    this.robots = new RobotsCache(this.client, options.ignoreRobots);
    this.probe = new SiteProbe(this.client, this.robots);
  }

  async launchBrowser(): Promise<void> {
    const { Renderer } = await import('../render/renderer.js');
    this.renderer = await Renderer.launch((url, pageUrl) => this.serve(rebase(url, this.aliases), pageUrl));
  }

  async close(): Promise<void> {
    await Promise.all([this.client.close(), this.renderer?.close()]);
  }

  async readUrls(targets: string[]): Promise<SiteFacts> {
    const { maxPages, signal, purpose, baseUrl } = this.options;
    const urls = [...new Set(targets.map((target) => withoutTracking(this.credentials.trust(target))))];
    for (const url of urls.splice(maxPages ?? Infinity)) this.ledger.skip(url, 'max-pages');
    this.options.onProgress?.({ found: urls.length, read: 0 });
    const starts = await Promise.all(urls.map((url) => settle(url, this.fetcher, this.robots, baseUrl)));
    const first = starts[0]!;
    if (targets.length === 1 && !signal?.aborted) {
      if (first.kind === 'failed' || first.kind === 'forbidden') throw startError(first, this.credentials);
      if (first.kind === 'page' && purpose !== 'show') return this.crawlFrom(first);
    }
    const sitemaps = starts.flatMap((start) =>
      start.kind === 'sitemap' ? [{ url: start.url, ...start.sitemap }] : [],
    );
    return this.readList(starts, sitemaps);
  }

  /** A sitemap on disk. The origin that it names most is the audited one. */
  async readSitemapFile(file: string, sitemap: Sitemap): Promise<SiteFacts> {
    const root = commonFolder([...sitemap.pages, ...sitemap.sitemaps].map(({ url }) => url));
    await this.robots.of(this.credentials.trust(root));
    return this.readList([], [{ url: `${root}sitemap.xml`, file, ...sitemap }]);
  }

  /** Gives the browser what a page needs from the audited site, with the user's headers. */
  private async serve(url: string, pageUrl: string) {
    if (originOf(url) !== originOf(pageUrl)) return undefined;
    const answer = await this.client.follow(url);
    if (isFailure(answer)) return { status: 502 };
    const { status, bytes, location, headers } = answer;
    return { status, bytes, location, contentType: headers['content-type'] };
  }

  private gatherer(folders: string[]): SitemapGatherer {
    const { purpose, maxPages = 0 } = this.options;
    const limit = purpose === 'export' ? Infinity : Math.max(MAX_LISTED_PAGES, maxPages);
    return new SitemapGatherer(this.probe.getFile, folders, limit);
  }

  /** Pages are visited only once it is known which other origins stand for this site. */
  private loaderFor(aliases: Alias[], soft404?: Soft404): Loader<T> {
    this.aliases = aliases;
    this.ledger.notes.push(...aliases.map((alias) => ({ wording: NOTES.alias, args: { ...alias } })));
    const site = { aliasOrigins: aliasOriginsOf(aliases), renderer: this.renderer, soft404, twins: this.twins };
    return new Loader(this.fetcher, this.visit, site);
  }

  /** The pages that only these sitemaps list are unknown, so each stands for them in the ledger. */
  private enterSitemaps(unread: UnreadSitemap[], crawl: Crawl<T>, filter: LinkFilter): void {
    const { limitReason } = crawl;
    for (const { url, fault, skippedAs } of unread) {
      if (filter.isIgnored(url)) this.ledger.skip(url, 'ignored');
      else if (skippedAs) this.ledger.skip(url, skippedAs === 'page-limit' ? limitReason : skippedAs);
      else if (this.options.signal?.aborted) this.ledger.skip(url, 'interrupted');
      else this.ledger.fail(url, { reason: 'sitemap', detail: fault });
    }
  }

  /** A twin is no page, even if a link led the crawl to it, and so is not missed when it fails. */
  private enterTwins(crawl: Crawl<T>): void {
    const { ledger } = this;
    for (const page of ledger.urls) {
      for (const url of Object.values(twinAddressesOf(page))) if (ledger.hasFailed(url)) ledger.skip(url, 'twin');
      for (const url of this.twins?.found.get(page) ?? []) {
        ledger.skip(url, 'twin');
        crawl.targets.set(url, { state: 'found', url });
      }
    }
  }

  private async readList(starts: Start[], named: (SiteFile & Sitemap)[]): Promise<SiteFacts> {
    const { options, ledger } = this;
    const sitemaps: Sitemaps = { sitemaps: [], deadSitemaps: [], hasAllSitemaps: false };
    const aliases: Alias[] = [];
    const unread: UnreadSitemap[] = [];
    for (const sitemap of named) {
      const gatherer = this.gatherer([folderOf(sitemap.url)]);
      gatherer.add(sitemap);
      const found = await gatherer.follow();
      if (listedPages(found).length === 0 && !options.signal?.aborted) {
        const failed = gatherer.unread.find(({ fault }) => fault);
        const cause = failed ? `: ${failed.url} could not be read (${failed.fault})` : '';
        throw new UsageError(
          `The sitemap ${sitemap.file ?? sitemap.url} leads to no page${cause}. Check it, or give the site's URL.`,
        );
      }
      aliases.push(...aliasesOf({ start: sitemap.url, baseUrl: options.baseUrl, canonical: undefined, ...found }));
      sitemaps.sitemaps.push(...found.sitemaps);
      sitemaps.deadSitemaps.push(...found.deadSitemaps);
      unread.push(...gatherer.unread);
    }

    const origins = new Set(named.map(({ url }) => originOf(url)));
    const scope = {
      root: `${originOf((starts[0] ?? named[0])!.url)}/`,
      has: (url: string) => origins.has(originOf(url)),
    };
    const listed = listedPages(sitemaps);
    const filter = new LinkFilter(scope, aliases, listed, this.robots, options);
    if (options.readsTwins) this.twins = new TwinFetcher(this.client, filter, new Set(), undefined);
    const [first, ...others] = starts.filter(({ kind }) => kind === 'page').map(({ url }) => url);
    await this.twins?.probe(first, [...others, ...listed]);
    const loader = this.loaderFor(aliases);
    const crawl = new Crawl(loader, filter, ledger, options, false);
    for (const url of listed) {
      if (scope.has(filter.addressOf(url))) crawl.add({ url: filter.addressOf(url), depth: 1 });
      else ledger.skip(url, 'elsewhere');
    }
    const outcomes = await Promise.all(
      starts.map(async (start) => (start.kind === 'page' ? loader.adopt(start.source) : start)),
    );
    for (const [index, start] of starts.entries()) {
      const outcome = outcomes[index]!;
      if (start.kind === 'page' && outcome.kind === 'page') crawl.start(start, outcome);
      else if (options.signal?.aborted) ledger.skip(start.typed, 'interrupted');
      else if (outcome.kind === 'failed') ledger.fail(start.typed, outcome.failure);
      else if (outcome.kind === 'forbidden' && outcome.robotsFailure) ledger.fail(start.typed, outcome.robotsFailure);
      else if (outcome.kind === 'forbidden') ledger.skip(start.typed, 'robots');
    }
    await crawl.run((found, read) => options.onProgress?.({ found, read }));
    this.enterTwins(crawl);
    this.enterSitemaps(unread, crawl, filter);
    return { ...(await this.factsOf(crawl, filter)), ...sitemaps };
  }

  private async crawlFrom(start: PageStart): Promise<SiteFacts> {
    const { options, probe } = this;
    const scope = scopeOf(start.typed, start.url, options.forwards);
    options.onProgress?.({ found: 1, read: 0, scope: scope.label });
    const folders = foldersAbove(scope.label === scope.root ? scope.root : folderOf(start.url));
    const robots = await this.robots.of(start.url);
    const gatherer = this.gatherer(folders);
    gatherer.expect(robots, robots.sitemaps);
    const [sitemaps, madeUp, nearest = []] = scope.isOnePage
      ? []
      : await Promise.all([
          gatherer.discover(),
          probe.madeUp(folders[0]!),
          options.purpose === 'audit' ? probe.llmsTxts(folders) : [],
        ]);

    const { discovery } = start;
    const aliases = aliasesOf({
      start: start.url,
      baseUrl: options.baseUrl,
      canonical: discovery?.canonical,
      ...gatherer.found,
    });
    const filter = new LinkFilter(scope, aliases, listedPages(gatherer.found), this.robots, options);
    const indexes = await probe.withNested(nearest, (link) => {
      const url = filter.addressOf(link);
      return originOf(url) === originOf(start.url) && !filter.isIgnored(url) ? url : undefined;
    });
    const fromLlmsTxt = indexes.llmsTxts.flatMap(({ links }) => links.map(({ url }) => filter.addressOf(url)));
    if (options.readsTwins) this.twins = new TwinFetcher(this.client, filter, new Set(fromLlmsTxt), madeUp?.page);
    const harmless = discovery?.links.filter((link) => !discovery.actions?.includes(link)) ?? [];
    await this.twins?.probe(start.url, [...harmless, ...filter.listed]);

    // A JavaScript shell is the same at every address, so it does not show that a page is missing.
    const errorPage = !options.render && discovery?.links.length ? madeUp?.page : undefined;
    const loader = this.loaderFor(aliases, errorPage && soft404Like(errorPage, [start.url, ...folders]));
    const page = await loader.adopt(start.source);
    if (page.kind === 'failed') throw startError({ ...start, ...page }, this.credentials);

    const crawl = new Crawl(loader, filter, this.ledger, options, true);
    if (page.kind === 'page') crawl.start(start, page);
    else this.ledger.skip(start.url, 'interrupted');
    // A sitemap says nothing of clicks. Its pages come after the start's own links, the shallowest paths first.
    for (const url of filter.listed)
      crawl.add({ url, depth: 1 + url.slice(scope.root.length).split(/\/(?=.)/).length });
    await crawl.run((found, read) => options.onProgress?.({ found, read, scope: scope.label }), madeUp?.leadsTo);

    this.enterTwins(crawl);
    if (options.purpose === 'audit') await this.locateFiles([...crawl.assets, ...fromLlmsTxt], crawl, filter);
    this.noteLimits(start.url, crawl.targets.size);
    // A usual name that fails as a made-up one does is no sitemap. A run on one file needs none.
    const unread = gatherer.unread.filter(({ isGuessed, fault }) => !isGuessed || fault !== madeUp?.fault);
    if (scope.label === scope.root) this.enterSitemaps(unread, crawl, filter);
    const facts = await this.factsOf(crawl, filter);
    return { ...facts, ...sitemaps, ...indexes, kind: 'crawl', soft404: madeUp?.page && madeUp.asked };
  }

  /** Finds out whether files that are linked to, but are not pages, exist. */
  private async locateFiles(urls: string[], crawl: Crawl<T>, filter: LinkFilter): Promise<void> {
    const unknown = [...new Set(urls)]
      .filter((url) => filter.scope.has(url) && !crawl.targets.has(url) && !filter.refusal({ url, depth: 1 }))
      .sort(compareText)
      .slice(0, this.options.maxPages ?? LIMITS.auditedPages);
    await Promise.all(unknown.map(async (url) => crawl.targets.set(url, await this.probe.locate(url))));
  }

  private noteLimits(start: string, urlCount: number): void {
    const { notes, counted } = this.ledger;
    const { forwards, maxPages, render } = this.options;
    if (this.ledger.countOf('robots') > 0)
      notes.push({ wording: NOTES.robots, args: { count: this.ledger.countOf('robots') } });
    if (this.ledger.countOf('trap') > 0) notes.push({ wording: NOTES.traps });
    if (counted !== 1 || maxPages === 1 || this.options.signal?.aborted) return;
    const wider = folderOf(start.replace(/\/(?:index\.html?)?$/, ''));
    if (forwards && pathOf(start).replace(/index\.html?$/, '') !== '/')
      notes.push({ wording: NOTES.onePage, args: { start, wider } });
    else if (!render && urlCount === 1) notes.push({ wording: NOTES.noLinks });
  }

  private async factsOf(crawl: Crawl<T>, filter: LinkFilter): Promise<SiteFacts> {
    const { root } = filter.scope;
    const facts: SiteFacts = {
      ...NO_FACTS,
      root,
      locate: (url) => crawl.targets.get(filter.addressOf(url)) ?? UNKNOWN,
    };
    if (this.options.signal?.aborted) return facts;
    const robots = await this.robots.of(root);
    const { url, exists, failure, redirectsTo } = robots;
    if (redirectsTo) {
      this.ledger.notes.push({ wording: NOTES.robotsNotChecked, args: { target: redirectsTo } });
      return { ...facts, robots: { url, redirectsTo } };
    }
    if (exists || failure) facts.robots = { url, failure: failure && (failure.detail ?? failure.reason) };
    const pages = this.ledger.urls.filter((page) => originOf(page) === originOf(root));
    if (pages.length > 0) facts.aiCrawlers = crawlerAccess(failure ? 'unreachable' : robots, pages);
    return { ...facts, refusedUses: refusedUses(robots, pages) };
  }
}

/** Reads URLs, or the pages of a sitemap that is on disk. */
export async function readWeb<T extends Visited>(
  targets: string[] | { file: string; sitemap: Sitemap },
  options: ReadOptions,
  visit: Visit<T>,
): Promise<SiteRead<T>> {
  const reader = new WebReader(options, visit);
  const onAbort = () => void reader.close();
  try {
    if (options.render) await reader.launchBrowser();
    if (options.signal?.aborted) onAbort();
    options.signal?.addEventListener('abort', onAbort);
    const facts = await (Array.isArray(targets)
      ? reader.readUrls(targets)
      : reader.readSitemapFile(targets.file, targets.sitemap));
    return reader.ledger.result(facts, options.signal);
  } finally {
    options.signal?.removeEventListener('abort', onAbort);
    await reader.close();
  }
}
