import { cached, rememberLast } from '../common/remember.js';
import { contains, type Document, type Element } from '../page/dom.js';
import type { Page } from '../page/page.js';
import { matcherFor } from '../page/query.js';
import { PLATFORMS } from './index.js';
import type { Boilerplate, Platform } from './platform.js';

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
  return cached(finders, selectors, () => selectors.split(', ').map(finderFor)).flatMap((finder) => finder(dom));
}

const platformBySign = rememberLast((dom: Document) => PLATFORMS.find(({ sign }) => find(dom, sign).length > 0));

export function platformOf({ dom, meta }: Page): Platform | undefined {
  const declared = meta.named.get('generator') ?? [];
  return (
    PLATFORMS.find((generator) => declared.some(({ value }) => generator.meta?.test(value))) ?? platformBySign(dom)
  );
}

/** The generator's container with its title and notes. Nothing when the page has no such container, or several. */
export function generatorContent(
  dom: Document,
  { content = [], title, notes }: Platform,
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

export function generatorBoilerplate(
  dom: Document,
  { boilerplate = {} }: Platform,
  roots: Element[],
): Map<Element, Boilerplate> {
  const leftOut = new Map<Element, Boilerplate>();
  for (const [selector, kind] of Object.entries(boilerplate)) {
    for (const element of find(dom, selector)) {
      if (roots.some((root) => root !== element && contains(root, element))) leftOut.set(element, kind);
    }
  }
  return leftOut;
}
