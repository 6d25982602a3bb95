import { closest, contains, type Document, type Element } from '../../page/dom.js';
import type { Page } from '../../page/page.js';
import { queryAll } from '../../page/query.js';
import { leaveOutFrame } from './furniture.js';
import { selectByStructure } from './structure.js';
import type { Generator } from './generators.js';
import { isListingContainer } from './listing.js';
import { outline } from './outline.js';
import { generatorContent, generatorFurniture, recogniseGenerator } from './recognise.js';
import type { Selection, SelectOptions } from './selection.js';
import { Survey } from './survey.js';

function selectByGenerator(dom: Document, generator: Generator): Selection | undefined {
  const content = generatorContent(dom, generator);
  if (!content) return undefined;
  const { container, roots } = content;
  const leftOut = generatorFurniture(dom, generator, roots);
  for (const nav of dom.elements('nav')) {
    // A table of contents that is most of the page is the page.
    if (contains(container, nav) && nav.end - nav.start < (container.end - container.start) / 2)
      leftOut.set(nav, 'menu');
  }
  return {
    roots,
    leftOut,
    selectedBy: `generator: ${generator.name}`,
    isListing: isListingContainer(container, leftOut),
  };
}

function outermost(elements: Element[]): Element[] {
  const all = new Set(elements);
  return elements.filter((element) => !closest(element.parent, (ancestor) => all.has(ancestor)));
}

/** The user has said what the content is, so only what is plainly the site's is taken out of it. */
function furnitureIn(roots: Element[], page: Page, generator: Generator | undefined): Selection['leftOut'] {
  const leftOut: Selection['leftOut'] = generator ? generatorFurniture(page.dom, generator, roots) : new Map();
  for (const root of roots.filter(({ holdsBlock }) => holdsBlock)) {
    leaveOutFrame(new Survey(page, outline(root, leftOut), leftOut));
  }
  return leftOut;
}

/** Chooses a page's content. */
export function selectContent(page: Page, { select, exclude, raw, generators = true }: SelectOptions): Selection {
  const { dom } = page;
  const generator = generators ? recogniseGenerator(page) : undefined;
  const selection = (generator && selectByGenerator(dom, generator)) ?? selectByStructure(page);
  selection.generator = generator?.name;

  if (select !== 'auto') {
    const matches = queryAll(dom.html, select);
    selection.roots = raw ? matches : outermost(matches);
    selection.selectedBy = `selector: ${select}`;
    if (!raw) selection.leftOut = furnitureIn(selection.roots, page, generator);
  }
  if (raw) selection.leftOut.clear();
  for (const selector of exclude) {
    for (const element of queryAll(dom.html, selector)) selection.leftOut.set(element, 'excluded');
  }
  return selection;
}
