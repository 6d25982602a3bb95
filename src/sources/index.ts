import { UsageError } from '../common/errors.js';
import { readLocal } from './local/read-local.js';
import { readStandardInput } from './local/standard-input.js';
import type { ReadOptions, SiteRead, Visit, Visited } from './site-read.js';

/** Finds the pages that the targets name, and hands each to `visit`. */
export async function readSite<T extends Visited>(
  targets: string[],
  options: ReadOptions,
  visit: Visit<T>,
): Promise<SiteRead<T>> {
  if (targets.length === 0 || targets.includes('')) {
    throw new UsageError('Name what to read: a URL, a sitemap, a folder, a file, a glob, or - for standard input.');
  }
  if (targets.includes('-')) {
    if (targets.length > 1) throw new UsageError('Standard input (-) must be the only target. Run the others apart.');
    const source = await readStandardInput(options.baseUrl);
    options.onProgress?.({ found: 1, read: 0 });
    return { pages: [await visit(source)], unreadable: [], skipped: [], partial: false, notes: [] };
  }
  return readLocal(targets, options, visit);
}
