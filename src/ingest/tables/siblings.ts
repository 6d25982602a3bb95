import { lastIndexAtMost } from '../../common/sorted.js';
import { isElement, type Element } from '../../page/dom.js';

export function previousElement(element: Element): Element | undefined {
  const siblings = element.parent?.children ?? [];
  for (let index = lastIndexAtMost(siblings, element.start - 1, ({ start }) => start); index >= 0; index--) {
    const sibling = siblings[index]!;
    if (isElement(sibling)) return sibling;
  }
  return undefined;
}
