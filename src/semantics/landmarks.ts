import { rememberLast } from '../common/remember.js';
import { isQuestion } from '../common/text.js';
import { closest, keyword, previousElement, textOf, type Document, type Element } from '../page/dom.js';
import type { Boilerplate } from '../platforms/platform.js';
import { linkShare, measureBlock } from './blocks.js';
import { hintsOf, SECTION } from './lexicon/hints.js';

const ROLES = new Map<string, Boilerplate>([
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

export const isMain = (element: Element): boolean => element.name === 'main' || keyword(element, 'role') === 'main';

export const isContentLandmark = (element: Element): boolean => element.name === 'article' || isMain(element);

const belongsToPage = (element: Element): boolean =>
  !closest(element.parent, (ancestor) => SECTIONING.has(ancestor.name) || isMain(ancestor));

const MAX_ANSWER_MARKUP = 5000;

/** Site builders make a question's answer of their dropdown, whose panel is a `nav`. It has few links. */
function holdsAnswer(nav: Element): boolean {
  const question = nav.end - nav.start < MAX_ANSWER_MARKUP ? previousElement(nav) : undefined;
  if (!question || question.end - question.start > MAX_ANSWER_MARKUP || !isQuestion(textOf(question))) return false;
  return linkShare(measureBlock(nav)) < 0.5;
}

/** The boilerplate that an element declares itself to be, by its tag or its role. */
export function landmarkKind(element: Element): Boilerplate | undefined {
  switch (element.name) {
    case 'nav':
      return holdsAnswer(element) ? undefined : 'menu';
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

/** A page has one main landmark and one h1, or a few by mistake. */
const A_FEW = 8;

export const mainsOf = rememberLast((dom: Document): Element[] =>
  [...new Set([...dom.elements('main'), ...dom.withRole.filter(isMain)])].slice(0, A_FEW),
);

export const isSectionElement = (element: Element): boolean =>
  element.name === 'section' || (hintsOf(element) & SECTION) !== 0;
