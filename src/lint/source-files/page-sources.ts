import { posix } from 'node:path';
import { nameFrom, pageNameOf } from '../../address/identity.js';
import { decodeEscapes } from '../../address/urls.js';
import { formatOf } from '../../sources/local/file-kinds.js';
import { agreementOf, conventionFinder, isConvincing } from './conventions.js';
import { FILE_ON_FORGE } from './edit-link.js';
import { mappedFiles } from './mapping.js';
import type { PageClues } from './quotes.js';
import type { Repository } from './repository.js';

export interface SourcedPage {
  url: string;
  file?: string | undefined;
  generator?: string | undefined;
  clues: PageClues;
}

/** Whether a Markdown file lies beside its page, as a copy for agents does. */
function isTwin(path: string, repository: Repository): boolean {
  const stem = path.replace(/(?:\/index)?(?:\.html)?\.mdx?$/, '');
  return [`${stem}.html`, `${stem}/index.html`].some((page) => repository.read(page, 1) !== undefined);
}

/** A branch's name may hold slashes, so the path is the longest ending that is a file. */
function linkedFile({ file, clues }: SourcedPage, repository: Repository): string | undefined {
  const steps = decodeEscapes(FILE_ON_FORGE.exec(clues.editLink ?? '')?.[2] ?? '').split('/');
  const endings = steps.map((_, cut) => steps.slice(cut).join('/')).slice(1);
  // A bare name, such as README.md, is in any repository.
  const path = endings.find((ending, cut) => repository.files.has(ending) && (cut === 0 || ending.includes('/')));
  // A crawled site, or a folder from elsewhere, need not be this repository's.
  const isOwn = file !== undefined && !repository.pathOf(file).startsWith('../');
  return path && (isOwn || isConvincing(agreementOf(clues, repository.read(path) ?? ''))) ? path : undefined;
}

/** Gives a function from a page to the path of the file that its author edits. That may be the page's own. */
export function sourceFinder(
  repository: Repository,
  root: string,
  mapping: Record<string, string>,
): (page: SourcedPage) => string | undefined {
  const byConvention = conventionFinder(repository);
  return (page) => {
    const { url, file, generator, clues } = page;
    const own = file && repository.pathOf(file);
    if (file && formatOf(file) === 'markdown') return own;

    const names = [...new Set([pageNameOf(url), nameFrom(root, url)])];
    const mapped = names
      .flatMap((name) => mappedFiles(name, mapping))
      .flatMap((path) => [repository.pathOf(path), posix.normalize(path)])
      .find((path) => repository.read(path, 1) !== undefined);
    const stated = mapped ?? linkedFile(page, repository);
    if (stated) return stated;

    const handWritten = own && !generator && repository.files.has(own) ? own : undefined;
    if (handWritten && repository.isTracked(handWritten)) return handWritten;
    const isBuilt = (path: string): boolean =>
      path === own || ((generator !== undefined || !repository.isTracked(path)) && isTwin(path, repository));
    return byConvention({ names, path: own, clues }, isBuilt) ?? handWritten;
  };
}
