import type { Element } from '../../page/dom.js';
import type { Range } from '../../page/ranges.js';
import type { Clutter } from '../../semantics/clutter.js';
import type { Grid } from '../../semantics/tables/grid.js';
import type { Omission } from '../select/selection.js';

export interface ReducedText {
  type: 'text';
  value: string;
}

export type Affix = readonly [open: string, close: string];

export interface ReducedProperties {
  href?: string;
  src?: string;
  alt?: string;
  title?: string;
  start?: number;
  language?: string;
  headerRows?: number;
  /** Plain-text notation around the children, such as `^(` and `)` for a superscript. */
  affix?: Affix;
  /** A paragraph made for loose text. It has no tag of its own in the source. */
  implied?: boolean;
}

/**
 * A hast element that knows where it came from. The tree is regular: an element holds either blocks or phrasing,
 * nothing is empty, and white space is collapsed and lies outside emphasis and links.
 */
export interface ReducedElement extends Range {
  type: 'element';
  tagName: string;
  properties: ReducedProperties;
  children: ReducedNode[];
  source: Element;
}

export type ReducedNode = ReducedElement | ReducedText;

export type DropKind = Omission['kind'] | Clutter | 'script';
export type RepairKind =
  'layout-table' | 'nested-table' | 'icon-cell' | 'linked-heading' | 'fence-hazard' | 'drawn-table' | 'drawn-code';

/** Something that the clean-up dropped or repaired. `textOf(element)` gives its text. */
export interface Change<Kind> {
  kind: Kind;
  element: Element;
}

export interface ReducedHeading {
  level: number;
  /** Empty for a heading with no text. */
  text: string;
  element: Element;
}

export interface Reduction {
  tree: ReducedElement;
  /** Those that `maxHeadingLevel` leaves, including those that a table cell flattens. */
  headings: ReducedHeading[];
  links: Element[];
  /** Video, audio, canvas and frames. */
  media: Element[];
  /** Data tables. Layout tables are in `repaired`. */
  tables: { element: Element; grid: Grid }[];
  dropped: Change<DropKind>[];
  repaired: Change<RepairKind>[];
}

export const NO_PROPERTIES: ReducedProperties = {};

export function reducedElement(
  tagName: string,
  source: Element,
  properties = NO_PROPERTIES,
  children: ReducedNode[] = [],
): ReducedElement {
  return { type: 'element', tagName, properties, children, source, start: source.start, end: source.end };
}

/** The words of a node, with an image standing for its `alt`. */
export function wordsOf(node: ReducedNode): string {
  if (node.type === 'text') return node.value;
  if (node.tagName === 'br') return ' ';
  let words = node.properties.alt ?? '';
  for (const child of node.children) words += wordsOf(child);
  const { affix } = node.properties;
  return affix ? affix[0] + words + affix[1] : words;
}

export const holdsLink = (node: ReducedNode): boolean =>
  node.type === 'element' && (node.tagName === 'a' || node.children.some(holdsLink));

/** The length of the words that are in a node's links. */
export function linkedLengthOf(node: ReducedNode): number {
  if (node.type === 'text') return 0;
  if (node.tagName === 'a') return wordsOf(node).length;
  let length = 0;
  for (const child of node.children) length += linkedLengthOf(child);
  return length;
}

export const linksIn = (node: ReducedNode): ReducedElement[] =>
  node.type === 'text' ? [] : node.tagName === 'a' ? [node] : node.children.flatMap(linksIn);
