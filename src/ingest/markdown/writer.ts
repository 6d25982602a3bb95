import type { Code, Heading, List, Nodes, PhrasingContent, RootContent, Table } from 'mdast';
import { LimitError, LIMITS } from '../../common/limits.js';
import { codeSpan, escapeAddress, escapeLineStart, escapeRawText, escapeText, fenceFor } from './escape.js';
import type {} from './mdast.js';
import type { Markdown, Span } from './source-map.js';

/** Merged cells repeat their text, so a small page can ask for more Markdown than any table within the limit has. */
const MAX_TABLE_CHARACTERS = LIMITS.tableCells * 64;

const opensWith = (list: List, type: string): boolean => list.children[0]?.children[0]?.type === type;

/** A list may follow its item's first line directly only if its own first line is an ordinary item. */
const canFollowTightly = (node: RootContent): boolean =>
  node.type === 'list' && (node.start ?? 1) === 1 && opensWith(node, 'paragraph');

/** Writes mdast as GitHub-flavoured Markdown, and notes where each block came from. */
export class MarkdownWriter {
  private text = '';
  private readonly map: Omit<Markdown, 'text'> = {
    blocks: [],
    groups: [],
    images: [],
    addressEnds: [],
    addressTotals: [],
  };
  /** What starts each new line: the indentation of lists and the marks of quotes. */
  private prefix = '';
  private atLineStart = true;
  private addressTotal = 0;
  inLink = false;
  inCell = false;

  /** A raw writer keeps a plain converter's faults: short fences, a fence on an item's first line, few escapes. */
  constructor(private readonly raw: boolean) {}

  write(nodes: RootContent[]): Markdown {
    this.blocks(nodes, false);
    return { text: this.text && `${this.text}\n`, ...this.map };
  }

  private newLine(blank: boolean): void {
    if (this.prefix === '') this.text += blank ? '\n\n' : '\n';
    else this.text += blank ? `\n${this.prefix.trimEnd()}\n${this.prefix}` : `\n${this.prefix}`;
  }

  private open(spans: Span[], node: Nodes): Span | undefined {
    const origin = node.data?.origin;
    const span = origin && { start: this.text.length, end: 0, origin };
    if (span) spans.push(span);
    return span;
  }

  private close(span: Span | undefined): void {
    if (span) span.end = this.text.length;
  }

  private blocks(nodes: RootContent[], inItem: boolean): void {
    let previous: RootContent | undefined;
    let alternate = false;
    for (const node of nodes) {
      // To a plain converter, links and emphasis are inline whatever they hold.
      const runsOn = node.type === 'markedBlocks' && previous?.type === 'markedBlocks';
      if (previous && !runsOn) this.newLine(!(inItem && previous.type === 'paragraph' && canFollowTightly(node)));
      // Two lists in a row stay two only if their markers differ.
      alternate = node.type === 'list' && previous?.type === 'list' && !alternate;
      this.block(node, alternate);
      previous = node;
    }
  }

  private indented(marker: string, indent: string, nodes: RootContent[], inItem = false): void {
    const outer = this.prefix;
    this.prefix += indent;
    // A splitter misses a fence that shares its line with a marker, and then takes the closing one for an opening.
    const first = nodes[0]?.type;
    if (inItem && !this.raw && (first === 'code' || first === 'thematicBreak')) {
      this.text += marker.trimEnd();
      this.newLine(false);
    } else this.text += marker;
    this.blocks(nodes, inItem);
    this.prefix = outer;
  }

  private block(node: RootContent, alternate: boolean): void {
    if (node.type === 'list') return this.list(node, alternate);
    if (node.type === 'table') return this.table(node);
    if (node.type === 'blockquote') return this.indented('> ', '> ', node.children);
    if (node.type === 'indentedDefinition') return this.indented(':   ', '    ', node.children);
    if (node.type === 'markedBlocks') {
      this.text += node.affix[0];
      this.blocks(node.children, false);
      this.text += node.affix[1];
      return;
    }
    const span = this.open(this.map.blocks, node);
    this.atLineStart = node.type === 'paragraph';
    if (node.type === 'paragraph') this.phrasing(node.children);
    else if (node.type === 'heading') this.heading(node);
    else if (node.type === 'code') this.code(node);
    else if (node.type === 'thematicBreak') this.text += '---';
    this.close(span);
  }

