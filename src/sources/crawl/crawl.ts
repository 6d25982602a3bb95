import { pageKeyOf } from '../../address/identity.js';
import { originOf, withoutQuery } from '../../address/urls.js';
import { LIMITS } from '../../common/limits.js';
import { compareUrls } from '../../common/text.js';
import type { Failure } from '../../page/source.js';
import { ownShareOf } from '../discovery.js';
import type { Ledger } from '../ledger.js';
import { MISSING, UNKNOWN, type Target } from '../site-facts.js';
import type { ReadOptions, Visited } from '../site-read.js';
import type { SkipReason } from '../skip-reasons.js';
import { Detours, type Detour } from './detours.js';
import type { Lead, LinkFilter } from './link-filter.js';
import { isAsset, isLoginUrl, isTextFile, leadsToLogin } from './link-kinds.js';
import type { LoadedPage, Loader, Route } from './loader.js';
import { ReadAhead } from './read-ahead.js';

/** Dead links and duplicates do not count as pages, so they need a bound of their own. */
const MAX_URLS_PER_PAGE = 20;
const MIN_URLS = 1000;
const MIN_NOTICES = 3;

const found = (url: string): Target => ({ state: 'found', url });

/** Shared by `/a`, `/a.html` and `/a?from=menu` when they answer alike. */
const copyKeyOf = (url: string, { hash }: LoadedPage<unknown>): string => `${hash} ${pageKeyOf(withoutQuery(url))}`;

/** Whether nothing is lost if a page is taken for another. */
const saysNothingMore = (page: LoadedPage<Visited>, other: LoadedPage<Visited>): boolean =>
  page.hash === other.hash || ownShareOf(page.visited.discovery, other.visited.discovery) === 0;

/** Takes URLs by depth and then in order, so the same site always gives the same pages. */
export class Crawl<T extends Visited> {
  /** What is at each address that was taken. */
  readonly targets = new Map<string, Target>();
  /** Links in the scope to files that are not pages. */
  readonly assets = new Set<string>();
  private levels: Lead[][] = [];
  private leads = new Map<string, Lead>();
  private kept = new Map<string, LoadedPage<T>>();
  /** The URLs of kept pages, by their keys and by their copy keys. */
  private originals = new Map<string, string>();
  private redirects: Detour[] = [];
  private logins = new Set<string>();
  /** Addresses that answered as a made-up one does, with a page that does not say it is an error. */
  private fallbacks: string[] = [];
  private home: string | undefined;
  private isCapped = false;
  private readAhead: ReadAhead<T>;
  private maxPages: number;

  constructor(
    private readonly loader: Loader<T>,
    private readonly filter: LinkFilter,
    private readonly ledger: Ledger<T>,
    private readonly options: ReadOptions,
    private readonly followsLinks: boolean,
  ) {
    this.maxPages = options.maxPages ?? (options.purpose === 'export' ? Infinity : LIMITS.auditedPages);
    this.readAhead = new ReadAhead(loader, filter, options.concurrency, followsLinks);
  }

  /** Why there is no room for more: the sample that the user chose is full, or a limit of ours was reached. */
  get limitReason(): SkipReason {
    return this.ledger.counted >= (this.options.maxPages ?? Infinity) ? 'max-pages' : 'page-limit';
  }

  /** Takes a page that the user named, and the address that led to it. */
  start({ typed, url, isTemporary }: { typed: string; url: string; isTemporary: boolean }, page: LoadedPage<T>): void {
    if (this.followsLinks) this.home = url;
    if (!this.targets.has(url)) {
      this.targets.set(url, found(url));
      if (this.filter.isIgnored(url)) this.ledger.skip(url, 'ignored');
      else if (this.filter.isOtherLanguage(url, page.visited.discovery)) this.ledger.skip(url, 'language');
      else this.keep(url, page);
      this.follow({ url, depth: 0 }, page);
    }
    this.targets.set(typed, found(url));
    if (!this.followsLinks) this.leads.set(typed, { url: typed, depth: 0 });
    this.noteRedirect(typed, url, isTemporary);
  }

  add(lead: Lead): void {
    const { url, depth, referrer } = lead;
    if (!this.filter.scope.has(url)) return;
    const earlier = this.leads.get(url);
    if (isAsset(url)) this.assets.add(url);
    else if (!earlier || depth < earlier.depth) {
      this.leads.set(url, lead);
      (this.levels[depth] ??= []).push(lead);
    } else if (referrer && earlier.referrer && this.isBetterReferrer(referrer, earlier.referrer))
      earlier.referrer = referrer;
  }

