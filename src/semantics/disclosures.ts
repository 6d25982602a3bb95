import { rememberLast } from '../common/remember.js';
import { isQuestion } from '../common/text.js';
import { hasWord } from '../common/words.js';
import {
  attribute,
  childElements,
  closest,
  findElement,
  findFrom,
  hasAttribute,
  isBlock,
  isElement,
  isHeading,
  keyword,
  nextElement,
  previousElement,
  textOf,
  walk,
  type Element,
} from '../page/dom.js';
import { isIcon } from './icons.js';
import { DISCLOSURE, hintsOf, TAB_PANEL } from './lexicon/hints.js';

const TARGET_ATTRIBUTES = ['aria-controls', 'data-target', 'data-bs-target', 'data-toggle-target', 'popovertarget'];
const BOUND_ATTRIBUTES = ['x-show', 'v-show', 'x-cloak', 'aria-labelledby'];
const CLICK_ATTRIBUTES = ['onclick', '@click', 'x-on:click', 'v-on:click', 'aria-expanded'];
const MAX_TITLE_MARKUP = 3000;
const MAX_TITLE_LENGTH = 200;
/** A control's other state, such as "Show less", is no longer than this. */
const MAX_CONTROL_LENGTH = 20;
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

export const namesTarget = (element: Element): boolean =>
  hasAttribute(element, ...TARGET_ATTRIBUTES) || /^#./.test(attribute(element, 'href') ?? '');

const isPressable = (element: Element): boolean =>
  element.name === 'button' ||
  element.name === 'label' ||
  keyword(element, 'role') === 'button' ||
  (element.name === 'a' && /^(?:#?$|javascript:)/.test(keyword(element, 'href'))) ||
  /toggle|trigger|question/i.test(element.className);

const isTitleLike = (element: Element): boolean =>
  element.name !== 'details' &&
  element.end - element.start < MAX_TITLE_MARKUP &&
  textOf(element).length < MAX_TITLE_LENGTH;

type Test = (element: Element) => boolean;

const isClickable = (element: Element): boolean => hasAttribute(element, ...CLICK_ATTRIBUTES);

/** A box with a control and a hidden text beside it is a whole disclosure, and opens nothing else. A title may hide a tooltip. */
const hasOwnPanel = (box: Element, hides: Test): boolean =>
  box.holdsBlock &&
  !isPressable(box) &&
  !isClickable(box) &&
  findElement(box, (inner) => isBlock(inner) && hides(inner) && textOf(inner).length > MAX_CONTROL_LENGTH) !==
    undefined;

/** The line above a panel, when a reader can press it. One that names its target opens only that. */
function opensWhatFollows(title: Element): boolean {
  const find = (test: Test): Element | undefined => findFrom(title, test);
  if (find(namesTarget)) return false;
  if (find(isClickable)) return true;
  return (
    find(isPressable) !== undefined && (isHeading(title) || title.name === 'dt' || OPENING_WORDS.test(textOf(title)))
  );
}

/** Whether a hidden element is a tab, an answer or a panel that a reader can open. */
export function opensOnDemand(element: Element, hides: Test): boolean {
  if (
    keyword(element, 'role') === 'tabpanel' ||
    hintsOf(element) & (DISCLOSURE | TAB_PANEL) ||
    hasAttribute(element, ...BOUND_ATTRIBUTES)
  )
    return true;
  const previous = previousElement(element);
  const isTitle = previous && isTitleLike(previous);
  if (isTitle && opensWhatFollows(previous) && !hasOwnPanel(previous, hides)) return true;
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
  return element.id !== '' && targetsIn(closest(element, ({ parent }) => !parent)!).has(element.id);
}

/** "Send" stands beside a hidden "Thank you" just as "Show more" does beside a text, so bare markup can't tell them apart. */
const SHOWS_MORE = new RegExp(
  '(?<![a-zа-я\\d])(?:more|all|full|rest|expand|show|reveal|continue|suite|plus|afficher|voir|mehr|weiterlesen|más|mais|' +
    'meer|verder lezen|lees verder|più|mostra|leggi|więcej|ещ[её]|больше|показать|подробнее|развернуть|читать)(?![a-zа-я\\d])|' +
    'もっと|続きを|さらに|すべて|展[开開]|更多|全文|더 ?보기|…|\\.{3}',
  'i',
);
const MORE_NAME = /(?:read|show|see|view)[-_]?(?:more|all)(?![a-z])/i;
const ARROW = /toggle|trigger|question|arrow|chevron|caret|expand|plus/i;

/** One that names its target opens only that. */
const isOpener = (element: Element): boolean =>
  (isPressable(element) || isClickable(element)) &&
  !namesTarget(element) &&
  (MORE_NAME.test(element.className) || SHOWS_MORE.test(textOf(element)));

/** A control that says, in any language, that it has folded something, and has no menu or panel of its own. */
function isFoldedControl(control: Element, hides: Test): boolean {
  if (keyword(control, 'aria-expanded') !== 'false' || namesTarget(control) || hasAttribute(control, 'aria-haspopup'))
    return false;
  const next = nextElement(control);
  return isPressable(control) && !(next && hides(next));
}

const isArrow = (element: Element): boolean =>
  ARROW.test(element.className) || (isIcon(element) && !hasWord(textOf(element)));

const isTitleWithArrow = (title: Element): boolean =>
  isTitleLike(title) &&
  title.name !== 'p' &&
  hasWord(textOf(title)) &&
  !findFrom(title, namesTarget) &&
  findFrom(title, isArrow) !== undefined;

const isQuestionTitle = (title: Element | undefined): boolean =>
  title !== undefined && isTitleLike(title) && isQuestion(textOf(title));

/** One question above a hidden text may be "Was this helpful?". Several in a row are a list of answers. */
function isOneOfQuestions(title: Element, panel: Element): boolean {
  if (!isQuestionTitle(title)) return false;
  const box = title.parent!;
  const before = previousElement(title);
  const nearTitles = before
    ? [previousElement(before)]
    : [previousElement(box), nextElement(box)].map((near) => near?.children.find(isElement));
  return [...nearTitles, nextElement(panel)].some(isQuestionTitle);
}

/**
 * Whether a script probably reveals a hidden element, with nothing in the markup to tie the two: a "Show more" stands
 * beside it or its wrapper, a question or a title with an arrow comes before it, or it waits to slide open.
 */
export function hasOpenerNearby(hidden: Element, hides: Test): boolean {
  if (/(?<!line-)height:\s*0(?![.\d])/.test(keyword(hidden, 'style'))) return true;
  const panel = hidden.parent && childElements(hidden.parent).length === 1 ? hidden.parent : hidden;
  const title = previousElement(panel);
  if (title && isBlock(hidden) && (isTitleWithArrow(title) || isOneOfQuestions(title, panel))) return true;
  const control = nextElement(panel);
  if (control && isFoldedControl(control, hides)) return true;
  const around = [hidden, hidden.parent, hidden.parent?.parent].flatMap((element) =>
    element && element.name !== 'body' ? [previousElement(element), nextElement(element)] : [],
  );
  return around.some(
    (near) =>
      near &&
      isTitleLike(near) &&
      !hasAttribute(near, 'hidden') &&
      findFrom(near, isOpener) &&
      !hasOwnPanel(near, hides),
  );
}
