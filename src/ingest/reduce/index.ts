import type { Page } from '../../page/page.js';
import type { Selection } from '../select/selection.js';
import * as blocks from './handlers/blocks.js';
import * as embedded from './handlers/embedded.js';
import * as phrasing from './handlers/phrasing.js';
import { looseCell, looseRow, table } from './handlers/table.js';
import { division, readWidget } from './handlers/widgets.js';
import { Reducer, type Handler, type ReduceOptions } from './reducer.js';
import type { DropKind, ReducedElement, ReducedNode, Reduction } from './tree.js';

const dropAs =
  (kind: DropKind): Handler =>
  (element, reducer) =>
    reducer.drop(kind, element);

function handlerTable(entries: [names: string, handler: Handler][]): Map<string, Handler> {
  return new Map(entries.flatMap(([names, handler]) => names.split(' ').map((name) => [name, handler] as const)));
}

/** What any converter does. Other elements give way to their children. */
const PLAIN = handlerTable([
  ['h1 h2 h3 h4 h5 h6', blocks.heading],
  ['blockquote', blocks.quote],
  ['ul ol menu dir', blocks.list],
  ['li', blocks.item],
  ['dt', blocks.term],
  ['dd', blocks.definition],
  ['hr', blocks.rule],
  ['pre xmp listing plaintext', blocks.preformatted],
  ['table', table],
  ['tr', looseRow],
  ['td th', looseCell],
  ['a', phrasing.link],
  ['strong b', phrasing.emphasis('strong', '**')],
  ['em i', phrasing.emphasis('em', '*')],
  ['del s strike', phrasing.emphasis('del', '~~')],
  ['code kbd samp tt', phrasing.inlineCode],
  ['sup sub', phrasing.script],
  ['q', phrasing.quotation],
  ['br', phrasing.lineBreak],
  ['img', embedded.image],
  ['video audio iframe canvas object embed', embedded.player],
  ['script style noembed noframes', dropAs('script')],
]);

const CAREFUL = new Map([
  ...PLAIN,
  ...handlerTable([
    ['script', phrasing.scriptElement],
    ['title head', dropAs('script')],
    ['template', dropAs('script')],
    ['p', blocks.paragraph],
    ['div section figure', division],
    ['noscript', embedded.noscript],
    ['svg', embedded.drawing],
    ['map', embedded.imageMap],
    ['amp-img', embedded.image],
    ['rp', dropAs('decoration')],
    ['small', phrasing.small],
    ['ruby', phrasing.ruby],
    ['select datalist dialog', dropAs('control')],
    ['textarea', blocks.textarea],
    ['button', phrasing.button],
    ['input', phrasing.boxed],
    ['label', phrasing.boxed],
    ['math m:math mml:math', phrasing.math],
  ]),
]);

/** A rule at either end only set the content apart from a menu, and at the top it would be a chunk by itself. */
function trimRules(tree: ReducedElement): void {
  const isContent = (node: ReducedNode): boolean => node.type === 'text' || node.tagName !== 'hr';
  const { children } = tree;
  children.length = children.findLastIndex(isContent) + 1;
  children.splice(0, children.findIndex(isContent));
}

/** Copies the selection into a small, regular hast tree, and records what it drops and repairs on the way. */
export function reduce(page: Page, selection: Selection, options: ReduceOptions): Reduction {
  const reducer = options.raw
    ? new Reducer(page, selection, options, PLAIN)
    : new Reducer(page, selection, options, CAREFUL, readWidget);
  for (const root of selection.roots) {
    const kind = selection.leftOut.get(root)?.kind;
    reducer.builder.block = root;
    if (kind) reducer.drop(kind, root);
    else if (root.name === 'noscript' || root.name === 'dialog') reducer.block(root);
    else reducer.content(root);
    reducer.builder.endLine();
  }
  if (!options.raw && page.kind !== 'draft') trimRules(reducer.reduction.tree);
  return reducer.reduction;
}