  /** `forMissing` is where the server sends a made-up address. */
  async run(onProgress: (found: number, read: number) => void, forMissing?: string): Promise<void> {
    for (let depth = 1; depth < this.levels.length; depth++) {
      const level = (this.levels[depth] ?? []).filter(({ url }) => !this.targets.has(url));
      this.readAhead.beginLevel(level.sort(compareUrls));
      for (const [index, lead] of level.entries()) {
        const { counted } = this.ledger;
        onProgress(
          Math.min(this.maxPages, counted + Math.max(level.length - index, this.leads.size - this.targets.size)),
          counted,
        );
        this.readAhead.advance(index, this.room);
        await this.take(lead);
      }
    }
    this.readAhead.advance(0, 0);
    this.missStandIns(forMissing);
    onProgress(this.ledger.counted, this.ledger.counted);
  }

  private get room(): number {
    return this.targets.size > this.maxPages * MAX_URLS_PER_PAGE + MIN_URLS ? 0 : this.maxPages - this.ledger.counted;
  }

  private isBetterReferrer(referrer: string, earlier: string): boolean {
    const { traps } = this.filter;
    return !traps.isTrusted(earlier) && traps.isTrusted(referrer);
  }

  private async take(lead: Lead): Promise<Target> {
    const { url } = lead;
    let target = this.targets.get(url);
    if (target) return target;
    const refusal = this.filter.refusal(lead);
    if (refusal === 'trap' || refusal === 'series-limit') {
      // A link from another page may yet show that it is real.
      this.leads.delete(url);
      return this.skip(url, refusal);
    }
    this.targets.set(url, UNKNOWN);
    target = refusal ? this.skip(url, refusal) : await this.read(lead);
    this.targets.set(url, target);
    return target;
  }

  private skip(url: string, reason: SkipReason, target = UNKNOWN): Target {
    this.ledger.skip(url, reason);
    return target;
  }

  private fail(url: string, failure: Failure): Target {
    this.ledger.fail(url, failure);
    return UNKNOWN;
  }

  private leaveUnread(url: string, target = UNKNOWN): Target {
    this.isCapped = true;
    return this.skip(url, this.limitReason, target);
  }

  private async read(lead: Lead): Promise<Target> {
    const { url } = lead;
    if (this.room <= 0) {
      if (this.originals.has(pageKeyOf(url))) return this.skip(url, 'duplicate');
      if (!isTextFile(url)) return this.leaveUnread(url);
      // It is hardly a page, and matters only if the run is otherwise whole.
      if (this.isCapped) return UNKNOWN;
    }
    const route = await this.loader.route(url, (to, from) => this.filter.nextAfter(lead, to, from));
    if (route.hops.length > 0) return this.redirect(lead, route);

    const outcome = await this.loader.load(url);
    switch (outcome.kind) {
      case 'page':
        return this.readPage(lead, outcome);
      case 'missing':
        return this.skip(url, 'missing', MISSING);
      case 'soft-404':
        if (!outcome.isErrorPage) this.fallbacks.push(url);
        return this.skip(url, 'soft-404', MISSING);
      case 'file':
        if (isTextFile(url)) return found(url);
        // A gateway may answer for a page with its own error, in JSON.
        if (this.filter.listed.has(url) && outcome.contentType === 'application/json')
          return this.fail(url, { reason: 'contentType', detail: outcome.contentType });
        return this.skip(url, 'not-html', found(url));
      case 'interrupted':
        return this.skip(url, 'interrupted');
      case 'redirect':
        return this.fail(url, { reason: 'redirects' });
      case 'failed':
        // A site's own login page stands in front of nothing.
        if (outcome.failure.reason !== 'login' || !isLoginUrl(`${withoutQuery(url)}?`))
          return this.fail(url, outcome.failure);
        this.logins.add(url);
        return this.skip(url, 'action');
    }
  }

  private async redirect(lead: Lead, { hops, end, isLoop }: Route): Promise<Target> {
    const { url } = lead;
    const last = hops.at(-1)!;
    const to = end ?? this.filter.addressOf(last.to);
    // A build may send its readers to the same page in production, which is never requested.
    if (isLoop && originOf(last.to) !== originOf(url))
      return this.fail(url, { reason: 'diverted', detail: withoutQuery(last.to) });
    if (isLoop) return this.fail(url, { reason: 'redirects' });
    if (end === undefined && leadsToLogin(last.from, to)) return this.fail(url, { reason: 'login' });
    const isTemporary = hops.some((hop) => hop.isTemporary && pageKeyOf(hop.from) !== pageKeyOf(hop.to));
    if (!this.filter.scope.has(to)) {
      this.redirects.push({ from: url, to, isTemporary });
      return this.skip(url, 'elsewhere');
    }
    const target = await this.take({ ...lead, url: to });
    if (this.logins.has(to) && pageKeyOf(to) !== pageKeyOf(url)) return this.fail(url, { reason: 'login' });
    this.noteRedirect(url, to, isTemporary);
    return target;
  }

