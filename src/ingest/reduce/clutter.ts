import { attribute, closest, hasClass, keyword, textOf, type Element } from '../../page/dom.js';
import { CODE_CHROME, FORMULA_COPY, ICON, LINE_NUMBERS, PERMALINK, SCREEN_READER } from './class-hints.js';
import { isMarkedNumber } from './line-numbers.js';
import type { DropKind } from './tree.js';
import { isHidden } from './visibility.js';

const PERMALINK_SIGN = /^[\s¶§#🔗⚓∞↩\u200B\p{Variation_Selector}\p{Private_Use}]*$/u;
const PERMALINK_WORDS = /^(?:permalink|permanent link|direct link|link to this|section titled|anchor|lien permanent)/i;
/** A sign and its wrappers take few characters, so longer links need no look inside. */
const MAX_SIGN_MARKUP = 1500;

function isPermalink(element: Element, hints: number, inTitle: boolean): boolean {
  if (hints & PERMALINK && hasClass(element, 'mw-editsection')) return true;
  if (element.name !== 'a' || !(hints & PERMALINK || inTitle) || element.end - element.startTagEnd > MAX_SIGN_MARKUP)
    return false;
  if (!attribute(element, 'href')?.includes('#')) return false;
  const text = textOf(element);
  return PERMALINK_SIGN.test(text) || ((hints & PERMALINK) !== 0 && (PERMALINK_WORDS.test(text) || text === 'link'));
}

const isBesideCode = ({ parent }: Element): boolean =>
  parent!.children.length < 12 && parent!.children.some((node) => node.type === 'element' && node.name === 'pre');

/** `copy` is also a name for a page's text. */
const hasWords = (element: Element): boolean =>
  element.name !== 'textarea' && !element.className.includes('toolbar') && textOf(element).length > 30;

/** Why the clean-up leaves an element out, if it does. */
export function clutterKindOf(element: Element, hints: number, inTitle: boolean): DropKind | undefined {
  if (isPermalink(element, hints, inTitle)) return 'permalink';
  if (hints !== 0) {
    if (hints & FORMULA_COPY && element.name !== 'mjx-container' && element.parent!.children.length > 1)
      return 'decoration';
    if (hints & LINE_NUMBERS && isMarkedNumber(element, hints)) return 'line-numbers';
    if (
      hints & CODE_CHROME &&
      (!/(?:^|\s)(?:lang|copy)(?:\s|$)/.test(element.className) || isBesideCode(element)) &&
      !hasWords(element)
    )
      return 'control';
    if (hints & SCREEN_READER && closest(element, (outer) => hasClass(outer, 'expressive-code'))) return 'control';
    // An icon font draws a picture in place of a word such as `arrow_forward`.
    if (hints & ICON && element.className.includes('material-')) return 'decoration';
  }
  if (!isHidden(element, hints)) return undefined;
  // MathML is often hidden beside a picture of itself, which has the same TeX for its `alt`.
  return element.className.includes('math') ? 'decoration' : 'hidden';
}

/** A button is content when it is the question of an accordion or the label of a tab. */
export function isContentButton(button: Element, inTitle: boolean): boolean {
  const opensSomething =
    attribute(button, 'aria-expanded') !== undefined || attribute(button, 'aria-controls') !== undefined;
  return (
    inTitle ||
    button.holdsBlock ||
    keyword(button, 'role') === 'tab' ||
    (opensSomething && !attribute(button, 'aria-haspopup')) ||
    /accordion|collaps|faq|question/i.test(button.className) ||
    /[?？]$/.test(textOf(button))
  );
}
