import { sum } from '../../common/group.js';
import { rememberLast } from '../../common/remember.js';
import type { IngestedPage } from '../../ingest/ingest.js';
import type { Span } from '../../ingest/markdown/source-map.js';
import { holdsLink } from '../../ingest/reduce/tree.js';
import { platformOf } from '../../platforms/recognise.js';
import { lengthOf } from './measures.js';

/** Names that only reference generators give, to their lists of symbols, uses and sources. */
const LIST_PAGE =
  /\/(?:_modules|src-html|xref|class-use)\/|\/(?:package-(?:use|tree)|overview-tree|deprecated-list|constant-values|serialized-form|api-index[\w-]*)\.html?$/;
const ENTRY_TAGS = new Set(['li', 'dt', 'dd', 'tr']);
const MIN_ENTRIES = 12;
/** An entry is a link and a few words. */
const MAX_ENTRY = 100;
const MIN_SOURCE_LENGTH = 2000;
const MAX_TITLE_LENGTH = 200;
const MIN_LISTED = 0.6;

/** Whether a stretch of the content is mostly links, each with a few words. */
export function isIndex(page: IngestedPage, blocks: Span[], length: number): boolean {
  if (blocks.length < MIN_ENTRIES) return false;
  const entries = blocks.filter(
    (block) =>
      (ENTRY_TAGS.has(block.origin.source.name) || block.origin.tagName === 'tr') &&
      lengthOf(page, block) < MAX_ENTRY &&
      holdsLink(block.origin),
  );
  return entries.length >= MIN_ENTRIES && sum(entries, (block) => lengthOf(page, block)) > length * MIN_LISTED;
}

function findOut(page: IngestedPage): boolean {
  const { kind, url, markdown, selection, images, length } = page;
  if (kind !== 'document') return false;
  if (LIST_PAGE.test(url) || platformOf(page)?.listPages?.test(url)) return true;
  // Cards with pictures are a shop's or a blog's own pages.
  if (images.length < MIN_ENTRIES / 2 && (selection.isListing || isIndex(page, markdown.blocks, length))) return true;
  return markdown.blocks.some(
    ({ origin, start, end }) =>
      origin.tagName === 'pre' && end - start > Math.max(MIN_SOURCE_LENGTH, length - MAX_TITLE_LENGTH),
  );
}

/** A source listing, an index of symbols, a table of contents: no page that a person would ask about. */
export const isGeneratedList = rememberLast(findOut);