  private heading({ depth, children }: Heading): void {
    this.text += `${'#'.repeat(depth)} `;
    const last = children.at(-1);
    const signs = !this.raw && last?.type === 'text' ? /(?:^| )(#+)$/.exec(last.value)?.[1] : undefined;
    if (!signs || last?.type !== 'text') return this.phrasing(children);
    // Signs at the end of a heading would be read as its closing marks.
    this.phrasing([...children.slice(0, -1), { type: 'text', value: last.value.slice(0, -signs.length) }]);
    this.text += `\\${signs}`;
  }

  private code({ value, lang }: Code): void {
    const fence = this.raw ? '```' : fenceFor(value);
    // A splitter takes a fenced sample for the block's end. One space of indentation keeps its `#` lines from cutting.
    const indent = fence.length > 3 && this.prefix === '' && /^#+\s/m.test(value) ? ' ' : '';
    const lineStart = this.prefix + indent;
    const body =
      lineStart === ''
        ? value
        : value
            .split('\n')
            .map((line) => (line ? lineStart + line : lineStart.trimEnd()))
            .join('\n');
    this.text += `${indent}${fence}${lang ?? ''}\n${body}\n${lineStart}${fence}`;
  }

  private list(list: List, alternate: boolean): void {
    const span = this.open(this.map.groups, list);
    const isLoose = list.children.some(
      ({ children }) => children.length > 2 || (children.length === 2 && !canFollowTightly(children[1]!)),
    );
    for (const [index, item] of list.children.entries()) {
      if (index > 0) this.newLine(isLoose);
      const marker = list.ordered ? `${(list.start ?? 1) + index}${alternate ? ')' : '.'} ` : alternate ? '+ ' : '- ';
      this.indented(marker, ' '.repeat(marker.length), item.children, true);
    }
    this.close(span);
  }

  private table(table: Table): void {
    const span = this.open(this.map.groups, table);
    const start = this.text.length;
    this.inCell = true;
    this.atLineStart = false;
    for (const [index, row] of table.children.entries()) {
      if (index > 0) this.newLine(false);
      const rowSpan = this.open(this.map.blocks, row);
      for (const cell of row.children) {
        this.text += '| ';
        this.phrasing(cell.children);
        this.text += ' ';
      }
      this.text += '|';
      this.close(rowSpan);
      if (this.text.length - start > MAX_TABLE_CHARACTERS) throw new LimitError('tableCells');
      if (index > 0) continue;
      this.newLine(false);
      this.text += `${'| --- '.repeat(row.children.length)}|`;
    }
    this.inCell = false;
    this.close(span);
  }

  private phrasing(nodes: PhrasingContent[]): void {
    for (let index = 0; index < nodes.length; index++) {
      const node = nodes[index]!;
      if (node.type === 'text') this.words(node.value, index + 1 < nodes.length ? nodes[index + 1]!.type : 'break');
      else {
        this.atLineStart = false;
        this.markup(node);
      }
    }
  }

  private words(value: string, next: PhrasingContent['type']): void {
    let text = this.raw ? escapeRawText(value) : escapeText(value, this);
    // A definition's colon could only pass for a table's rule if nothing followed it.
    if (this.atLineStart && !this.raw && (text !== ': ' || next === 'break')) text = escapeLineStart(text);
    this.text += next === 'link' && value.endsWith('!') ? `${text.slice(0, -1)}\\!` : text;
    this.atLineStart = false;
  }

  private markup(node: PhrasingContent): void {
    if (node.type === 'inlineCode' || node.type === 'inlineMath') {
      const text = node.type === 'inlineCode' ? codeSpan(node.value) : `$${node.value}$`;
      this.text += this.inCell && !this.raw ? text.replaceAll('|', '\\|') : text;
    } else if (node.type === 'link') {
      this.text += '[';
      this.inLink = true;
      this.phrasing(node.children);
      this.inLink = false;
      this.address(node.url);
    } else if (node.type === 'image') {
      const span = this.open(this.map.images, node);
      this.text += `![${escapeText(node.alt ?? '', { inLink: true, inCell: this.inCell })}`;
      this.address(node.url);
      this.close(span);
    } else if (node.type === 'break') {
      this.text += '  ';
      this.newLine(false);
      this.atLineStart = true;
    } else if (node.type === 'strong') this.delimited('**', node.children);
    else if (node.type === 'emphasis') this.delimited(node.data?.delimiter ?? '*', node.children);
    else if (node.type === 'delete') this.delimited('~~', node.children);
  }

  private delimited(delimiter: string, children: PhrasingContent[]): void {
    this.text += delimiter;
    this.phrasing(children);
    this.text += delimiter;
  }

  private address(url: string): void {
    const address = escapeAddress(url);
    this.text += `](${address})`;
    this.map.addressEnds.push(this.text.length - 1);
    this.map.addressTotals.push((this.addressTotal += address.length));
  }
}
