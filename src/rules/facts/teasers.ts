import { rememberLast } from '../../common/remember.js';
import type { IngestedPage } from '../../ingest/ingest.js';
import { titlesTeaser } from '../../semantics/teasers.js';

const MIN_TEASERS = 4;

/** A listing, or a front page: most of its headings announce other pages, which answer for themselves. */
export const isPageOfTeasers = rememberLast(({ selection, headings, meta }: IngestedPage): boolean => {
  if (selection.isListing) return true;
  const isFrontPage = URL.parse(meta.canonicals[0]?.value ?? '')?.pathname === '/';
  // How many of its headings may be the page's own.
  let allowed = headings.length - Math.max(MIN_TEASERS, isFrontPage ? 0 : headings.length / 2);
  return allowed >= 0 && headings.every(({ element }) => titlesTeaser(element) || --allowed >= 0);
});
