import { collapseSpace } from '../../common/text.js';
import { attribute, findElement, textOf, type Element } from '../../page/dom.js';

function ownLabel(element: Element): string {
  const title = element.name === 'svg' ? findElement(element, ({ name }) => name === 'title') : undefined;
  const label =
    attribute(element, 'alt') ||
    attribute(element, 'aria-label') ||
    attribute(element, 'title') ||
    (title && textOf(title));
  return collapseSpace(label ?? '').trim();
}

/** What an element with no text stands for: the `alt`, ARIA label or title on it or inside it. `''` when it has none. */
export function iconLabel(element: Element): string {
  const labelled = findElement(element, (inner) => ownLabel(inner) !== '');
  return ownLabel(labelled ?? element);
}
