import { sum } from '../../common/group.js';
import { rememberLast } from '../../common/remember.js';
import type { IngestedPage } from '../../ingest/ingest.js';
import { linksIn, wordsOf, type ReducedElement } from '../../ingest/reduce/tree.js';
import { isPageOfTeasers } from './teasers.js';

const MIN_SENTENCE = 60;
/** A few sentences. With less, a page only declares something. */
const MIN_EXPLAINED = 200;
const BACK_MATTER =
  /^(?:(?:appendix |annexe )?\w{1,2}\W+)*(?:acknowledge?ments?|credits|authors|contributors|bibliography|copying|copyright|colophon|gnu free documentation license|remerciements|crédits|bibliographie|mentions légales)\b[^.?]{0,30}$/i;

export const linkedLengthOf = (block: ReducedElement): number => sum(linksIn(block), (link) => wordsOf(link).length);

/** The length of a block's own words if they are sentences, and 0 for a name, a label or a signature. */
export function explainedIn(block: ReducedElement): number {
  const words = wordsOf(block);
  const own = words.length < MIN_SENTENCE ? 0 : words.length - linkedLengthOf(block);
  return own >= MIN_SENTENCE && /\p{L}{2}[)"”]?\p{STerm}(?:\s|$)|。/u.test(words) ? own : 0;
}

/** Whether a page explains a subject, so that it matters how its chunks are named and described. */
export const isAskedAbout = rememberLast((page: IngestedPage): boolean => {
  if (BACK_MATTER.test(page.headings[0]?.text ?? '') || isPageOfTeasers(page)) return false;
  let explained = 0;
  return page.markdown.blocks.some(({ origin }) => (explained += explainedIn(origin)) >= MIN_EXPLAINED);
});
