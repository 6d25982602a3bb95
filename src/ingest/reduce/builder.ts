import { append } from '../../common/children.js';
import { collapseSpace, withoutBreakHints } from '../../common/text.js';
import type { Element } from '../../page/dom.js';
import type { Range } from '../../page/ranges.js';
import {
  NO_PROPERTIES,
  reducedElement,
  type ReducedElement,
  type ReducedNode,
  type ReducedProperties,
} from './tree.js';

interface Mark {
  tagName: string;
  source: Element;
  properties: ReducedProperties;
  /** Its element in the current line, once it has any content there. */
  node: ReducedElement | undefined;
  /** A link around several blocks is written on the first one that has text. */
  spent: boolean;
}

const IMPLIED: ReducedProperties = { implied: true };
const MERGEABLE = new Set(['em', 'strong', 'del']);
/** What follows a field's name in an API reference. */
const FIELD_TYPE = /^(?:string|integer|number|float|boolean|object|array|enum|timestamp|nullable|required|optional)\b/;
const NO_BREAK_SPACE = 0xa0;

/**
 * Two texts with no space between them: boxes of a flex or grid layout, words for screen readers and their neighbour,
 * elements with different classes, the only two parts of their parent, or else any others.
 */
export type Touch = 'boxed' | 'spoken' | 'unlike' | 'paired' | 'alike';

