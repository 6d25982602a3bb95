import { closest, describeElement, type Element } from '../../page/dom.js';
import type { Page } from '../../page/page.js';
import { queryAll } from '../../page/query.js';
import type { Furniture, Selection, SelectOptions } from './selection.js';

export function selectContent({ dom }: Page, { select, exclude, raw }: SelectOptions): Selection {
  const leftOut = new Map<Element, Furniture>();
  if (!raw) for (const element of dom.elements('nav')) leftOut.set(element, 'menu');
  for (const selector of exclude) for (const element of queryAll(dom.html, selector)) leftOut.set(element, 'excluded');
  if (select === 'auto') {
    const root =
      dom.elements('main')[0] ?? queryAll(dom.body, '[role=main]')[0] ?? dom.elements('article')[0] ?? dom.body;
    return { roots: [root], leftOut, selectedBy: `landmark: ${describeElement(root)}`, isListing: false };
  }
  const matches = new Set(queryAll(dom.html, select));
  const roots = [...matches].filter((match) => raw || !closest(match.parent, (ancestor) => matches.has(ancestor)));
  return { roots, leftOut, selectedBy: `selector: ${select}`, isListing: false };
}
