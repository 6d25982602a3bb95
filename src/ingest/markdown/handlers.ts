import type { Element as HastElement } from 'hast';
import type { Heading, ListItem, PhrasingContent, RootContent, TableCell, TableRow } from 'mdast';
import type { Options } from 'rehype-remark';
import { wordsOf, type ReducedElement, type ReducedNode } from '../reduce/tree.js';
import { isSettled, settleAttention } from './attention.js';
import { settleLineStarts } from './line-starts.js';

type Handle = NonNullable<NonNullable<Options['handlers']>[string]>;
export type State = Parameters<Handle>[0];
type Handler = (state: State, node: ReducedElement) => RootContent | RootContent[] | undefined;

// A reduced element is a hast element with more fields, and its regular shape decides what its children become.
export const convertChildren = <T extends RootContent = RootContent>(state: State, node: ReducedElement): T[] =>
  state.all(node as unknown as HastElement) as T[];

function affixed(state: State, node: ReducedElement): PhrasingContent[] {
  const children = convertChildren<PhrasingContent>(state, node);
  const [open, close] = node.properties.affix ?? [];
  if (open) children.unshift({ type: 'text', value: open });
  if (close) children.push({ type: 'text', value: close });
  return children;
}

function line(state: State, node: ReducedElement): PhrasingContent[] {
  const children = affixed(state, node);
  return isSettled(children) ? children : settleAttention(children);
}

const heading: Handler = (state, origin) => ({
  type: 'heading',
  depth: Number(origin.tagName[1]) as Heading['depth'],
  children: line(state, origin),
  data: { origin },
});

/** Authors also put things between a list's items. A sub-list joins the item before it, and the rest ends the list. */
const list: Handler = (state, origin) => {
  const ordered = origin.tagName === 'ol';
  let number = origin.properties.start ?? 1;
  const blocks: RootContent[] = [];
  let items: ListItem[] | undefined;
  for (const child of convertChildren(state, origin)) {
    if (child.type === 'listItem') {
      const value = ordered ? child.data?.origin?.properties.start : undefined;
      if (value !== undefined && value !== number) [items, number] = [undefined, value];
      if (!items)
        blocks.push({
          type: 'list',
          ordered,
          start: ordered ? number : null,
          children: (items = []),
          data: { origin },
        });
      items.push(child);
      number++;
    } else if (child.type === 'list' && items) items.at(-1)!.children.push(child);
    else {
      blocks.push(child);
      items = undefined;
    }
  }
  return blocks;
};

/** A table's code span can't hold `\|`: one backslash is eaten, and two leave the pipe to end the cell. */
function uncodePipes(nodes: ReducedNode[]): void {
  for (const [index, node] of nodes.entries()) {
    if (node.type === 'text') continue;
    if (node.tagName !== 'code') uncodePipes(node.children);
    else if (wordsOf(node).includes('\\|')) nodes[index] = node.children[0]!;
  }
}

const table: Handler = (state, origin) => {
  const converted = new Map<ReducedElement, TableCell>();
  const cellOf = (cell: ReducedElement): TableCell => {
    uncodePipes(cell.children);
    const node = converted.get(cell) ?? { type: 'tableCell', children: line(state, cell) };
    converted.set(cell, node);
    return node;
  };
  const rows = (origin.children as ReducedElement[]).map((row): TableRow => ({
    type: 'tableRow',
    children: (row.children as ReducedElement[]).map(cellOf),
    data: { origin: row },
  }));
  // Markdown requires a header row. An empty one does not pass a row of data off as the columns' names.
  if (!origin.properties.headerRows)
    rows.unshift({ type: 'tableRow', children: rows[0]!.children.map(() => ({ type: 'tableCell', children: [] })) });
  return { type: 'table', children: rows, data: { origin } };
};

const player: Handler = (_state, { properties: { src, title } }) => {
  const text = { type: 'text', value: title! } as const;
  return src ? { type: 'link', url: src, children: [text] } : text;
};

const HANDLERS: Record<string, Handler> = {
  h1: heading,
  h2: heading,
  h3: heading,
  h4: heading,
  h5: heading,
  h6: heading,
  p: (state, origin) => ({ type: 'paragraph', children: line(state, origin), data: { origin } }),
  pre: (_state, origin) => ({
    type: 'code',
    lang: origin.properties.language ?? null,
    value: wordsOf(origin),
    data: { origin },
  }),
  blockquote: (state, node) => ({
    type: 'blockquote',
    children: convertChildren<ListItem['children'][number]>(state, node),
  }),
  ul: list,
  ol: list,
  li: (state, node) => ({
    type: 'listItem',
    children: convertChildren<ListItem['children'][number]>(state, node),
    data: { origin: node },
  }),
  dd: (state, node) => ({ type: 'indentedDefinition', children: convertChildren(state, node) }),
  'marked-blocks': (state, node) => ({
    type: 'markedBlocks',
    affix: node.properties.affix!,
    children: convertChildren(state, node),
  }),
  table,
  a: (state, node) => ({
    type: 'link',
    url: node.properties.href!,
    children: convertChildren<PhrasingContent>(state, node),
  }),
  img: (_state, origin) => ({
    type: 'image',
    url: origin.properties.src!,
    alt: origin.properties.alt!,
    data: { origin },
  }),
  player,
  code: (_state, node) => ({ type: 'inlineCode', value: wordsOf(node) }),
  math: (_state, node) => ({ type: 'inlineMath', value: wordsOf(node) }),
  sup: affixed,
  sub: affixed,
  q: affixed,
};

const CAREFUL: Record<string, Handler> = {
  ...HANDLERS,
  p: (state, origin) => ({ type: 'paragraph', children: settleLineStarts(line(state, origin)), data: { origin } }),
};

/** They replace rehype-remark's own where those lose content or search for what `reduce` has already settled. */
export const handlersFor = (raw: boolean) => (raw ? HANDLERS : CAREFUL) as unknown as Options['handlers'];
