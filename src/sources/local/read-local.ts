import { readFileSync, statSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { groupBy } from '../../common/group.js';
import { LIMITS } from '../../common/limits.js';
import { compareText } from '../../common/text.js';
import { BackPressure } from '../back-pressure.js';
import { isOtherLanguage } from '../language.js';
import type { Failure } from '../page-source.js';
import { pathMatcher } from '../path-matcher.js';
import type { ReadOptions, SiteRead, Visit, Visited } from '../site-read.js';
import { Tally } from '../tally.js';
import { findFiles, type LocalFile } from './find-files.js';
import { codeOf } from './walk-folder.js';

const PAGES_PER_TURN = 16;

const depthOf = ({ path }: LocalFile): number => path.split('/').length;
const byDepthThenUrl = (a: LocalFile, b: LocalFile): number => depthOf(a) - depthOf(b) || compareText(a.url, b.url);

function readBytes({ file, error }: LocalFile): Uint8Array | Failure {
  if (error) return { reason: 'file', detail: error };
  try {
    return statSync(file).size > LIMITS.pageBytes ? { reason: 'pageBytes' } : readFileSync(file);
  } catch (error) {
    return { reason: 'file', detail: codeOf(error) };
  }
}

/** One name for each file: the one that the user gave, or else its own rather than a symlink's. */
function choosePages<T>(files: LocalFile[], options: ReadOptions, tally: Tally<T>): LocalFile[] {
  const matches = pathMatcher(options.ignore);
  const isWanted = ({ url, path }: LocalFile) => !matches(url) && !(options.baseUrl && matches(`/${path}`));
  const pages: LocalFile[] = [];
  const candidates = files.filter(({ format }) => format).sort(byDepthThenUrl);
  for (const names of groupBy(candidates, ({ real }) => real).values()) {
    const wanted = names.filter(isWanted);
    const page = wanted.find(({ named }) => named) ?? wanted.find(({ isAlias }) => !isAlias) ?? wanted[0];
    if (page) pages.push(page);
    else tally.skip(names[0].url, 'ignored');
  }
  return pages.sort(byDepthThenUrl);
}

export async function readLocal<T extends Visited>(
  targets: string[],
  options: ReadOptions,
  visit: Visit<T>,
): Promise<SiteRead<T>> {
  const rootUrl = options.baseUrl ? new URL(options.baseUrl).href.replace(/\/?(?:[?#].*)?$/, '/') : '/';
  const site = await findFiles(targets, rootUrl);
  const tally = new Tally<T>();
  for (const { url, file, error } of site.closed) tally.fail(url, { reason: 'file', detail: error }, file);

  const pages = choosePages(site.files, options, tally);
  const maxPages = options.maxPages ?? Infinity;
  const found = Math.min(pages.length, maxPages);
  let read = 0;
  options.onProgress?.({ found, read });

  async function readPage(page: LocalFile): Promise<void> {
    const { url, file, path, format = 'html', named } = page;
    const bytes = readBytes(page);
    if ('reason' in bytes) tally.fail(url, bytes, file);
    else {
      const visited = await pressure.hold(bytes.length, () => visit({ url, file, path, format, bytes, named }));
      if (isOtherLanguage(visited.discovery?.language, options.language)) tally.skip(url, 'language');
      else tally.keep(url, visited);
    }
    options.onProgress?.({ found, read: ++read });
  }

  const pressure = new BackPressure();
  const reading = new Set<Promise<unknown>>();
  for (const [index, page] of pages.entries()) {
    // Visits in this thread never wait, so without a pause no signal or timer would be heard.
    if (index % PAGES_PER_TURN === PAGES_PER_TURN - 1) await nextTurn();
    await pressure.room();
    // A page in another language does not count towards the cap.
    while (reading.size > 0 && tally.counted + reading.size >= maxPages) await Promise.race(reading);
    if (options.signal?.aborted) tally.skip(page.url, 'interrupted');
    else if (tally.counted >= maxPages) tally.skip(page.url, 'max-pages');
    else {
      const task: Promise<unknown> = readPage(page).then(() => reading.delete(task));
      reading.add(task);
    }
  }
  await Promise.all(reading);
  return tally.result();
}
