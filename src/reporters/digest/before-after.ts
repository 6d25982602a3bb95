import type { Finding } from '../../audit/report.js';
import { sum } from '../../common/group.js';
import type { Example } from '../../rules/define-rule.js';
import { BUILT_IN_RULES } from '../../rules/index.js';
import { changedLines, type ChangedLine } from './changed-lines.js';

export interface BeforeAfter {
  lines: ChangedLine[];
  /** It is the rule's own example, not the page's markup. */
  isExample: boolean;
}

function textOf({ url, headers = {}, html, files = {} }: Example): string {
  return [
    url ?? [],
    Object.entries(headers).map(([name, value]) => `${name}: ${value}`),
    html ?? [],
    Object.entries(files).flatMap(([path, text]) => [`/${path}`, text]),
  ]
    .flat()
    .map((text) => text.replaceAll('{text}', '<p>…</p>').trim())
    .join('\n');
}

/** The rule's bad example for this message beside the good one that is most like it, without the lines far from a change. */
function exampleFor({ rule, messageId }: Finding): ChangedLine[] | undefined {
  const { good = [], bad = [] } = BUILT_IN_RULES.find(({ id }) => id === rule)?.examples ?? {};
  const fault = bad.find(({ reports }) => reports.includes(messageId));
  if (!fault) return undefined;
  const distance = (lines: ChangedLine[]): number =>
    sum(lines, ({ text, change }) => (change === 'kept' ? 0 : text.length));
  const [nearest] = good
    .map((example) => changedLines({ before: textOf(fault), after: textOf(example) }))
    .filter((lines) => distance(lines) > 0)
    .sort((a, b) => distance(a) - distance(b));
  return nearest?.filter((_, index) =>
    nearest.slice(Math.max(0, index - 1), index + 2).some(({ change }) => change !== 'kept'),
  );
}

export function beforeAndAfter(finding: Finding): BeforeAfter | undefined {
  const { change } = finding;
  const lines = change ? changedLines(change) : exampleFor(finding);
  return lines && { lines, isExample: !change };
}
