import { isUnder } from '../../address/identity.js';
import { groupBy } from '../../common/group.js';
import type { AnyRule } from '../../rules/define-rule.js';
import { skipKindOf } from '../../sources/skip-reasons.js';
import type { Report } from '../report.js';

/** What an earlier run recorded, under the names that it shares with this one. */
export interface Earlier {
  root: string;
  pages: ReadonlySet<string>;
  /** A report lists every page. A baseline lists only those with findings. */
  listsEveryPage: boolean;
}

/** What a run was in a position to see. */
export interface Coverage {
  /** Whether the run would have met the finding again if it still held. */
  checked: (page: string, rule: string) => boolean;
  /** Whether the run would have met the page if it were still there, and did not. */
  isGone: (page: string) => boolean;
}

export function coverageOf(
  report: Report,
  nameOf: (url: string) => string,
  earlier: Earlier,
  rules: AnyRule[],
): Coverage {
  const { scope, summary, skipped, failures } = report;
  const root = nameOf(report.root);
  const namesOf = (pages: { url: string }[]): Set<string> => new Set(pages.map(({ url }) => nameOf(url)));
  const byKind = groupBy(skipped, skipKindOf);
  const visited = namesOf([...report.pages, ...(byKind.get('parsed') ?? [])]);
  const passedBy = namesOf([...(byKind.get('excluded') ?? []), ...(byKind.get('avoided') ?? [])]);
  const isWhole = !summary.partial && summary.missed === 0;
  const findsAll =
    isWhole && (scope === 'folder' || (scope === 'crawl' && visited.has(root) && !byKind.has('excluded')));
  const isGone = (page: string): boolean =>
    findsAll && isUnder(page, root) && !visited.has(page) && !passedBy.has(page);

  // A rule that weighs pages against each other finds less when some are missing.
  const hasSameSite =
    (earlier.listsEveryPage ? isWhole : findsAll && root === earlier.root) &&
    [...earlier.pages].every((page) => visited.has(page) || isGone(page));
  const unchecked = new Set([
    ...failures.map(({ rule }) => rule),
    ...rules.flatMap((rule) => ('checkSite' in rule && !hasSameSite ? rule.id : [])),
  ]);
  // Only rules about the whole site look at a page that is left out, and few find anything in one that has no content.
  const idsOf = (test: (rule: AnyRule) => unknown): Set<string> => new Set(rules.filter(test).map(({ id }) => id));
  const [ofSite, fatal] = [idsOf((rule) => 'checkSite' in rule), idsOf(({ isFatal }) => isFatal)];
  const audited = namesOf(report.pages);
  const emptied = namesOf(report.findings.filter(({ rule, severity }) => fatal.has(rule) && severity === 'error'));
  const looksAt = (page: string, rule: string): boolean =>
    audited.has(page) ? !emptied.has(page) || fatal.has(rule) : visited.has(page) && ofSite.has(rule);
  return { isGone, checked: (page, rule) => !unchecked.has(rule) && (looksAt(page, rule) || isGone(page)) };
}
