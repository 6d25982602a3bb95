import { lacksContent } from '../../rules/facts/shell.js';
import { defineTask } from '../../run/task.js';
import { missedIn, type SiteRead } from '../../sources/site-read.js';
import type { SkipReason } from '../../sources/skip-reasons.js';

/** Why a page may lack its chunks, and still be on the site. */
export interface Gaps {
  /** Pages were found by their links, so one that gave none may hide others. */
  isCrawl: boolean;
  /** The URLs of pages that were found but not read. */
  unread: string[];
  /** The URLs that were not requested, since they look like links that act. They may be pages all the same. */
  avoided: string[];
  /** The URLs of pages with no content, or only a placeholder. */
  empty: string[];
  /** The URLs of symlinks that lead nowhere. Each may have been a folder. */
  dangling: string[];
}

/** What a diff must know of the run that made an export. A line that was no chunk would break its other readers. */
export interface RunRecord extends Gaps {
  missed: number;
}

type Read = SiteRead<{ url: string; lacksContent: boolean }>;

export const lacksContentTask = defineTask('lacks-content', () => lacksContent);

export function gapsOf({ pages, skipped, facts }: Read, missed: { url: string }[]): Gaps {
  const urlsOf = (...reasons: SkipReason[]): string[] =>
    skipped.filter(({ reason }) => reasons.includes(reason)).map(({ url }) => url);
  return {
    isCrawl: facts.kind === 'crawl',
    unread: [...missed.map(({ url }) => url), ...urlsOf('max-pages', 'robots', 'trap')],
    avoided: urlsOf('action'),
    empty: pages.filter((page) => page.lacksContent).map(({ url }) => url),
    dangling: facts.dangling ?? [],
  };
}

/** Nothing for a run with no gaps. */
export function recordOf(read: Read): RunRecord | undefined {
  const missed = missedIn(read);
  const { isCrawl, ...lists } = gapsOf(read, missed);
  return Object.values(lists).some((urls) => urls.length > 0)
    ? { missed: missed.length, isCrawl, ...lists }
    : undefined;
}
