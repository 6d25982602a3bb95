// Word Online and Quill write nested lists flat, and give each item's level on the item.
import { attribute, type Element, type Node } from '../../page/dom.js';
import { reducedElement, type ReducedElement, type ReducedNode } from './tree.js';

/** Quill writes every list as an `ol`, and gives its kind on each item. */
export const isUnnumbered = (node: Node): boolean =>
  node.type === 'text' || /^(?:bullet|(?:un)?checked)$/.test(attribute(node, 'data-list') ?? '');

/** From 1, or 0 for an item that states none. */
function statedLevelOf(item: Element): number {
  const indent = item.className && /\bql-indent-(\d)/.exec(item.className)?.[1];
  return indent ? Number(indent) + 1 : Number(attribute(item, 'data-aria-level')?.[0]) || 0;
}

const isNamed = (node: ReducedNode | undefined, ...names: string[]): node is ReducedElement =>
  node?.type === 'element' && names.includes(node.tagName);

/** Adds an item to the list that ends the blocks, at its level, or starts a list there. */
function place(item: ReducedElement, tagName: string, blocks: ReducedNode[], written: ReducedElement): void {
  const list = blocks.at(-1);
  const last = isNamed(list, 'ul', 'ol') ? list.children.at(-1) : undefined;
  if (isNamed(last, 'li') && (statedLevelOf(last.source) || 1) < statedLevelOf(item.source)) {
    (list as ReducedElement).end = last.end = item.end;
    place(item, tagName, last.children, written);
  } else if (isNamed(list, tagName)) {
    list.end = item.end;
    list.children.push(item);
  } else {
    const started = reducedElement(tagName, written.source, item.properties, [item]);
    if (item !== written.children[0]) started.start = item.start;
    started.end = item.end;
    blocks.push(started);
  }
}

/** Nests the items of the list that ends the blocks, if they state their levels. They may go on with the list before it. */
export function nestByLevel(source: Element, blocks: ReducedNode[]): void {
  const list = blocks.at(-1);
  if (list?.type !== 'element' || list.source !== source) return;
  if (!list.children.some((item) => item.type === 'element' && statedLevelOf(item.source) > 0)) return;
  const items = list.children.filter((item) => isNamed(item, 'li'));
  if (items.length < list.children.length) return;
  blocks.pop();
  if (items[0]!.properties.start === undefined) items[0]!.properties = list.properties;
  for (const item of items) place(item, isUnnumbered(item.source) ? 'ul' : list.tagName, blocks, list);
}
