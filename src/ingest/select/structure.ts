import { closest, contains, describeElement } from '../../page/dom.js';
import type { Page } from '../../page/page.js';
import { outermost } from '../../page/ranges.js';
import { measureBlock, type Block } from '../../semantics/blocks.js';
import { isContentLandmark, isMain } from '../../semantics/landmarks.js';
import { isListing } from '../../semantics/teasers.js';
import { leaveOutGuessed } from './guess.js';
import { MODEL } from './model.js';
import { judgeByName, leaveOutPlain } from './plain.js';
import { scopeOf } from './scope.js';
import type { Selection } from './selection.js';
import { headerOf, namesSite, styledTitleBefore } from './title.js';

/** Goes down the wrappers that hold all that is left, and stops at an `article`. */
function narrow(block: Block): Block {
  // Outside the landmarks, a picture that stands apart from all the text is the site's.
  const keepsImages = block.length === 0 || closest(block.element, isContentLandmark) !== undefined;
  const inner = block.children.find(
    ({ length, images }) => length === block.length && (!keepsImages || images === block.images),
  );
  if (!inner?.children.length || block.length + block.images === 0 || block.element.name === 'article') return block;
  if (/^(?:[oud]l|table|blockquote|figure|details|form|h\d|p|a)$/.test(inner.element.name)) return block;
  const narrowed = narrow(inner);
  // A landmark describes the content better than a mere wrapper inside it.
  return isMain(block.element) && !isContentLandmark(narrowed.element) ? block : narrowed;
}

/** Finds the content of any page: by its landmarks, then by its names, and last by a guess. `model` is for trying a new one. */
export function selectByStructure(page: Page, model = MODEL): Selection {
  const { body } = page.dom;
  if (page.kind === 'draft')
    return { roots: [body], leftOut: new Map(), selectedBy: 'density: body', isListing: isListing(measureBlock(body)) };
  const scope = scopeOf(page);
  const { top, title, leftOut } = scope;
  leaveOutPlain(scope, page.kind === 'document' ? undefined : judgeByName);
  if (page.kind === 'document') leaveOutGuessed(page, scope, model);
  const root = page.kind === 'document' ? narrow(top) : top;
  const { element } = root;
  const isOutside = title && !contains(top.element, title) && !namesSite(title, page);
  const styled = title || !isMain(top.element) ? undefined : styledTitleBefore(top.element, page, leftOut);
  return {
    roots: outermost([...(isOutside ? headerOf(title, element, leftOut) : styled ? [styled] : []), element]),
    leftOut,
    selectedBy: `${isContentLandmark(element) ? 'landmark' : 'density'}: ${describeElement(element)}`,
    isThread: scope.posts.size > 0 || scope.isDiscussion,
    isProduct: scope.isProduct,
    isListing: scope.posts.size === 0 && isListing(root),
  };
}
