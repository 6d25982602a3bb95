import { groupBy } from '../common/group.js';
import { lastIndexAtMost } from '../common/sorted.js';
import { attribute, isBlank, walk, type Comment } from '../page/dom.js';
import type { Page } from '../page/page.js';
import type { Position } from '../page/positions.js';
import { startOf, type Range } from '../page/ranges.js';

/** Rules that the page itself switches off. With no rule named, all of them. */
export interface Suppression {
  /** A directive or an attribute that does not exist stands here as a rule that does not, and is reported like one. */
  rules: string[];
  /** Where it is written. */
  line: number;
  /** Absent for the whole page. */
  within?: [from: Position, to: Position];
}

type Add = (rules: string[], writtenAt: number, range?: Range) => void;

const ATTRIBUTE = 'data-lint-site-disable';
const DIRECTIVE = /^\s*(lint-site-[\w-]*\w):?([^]*)/i;
/** Stands for every rule among those that are off. */
const ALL = '';
/** A section this short may only seem too small, until its gaps are filled. A longer one is too large either way. */
const MAX_SHORT_SECTION = 1000;

/** What follows `--`, or the dash that an editor makes of it, is the author's reason. */
const rulesIn = (list: string): string[] =>
  list
    .split(/(?:^|\s)(?:--|[–—])/, 1)[0]!
    .toLowerCase()
    .match(/[^\s,]+/g) ?? [];

/** Names and values alternate. */
const isMisspeltAttribute = (name: string, index: number): boolean =>
  index % 2 === 0 && name !== ATTRIBUTE && /^(?:data-)?lint-site-/.test(name);

function nextNode({ parent, start }: Comment, { dom }: Page): Range | undefined {
  // What follows a comment in the head, or outside both, may be the first thing in the body.
  for (const { children } of parent === dom.head || parent === dom.html ? [dom.head, dom.body] : [parent]) {
    for (let index = lastIndexAtMost(children, start, (child) => child.start) + 1; index < children.length; index++) {
      if (!isBlank(children[index]!)) return children[index];
    }
  }
  return undefined;
}

function readComments(page: Page, add: Add): void {
  const offSince = new Map<string, number>();
  for (const comment of page.dom.comments) {
    const [, written, list = ''] = DIRECTIVE.exec(comment.value) ?? [];
    if (!written) continue;
    const { start } = comment;
    const directive = written.toLowerCase();
    const rules = rulesIn(list);
    if (directive === 'lint-site-disable-next') {
      add(rules, start, nextNode(comment, page) ?? comment);
    } else if (directive === 'lint-site-disable') {
      for (const rule of rules.length > 0 ? rules : [ALL]) if (!offSince.has(rule)) offSince.set(rule, start);
    } else if (directive === 'lint-site-enable') {
      // Naming a rule ends a stretch where all were off too: it must not leave them off for the whole page.
      for (const rule of rules.length > 0 ? [...rules, ALL] : [...offSince.keys()]) {
        const since = offSince.get(rule);
        if (since !== undefined) add(rule === ALL ? [] : [rule], since, { start: since, end: start });
        else if (rule !== ALL) add([rule], start, comment);
        offSince.delete(rule);
      }
    } else add([directive], start, comment);
  }
  for (const [rule, since] of offSince) add(rule === ALL ? [] : [rule], since);
}

/** What only the build knows gives no finding: an include may hold the page's text, its h1 or a missing level. */
function excuseGaps({ dom, draft }: Page, add: Add): void {
  if (!draft?.gaps.length) return;
  add(['content-empty'], 0);
  if (draft.gaps.some(({ holds }) => holds === 'sections') && dom.elements('h1').length === 0) add(['heading-h1'], 0);
  const headings = [1, 2, 3, 4, 5, 6].flatMap((level) => dom.elements(`h${level}`)).sort((a, b) => a.start - b.start);
  for (const [index, gaps] of groupBy(draft.gaps, ({ start }) => lastIndexAtMost(headings, start, startOf))) {
    const [heading, next] = [headings[index], headings[index + 1]];
    const section = { start: heading?.start ?? 0, end: next?.start ?? dom.body.end };
    const holds = new Set(gaps.map((gap) => gap.holds));
    if (heading && holds.delete('heading')) add(['heading-noise'], heading.start, heading);
    if (next && holds.has('sections')) add(['heading-order'], next.start, next);
    if (holds.size > 0 && section.end - section.start < MAX_SHORT_SECTION) add(['chunk-size'], section.start, section);
  }
}

export function findSuppressions(page: Page): Suppression[] {
  const { source, dom, lines } = page;
  const suppressions: Suppression[] = [];
  const add: Add = (rules, writtenAt, range) =>
    void suppressions.push({
      rules,
      line: lines.positionOf(writtenAt).line,
      within: range && [lines.positionOf(range.start), lines.positionOf(range.end)],
    });

  excuseGaps(page, add);
  if (!/lint-site-/i.test(source)) return suppressions;
  readComments(page, add);
  const onPage = attribute(dom.html, ATTRIBUTE);
  if (onPage !== undefined) add(rulesIn(onPage), dom.html.start);
  walk(dom.html, (element) => {
    const list = attribute(element, ATTRIBUTE);
    if (list !== undefined) add(rulesIn(list), element.start, element === dom.body ? undefined : element);
    const misspelt = element.attributes.filter(isMisspeltAttribute);
    if (misspelt.length > 0)
      add(
        misspelt.map((name) => `[${name}]`),
        element.start,
        element,
      );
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
