import { contains, describeElement, type Document } from '../../page/dom.js';
import type { Page } from '../../page/page.js';
import { leaveOutAppendices, leaveOutClutter, leaveOutCopies, leaveOutNamedLinks } from './clutter.js';
import { leaveOutCompanions, leaveOutFrame } from './furniture.js';
import { isContentLandmark } from './landmarks.js';
import { isListing } from './listing.js';
import { outline, type Block } from './outline.js';
import { landmarkOf, narrowAuthored, narrowTemplate } from './root.js';
import type { Selection } from './selection.js';
import { Survey } from './survey.js';

/** The body or, where scripts build the page, the copy of it that is served to crawlers in a `noscript`. */
function servedContent(dom: Document): Block {
  const body = outline(dom.body);
  if (body.prose > 500) return body;
  const copies = dom
    .elements('noscript')
    .filter(({ holdsBlock }) => holdsBlock)
    .map((noscript) => outline(noscript));
  return copies.find(({ length }) => length > Math.max(400, body.length * 2)) ?? body;
}

/** Documentation, and pages with little markup, where whatever stands in the content was put there by its author. */
const isAuthored = (content: Block, pageLength: number, dom: Document): boolean =>
  content.codeBlocks > 1 ||
  dom.elements('code').length >= 12 ||
  content.length > pageLength * 0.98 ||
  content.wrappers < 10 ||
  dom.elements('div').length < 70;

function findRoot(survey: Survey, { dom, kind }: Page): Block {
  if (kind === 'draft') return survey.top;
  const pageLength = survey.top.length;
  leaveOutFrame(survey);
  leaveOutCompanions(survey);
  const landmark = landmarkOf(survey);
  const start = landmark ?? survey.top;
  if (isAuthored(start, pageLength, dom)) {
    const root = kind === 'fragment' ? survey.top : narrowAuthored(start, survey.title, landmark !== undefined);
    leaveOutNamedLinks(survey, root);
    return root;
  }
  leaveOutAppendices(survey, dom);
  const root = narrowTemplate(start, survey.title);
  leaveOutClutter(survey, root, dom);
  leaveOutCopies(survey, root);
  return root;
}

/** Finds the content of any page from its landmarks, its names and the density of its text and links. */
export function selectByStructure(page: Page): Selection {
  const survey = new Survey(page, servedContent(page.dom));
  const root = findRoot(survey, page);
  const title = survey.title?.element;
  const roots = [root.element];
  if (title && !contains(root.element, title)) roots[title.start < root.element.start ? 'unshift' : 'push'](title);
  const method = isContentLandmark(root.element) ? 'landmark' : 'density';
  return {
    roots,
    leftOut: new Map([...survey.leftOut].filter(([element]) => contains(root.element, element))),
    selectedBy: `${method}: ${describeElement(root.element)}`,
    isListing: isListing(root),
  };
}
