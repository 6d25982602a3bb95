import { readFileSync, statSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { pathMatcher } from '../../address/globs.js';
import { isPageInOtherLanguage } from '../../address/language.js';
import { asFolder, originOf } from '../../address/urls.js';
import { codeOf } from '../../common/files.js';
import { groupBy } from '../../common/group.js';
import { LIMITS } from '../../common/limits.js';
import { compareUrls } from '../../common/text.js';
import { isFailure, type Failure, type PageSource } from '../../page/source.js';
import { BackPressure } from '../back-pressure.js';
import type { Renderer } from '../render/renderer.js';
import { NO_FACTS } from '../site-facts.js';
import type { PageSize, ReadOptions, SiteRead, Visit, Visited } from '../site-read.js';
import { Ledger } from '../ledger.js';
import { FileIndex } from './file-index.js';
import { findFiles, type LocalFile, type LocalSite } from './find-files.js';
import { folderFacts, readSiteFiles, type LinkingPage } from './folder-facts.js';
import { TwinReader } from './twin-reader.js';

const PAGES_PER_TURN = 16;
const LARGE_PAGE_BYTES = 2_000_000;
const PUBLISHED_AT = {
  en: 'The folder seems to be published at {url}. Give --base-url to check every link there and to cite full URLs.',
  fr: 'Le dossier semble publié à {url}. Précisez --base-url pour vérifier tous les liens vers cette adresse et citer des URL complètes.',
};

function byDepthThenUrl(files: LocalFile[]): LocalFile[] {
  const levels = groupBy(files, ({ path }) => path.split('/').length);
  return [...levels].sort(([a], [b]) => a - b).flatMap(([, level]) => level.sort(compareUrls));
}

function sizeOf({ file, error }: LocalFile): number {
  try {
    return error ? 0 : statSync(file).size;
  } catch {
    // Reading it will say why.
    return 0;
  }
}

function readBytes({ file, error }: LocalFile, size: number): Uint8Array | Failure {
  if (error) return { reason: 'file', detail: error };
  try {
    return size > LIMITS.pageBytes ? { reason: 'pageBytes' } : readFileSync(file);
  } catch (error) {
    return { reason: 'file', detail: codeOf(error) };
  }
}

/** Reads `dist/blog/**` as `/blog/**` in a run on `dist`, unless the site has a `dist` of its own. */
function asUrlGlobs(globs: string[], { folder, files }: LocalSite): string[] {
  const prefix = `${relative('', folder).replaceAll(sep, '/')}/`;
  return globs.map((glob) => {
    const [, not, path] = /^(!?)(?:\.\/)?(.*)$/s.exec(glob)!;
    const isFilePath =
      prefix !== '/' &&
      path!.startsWith(prefix) &&
      path !== prefix &&
      !files.some((file) => `/${file.path}`.includes(`/${prefix}`));
    return isFilePath ? `${not}/${path!.slice(prefix.length)}` : glob;
  });
}

type IsWanted = (file: { url: string; path: string }) => boolean;

function wantedFilter(site: LocalSite, options: ReadOptions): IsWanted {
  const matches = pathMatcher(asUrlGlobs(options.ignore, site));
  return ({ url, path }) => !matches(url) && !(options.baseUrl && matches(`/${path}`));
}

/** One name for each file: the one that the user gave, or else its own rather than a symlink's. */
function choosePages<T>(site: LocalSite, isWanted: IsWanted, ledger: Ledger<T>): LocalFile[] {
  for (const folder of site.closed) {
    if (isWanted(folder)) ledger.fail(folder.url, { reason: 'file', detail: folder.error }, folder.file);
    else ledger.skip(folder.url, 'ignored');
  }
  const pages: LocalFile[] = [];
  const candidates = byDepthThenUrl(site.files.filter(({ format, skippedAs }) => format ?? skippedAs));
  for (const names of groupBy(candidates, ({ real }) => real).values()) {
    const wanted = names.filter(isWanted);
    const page = wanted.find(({ named }) => named) ?? wanted.find(({ isAlias }) => !isAlias) ?? wanted[0];
    for (const name of names)
      if (name.url !== page?.url) ledger.skip(name.url, isWanted(name) ? 'duplicate' : 'ignored');
    if (page?.skippedAs) ledger.skip(page.url, page.skippedAs);
    else if (page) pages.push(page);
  }
  return byDepthThenUrl(pages);
}

/** Visits the pages, and returns what each said of the others. */
async function readPages<T extends Visited>(
  pages: LocalFile[],
  options: ReadOptions,
  ledger: Ledger<T>,
  visit: Visit<T>,
  renderer: Renderer | undefined,
): Promise<LinkingPage[]> {
  const maxPages = options.maxPages ?? Infinity;
  const found = Math.min(pages.length, maxPages);
  const pressure = new BackPressure();
  const read: LinkingPage[] = [];
  const queue = pages.map((page) => ({ page, size: sizeOf(page), format: page.format ?? 'html' }));
  // Large pages take the most memory, so they go before the results have piled up. Under a cap, the order chooses the pages.
  if (found === pages.length)
    queue.sort((a, b) => Number(b.size > LARGE_PAGE_BYTES) - Number(a.size > LARGE_PAGE_BYTES));
  options.onListed?.(queue.slice(0, found));
  options.onProgress?.({ found, read: 0 });

  async function readPage(page: LocalFile, { size, format }: PageSize): Promise<void> {
    const { url, file, path, named } = page;
    const bytes = readBytes(page, size);
    if (isFailure(bytes)) return ledger.fail(url, bytes, file);
    await pressure.hold(bytes.length, async () => {
      const source: PageSource = { url, file, path, format, bytes, named };
      const rendered = renderer && format !== 'markdown' ? await renderer.render(source) : undefined;
      if (typeof rendered === 'object') return ledger.fail(url, rendered, file);
      const visited = await visit({ rendered, ...source });
      const { discovery } = visited;
      read.push({ url, discovery });
      if (isPageInOtherLanguage(url, discovery, options.language)) ledger.skip(url, 'language');
      else ledger.keep(url, visited);
    });
    options.onProgress?.({ found, read: Math.min(read.length, found) });
  }

  const reading = new Set<Promise<unknown>>();
  for (const [index, { page, size, format }] of queue.entries()) {
    // Visits in this thread never wait, so without a pause no signal or timer would be heard.
    if (index % PAGES_PER_TURN === PAGES_PER_TURN - 1) await nextTurn();
    await pressure.room();
    // A page in another language does not count towards the cap.
    while (reading.size > 0 && ledger.counted + reading.size >= maxPages) await Promise.race(reading);
    if (options.signal?.aborted) ledger.skip(page.url, 'interrupted');
    else if (ledger.counted >= maxPages) ledger.skip(page.url, 'max-pages');
    else {
      const task: Promise<unknown> = readPage(page, { size, format }).then(() => reading.delete(task));
      reading.add(task);
    }
  }
  await Promise.all(reading);
  return read.sort(compareUrls);
}

export async function readLocal<T extends Visited>(
  targets: string[],
  options: ReadOptions,
  visit: Visit<T>,
): Promise<SiteRead<T>> {
  const root = options.baseUrl ? asFolder(options.baseUrl) : '/';
  const site = await findFiles(targets, root, options.target);
  const ledger = new Ledger<T>();

  const isWanted = wantedFilter(site, options);
  const pages = choosePages(site, isWanted, ledger);
  const dangling = site.files.filter((file) => file.error && !file.format && isWanted(file)).map(({ url }) => url);
  const onDisk = { folder: site.folder, dangling };

  const index = new FileIndex(root, site, pages);
  const files = site.isWhole && options.purpose === 'audit' ? await readSiteFiles(index) : undefined;
  const aliasOrigins = files?.published ? [originOf(files.published)] : undefined;

  const twins = options.readsTwins ? new TwinReader(site, index, ledger) : undefined;

  const renderer = options.render
    ? await (await import('./serve-folder.js')).folderRenderer(site.folder, root)
    : undefined;
  const read = await readPages(
    pages,
    options,
    ledger,
    (source) => visit({ aliasOrigins, twins: twins?.of(source), ...source }),
    renderer,
  ).finally(() => renderer?.close());
  twins?.enterDeclared();
  if (!files) return ledger.result({ ...NO_FACTS, ...onDisk, root, locate: index.locator([]) }, options.signal);

  const { facts, aliases } = folderFacts(index, files, read);
  if (aliases[0] && !options.baseUrl) ledger.notes.push({ wording: PUBLISHED_AT, args: { url: aliases[0].from } });
  return ledger.result({ ...facts, ...onDisk }, options.signal);
}
