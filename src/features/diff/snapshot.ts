import type { Audit } from '../../lint/audit-site.js';
import type { Report } from '../../lint/report.js';
import type { UnreadPage } from '../../page/source.js';
import type { SiteFacts } from '../../sources/site-facts.js';
import { missedIn, type Missed } from '../../sources/site-read.js';
import { chunksTask, type ExportedChunk } from '../chunks/export.js';
import { gapsOf, lacksContentTask, type Gaps } from '../chunks/run-record.js';
import { extractTask } from '../extract/task.js';

/** What a diff reads of a chunk. It passes the other fields on. */
export type Chunk = Pick<
  ExportedChunk,
  'id' | 'url' | 'index' | 'text' | 'headings' | 'citation' | 'anchors' | 'tokens' | 'metadata' | 'images' | 'isPartial'
>;

export interface PageSnapshot {
  url: string;
  chunks: Chunk[];
  /** Every name that a `#fragment` can have. An export knows only those of the content. */
  anchors: string[];
  /** What the chunks were cut from. An export lacks it. */
  markdown?: string | undefined;
}

/** One side of a diff. */
export interface Snapshot extends Gaps {
  kind: SiteFacts['kind'] | 'export';
  /** The URL that pages are named from. An export states none. */
  root: string | undefined;
  pages: PageSnapshot[];
  /** Pages that are there but give no chunks, such as those marked noindex. */
  passedOver: PageSnapshot[];
  /** What should have been read, and was not. */
  missed: Missed[];
  /** A page that is in no list is not on the site, or nothing leads to it. */
  isComplete: boolean;
  /** It is an export whose run missed pages. */
  isFailedExport?: boolean;
  locate?: SiteFacts['locate'];
  report?: Report;
}

/** What an audit must keep of each page for a diff. */
export const DIFF_TASKS = {
  chunks: chunksTask({ tokens: false }),
  extraction: extractTask(['markdown']),
  lacksContent: lacksContentTask(),
};
type DiffAudit = Audit<typeof DIFF_TASKS>;

export function snapshotOf({ read, report }: DiffAudit): Snapshot {
  const { facts, unreadable, skipped, partial } = read;
  const isGone = ({ failure }: UnreadPage): boolean =>
    failure.reason === 'status' && /^4(?:04|10)\b/.test(failure.detail ?? '');
  const missed = missedIn({ skipped, unreadable: unreadable.filter((page) => !isGone(page)) });
  const toPage = ({ url, chunks, summary, extraction }: DiffAudit['read']['pages'][number]): PageSnapshot => ({
    url,
    chunks,
    anchors: summary.anchors.split('\n'),
    markdown: extraction.markdown,
  });
  return {
    kind: facts.kind,
    root: facts.root,
    pages: read.pages.map(toPage),
    passedOver: read.passedOver.map((page) => ({ ...toPage(page), chunks: [], markdown: undefined })),
    ...gapsOf(read, missed),
    missed,
    // What only an unread page, sitemap or folder leads to is not found.
    isComplete: missed.length === 0 && !read.interrupted && !(partial && facts.kind === 'crawl'),
    locate: facts.locate,
    report,
  };
}