/** "Trail" and "Runner" in two spans are two words on the screen, where "T" and "rail" are one. */
function standsApart(last: string, next: string, touch: Touch): boolean {
  const seam = last.slice(-1) + next[0];
  // A dot that a word follows opens a name, such as `.env`.
  if (touch === 'spoken') return /^[^([](?:[\p{L}\p{N}\p{Sc}(]|[._@/]\p{L})/u.test(last.slice(-1) + next.slice(0, 2));
  if (/[A-Z]{3}$/.test(last) && /^[A-Z][a-z]/.test(next)) return true;
  if (/[a-z\d%][A-Z]/.test(seam) || (/\d\p{Sc}/u.test(seam) && /\d/.test(next))) return true;
  if (touch === 'boxed') return /[\p{L}\p{N}%)][\p{L}\p{N}\p{Sc}(]/u.test(seam) && (last.length > 1 || next.length > 1);
  if (touch === 'paired') return /\d\d/.test(seam) && /\p{L}/u.test(last) && /\p{L}/u.test(next);
  if (touch !== 'unlike') return false;
  return (/\d\d/.test(seam) && /[\p{L}\p{Sc}]/u.test(last + next)) || (/\w\w/.test(seam) && FIELD_TYPE.test(next));
}
const isSpace = (code: number): boolean =>
  code <= 0x20 ? code === 0x20 || (code >= 9 && code <= 13) : code === NO_BREAK_SPACE;

/**
 * Receives content in source order and builds the regular tree. Paragraphs and marks (links, emphasis) come into being
 * only when content arrives, so none is empty, and a mark around blocks ends up inside each of them.
 */
export class ReducedTreeBuilder {
  private container: ReducedElement;
  private readonly outerContainers: ReducedElement[] = [];
  /** The paragraph, heading or cell that takes phrasing. */
  private line: ReducedElement | undefined;
  private lineHasText = false;
  private readonly marks: Mark[] = [];
  private gap = '';
  private breaks = 0;
  private lastText = '';
  /** The text before that. */
  private earlierText = '';
  /** A line has ended since the last text, where only a gap can show it. */
  private foldedLine = false;
  /** The gap for that between two digits, which a space would make one number. */
  private numberGap = ' ';
  /** The next text is in an element that touches the last one, and styles may set the two apart. */
  touches: Touch | undefined;
  /** Goes before the next text, in whichever block that comes. */
  prefix = '';
  /** Inside a heading or a cell, where blocks can only be set apart by a gap. */
  isSingleLine = false;
  /** The block element that loose text belongs to. */
  block: Element;
  /** The inline code element that text is in. */
  code: Element | undefined;
  /** Notation for the next paragraph, if it is the next block. */
  lead: ReducedProperties | undefined;

  constructor(readonly root: ReducedElement) {
    this.container = root;
    this.block = root.source;
  }

  get depth(): number {
    return this.outerContainers.length;
  }

  get containerName(): string {
    return this.container.tagName;
  }

  /** What the open container holds so far. */
  get blocks(): ReducedNode[] {
    return this.container.children;
  }

  /** The last two texts, if their line is still open. */
  get lineEnd(): string {
    return this.lineHasText ? this.earlierText + this.lastText : '';
  }

  hasMark(tagName: string): boolean {
    for (const mark of this.marks) if (mark.tagName === tagName) return true;
    return false;
  }

  text(value: string, at: Range): void {
    let from = 0;
    let to = value.length;
    while (from < to && isSpace(value.charCodeAt(from))) from++;
    if (from > 0) this.separate(value[0] === '\u00A0' ? '\u00A0' : ' ');
    if (from === to) return;
    while (isSpace(value.charCodeAt(to - 1))) to--;

    const words = collapseSpace(to - from === value.length ? value : value.slice(from, to));
    if (this.touches && !this.code && standsApart(this.lastText, words, this.touches)) this.separate();
    if (this.foldedLine && !this.code && /\d\d/.test(this.lastText.slice(-1) + words[0])) this.separate(this.numberGap);
    this.touches = undefined;
    this.foldedLine = false;
    if (this.prefix) this.text(this.takePrefix(), at);
    this.earlierText = this.lastText;
    this.lastText = words;
    if (this.code) this.addCode(withoutBreakHints(words), this.code, at);
    else addText(this.prepare(at), words);
    this.lineHasText = true;
    if (to < value.length) this.gap = value[to] === '\u00A0' ? '\u00A0' : ' ';
  }

  takePrefix(): string {
    const { prefix } = this;
    this.prefix = '';
    return prefix;
  }

  /** Keeps the next content apart from the last. */
  separate(gap = ' '): void {
    if (gap.length > this.gap.length) this.gap = gap;
  }

  /** Replaces whatever white space the source has before the next content. */
  setGap(gap: string): void {
    this.gap = gap;
  }

  lineBreak(): void {
    if (this.isSingleLine || ++this.breaks === 2) this.endLine();
  }

  inline(node: ReducedElement): void {
    this.prepare(node).children.push(node);
  }

  openMark(tagName: string, source: Element, properties = NO_PROPERTIES): void {
    this.marks.push({ tagName, source, properties, node: undefined, spent: false });
  }

  closeMark(): void {
    this.marks.pop();
  }

  endLine(): void {
    this.foldedLine = this.isSingleLine;
    if (this.isSingleLine) return this.separate();
    if (!this.line) {
      this.breaks = 0;
      return;
    }
    for (const mark of this.marks) {
      mark.spent ||= mark.tagName === 'a' && mark.node !== undefined && this.lineHasText;
      mark.node = undefined;
    }
    this.line = undefined;
    this.lineHasText = false;
    this.breaks = 0;
  }

  /** Sends all content to one node, which the caller places, until `closeSingleLine`. */
  openSingleLine(node: ReducedElement, numberGap = ' '): void {
    this.endLine();
    this.numberGap = numberGap;
    this.line = node;
    this.isSingleLine = true;
  }

  closeSingleLine(): void {
    this.isSingleLine = false;
    this.endLine();
  }

  addBlock(node: ReducedElement): void {
    this.endLine();
    this.lead = undefined;
    this.container.children.push(node);
  }

  /** An empty heading that loses the space after its signs is only text to a splitter. */
  stripEnd(holder: Element): void {
    const last = this.container.children.at(-1);
    if (
      last?.type !== 'element' ||
      last.start < holder.start ||
      last.children.length > 0 ||
      !/^h\d$/.test(last.tagName)
    )
      return;
    last.children.push({ type: 'text', value: '#'.repeat(Number(last.tagName[1])) });
    last.tagName = 'p';
  }

  openContainer(node: ReducedElement): void {
    this.addBlock(node);
    this.outerContainers.push(this.container);
    this.container = node;
  }

  closeContainer(): void {
    this.prefix = '';
    this.endLine();
    const closed = this.container;
    this.container = this.outerContainers.pop()!;
    if (closed.children.length === 0) this.container.children.pop();
  }

  /** Neighbouring code spans become one, since Markdown can't write two in a row. */
  private addCode(words: string, source: Element, at: Range): void {
    const open = this.line && this.breaks === 0 ? this.innermostNode()?.children.at(-1) : undefined;
    if (open?.type === 'element' && open.tagName === 'code' && (open.source === source || !this.gap)) {
      addText(open, this.gap + words);
      this.gap = '';
      this.line!.end = at.end;
      return;
    }
    const parent = this.prepare(at);
    const previous = parent.children.at(-1);
    if (previous?.type === 'element' && previous.tagName === 'code') addText(previous, words);
    else append<ReducedNode>(parent, reducedElement('code', source, NO_PROPERTIES, [{ type: 'text', value: words }]));
  }

  private innermostNode(): ReducedElement | undefined {
    const mark = this.marks.at(-1);
    return mark && !mark.spent ? mark.node : this.line;
  }

  /** Opens the paragraph and the marks that are waiting, and gives the element that takes the next content. */
  private prepare(at: Range): ReducedElement {
    let parent = this.line ?? this.openParagraph(at);
    if (parent.children.length === 0) {
      this.gap = '';
      this.breaks = 0;
    }
    if (!this.isSingleLine) parent.end = at.end;

    for (const mark of this.marks) {
      if (mark.spent) continue;
      if (!mark.node) {
        this.flushGap(parent);
        mark.node = openMarkIn(parent, mark);
      }
      parent = mark.node;
    }
    this.flushGap(parent);
    return parent;
  }

  private openParagraph(at: Range): ReducedElement {
    const paragraph = reducedElement('p', this.block, this.lead ?? (this.block.name === 'p' ? NO_PROPERTIES : IMPLIED));
    paragraph.start = at.start;
    this.lead = undefined;
    this.container.children.push(paragraph);
    return (this.line = paragraph);
  }

  private flushGap(parent: ReducedElement): void {
    if (this.breaks > 0) parent.children.push(reducedElement('br', this.block));
    else if (this.gap) addText(parent, this.gap.length > 1 && /[.,;:!?]$/.test(lastText(parent)) ? ' ' : this.gap);
    this.breaks = 0;
    this.gap = '';
  }
}

function lastText(node: ReducedNode | undefined): string {
  if (!node) return '';
  return node.type === 'text' ? node.value.slice(-1) : lastText(node.children.at(-1));
}

function addText(parent: ReducedElement, value: string): void {
  const { children } = parent;
  const last = children.length > 0 ? children[children.length - 1] : undefined;
  if (last?.type === 'text') last.value += value;
  else append<ReducedNode>(parent, { type: 'text', value });
}

function openMarkIn(parent: ReducedElement, { tagName, source, properties }: Mark): ReducedElement {
  const previous = parent.children.at(-1);
  if (previous?.type === 'element' && previous.tagName === tagName && MERGEABLE.has(tagName)) return previous;
  const node = reducedElement(tagName, source, properties);
  append<ReducedNode>(parent, node);
  return node;
}
