import { compile, type Options } from 'css-select';
import { messageOf, UsageError } from '../common/errors.js';
import { attribute, isElement, textOf, walk, type Element, type Node } from './dom.js';

export type Matcher = (element: Element) => boolean;

const adapter: NonNullable<Options<Node, Element>['adapter']> = {
  isTag: isElement,
  getAttributeValue: attribute,
  hasAttrib: (element, name) => attribute(element, name) !== undefined,
  getChildren: (node) => (isElement(node) ? node.children : []),
  getName: (element) => element.name,
  getParent: (node) => node.parent ?? null,
  getSiblings: (node) => node.parent?.children ?? [node],
  getText: (node) => (isElement(node) ? textOf(node) : node.value),
  removeSubsets: (nodes) => nodes,
};

const matchers = new Map<string, Matcher>();

/** Compiles a CSS selector, once. A bad one is a usage error. */
export function matcherFor(selector: string): Matcher {
  let matcher = matchers.get(selector);
  if (matcher) return matcher;
  try {
    if (/^\s*(?:[>+~]|$)|[>+~]\s*$/.test(selector)) throw new Error('it is incomplete');
    matcher = compile<Node, Element>(selector, { adapter });
  } catch (error) {
    throw new UsageError(`"${selector}" is not a usable CSS selector: ${messageOf(error).trim()}.`, { cause: error });
  }
  matchers.set(selector, matcher);
  return matcher;
}

/** The root, if it matches, and each descendant that does, in source order. */
export function queryAll(root: Element, selector: string): Element[] {
  const matches = matcherFor(selector);
  const found = matches(root) ? [root] : [];
  walk(root, (element) => {
    if (matches(element)) found.push(element);
    return element.name !== 'template';
  });
  return found;
}
