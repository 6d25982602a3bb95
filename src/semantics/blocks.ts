import { visibleLength } from '../common/words.js';
import { attribute, hasAttribute, isBlank, isBlock, isHeading, keyword, NOT_PROSE, type Element } from '../page/dom.js';
import { diagramTextOf } from './diagrams.js';
import { drawnLinesOf } from './drawn-code.js';
import { drawnGridOf } from './tables/drawn.js';
import { isHidden } from './visibility.js';

/** A block of the page, with totals of what it holds. Lengths count visible characters. */
export interface Block {
  element: Element;
  parent: Block | undefined;
  /** Its place among its parent's children. */
  index: number;
  children: Block[];
  /** `''` until it is asked for. Read it with `shapeOf`. */
  shape: string;

  length: number;
  /** The part of `length` that lies in links and labels. */
  linked: number;
  /** The part of `length` that lies in unlinked runs as long as a sentence. */
  prose: number;
  links: number;
  headings: number;
  codeBlocks: number;
  headerCells: number;
  controls: number;
  images: number;
  /** `div`s that hold text: templates use many, authors few. */
  wrappers: number;
}

type Skipped = ReadonlyMap<Element, unknown>;

const SENTENCE_LENGTH = 60;
const MIN_DIAGRAM_MARKUP = 100;
const CONTROLS = new Set(['input', 'select', 'textarea', 'button']);
const TEXT_BLOCK = /^(?:p|h\d|pre|td|th|dt)$/;

/** Whether a block's inline children stand by themselves, as buttons and badges do, rather than in a sentence. */
const isTray = (element: Element): boolean =>
  !TEXT_BLOCK.test(element.name) && element.children.every((child) => child.type === 'element' || isBlank(child));

function addTotals(to: Block, from: Block, sign: 1 | -1): void {
  to.length += sign * from.length;
  to.linked += sign * from.linked;
  to.prose += sign * from.prose;
  to.links += sign * from.links;
  to.headings += sign * from.headings;
  to.codeBlocks += sign * from.codeBlocks;
  to.headerCells += sign * from.headerCells;
  to.controls += sign * from.controls;
  to.images += sign * from.images;
  to.wrappers += sign * from.wrappers;
}

function isLink(element: Element, block: Block): boolean {
  if (element.name !== 'a') return element.name === 'label';
  const href = attribute(element, 'href');
  // A heading's link to itself is still a heading's text.
  return href !== undefined && !(href.startsWith('#') && isHeading(block.element));
}

const isControl = ({ name, holdsBlock }: Element): boolean => name === 'select' || (!holdsBlock && CONTROLS.has(name));

const isUnread = (element: Element): boolean =>
  NOT_PROSE.has(element.name) || element.name === 'dialog' || isHidden(element);

function stillWanted(element: Element, wanted: number, skipped: Skipped | undefined): number {
  for (const child of element.children) {
    if (wanted <= 0) break;
    if (child.type === 'text') wanted -= visibleLength(child.value);
    else if (!isUnread(child) && !isControl(child) && !skipped?.has(child))
      wanted = stillWanted(child, wanted, skipped);
  }
  return wanted;
}

/** Whether an element's block would have this length. Unlike measuring, it reads no further than it must. */
export const holdsAtLeast = (element: Element, length: number, skipped?: Skipped): boolean =>
  stillWanted(element, length, skipped) <= 0;

