import { groupBy, sum } from '../../common/group.js';
import { rememberLast } from '../../common/remember.js';
import { shorten } from '../../common/text.js';
import { lettersOf } from '../../common/words.js';
import type { SiteContext } from '../define-rule.js';
import { contentLengthOf, editionOf, isDeclaredCopy, isLaterPageOfList, placeIn, shown } from '../facts/site-pages.js';
import type { SitePage } from '../facts/site-view.js';
import { LOSS, lossIf } from '../harm.js';

/** So many pages with one text are a template's doing, and a cause of their own. Smaller groups are listed together. */
const MIN_PAGES_FOR_CAUSE = 10;

const isAskedAbout = ({ content }: SitePage): boolean =>
  content !== undefined && content.isAskedAbout && !content.isGeneratedList && !content.isThread;

const hashesOf = rememberLast(({ content }: SitePage) => new Set(content?.chunks.map(({ hash }) => hash)));

/** Copies need a canonical link, not a title each. */
function isCopyOf(page: SitePage, other: SitePage): boolean {
  const hashes = hashesOf(other);
  const shared = page.content?.chunks.filter(({ hash }) => hashes.has(hash)) ?? [];
  return sum(shared, ({ length }) => length) * 2 > contentLengthOf(page);
}

const headingOf = ({ content }: SitePage): string => content?.chunks.find(({ heading }) => heading)?.heading ?? '';

/** The one page that a shared title is right for. The others have borrowed it. */
function ownerOf(group: SitePage[], title: string): SitePage | undefined {
  const [owner, other] = group.filter((page) => lettersOf(headingOf(page)) === lettersOf(title));
  return other ? undefined : owner;
}

/** Reports each page whose title or description is also another's. */
export function reportShared({ site, report }: SiteContext<'shared', unknown>, field: 'title' | 'description'): void {
  const pages = site.pages.filter(
    (page) => page[field]?.value && !isLaterPageOfList(page) && !isDeclaredCopy(site, page),
  );
  for (const group of groupBy(pages, (page) => `${editionOf(page)}\n${page[field]!.value.toLowerCase()}`).values()) {
    if (group.length < 2) continue;
    const owner = ownerOf(group, group[0][field]!.value);
    // Nobody mistakes a page for a stub or a listing that has its title.
    const rivals = group.filter(isAskedAbout);
    for (const page of group) {
      const { value } = page[field]!;
      const rival = rivals.find((one) => one !== page);
      const other = rival ?? group.find((one) => one !== page)!;
      const args = { text: shorten(value, 80), count: group.length, other: shown(other.url) };
      report('shared', placeIn(page, page[field]), args, {
        cause: group.length >= MIN_PAGES_FOR_CAUSE ? value : '',
        loss: lossIf(
          field === 'title' && isAskedAbout(page) && page !== owner && rival && !isCopyOf(page, rival),
          LOSS.slight,
        ),
      });
    }
  }
}
