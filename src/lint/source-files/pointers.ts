import type { IngestedPage } from '../../ingest/ingest.js';
import type { Element } from '../../page/dom.js';
import type { Range } from '../../page/ranges.js';
import type { PageDetails } from '../../rules/define-rule.js';
import { isTag } from '../../rules/editing/markdown.js';
import type { Syntax } from './markdown-wording.js';
import { itemAt, quoteOf, type Quote } from './quotes.js';
import { revisionsOf, type Revision } from './revisions.js';

/** What a finding on a built page is about: an item, the page as a whole, or markup that no author wrote. */
export type Pointer = { quote: Quote; revisions?: Revision[] | undefined } | 'page' | 'template';

/** A draft's finding is in its source already. A built page's gets what it takes to find it there later. */
export function forAuthors(
  page: IngestedPage,
  place: Element | Range,
  { edits }: PageDetails,
): { syntax?: Syntax; pointer?: Pointer } {
  const { dom, selection, source } = page;
  const wholes: Range[] = [dom.html, dom.head, dom.body, ...(selection.roots.length === 1 ? selection.roots : [])];
  const item = wholes.includes(place) ? undefined : itemAt(page, place);
  if (page.kind === 'draft') return { syntax: item && isTag(source, item) ? 'html' : 'markdown' };
  const quote = item && quoteOf(page, item);
  if (quote) return { pointer: { quote, revisions: edits ? revisionsOf(page, edits) : undefined } };
  return { pointer: wholes.includes(place) ? 'page' : 'template' };
}
