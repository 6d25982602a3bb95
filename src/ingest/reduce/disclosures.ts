import { rememberLast } from '../../common/remember.js';
import {
  attribute,
  findElement,
  isHeading,
  keyword,
  previousElement,
  textOf,
  walk,
  type Element,
} from '../../page/dom.js';
import { DISCLOSURE, hintsOf, TAB_PANEL } from './class-hints.js';

const TARGET_ATTRIBUTES = ['aria-controls', 'data-target', 'data-bs-target', 'data-toggle-target', 'popovertarget'];
const BOUND_ATTRIBUTES = ['x-show', 'v-show', 'x-cloak', 'aria-labelledby'];
const CLICK_ATTRIBUTES = ['onclick', '@click', 'x-on:click', 'v-on:click', 'aria-expanded'];
const MAX_TITLE_MARKUP = 3000;
const MAX_TITLE_LENGTH = 200;
const OPENING_WORDS = /[?？]|^(?:show|read|see|view|reveal|more|afficher|voir|lire|en savoir)\b/i;

/** The ids that a button or a link opens. */
function findTargets(root: Element): Set<string> {
  const targets = new Set<string>();
  walk(root, (element) => {
    if (element.attributes.length === 0) return;
    const href = attribute(element, 'href') ?? '';
    if (href.startsWith('#')) targets.add(href.slice(1));
    for (const name of TARGET_ATTRIBUTES)
      for (const id of attribute(element, name)?.match(/[^\s#,]+/g) ?? []) targets.add(id);
    const script = attribute(element, 'onclick') ?? (href.startsWith('javascript:') ? href : undefined);
    for (const [, id] of script?.matchAll(/['"]#?([\w-]+)['"]/g) ?? []) targets.add(id!);
  });
  return targets;
}

const targetsIn = rememberLast(findTargets);

const hasAny = (element: Element, names: string[]): boolean =>
  element.attributes.length > 0 && names.some((name) => attribute(element, name) !== undefined);

export const namesTarget = (element: Element): boolean =>
  hasAny(element, TARGET_ATTRIBUTES) || /^#./.test(attribute(element, 'href') ?? '');

const isPressable = (element: Element): boolean =>
  element.name === 'button' ||
  element.name === 'label' ||
  keyword(element, 'role') === 'button' ||
  (element.name === 'a' && /^(?:#?$|javascript:)/.test(keyword(element, 'href'))) ||
  /toggle|trigger|question/i.test(element.className);

/** The line above a panel, when a reader can press it. One that names its target opens only that. */
function opensWhatFollows(title: Element): boolean {
  const find = (test: (element: Element) => boolean): Element | undefined =>
    test(title) ? title : findElement(title, test);
  if (find(namesTarget)) return false;
  if (find((element) => hasAny(element, CLICK_ATTRIBUTES))) return true;
  return (
    find(isPressable) !== undefined && (isHeading(title) || title.name === 'dt' || OPENING_WORDS.test(textOf(title)))
  );
}

/** Whether a hidden element is a tab, an answer or a panel that a reader can open. */
export function opensOnDemand(element: Element, root: Element): boolean {
  if (
    keyword(element, 'role') === 'tabpanel' ||
    hintsOf(element) & (DISCLOSURE | TAB_PANEL) ||
    hasAny(element, BOUND_ATTRIBUTES)
  )
    return true;
  const previous = previousElement(element);
  const isTitle =
    previous &&
    previous.name !== 'details' &&
    previous.end - previous.start < MAX_TITLE_MARKUP &&
    textOf(previous).length < MAX_TITLE_LENGTH;
  if (isTitle && opensWhatFollows(previous)) return true;
  if (element.parent && hintsOf(element.parent) & DISCLOSURE) {
    // In an accordion or a carousel, a panel follows its title or is one of several alike.
    const isOneOfSeveral =
      element.className !== '' && (!previous || previous.className.split(' ')[0] === element.className.split(' ')[0]);
    if (
      isOneOfSeveral ||
      (isTitle && !previous.holdsBlock && previous.name !== 'p') ||
      (isTitle && element.className !== '')
    )
      return true;
  }
  return element.id !== '' && targetsIn(root).has(element.id);
}
