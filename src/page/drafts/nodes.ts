// The nodes that dialects add to mdast, and the makers of those that several of them need.
import type { Element } from 'hast';
import type { Code, InlineCode, Node, Parent, RootContent, Text } from 'mdast';
import type { Range } from '../ranges.js';
import { changedLinesOf } from './changed-lines.js';

export type Attributes = Record<string, string | undefined>;

/** An element that Markdown has no node for. With an empty name, only its children. */
export interface Box extends Parent {
  type: 'box';
  tagName: string;
  attributes: Attributes;
}

/** One tag of HTML, of a component or of a shortcode. Tags are paired when the tree is built, as in a browser. */
export interface DraftTag extends Node {
  type: 'draftTag';
  kind: 'start' | 'end' | 'empty';
  tagName: string;
  /** The component that the element stands for, whose end tag alone ends it. */
  component?: string;
  attributes: Attributes;
}

interface DraftComment extends Node {
  type: 'draftComment';
  value: string;
}

/** Nodes that are made only as they are written out, so that those of a whole draft are never in memory together. */
export interface Deferred extends Node {
  type: 'deferred';
  read(): RootContent[];
}

interface DraftContent {
  deferred: Deferred;
  box: Box;
  draftTag: DraftTag;
  draftComment: DraftComment;
}

declare module 'mdast' {
  interface RootContentMap extends DraftContent {}
  interface PhrasingContentMap extends DraftContent {}
}

/** A text with the place where it is written. */
export interface Written extends Range {
  value: string;
}

/** Stands in the text for a value that only the build knows. */
export const UNKNOWN = '…';

/** Only offsets are read, but unist drops a point that has no line or column. */
export const positionOf = ({ start, end }: Range): NonNullable<Node['position']> => ({
  start: { line: 1, column: 1, offset: start },
  end: { line: 1, column: 1, offset: end },
});

export const rangeOf = ({ position }: Pick<Node, 'position'>): Range => ({
  start: position!.start.offset!,
  end: position!.end.offset!,
});

export const text = (value: string, at: Range): Text => ({ type: 'text', value, position: positionOf(at) });

export const comment = (value: string, at: Range): DraftComment => ({
  type: 'draftComment',
  value,
  position: positionOf(at),
});

export const box = (tagName: string, at: Range, children: RootContent[] = [], attributes: Attributes = {}): Box => ({
  type: 'box',
  tagName,
  attributes,
  children,
  position: positionOf(at),
});

/** The title of a note, a tab or a card. It is a legend, since a bold paragraph would pass for a disguised heading. */
export const title = (at: Range, children: RootContent[]): Box => box('legend', at, [box('strong', at, children)]);

export const formula = (tex: string, at: Range, tagName = 'span'): Box =>
  box(tagName, at, [text(`$${tex}$`, at)], { class: 'math' });

/** What keeps a generator from running an example, and VitePress's marks on lines. None of it is shown. */
const NOT_SHOWN =
  /\{%-? ?(?:end)?raw ?-?%\}|(?<=\{\{[<%])\/\*|\*\/(?=[>%]\}\})| ?(?:\/\/|#|<!--) \[!code [^\]\n]{1,40}\](?: -->)?/g;

/** Docusaurus takes these lines as orders, and leaves them out. */
const HIGHLIGHT_LINE = /^[ \t]*(?:\/\/|#|\{?\/\*|<!--) ?highlight-(?:next-line|start|end) ?(?:\*\/\}?|-->)?$\n?/gm;

const shownCode = (code: string): string =>
  /[{[][{%!]|highlight-/.test(code) ? code.replace(NOT_SHOWN, '').replace(HIGHLIGHT_LINE, '') : code;

const codeData = (code: Written): Code['data'] => ({ hChildren: [text(shownCode(code.value), code)] });

/** Writes changed lines as a highlighter does, for the reader of built pages to find. */
function listingData(code: Written, fenceInfo: string): Code['data'] {
  const lines = fenceInfo.includes('del=') || code.value.includes('[!code --') ? code.value.split('\n') : [];
  let start = code.start;
  const hChildren = changedLinesOf(lines, fenceInfo).flatMap((change, index): Element | [] => {
    const at = { start, end: Math.min(code.end, start + lines[index]!.length + 1) };
    start = at.end;
    const shown = shownCode(`${lines[index]}\n`);
    if (!shown) return [];
    return {
      type: 'element',
      tagName: 'span',
      properties: { class: `line ${change ?? ''}` },
      children: [text(shown, at)],
      position: positionOf(at),
    };
  });
  return hChildren.length > 0 ? { hChildren } : codeData(code);
}

export const codeBlock = (code: Written, lang: string | undefined, at: Range, fenceInfo = ''): Code => ({
  type: 'code',
  lang,
  value: '',
  data: listingData(code, fenceInfo),
  position: positionOf(at),
});

export const inlineCode = (code: Written, at: Range): InlineCode => ({
  type: 'inlineCode',
  value: code.value,
  data: codeData(code),
  position: positionOf(at),
});

export const wordsOf = (node: RootContent): string =>
  node.type === 'text' || node.type === 'inlineCode'
    ? node.value
    : 'children' in node
      ? node.children.map(wordsOf).join('')
      : '';
