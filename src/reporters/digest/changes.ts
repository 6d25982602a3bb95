import { firstFew } from '../../common/text.js';
import { say, type Locale } from '../../common/wording.js';
import { allRules } from '../../config/plan.js';
import type { Settings } from '../../config/schema.js';
import { describeRule } from '../../lint/build-report.js';
import { comparableScore, compareReports, namedAlike, type Comparison } from '../../lint/compare/reports.js';
import type { Report } from '../../lint/report.js';
import type { AnyRule } from '../../rules/define-rule.js';
import { LABELS } from './texts.js';

export interface Changes extends Comparison {
  previous: Report;
  previousScore: number | undefined;
  /** The comparison in a sentence or two. */
  sentence: string;
}

/** The earlier report, in this one's language. A message can't be translated, so its rule's title stands for it. */
function restate(previous: Report, locale: Locale, known: AnyRule[]): Report {
  const rules = { ...previous.rules };
  const isForeign = previous.locale !== locale;
  for (const rule of known) if (isForeign && rules[rule.id]) rules[rule.id] = describeRule(rule, locale);
  const findings = previous.findings.map((finding) => ({
    ...finding,
    message: isForeign ? `${rules[finding.rule]?.title ?? finding.rule}.` : finding.message,
    // Older reports name a fixer only for each rule.
    fixer: finding.fixer ?? rules[finding.rule]?.fixer ?? 'editor',
  }));
  return { ...previous, locale, rules, findings };
}

export function changesSince(stored: Report | undefined, report: Report, settings: Settings): Changes | undefined {
  if (!stored) return undefined;
  const rules = allRules(settings);
  const previous = restate(stored, report.locale, rules);
  const comparison = compareReports(...namedAlike(previous, report), rules);
  const { added, fixed, unchecked, removedPages } = comparison;
  const score = comparableScore(previous, report);
  const sentences = [
    say(LABELS.since, report.locale, { added: added.length, fixed: fixed.length }),
    score === undefined ? LABELS.otherScoring[report.locale] : say(LABELS.scoreBefore, report.locale, { score }),
  ];
  if (unchecked.length > 0) sentences.push(say(LABELS.unchecked, report.locale, { count: unchecked.length }));
  if (removedPages.length > 0)
    sentences.push(say(LABELS.removed, report.locale, { count: removedPages.length, pages: firstFew(removedPages) }));
  return { ...comparison, previous, previousScore: score, sentence: sentences.join(' ') };
}
