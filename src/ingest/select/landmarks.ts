import { closest, keyword, type Document, type Element } from '../../page/dom.js';
import type { Furniture } from './selection.js';

const ROLES = new Map<string, Furniture>([
  ['navigation', 'menu'],
  ['menu', 'menu'],
  ['menubar', 'menu'],
  ['search', 'form'],
  ['banner', 'banner'],
  ['contentinfo', 'footer'],
  ['dialog', 'banner'],
  ['alertdialog', 'banner'],
  ['complementary', 'sidebar'],
]);

const SECTIONING = new Set(['article', 'section', 'main', 'aside', 'blockquote', 'figure', 'details', 'td', 'li']);

const isMain = (element: Element): boolean => element.name === 'main' || keyword(element, 'role') === 'main';

export const isContentLandmark = (element: Element): boolean => element.name === 'article' || isMain(element);

const belongsToPage = (element: Element): boolean =>
  !closest(element.parent, (ancestor) => SECTIONING.has(ancestor.name) || isMain(ancestor));

/** The furniture that an element declares itself to be, by its tag or its role. */
export function landmarkKind(element: Element): Furniture | undefined {
  switch (element.name) {
    case 'nav':
      return 'menu';
    case 'search':
      return 'form';
    case 'header':
      return belongsToPage(element) ? 'banner' : undefined;
    case 'footer':
      return belongsToPage(element) ? 'footer' : undefined;
    default:
      return element.attributes.length > 0 ? ROLES.get(keyword(element, 'role')) : undefined;
  }
}

/** A page has one main landmark, or a few by mistake. */
const MAX_MAINS = 8;
const mainsByPage = new WeakMap<Document, Element[]>();

export function mainsOf(dom: Document): Element[] {
  let mains = mainsByPage.get(dom);
  if (!mains) {
    mains = [...new Set([...dom.elements('main'), ...dom.withRole.filter(isMain)])].slice(0, MAX_MAINS);
    mainsByPage.set(dom, mains);
  }
  return mains;
}
