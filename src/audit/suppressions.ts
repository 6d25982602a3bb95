import { lastIndexAtMost } from '../common/sorted.js';
import { attribute, isBlank, walk, type Comment, type Range } from '../page/dom.js';
import type { Page } from '../page/page.js';
import type { Position } from '../page/positions.js';

/** Rules that the page itself switches off. With no rule named, all of them. */
export interface Suppression {
  rules: string[];
  /** Absent for the whole page. */
  within?: [from: Position, to: Position];
}

const ATTRIBUTE = 'data-lint-site-disable';
const DIRECTIVE = /^\s*lint-site-(disable-next|disable|enable)(?:\s+([^]*?))?(?:\s*--\s[^]*)?\s*$/i;

const rulesIn = (list = ''): string[] => list.toLowerCase().match(/[^\s,]+/g) ?? [];

function nextNode({ parent, start }: Comment): Range | undefined {
  const { children } = parent;
  for (let index = lastIndexAtMost(children, start, (child) => child.start) + 1; index < children.length; index++) {
    if (!isBlank(children[index]!)) return children[index];
  }
  return undefined;
}

export function findSuppressions({ source, dom, lines }: Page): Suppression[] {
  if (!source.includes('lint-site-') && !source.includes('LINT-SITE-')) return [];
  const suppressions: Suppression[] = [];
  const add = (rules: string[], range: Range | undefined): void =>
    void suppressions.push({ rules, within: range && [lines.positionOf(range.start), lines.positionOf(range.end)] });

  const directives = dom.comments.flatMap((comment) => {
    const match = DIRECTIVE.exec(comment.value);
    return match ? { comment, verb: match[1]!.toLowerCase(), rules: rulesIn(match[2]) } : [];
  });
  for (const [index, { comment, verb, rules }] of directives.entries()) {
    const next = verb === 'disable-next' ? nextNode(comment) : undefined;
    if (next) add(rules, next);
    if (verb !== 'disable') continue;
    for (const named of rules.length > 0 ? rules.map((id) => [id]) : [[]]) {
      const end = directives.find(
        (later, at) =>
          at > index && later.verb === 'enable' && (later.rules.length === 0 || later.rules.includes(named[0] ?? '')),
      );
      add(named, end && { start: comment.start, end: end.comment.start });
    }
  }

  const onPage = attribute(dom.html, ATTRIBUTE);
  if (onPage !== undefined) add(rulesIn(onPage), undefined);
  walk(dom.html, (element) => {
    const list = attribute(element, ATTRIBUTE);
    if (list !== undefined) add(rulesIn(list), element === dom.body ? undefined : element);
  });
  return suppressions;
}

const compare = (a: Position, b: Position): number => a.line - b.line || a.column - b.column;

export function isSuppressed(suppressions: Suppression[], rule: string, at: Position): boolean {
  return suppressions.some(
    ({ rules, within }) =>
      (rules.length === 0 || rules.includes(rule)) &&
      (!within || (compare(within[0], at) <= 0 && compare(at, within[1]) < 0)),
  );
}
