import { contains, type Document, type Element } from '../../page/dom.js';
import type { Page } from '../../page/page.js';
import { matcherFor } from '../../page/query.js';
import { GENERATORS, type Generator } from './generators.js';
import type { Furniture } from './selection.js';

type Finder = (dom: Document) => Element[];

const LAST_PART = /(?:^|\s)([a-z][a-z\d]*)(?:#([\w-]+)|\.([\w-]+))?(?:\[.*\]|:not\(.*\))?$/;

/** Tries the selector only on elements that have the tag, and the id or class, of its last part. */
function finderFor(selector: string): Finder {
  const [, name = '', id, className] = LAST_PART.exec(selector) ?? [];
  // Following our own advice puts an <article> between a container and its children.
  const withArticle = [...selector.matchAll(/ > /g)].map(
    ({ index }) => `${selector.slice(0, index)} > article${selector.slice(index)}`,
  );
  const forms = [selector, ...withArticle].join(', ');
  return (dom) =>
    dom
      .elements(name)
      .filter(
        (element) =>
          (id === undefined || element.id === id) &&
          (className === undefined || element.className.includes(className)) &&
          matcherFor(forms)(element),
      );
}

const finders = new Map<string, Finder[]>();

function find(dom: Document, selectors: string | undefined): Element[] {
  if (selectors === undefined) return [];
  if (!finders.has(selectors)) finders.set(selectors, selectors.split(', ').map(finderFor));
  return finders.get(selectors)!.flatMap((finder) => finder(dom));
}

export function recogniseGenerator({ dom, meta }: Page): Generator | undefined {
  const declared = meta.named.get('generator') ?? [];
  return (
    GENERATORS.find((generator) => declared.some(({ value }) => generator.meta?.test(value))) ??
    GENERATORS.find(({ sign }) => find(dom, sign).length > 0)
  );
}

/** The generator's container with its title and notes. Nothing when the page has no such container, or several. */
export function generatorContent(
  dom: Document,
  { content = [], title, notes }: Generator,
): { container: Element; roots: Element[] } | undefined {
  for (const selector of content) {
    const [container, ...others] = find(dom, selector);
    if (!container || others.some((other) => !contains(container, other))) continue;
    const before = find(dom, title).filter((element) => element.end <= container.start);
    const after = find(dom, notes).filter((element) => element.start >= container.end);
    return { container, roots: [...before, container, ...after] };
  }
  return undefined;
}

export function generatorFurniture(
  dom: Document,
  { furniture = {} }: Generator,
  roots: Element[],
): Map<Element, Furniture> {
  const leftOut = new Map<Element, Furniture>();
  for (const [selector, kind] of Object.entries(furniture)) {
    for (const element of find(dom, selector)) {
      if (roots.some((root) => root !== element && contains(root, element))) leftOut.set(element, kind);
    }
  }
  return leftOut;
}
