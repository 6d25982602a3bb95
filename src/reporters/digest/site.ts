import type { Report } from '../../audit/report.js';
import { pageNameOf } from '../../audit/wording.js';
import { groupBy } from '../../common/group.js';
import { decodeEscapes, isPublished } from '../../common/urls.js';
import { say } from '../../common/wording.js';
import { crawlersLine } from '../pretty/summary.js';
import { TEXTS as PRETTY } from '../pretty/texts.js';

/** The words after the last separator, where most titles end alike, as in "Prices | Town library". */
function sharedTitleEnd(pages: Report['pages']): string | undefined {
  const endings = pages.flatMap(
    ({ title }) =>
      title
        ?.split(/ [-|–—·•] /)
        .slice(1)
        .slice(-1) ?? [],
  );
  return [...groupBy(endings, (ending) => ending)].find(
    ([, { length }]) => length > 1 && length > pages.length / 2,
  )?.[0];
}

/** What readers call the site: what its titles say, or else its address or its folder. */
export function siteNameOf({ root, pages, findings }: Report): string {
  const first = pages[0] ?? findings[0];
  const rootName = pageNameOf(root);
  const home = pages.length === 1 ? pages[0] : pages.find(({ url }) => pageNameOf(url) === rootName);
  const title = sharedTitleEnd(pages) ?? home?.title;
  if (title) return title;
  if (isPublished(root) || !first?.file) return decodeEscapes(root);
  const folder = first.file.split(/[\\/]/).at(-first.url.split('/').length);
  return folder ?? root;
}

/** What makes the figures less than the whole truth. */
export function caveatsOf({ summary, failures, locale }: Report): string[] {
  return [
    ...(summary.partial ? [say(PRETTY.partial, locale)] : []),
    ...[...groupBy(failures, ({ rule }) => rule)].map(([rule, [{ url, error }, ...others]]) =>
      say(PRETTY.ruleFailed, locale, { rule, count: others.length + 1, url, error }),
    ),
  ];
}

export function notesOf(report: Report): string[] {
  const { notes, pipeline, locale } = report;
  return [
    crawlersLine(report, locale) ?? [],
    notes,
    pipeline.splitter === 'tokens' ? say(PRETTY.approximate, locale) : [],
  ].flat();
}

export function countsOf({ summary: { errors, warnings, infos, known }, causes, locale }: Report): string {
  const counts =
    causes.length === 0
      ? say(known > 0 ? PRETTY.cleanButKnown : PRETTY.clean, locale)
      : `${say(PRETTY.counts, locale, { errors, warnings, infos, causes: causes.length })}.`;
  return known > 0 ? `${counts} ${say(PRETTY.known, locale, { known })}` : counts;
}
