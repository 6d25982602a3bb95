import { lastIndexAtMost } from '../common/sorted.js';
import { collapseSpace } from '../common/text.js';
import { startOf, type Range } from './ranges.js';
import { BLOCK, HEADING } from './tags.js';

export interface Text extends Range {
  readonly type: 'text';
  value: string;
  parent: Element;
}

export interface Element extends Range {
  readonly type: 'element';
  /** In lower case. */
  readonly name: string;
  /** From `tags.ts`. */
  readonly flags: number;
  parent: Element | undefined;
  children: Node[];
  /** `''` when absent. */
  id: string;
  /** `''` when absent. */
  className: string;
  /** The other attributes, as name, value, name, value. Read them with `attribute`. */
  attributes: readonly string[];
  /** One past the start tag. It equals `start` for an element that the parser implied, such as `tbody`. */
  startTagEnd: number;
  /** Whether a block element lies anywhere inside. */
  holdsBlock: boolean;
  /** What its classes say, or -1 until that is asked. Read it with `hintsOf`. */
  hints: number;
  /** The boilerplate that it is named as, or -1 until that is asked. Read it with `suspicionOf`. */
  suspicion: number;
}

export type Node = Element | Text;

export interface Comment extends Range {
  value: string;
  parent: Element;
}

/** A parsed page. Its lists are in source order, and leave out what lies in a `<template>`. */
export interface Document {
  html: Element;
  head: Element;
  body: Element;
  /** The source has no doctype, `html` or `head`. */
  isFragment: boolean;
  elements(name: string): readonly Element[];
  /** Elements that a `#fragment` can point at: those with an id, and `<a name>`. */
  anchors: readonly Element[];
  withRole: readonly Element[];
  comments: readonly Comment[];
}

export function attribute(element: Element, name: string): string | undefined {
  const { attributes } = element;
  for (let index = 0; index < attributes.length; index += 2) {
    if (attributes[index] === name) return attributes[index + 1];
  }
  if (name === 'id') return element.id || undefined;
  return name === 'class' ? element.className || undefined : undefined;
}

/** An attribute whose value ignores case and surrounding spaces, such as `role`, `rel` or `name`. `''` when absent. */
export const keyword = (element: Element, name: string): string => attribute(element, name)?.trim().toLowerCase() ?? '';

export const classesOf = (element: Element): string[] => element.className.match(/\S+/g) ?? [];

export const firstClassOf = (element: Element): string => /\S+/.exec(element.className)?.[0] ?? '';

export const hasClass = (element: Element, name: string): boolean =>
  element.className.includes(name) && classesOf(element).includes(name);

export const anchorNameOf = (element: Element): string =>
  element.id || (element.name === 'a' && attribute(element, 'name')) || '';

export type WithId = (id: string | undefined) => Element | undefined;

/** Finds the first element with an id. Most pages are never asked, so the index is made on first use. */
export function idFinder({ anchors }: Document): WithId {
  let byId: Map<string, Element> | undefined;
  return (id) =>
    id ? (byId ??= new Map(anchors.toReversed().map((anchor) => [anchor.id, anchor]))).get(id) : undefined;
}

export const isHeading = (element: Element): boolean => (element.flags & HEADING) !== 0;

export const isBlock = (element: Element): boolean => (element.flags & BLOCK) !== 0;

export const isElement = (node: Node): node is Element => node.type === 'element';

export const isBlank = (node: Node): boolean => node.type === 'text' && !/\S/.test(node.value);

export const childElements = (element: Element): Element[] => element.children.filter(isElement);

function siblingElement({ parent, start }: Element, step: 1 | -1): Element | undefined {
  const siblings = parent?.children ?? [];
  let index = step < 0 ? lastIndexAtMost(siblings, start - 1, startOf) : lastIndexAtMost(siblings, start, startOf) + 1;
  while (siblings[index]?.type === 'text') index += step;
  return siblings[index] as Element | undefined;
}

export const previousElement = (element: Element): Element | undefined => siblingElement(element, -1);
export const nextElement = (element: Element): Element | undefined => siblingElement(element, 1);

export function hasAttribute({ attributes }: Element, ...names: string[]): boolean {
  for (let index = 0; index < attributes.length; index += 2) if (names.includes(attributes[index]!)) return true;
  return false;
}

/** The element itself or its nearest ancestor that passes the test. */
export function closest(element: Element | undefined, test: (element: Element) => boolean): Element | undefined {
  while (element && !test(element)) element = element.parent;
  return element;
}

/** Whether `inner` is `outer` or lies inside it. */
export function contains(outer: Element, inner: Node): boolean {
  let node: Node | undefined = inner;
  while (node && node !== outer) node = node.parent;
  return node !== undefined;
}

/** The first descendant that passes the test. */
export function findElement(root: Element, test: (element: Element) => boolean): Element | undefined {
  for (const child of root.children) {
    if (child.type === 'text') continue;
    const found = test(child) ? child : findElement(child, test);
    if (found) return found;
  }
  return undefined;
}

/** The element itself or its first descendant that passes the test. */
export const findFrom = (root: Element, test: (element: Element) => boolean): Element | undefined =>
  test(root) ? root : findElement(root, test);

/** Visits each descendant in source order. Returning `false` skips what is inside it. */
export function walk(root: Element, visit: (element: Element) => boolean | void): void {
  for (const child of root.children) {
    if (child.type === 'element' && visit(child) !== false) walk(child, visit);
  }
}

/** Elements whose text is never shown as prose. */
export const NOT_PROSE = new Set([
  'script',
  'style',
  'template',
  'noscript',
  'svg',
  'iframe',
  'noembed',
  'noframes',
  'title',
]);

function gatherText(element: Element): string {
  let text = '';
  for (const child of element.children) {
    if (child.type === 'text') text += child.value;
    else if (NOT_PROSE.has(child.name)) continue;
    else if (isBlock(child) || child.name === 'br') text += ` ${gatherText(child)} `;
    else text += gatherText(child);
  }
  return text;
}

/** An element's words on one line, without scripts and with blocks kept apart. */
export const textOf = (element: Element): string => collapseSpace(gatherText(element)).trim();

/** A short selector that a person can recognise the element by, such as `div.body` or `main#content`. */
export function describeElement(element: Element): string {
  if (/^[a-z][a-zA-Z_-]*$/.test(element.id)) return `${element.name}#${element.id}`;
  const firstClass = firstClassOf(element);
  return firstClass ? `${element.name}.${firstClass}` : element.name;
}
