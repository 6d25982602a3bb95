import { findElement, keyword, textOf, type Element } from '../page/dom.js';
import { CALLOUT, FIGURE, hintsOf } from './lexicon/hints.js';

/** A caption's wrapper is at most this far above the picture. */
const REACH = 4;

const isFigure = (element: Element): boolean => element.name === 'figure' || (hintsOf(element) & FIGURE) !== 0;

const isCaption = (element: Element): boolean =>
  (element.name === 'figcaption' || /caption|^title$/.test(element.className)) && textOf(element) !== '';

/** A gallery is one figure around many images. */
const captioned = new WeakMap<Element, boolean>();

/** Whether an image or a player is in a figure whose caption speaks for it. */
export function hasCaption(element: Element): boolean {
  let outer = element.parent;
  for (let reach = 0; outer && reach < REACH; reach++, outer = outer.parent) {
    if (!isFigure(outer)) continue;
    if (!captioned.has(outer)) captioned.set(outer, findElement(outer, isCaption) !== undefined);
    return captioned.get(outer)!;
  }
  return false;
}

export const isCallout = (element: Element): boolean =>
  (hintsOf(element) & CALLOUT) !== 0 || /^(?:note|doc-(?:tip|notice))$/.test(keyword(element, 'role'));

/** A note, a figure or an aside, which interrupts a text. */
export const isBox = (element: Element): boolean => element.name === 'aside' || isCallout(element) || isFigure(element);

/** Whether a heading or a bold line is the title of a note or a figure, and so opens no section. */
export function titlesBox({ parent }: Element): boolean {
  const box = parent?.className || parent?.name === 'aside' ? parent : parent?.parent;
  return box !== undefined && isBox(box);
}
