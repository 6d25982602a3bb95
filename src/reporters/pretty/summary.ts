import type { Report } from '../../audit/report.js';
import { groupBy } from '../../common/group.js';
import { formatNumber, say, type Locale, type Translated } from '../../common/wording.js';
import { PARTS } from '../../rules/define-rule.js';
import type { CrawlerAccess } from '../../sources/site-files/ai-crawlers.js';
import { wrap, type Display } from '../terminal.js';
import { PART_NAMES, TEXTS } from './texts.js';

export const PURPOSE_NAMES: Record<CrawlerAccess['purpose'], Translated> = {
  search: { en: 'search', fr: 'recherche' },
  user: { en: 'fetching for a user', fr: 'lecture pour un utilisateur' },
  training: { en: 'training', fr: 'entraînement' },
};

export function skippedLine({ skipped, skipReasons }: Pick<Report, 'skipped' | 'skipReasons'>, locale: Locale): string {
  const reasons = [...groupBy(skipped, ({ reason }) => reason)].map(
    ([reason, pages]) => `${skipReasons[reason]} (${formatNumber(pages.length, locale)})`,
  );
  return say(TEXTS.skipped, locale, { count: skipped.length, reasons: reasons.join(', ') });
}

/** How many pages were found, audited and skipped, and why. */
export function pagesLine(report: Report, locale: Locale): string {
  const { found, pages, chunks, unreadable } = report.summary;
  const counts = [say(TEXTS.pages, locale, { found, pages, chunks })];
  if (unreadable > 0) counts.push(say(TEXTS.unreadable, locale, { count: unreadable }));
  if (report.skipped.length > 0) counts.push(skippedLine(report, locale));
  return `${counts.join(', ')}.`;
}

export function crawlersLine({ aiCrawlers }: Report, locale: Locale): string | undefined {
  const namesOf = (crawlers: CrawlerAccess[]): string => crawlers.map(({ token }) => token).join(', ');
  const byPurpose = [...groupBy(aiCrawlers, ({ purpose }) => purpose)].map(([purpose, crawlers]) => {
    const allowed = crawlers.filter(({ access }) => access === 'allowed');
    const barred = crawlers.filter(({ access }) => access !== 'allowed');
    const text =
      barred.length === 0
        ? TEXTS.all
        : allowed.length === 0
          ? TEXTS.none
          : barred.length <= allowed.length
            ? TEXTS.allBut
            : TEXTS.only;
    return `${PURPOSE_NAMES[purpose][locale]} (${say(text, locale, { names: namesOf(text === TEXTS.only ? allowed : barred) })})`;
  });
  return byPurpose.length > 0 ? `${say(TEXTS.crawlers, locale, { list: byPurpose.join(', ') })}.` : undefined;
}

export function summaryLines(report: Report, { locale, style, lineWidth }: Display): string[] {
  const { errors, warnings, infos, score, parts, known, partial, passed } = report.summary;
  const counts =
    report.findings.length === 0
      ? say(known > 0 ? TEXTS.cleanButKnown : TEXTS.clean, locale)
      : `${say(TEXTS.counts, locale, { errors, warnings, infos, causes: report.causes.length })}.`;
  const verdict = passed ? (warnings + errors > 0 ? style.yellow : style.green) : style.red;
  const scoreColour = score >= 90 ? style.green : score >= 50 ? style.yellow : style.red;
  const warningsAboutRun = [
    ...(partial ? [say(TEXTS.partial, locale)] : []),
    ...[...groupBy(report.failures, ({ rule }) => rule)].map(([rule, failures]) =>
      say(TEXTS.ruleFailed, locale, { rule, count: failures.length, url: failures[0].url, error: failures[0].error }),
    ),
  ];
  const asides = [
    pagesLine(report, locale),
    crawlersLine(report, locale) ?? [],
    ...report.notes,
    report.pipeline.splitter === 'tokens' ? say(TEXTS.approximate, locale) : [],
  ].flat();
  return [
    `${scoreColour.bold(say(TEXTS.score, locale, { score }))}  ${style.dim(PARTS.map((part) => `${PART_NAMES[part][locale]} ${parts[part]}`).join(' · '))}`,
    verdict.bold(counts) + (known > 0 ? ` ${say(TEXTS.known, locale, { known })}` : ''),
    ...warningsAboutRun.flatMap((text) => wrap(text, lineWidth)).map((line) => style.red(line)),
    ...asides.flatMap((text) => wrap(text, lineWidth)),
  ];
}