/** Adds what an element holds to its block, and returns the length of the unlinked text that is the block's own. */
function gather(element: Element, block: Block, inLink: boolean, skipped?: Skipped): number {
  let inTray = element === block.element ? undefined : false;
  let own = 0;
  for (const child of element.children) {
    if (child.type === 'text') {
      const length = visibleLength(child.value);
      block.length += length;
      if (inLink) block.linked += length;
      else own += length;
      continue;
    }
    const { name } = child;
    if (name === 'svg' && child.end - child.start > MIN_DIAGRAM_MARKUP && diagramTextOf(child)) block.images++;
    if (isUnread(child) || skipped?.has(child)) continue;
    if (isControl(child)) {
      if (keyword(child, 'type') !== 'hidden') block.controls++;
      continue;
    }
    const links = isLink(child, block);
    if (
      isBlock(child) ||
      child.holdsBlock ||
      (child.className && child.children.length > 0 && (inTray ??= isTray(element)))
    ) {
      const inner = measure(child, block, inLink || links, skipped);
      if (links) inner.links++;
      // Empty markup has no say in anything.
      if (inner.length + inner.images + inner.controls + inner.links === 0) continue;
      block.children.push(inner);
      addTotals(block, inner, 1);
    } else {
      if (links) block.links++;
      else if (name === 'img') block.images++;
      own += gather(child, block, inLink || links, skipped);
    }
  }
  return own;
}

function measure(element: Element, parent: Block | undefined, inLink: boolean, skipped?: Skipped): Block {
  const { name } = element;
  const block: Block = {
    element,
    parent,
    index: parent?.children.length ?? 0,
    children: [],
    shape: '',

    length: 0,
    linked: 0,
    prose: 0,
    links: 0,
    headings: isHeading(element) ? 1 : 0,
    codeBlocks: name === 'pre' ? 1 : 0,
    headerCells: name === 'th' ? 1 : 0,
    controls: 0,
    images: 0,
    wrappers: 0,
  };
  const own = gather(element, block, inLink, skipped);
  if (own >= SENTENCE_LENGTH) block.prose += own;
  if (name === 'div' && block.length > 0) block.wrappers++;
  if (block.length > 0 && drawnLinesOf(element)) block.codeBlocks++;
  else if (block.length > 0 && block.headings === 0 && drawnGridOf(element)?.headerRows) block.headerCells++;
  else if (name !== 'pre') return block;
  block.children = [];

  return block;
}

/** Measures an element and every block in it, in one pass. */
export function measureBlock(element: Element, skipped?: Skipped): Block {
  const isLinked = element.name === 'a' && hasAttribute(element, 'href');
  const block = measure(element, undefined, isLinked, skipped);
  if (isLinked) block.links++;
  return block;
}

/** Takes what a block holds out of its own totals and its ancestors'. */
export function discount(block: Block): void {
  for (let ancestor = block.parent; ancestor; ancestor = ancestor.parent) addTotals(ancestor, block, -1);
  addTotals(block, block, -1);
  block.children = [];
}

export const linkShare = ({ length, linked }: Block): number => linked / (length || 1);

export const proseShare = ({ length, prose }: Block): number => prose / (length || 1);

/** Whether a block holds a code block or a data table, which no template adds. */
export const holdsReference = ({ codeBlocks, headerCells }: Block): boolean => codeBlocks + headerCells > 0;

/** The heading that a block's text starts with. */
export function openingHeading(block: Block | undefined): Block | undefined {
  while (block?.headings && !isHeading(block.element)) block = block.children.find(({ length }) => length > 0);
  return block?.headings ? block : undefined;
}

/** These classes tell of an item's place in its list. */
const POSITION = /^(?:\s*(?:even|odd|first|last|active)(?!\S))+/i;

/** Blocks that come from one template have the same shape. */
export const shapeOf = (block: Block): string =>
  (block.shape ||= `${block.element.name}.${/[^\s\d]+/.exec(block.element.className.replace(POSITION, ''))?.[0] ?? ''}`);

/** Whether a block stands in a running text, with two paragraphs or more close by. */
export function isAmongParagraphs(block: Block): boolean {
  const { parent, index } = block;
  const isParagraph = (other: Block): boolean => other !== block && other.prose > 0 && other.children.length === 0;
  return (parent?.children.slice(Math.max(0, index - 3), index + 4).filter(isParagraph).length ?? 0) >= 2;
}