  /** From `/a` to `/a/` is no move: it is one page, which has its entry. */
  private noteRedirect(from: string, to: string, isTemporary: boolean): void {
    if (pageKeyOf(from) === pageKeyOf(to)) return;
    this.redirects.push({ from, to, isTemporary });
    this.ledger.skip(from, 'moved');
  }

  private async readPage(lead: Lead, page: LoadedPage<T>): Promise<Target> {
    const { url, referrer } = lead;
    this.filter.traps.record(url, referrer, page.gist);
    // The links of an exact copy lead nowhere new, except into a trap.
    const copied = this.originals.get(copyKeyOf(url, page));
    if (copied) return this.skip(url, 'duplicate', found(copied));

    this.follow(lead, page);
    if (this.filter.isOtherLanguage(url, page.visited.discovery)) return this.skip(url, 'language', found(url));
    const original = (await this.canonicalOf(lead, page)) ?? this.namesakeOf(url, page);
    if (original) return this.skip(url, 'duplicate', found(original));
    if (this.room <= 0) return this.leaveUnread(url, found(url));
    this.keep(url, page);
    return found(url);
  }

  /** `/a/` and `/a.html` are one page if they share their title, heading and most text, though a date or a counter may differ. */
  private namesakeOf(url: string, { visited }: LoadedPage<T>): string | undefined {
    const other = this.originals.get(pageKeyOf(url));
    if (!other) return undefined;
    const [own, known] = [visited.discovery, this.kept.get(other)!.visited.discovery];
    return own?.label === known?.label && (ownShareOf(own, known) ?? 0) < 0.5 ? other : undefined;
  }

  /** The audited page that this one says it is a copy of, if their text bears that out. */
  private async canonicalOf(lead: Lead, page: LoadedPage<T>): Promise<string | undefined> {
    const named = page.visited.discovery?.canonical;
    const canonical = named && this.filter.addressOf(named);
    if (!canonical || canonical === lead.url || !this.filter.scope.has(canonical) || isAsset(canonical))
      return undefined;
    const isListed = this.followsLinks || this.filter.listed.has(canonical);
    const target = isListed ? await this.take({ ...lead, url: canonical }) : UNKNOWN;
    if (target.state !== 'found') return undefined;
    const original = this.kept.get(target.url);
    // Neither page would be audited.
    if (!original || (original.visited.isNoindex && !page.visited.isNoindex)) return undefined;
    return saysNothingMore(page, original) ? target.url : undefined;
  }

  private keep(url: string, page: LoadedPage<T>): void {
    this.ledger.keep(url, page.visited);
    this.kept.set(url, page);
    for (const key of [pageKeyOf(url), copyKeyOf(url, page)])
      if (!this.originals.has(key)) this.originals.set(key, url);
  }

  private follow(lead: Lead, { visited: { discovery } }: LoadedPage<T>): void {
    if (!discovery) return;
    this.filter.learnLanguages(lead.url, discovery);
    if (this.followsLinks) for (const next of this.filter.leadsFrom(lead, discovery)) this.add(next);
  }

  /** The inner addresses, if all of them give one page that is marked noindex, though the start is not. */
  private notices(): string[] {
    const home = this.kept.get(this.home ?? '');
    const inner = [...this.kept].filter(([, page]) => page !== home);
    const isNotice = ([, page]: (typeof inner)[number]): boolean =>
      page.visited.isNoindex === true && page.hash === inner[0]![1].hash;
    return home && !home.visited.isNoindex && inner.length >= MIN_NOTICES && inner.every(isNotice)
      ? inner.map(([url]) => url)
      : [];
  }

  /** Only the whole crawl shows whether its addresses led to their pages, or to something in their place. */
  private missStandIns(forMissing: string | undefined): void {
    const { targets, filter, ledger } = this;
    const detours = new Detours({
      pages: new Map([...this.kept].map(([url, { visited }]) => [url, visited])),
      redirects: this.redirects,
      start: this.home,
      isLinked: (url) => this.leads.has(url),
      reasonFor: (url) => ledger.reasonFor(url),
      isWhole: !this.isCapped,
      targets,
      filter,
      forMissing,
    });
    for (const { from, to } of detours.blocked())
      targets.set(from, this.fail(from, { reason: 'diverted', detail: withoutQuery(to) }));
    for (const url of this.notices()) targets.set(url, this.fail(url, { reason: 'outage' }));
    if (detours.pagesBeside() === 0 && this.fallbacks.length > 1)
      for (const url of this.fallbacks) targets.set(url, this.fail(url, { reason: 'fallback' }));
  }
}
