import { groupBy, sum } from '../common/group.js';
import {
  attribute,
  closest,
  findElement,
  findFrom,
  isBlank,
  isHeading,
  keyword,
  NOT_PROSE,
  textOf,
  type Element,
} from '../page/dom.js';
import { holdsAtLeast, linkShare, measureBlock, openingHeading, shapeOf, type Block } from './blocks.js';
import { hintsOf, SECTION } from './lexicon/hints.js';
import { isPrice } from './products.js';

const MIN_TEASERS = 3;
const MAX_TEASER = 800;
/** Of a teaser whose heading is no link, and that is known by its picture or its price. */
const MAX_CARD = 400;
const MIN_LINKS = 5;
/** The characters that describe a link in a table of contents. */
const MAX_ENTRY = 80;
/** A listing may be introduced by this many characters. */
const MAX_INTRODUCTION = 1500;

function hasLinkedHeading(block: Block): boolean {
  if (block.headings === 0) return false;
  return block.children.length === 0 ? linkShare(block) > 0.8 : block.children.some(hasLinkedHeading);
}

const isLinkedPicture = ({ name, parent }: Element): boolean =>
  name === 'img' && parent!.name === 'a' && !/^#|\.(?:png|jpe?g|gif|svg|webp)$/.test(keyword(parent!, 'href'));

/** A card that stands for another page. A footnote's mark, a button or an accordion makes none. */
export function isTeaser(block: Block): boolean {
  if (block.links === 0 || block.length < 3 || block.codeBlocks > 0 || block.element.name === 'p') return false;
  return (
    looksLikeCard(block) &&
    !findFrom(block.element, ({ name }) => name === 'details') &&
    (findFrom(block.element, leadsAway) ?? closest(block.element, leadsAway)) !== undefined
  );
}

/** An h2 of the page's own, with a subheading under it. */
function isTitledSection(block: Block): boolean {
  const heading = block.headings > 1 ? openingHeading(block) : undefined;
  return heading?.element.name === 'h2' && heading.linked === 0;
}

function looksLikeCard(block: Block): boolean {
  if (block.length < MAX_TEASER && isTitledSection(block)) return false;
  if (block.length < MAX_TEASER && block.headings <= 2 && hasLinkedHeading(block)) return true;
  const hasParts = block.children.length > 0 || block.element.children.length > 1;
  if (block.length < MAX_CARD && hasParts && linkShare(block) > 0.3 && isPrice(textOf(block.element))) return true;
  return (
    block.length < MAX_CARD &&
    block.images > 0 &&
    (linkShare(block) > 0.15 || findElement(block.element, isLinkedPicture) !== undefined)
  );
}

export const leadsAway = (element: Element): boolean =>
  element.name === 'a' && !(attribute(element, 'href') ?? '#').startsWith('#');

/** A card is a few wrappers around its title, and little markup. */
const CARD = { levels: 4, markup: 20_000 };

const mayBeCard = (element: Element): boolean =>
  element.end - element.start < CARD.markup && !(hintsOf(element) & SECTION) && !holdsAtLeast(element, MAX_CARD);

/** Whether a heading is the title of a teaser, and so opens no section of this page. */
export function titlesTeaser(heading: Element): boolean {
  // A heading that is a link to another page is one, however much follows it.
  const link = closest(heading, leadsAway) ?? findElement(heading, leadsAway);
  if (link && textOf(link).length >= textOf(heading).length * 0.8) return true;
  for (let card = heading.parent, level = 1; card?.parent && level < CARD.levels; card = card.parent, level++) {
    if (!mayBeCard(card)) return false;
    const block = measureBlock(card);
    if (block.headings > 1) return false;
    if (isTeaser(block)) return true;
  }
  return false;
}

const lengthOf = (blocks: Iterable<Block>): number => sum(blocks, ({ length }) => length);

/** The outermost blocks that are mostly a run of like teasers. */
export function findGrids(block: Block): Block[] {
  if (block.links < MIN_TEASERS) return [];
  const runs = groupBy(block.children.filter(isTeaser), shapeOf).values();
  const isGrid = [...runs].some((run) => run.length >= MIN_TEASERS && lengthOf(run) > block.length * 0.6);
  return isGrid ? [block] : block.children.flatMap(findGrids);
}

export const gridShare = (root: Block, grids: Iterable<Block>): number => lengthOf(grids) / (root.length || 1);

function startsWithLink(element: Element): boolean {
  const first = element.children.find((child) => !isBlank(child));
  if (first?.type !== 'element') return false;
  return first.name === 'a' ? attribute(first, 'href') !== undefined : startsWithLink(first);
}

/** The length of the links, and of the list entries that are a link and a few words about it. */
function entryLength(block: Block): number {
  const { element, length, linked, links, children } = block;
  if (links === 0) return 0;
  if (/^(?:li|dt|dd|tr)$/.test(element.name) && length - linked < MAX_ENTRY && startsWithLink(element)) return length;
  return linked + sum(children, (child) => entryLength(child) - child.linked);
}

export const isListing = (root: Block): boolean =>
  root.codeBlocks === 0 &&
  ((root.links >= MIN_LINKS && entryLength(root) > root.length * 0.6) || gridShare(root, findGrids(root)) > 0.6);

/**
 * Whether an element that has not been measured is plainly a text. It stops reading as soon as a run of text proves it,
 * by being longer than an introduction and than `minShare` of the element's source.
 */
export function readsAsText(container: Element, leftOut: ReadonlyMap<Element, unknown>, minShare = 0): boolean {
  const maxLead = Math.max(MAX_INTRODUCTION, (container.end - container.start) * minShare);
  let lead = 0;
  const read = (element: Element): boolean =>
    element.children.some((child) => {
      if (child.type === 'text') return (lead += child.value.trim().length) > maxLead;
      if (leftOut.has(child) || NOT_PROSE.has(child.name)) return false;
      const href = child.name === 'a' ? attribute(child, 'href') : undefined;
      if (href === undefined) return child.name === 'pre' || read(child);
      // A link pays for the few words around it, and a linked heading or card for its summary too.
      const opensTeaser = !href.startsWith('#') && (child.holdsBlock || isHeading(element));
      lead = Math.max(0, lead - (opensTeaser ? MAX_TEASER : MAX_ENTRY / 2));
      return false;
    });
  return read(container);
}
