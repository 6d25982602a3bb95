import { attribute, contains, type Element } from '../../page/dom.js';
import { linkShare, shapeOf, weightOf, type Block } from './outline.js';
import type { Survey } from './survey.js';

/** What authors write. The content is never one of these alone, nor one of their siblings. */
const FLOW = /^(?:p|h\d|pre|dl|blockquote|figure|ul|ol|details)$/;
const CONTENT_NAME = /(?:entry|post|article|blog|story|main)[-_]*(?:content|body|text)/i;

function heaviest(blocks: Block[]): Block | undefined {
  let best: Block | undefined;
  for (const block of blocks) if (weightOf(block) > (best ? weightOf(best) : 0)) best = block;
  return best;
}

const isNamedContent = (element: Element): boolean =>
  element.name === 'article' ||
  attribute(element, 'itemprop') === 'articleBody' ||
  CONTENT_NAME.test(`${element.className} ${element.id}`);

/** Whether a sibling carries on what a block holds: the next section or post, or text beside it. */
function continues(sibling: Block, block: Block): boolean {
  const { name } = sibling.element;
  if (sibling === block || sibling.length === 0 || name === 'h1') return false;
  if (sibling.codeBlocks > 0) return true;
  if (FLOW.test(name) || name === 'table') return linkShare(sibling) < 0.5;
  return shapeOf(block) !== 'div.' && shapeOf(sibling) === shapeOf(block);
}

/** The main landmark, unless most of the content is elsewhere. */
export function landmarkOf({ top, mains, titledMain }: Survey): Block | undefined {
  const main = heaviest(mains);
  if (!main) return undefined;

  return weightOf(main) >= weightOf(top) * (main === titledMain ? 0.1 : 0.35) ? main : undefined;
}

/** Follows the weight down a template's wrappers, to the deepest one that still holds nearly all of it. */
export function narrowTemplate(from: Block, title: Block | undefined): Block {
  let root = from;
  for (let at = from; ;) {
    const next = heaviest(at.children);
    if (!next || FLOW.test(next.element.name) || at.children.some((sibling) => continues(sibling, next))) return root;
    const holdsTitle = title && contains(next.element, title.element);
    const share = isNamedContent(next.element) ? 0.55 : holdsTitle ? 0.85 : 0.92;
    if (weightOf(next) >= Math.max(weightOf(root) * share, weightOf(from) / 2)) root = next;
    if (root === next && holdsTitle && next.element.name === 'article' && next.wrappers < 40) return root;
    at = next;
  }
}

/** Narrows to a block only when all that is lost is links, labels around the content, or other pages' teasers. */
export function narrowAuthored(from: Block, title: Block | undefined, inLandmark: boolean): Block {
  const next = heaviest(from.children);
  if (!next || from.element.name === 'article' || FLOW.test(next.element.name) || next.element.name === 'table')
    return from;
  const isTitledArticle = next.element.name === 'article' && title && contains(next.element, title.element);
  const isLost = (sibling: Block): boolean => {
    if (sibling === next || sibling === title) return false;
    if (isTitledArticle && sibling.element.name === 'article' && sibling.links > 0)
      return weightOf(sibling) > weightOf(next) / 2;
    if (inLandmark) return sibling.length + sibling.images > 0;
    return (
      sibling.prose + sibling.headings + sibling.headerCells > 0 ||
      continues(sibling, next) ||
      weightOf(sibling) > weightOf(next) / 10
    );
  };
  const hasOwnContent =
    from.children.reduce((rest, child) => rest - child.length - child.images, from.length + from.images) > 0;
  const isEnclosing = next.children.length > 0 && !(next.element.name === 'section' && inLandmark);
  if (hasOwnContent || !isEnclosing || from.children.some(isLost)) return from;
  return narrowAuthored(next, title, inLandmark || next.element.name === 'main');
}
