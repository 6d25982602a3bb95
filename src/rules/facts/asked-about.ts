import { rememberLast } from '../../common/remember.js';
import type { IngestedPage } from '../../ingest/ingest.js';
import type { Span } from '../../ingest/markdown/source-map.js';
import { linkedLengthOf, wordsOf } from '../../ingest/reduce/tree.js';
import { isListingOfCode } from './preformatted.js';
import { isPageOfTeasers } from './teasers.js';

const MIN_SENTENCE = 60;
/** A few sentences. With less, a page only declares something. */
const MIN_EXPLAINED = { length: 200, share: 0.1 };
const BACK_MATTER =
  /^(?:(?:appendix |annexe )?\w{1,2}\W+)*(?:acknowledge?ments?|credits|authors|contributors|bibliography|copying|copyright|colophon|gnu free documentation license|remerciements|crédits|bibliographie|mentions légales)\b[^.?]{0,30}$/i;

/** The length of a block's own words if they are sentences, and 0 for a name, a label, a signature or code. */
export function explainedIn(block: Span): number {
  if (block.end - block.start < MIN_SENTENCE || isListingOfCode(block)) return 0;
  const words = wordsOf(block.origin);
  const own = words.length - linkedLengthOf(block.origin);
  return own >= MIN_SENTENCE && /\p{L}{2}[)"”]?\p{STerm}(?:\s|$)|。/u.test(words) ? own : 0;
}

/** Whether a page explains a subject, so that it matters how its chunks are named and described. */
export const isAskedAbout = rememberLast((page: IngestedPage): boolean => {
  if (BACK_MATTER.test(page.headings[0]?.text ?? '')) return false;
  let explained = 0;
  const enough = Math.max(MIN_EXPLAINED.length, page.length * MIN_EXPLAINED.share);
  return page.markdown.blocks.some((block) => (explained += explainedIn(block)) >= enough) && !isPageOfTeasers(page);
});
