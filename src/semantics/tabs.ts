import {
  childElements,
  findFrom,
  hasClass,
  isHeading,
  keyword,
  nextElement,
  textOf,
  walk,
  type Element,
} from '../page/dom.js';
import { DISCLOSURE, hintsOf, TAB_LIST, TAB_PANEL } from './lexicon/hints.js';

/** A group of tabs is a small wrapper. In a larger parent, only the panels right after the labels are theirs. */
const MAX_SIBLINGS = 60;
const MAX_LABEL_LENGTH = 40;

function outermost(root: Element, test: (element: Element) => boolean): Element[] {
  const found: Element[] = [];
  walk(root, (element) => {
    if (!test(element)) return true;
    found.push(element);
    return false;
  });
  return found;
}

const isLabel = (element: Element): boolean =>
  element.name === 'label' ||
  ['role', 'data-toggle', 'data-bs-toggle'].some((name) => /^(?:tab|pill)$/.test(keyword(element, name)));

const isPanel = (element: Element): boolean =>
  keyword(element, 'role') === 'tabpanel' ||
  (hintsOf(element) & TAB_PANEL) !== 0 ||
  hasClass(element.parent!, 'blocks');

const leadsAway = (element: Element): boolean => /^(?!#|javascript:)./.test(keyword(element, 'href'));

/** With no roles, a row of tabs is followed by a box with as many panels. */
function pairedByPlace(list: Element): [panel: Element, label: Element][] | undefined {
  const labels = childElements(list);
  const box = nextElement(list);
  const panels = box ? childElements(box) : [];
  const isNamed = box !== undefined && (hintsOf(box) & (DISCLOSURE | TAB_LIST)) === DISCLOSURE;
  const isTab = (label: Element): boolean =>
    (hasClass(label, 'tab') || (isNamed && textOf(label) !== '')) &&
    textOf(label).length < MAX_LABEL_LENGTH &&
    !findFrom(label, leadsAway);
  return labels.length > 1 && labels.length === panels.length && labels.every(isTab)
    ? panels.map((panel, index) => [panel, labels[index]!])
    : undefined;
}

/** The last of the headings that a panel opens with, as far as they and their wrappers pass the test. */
export function lastOpeningHeading(panel: Element, test: (element: Element) => boolean): Element | undefined {
  let rest = textOf(panel);
  let last: Element | undefined;
  for (const element of outermost(panel, (inner) => isHeading(inner) || !test(inner))) {
    const text = textOf(element);
    if (!text) continue;
    if (!test(element) || !rest.startsWith(text)) break;
    rest = rest.slice(text.length).trimStart();
    last = element;
  }
  return last;
}

/** Where the panels of a list of labels may be, the likeliest place first. */
function* groupsAround(list: Element): Generator<Element> {
  for (const outer of [list.parent, list.parent?.parent]) {
    if (!outer || childElements(outer).length > MAX_SIBLINGS) break;
    yield outer;
  }
  const next = nextElement(list);
  if (next) yield next;
}

/** Pairs each panel with its label, when the element is a list of tabs. Markup puts all the labels first. */
export function tabsOf(list: Element, hints: number): [panel: Element, label: Element][] | undefined {
  if (!(hints & TAB_LIST) && keyword(list, 'role') !== 'tablist') return undefined;
  const labels = outermost(list, isLabel);
  if (labels.length === 0) return pairedByPlace(list);
  for (const group of groupsAround(list)) {
    const panels = outermost(group, isPanel).filter((panel) => panel.start >= list.end);
    if (panels.length === labels.length) return panels.map((panel, index) => [panel, labels[index]!]);
    // Lazy tabs have only the open panel.
    const open = labels.find((label) => keyword(label, 'aria-selected') === 'true');
    if (panels.length === 1 && open) return [[panels[0]!, open]];
  }
  return undefined;
}
