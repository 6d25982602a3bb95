import { closest, describeElement, walk, type Element } from '../../page/dom.js';
import type { Page } from '../../page/page.js';
import { queryAll } from '../../page/query.js';
import { landmarkKind, mainsOf } from './landmarks.js';
import { generatorFurniture, generatorRoots, recogniseGenerator } from './recognise.js';
import type { Furniture, Selection, SelectOptions } from './selection.js';

export function selectContent(page: Page, { select, exclude, raw, generators = true }: SelectOptions): Selection {
  const { dom } = page;
  const generator = generators ? recogniseGenerator(page) : undefined;
  const leftOut = new Map<Element, Furniture>(generator && !raw ? generatorFurniture(dom, generator) : []);
  let roots = select === 'auto' && generator ? generatorRoots(dom, generator) : undefined;
  let selectedBy = `generator: ${generator?.name}`;
  if (select !== 'auto') {
    const matches = new Set(queryAll(dom.html, select));
    roots = [...matches].filter((match) => raw || !closest(match.parent, (ancestor) => matches.has(ancestor)));
    selectedBy = `selector: ${select}`;
  } else if (!roots) {
    const articles = dom.elements('article');
    const root = (page.kind === 'document' && (mainsOf(dom)[0] ?? (articles.length === 1 && articles[0]))) || dom.body;
    roots = [root];
    selectedBy = `landmark: ${describeElement(root)}`;
  }
  for (const root of raw ? [] : roots) {
    walk(root, (element) => {
      const kind = landmarkKind(element) ?? (/breadcrumb/i.test(element.className) ? 'menu' : undefined);
      if (kind) leftOut.set(element, kind);
      return !kind && element.holdsBlock;
    });
  }
  for (const selector of exclude) for (const element of queryAll(dom.html, selector)) leftOut.set(element, 'excluded');
  return { roots, leftOut, selectedBy, isListing: false, generator: generator?.name };
}
