// What an element's inline style, or a utility class, says of how it looks.
import { attribute, isBlank, type Element, type Node } from '../page/dom.js';
import { BOXES, hintsOf, STRUCK } from './lexicon/hints.js';

export const styleOf = (element: Element): string =>
  (element.attributes.length > 0 && attribute(element, 'style')) || '';

export const isStruck = (element: Element): boolean =>
  (hintsOf(element) & STRUCK) !== 0 ||
  attribute(element, 'data-a-strike') === 'true' ||
  /text-decoration(?:-line)?\s*:[^;]*line-through/i.test(styleOf(element));

const NOT_BOLD = /(?<!-)font-weight\s*:\s*(?:normal|[1-4]00)/i;
const NOT_ITALIC = /(?<!-)font-style\s*:\s*normal/i;

/** Word processors wrap whole documents in a `b` that a style, on it or on all it holds, makes plain again. */
export function cancelsItsTag(element: Element): boolean {
  const { name, children } = element;
  const plain = name === 'b' || name === 'strong' ? NOT_BOLD : name === 'i' || name === 'em' ? NOT_ITALIC : undefined;
  if (!plain) return false;
  const isPlain = (node: Node): boolean => node.type === 'element' && plain.test(styleOf(node));
  return isPlain(element) || (children.some(isPlain) && children.every((child) => isPlain(child) || isBlank(child)));
}

/** Whether each child is a box of its own, with no need of a space between them. */
export const boxesChildren = (element: Element): boolean =>
  (hintsOf(element) & BOXES) !== 0 ||
  (element.attributes.length > 0 && /display\s*:\s*(?:inline-)?(?:flex|grid)/i.test(styleOf(element)));

const BADGE = /(?:^|[\s_-])(?:badge|m?label|stab|pill|chip|brand|type|required|optional)(?:$|[\s_-])/i;

/** A word that is drawn apart from its neighbours, such as a parameter's type or a product's brand. */
export const isBadge = ({ className }: Element): boolean => className !== '' && BADGE.test(className);

export function isBold(element: Element): boolean {
  if (/^(?:b|strong|th)$/.test(element.name)) return !cancelsItsTag(element);
  if (
    /font-weight:\s*(?:bold|[6-9]00)/i.test(styleOf(element)) ||
    /(?:^|\s)(?:font|fw)-(?:semi)?bold(?:\s|$)/.test(element.className)
  )
    return true;
  const children = element.children.filter(
    (child) => !isBlank(child) && (child.type === 'text' || child.name !== 'br'),
  );
  return children.length > 0 && children.every((child) => child.type === 'element' && isBold(child));
}

const HEADER_CLASS = /(?:^|[\s_-])(?:th|t?head|header|heading|hdr)s?(?:$|[\s_-])/i;

export const hasHeaderClass = (element: Element): boolean =>
  HEADER_CLASS.test(element.className.replace(/([a-z])([A-Z])/g, '$1-$2'));

export const looksLikeHeader = (element: Element): boolean => hasHeaderClass(element) || isBold(element);
