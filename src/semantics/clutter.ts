import { decodeEscapes } from '../address/urls.js';
import { lastIndexAtMost } from '../common/sorted.js';
import { hasWord } from '../common/words.js';
import {
  anchorNameOf,
  attribute,
  closest,
  findElement,
  findFrom,
  hasClass,
  isBlank,
  isBlock,
  isHeading,
  keyword,
  nextElement,
  previousElement,
  textOf,
  type Element,
} from '../page/dom.js';
import { startOf } from '../page/ranges.js';
import { namesTarget } from './disclosures.js';
import { isDrawnGutter } from './drawn-code.js';
import {
  AMBIGUOUS_CONTROLS,
  CODE_CONTROL,
  EDIT_LINK,
  FORMULA_COPY,
  hintsOf,
  ICON,
  LINE_NUMBERS,
  PERMALINK,
  SCREEN_READER,
} from './lexicon/hints.js';
import { isMarkedNumber } from './line-numbers.js';
import { isBarePrice, isCartButton, isPricedOption } from './products.js';
import { isHidden } from './visibility.js';

const PERMALINK_SIGN = /^[\s¶§#🔗⚓∞↩\u200B\p{Variation_Selector}\p{Private_Use}]*$/u;
const PERMALINK_WORDS =
  /^(?:permalink|permanent link|direct link|link to this|section titled|anchor|lien permanent|link$)\b/i;
/** A sign and its wrappers take few characters, so longer links need no look inside. */
const MAX_SIGN_MARKUP = 1500;
const MAX_LABEL_MARKUP = 5000;
const OPERATOR = /^[-+*/%=<>!?&|^~.:]+$/;

function isBesideHeading(link: Element): boolean {
  const { children } = link.parent!;
  return children.length < 6 && children.some((node) => node.type === 'element' && isHeading(node));
}

/** Whether a link in or beside a title that has words leads to that title. A note's mark leads elsewhere. */
function leadsToOwnTitle(link: Element, fragment: string): boolean {
  const title = closest(link, isBlock)!;
  const isTarget = (element: Element | undefined): boolean =>
    element !== undefined && anchorNameOf(element) === decodeEscapes(fragment);
  return (
    hasWord(textOf(title)) &&
    (findFrom(title, isTarget) !== undefined || isTarget(title.parent) || isTarget(previousElement(title)))
  );
}

const SOURCE_WORD = /^\s*\[?(?:source|src|edit)\]?\s*$/i;
const SOURCE_ADDRESS = /(?:^|\/)(?:src|blob|tree|edit|_modules)(?:\/|$)/;

/** The "Source" or "Edit" that a reference puts beside each entry. In a sentence, it is one of the words. */
function leadsToSource(link: Element, href: string): boolean {
  const [word, other] = link.children;
  if (other || word?.type !== 'text' || !SOURCE_WORD.test(word.value) || !SOURCE_ADDRESS.test(href)) return false;
  const { children } = link.parent!;
  const next = children[lastIndexAtMost(children, link.start, startOf) + 1];
  return next?.type !== 'text' || isBlank(next);
}

/** A word after a heading's own, such as "collapse" or "TOC", that leads nowhere or is hidden from screen readers. */
function isSideControl(link: Element, href: string, text: string): boolean {
  const title = (href === '#' || keyword(link, 'aria-hidden') === 'true') && closest(link, isHeading);
  return title
    ? !text.includes(' ') && textOf(title).endsWith(` ${text}`) && text.length * 2 < textOf(title).length
    : false;
}

function isPermalink(element: Element, hints: number, inTitle: boolean): boolean {
  if (hints & EDIT_LINK) return true;
  if (element.name !== 'a' || element.end - element.startTagEnd > MAX_SIGN_MARKUP) return false;
  const href = attribute(element, 'href') ?? '';
  if (leadsToSource(element, href)) return true;
  if (!href.includes('#')) return false;
  if (hintsOf(element.parent!) & PERMALINK && PERMALINK_WORDS.test(keyword(element, 'title')) && !textOf(element))
    return true;
  if (!(hints & PERMALINK || inTitle || isBesideHeading(element))) return false;
  const text = textOf(element);
  if (inTitle && isSideControl(element, href, text)) return true;
  if (PERMALINK_SIGN.test(text) && (hints & PERMALINK || inTitle)) return true;
  // One sign at a title's end is a permalink, whatever the sign.
  const isOperator = inTitle && !(hints & PERMALINK) && OPERATOR.test(text);
  if (isOperator && (text.length > 1 || !textOf(closest(element, isBlock)!).endsWith(text))) return false;
  if (!hasWord(text) && (hints & PERMALINK || leadsToOwnTitle(element, href.split('#')[1]!)))
    return !findElement(element, ({ name }) => name === 'code' || name === 'img');
  // A link that wraps its heading holds the heading's own words, which may be "Anchors".
  const title = closest(element, isHeading);
  return (hints & PERMALINK) !== 0 && PERMALINK_WORDS.test(text) && !(title && textOf(title) === text);
}

const isBesideCode = ({ parent }: Element): boolean =>
  parent!.children.length < 12 && parent!.children.some((node) => node.type === 'element' && node.name === 'pre');

const isCodeControl = (element: Element): boolean =>
  !AMBIGUOUS_CONTROLS.some((name) => hasClass(element, name)) ||
  isBesideCode(element) ||
  nextElement(element.parent!)?.name === 'pre';

/** `copy` is also a name for a page's text. */
const hasWords = (element: Element): boolean =>
  element.name !== 'textarea' && !element.className.includes('toolbar') && textOf(element).length > 20;

export type Clutter = 'hidden' | 'permalink' | 'line-numbers' | 'control' | 'decoration';

/** Why the clean-up leaves an element out, if it does. */
export function clutterKindOf(element: Element, hints: number, inTitle: boolean): Clutter | undefined {
  if (isPermalink(element, hints, inTitle)) return 'permalink';
  if (hints !== 0) {
    if (hints & FORMULA_COPY && element.name !== 'mjx-container' && element.parent!.children.length > 1)
      return 'decoration';
    if (hints & LINE_NUMBERS && isMarkedNumber(element, hints)) return 'line-numbers';
    if (hints & CODE_CONTROL && isCodeControl(element) && !hasWords(element)) return 'control';
    if (hints & SCREEN_READER && closest(element, (outer) => hasClass(outer, 'expressive-code'))) return 'control';
    // An icon font draws a picture in place of a word such as `arrow_forward`.
    if (hints & ICON && element.className.includes('material-')) return 'decoration';
  }
  if (isDrawnGutter(element)) return 'line-numbers';
  if (!isHidden(element)) return undefined;
  // MathML is often hidden beside a picture of itself, which has the same TeX for its `alt`.
  return element.className.includes('math') ? 'decoration' : 'hidden';
}

const isHeaderCell = (cell: Element): boolean =>
  cell.name === 'th' ||
  keyword(cell, 'role') === 'columnheader' ||
  (cell.name === 'td' && cell.parent!.parent!.name === 'thead');

/** A column that can be sorted has its name in a button. */
function namesColumn(button: Element): boolean {
  const cell = closest(button, isHeaderCell);
  if (!cell || cell.end - cell.start > MAX_LABEL_MARKUP) return false;
  const name = textOf(button);
  return (
    hasWord(name) &&
    textOf(cell)
      .replace(/^[^\p{L}\p{N}]+/u, '')
      .startsWith(name.replace(/^[^\p{L}\p{N}]+/u, ''))
  );
}

/** A button that buys comes after the price. One that is all that stands before it says what it is the price of. */
function namesPrice(button: Element): boolean {
  const [first, price, other] = button.parent!.children.slice(0, 6).filter((node) => !isBlank(node));
  return (
    first === button &&
    !other &&
    price?.type === 'element' &&
    !price.holdsBlock &&
    isBarePrice(textOf(price)) &&
    !isCartButton(button)
  );
}

const TITLE_ACTION = /^(?:cop(?:y|ier|ied)|edit|modifier|share|partager)\b/i;

/** A "Copy" or an "Edit" after a title's own words. Any other button there may be its last word. */
function actsOnTitle(button: Element): boolean {
  const label = textOf(button);
  const title = TITLE_ACTION.test(label) && closest(button, (outer) => isHeading(outer) || outer.name === 'dt');
  if (!title || title.end - title.start > MAX_LABEL_MARKUP) return false;
  const text = textOf(title);
  return /\p{L}/u.test(text.slice(0, text.lastIndexOf(label))) && text.endsWith(label);
}

/** A button is content when it is a word of a sentence, the question of an accordion, an option with its price, or the label of a tab or a column. */
export function isContentButton(button: Element, inTitle: boolean): boolean {
  const { children } = button.parent!;
  const isInSentence =
    button.parent!.name !== 'div' &&
    children.slice(0, 20).some((node) => node.type === 'text' && /\p{L}/u.test(node.value));
  const opensSomething =
    (namesTarget(button) || attribute(button, 'aria-expanded') !== undefined) &&
    !attribute(button, 'aria-haspopup') &&
    !/modal|dropdown|offcanvas/.test(keyword(button, 'data-bs-toggle') + keyword(button, 'data-toggle'));
  const isNamedSo =
    /accordion|collaps|faq|question|tablink/i.test(button.className) || keyword(button, 'role') === 'tab';
  return (
    (inTitle && !actsOnTitle(button)) ||
    button.holdsBlock ||
    isNamedSo ||
    opensSomething ||
    (isInSentence && !inTitle && !/^cop(?:y|ier)\b/i.test(textOf(button))) ||
    /[?？]/.test(textOf(button)) ||
    isPricedOption(button) ||
    namesPrice(button) ||
    namesColumn(button)
  );
}
