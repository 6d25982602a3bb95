import { groupBy } from '../../common/group.js';
import { lastIndexAtMost } from '../../common/sorted.js';
import { isAnnouncement } from '../../common/text.js';
import {
  attribute,
  findElement,
  findFrom,
  hasClass,
  isBlank,
  isBlock,
  isElement,
  textOf,
  type Element,
  type Node,
} from '../../page/dom.js';
import { startOf } from '../../page/ranges.js';
import { diffSignOf } from '../../semantics/drawn-code.js';
import { CODE_CONTROL, CODE_LINE, hintsOf, NOT_CODE, SCREEN_READER } from '../../semantics/lexicon/hints.js';
import { isLoneNumber, isMarkedNumber, numberEachLine } from '../../semantics/line-numbers.js';
import { isHidden } from '../../semantics/visibility.js';
import { scriptNotation } from './scripts.js';
import type { DropKind } from './tree.js';

const MAX_BAR_LENGTH = 80;

/** What the clean-up needs. A plain converter has none, and joins every text as it comes. */
interface CleanUp {
  source: string;
  leftOut: Map<Element, DropKind> | undefined;
  drop: (kind: DropKind, element: Element) => void;
}

const isCode = ({ name }: Element): boolean => name === 'code' || name === 'pre';

function dropKindOf(element: Element, hints: number, previous: Element | undefined): DropKind | undefined {
  if (isMarkedNumber(element, hints)) return 'line-numbers';
  const isCallout = element.name === 'b' && previous?.className === 'conum';
  if (isCallout || element.name === 'button' || hints & (CODE_CONTROL | NOT_CODE | SCREEN_READER)) return 'control';
  return element.attributes.length > 0 && element.name !== 'code' && isHidden(element) ? 'hidden' : undefined;
}

function isLine(element: Element, hints: number): boolean {
  // Prism's `token line` is only what follows a diff's sign.
  if (hints & CODE_LINE) return !hasClass(element, 'token');
  if (element.attributes.length === 0) return false;
  return (
    (attribute(element, 'data-line') ?? attribute(element, 'data-line-number')) !== undefined ||
    /display\s*:\s*(?:block|flex|table-row)/.test(attribute(element, 'style') ?? '')
  );
}

const BAR_NAME = /tool-?bar|code(?:-?block)?[-_]*(?:header|title)/i;

const isControl = (element: Element): boolean =>
  element.name === 'button' || attribute(element, 'href') === '#' || (hintsOf(element) & CODE_CONTROL) !== 0;

/** Whether a box at the top of a sample is named as its bar, or has only a name and a control, and is unlike what follows. */
function isTopBar(box: Element): boolean {
  const control = findElement(box, isControl);
  const isNamed = BAR_NAME.test(box.className);
  if ((!control && !isNamed) || isLine(box, hintsOf(box)) || findFrom(box, isCode)) return false;
  const siblings = box.parent!.children;
  const at = lastIndexAtMost(siblings, box.start, startOf);
  const next = siblings.slice(at + 1, at + 3).find((node) => !isBlank(node));
  const text = textOf(box);
  if (!next || text.length >= MAX_BAR_LENGTH || (isElement(next) && !textOf(next))) return false;
  if (isNamed) return true;
  const isAlike = isElement(next) && next.name === box.name && next.className === box.className && !next.holdsBlock;
  const hasOwnText = box.children.some((node) => !isElement(node) && !isBlank(node));
  return !isAlike && !hasOwnText && /^[\w.+#/-]*$/.test(text.replace(textOf(control!), '').trim());
}

function endsLine(element: Element): boolean {
  const siblings = element.parent!.children;
  const next = siblings[lastIndexAtMost(siblings, element.start, startOf) + 1];
  return !next || (next.type === 'text' ? /^[ \t]*[\r\n]/.test(next.value) : next.name === 'br');
}

class CodeReader {
  code = '';
  readonly dropped: [DropKind, Element][] = [];
  /** Lone numbers at the start of a line. */
  readonly openers: Element[] = [];
  /** A line element has ended. The line feed may yet come from the source. */
  private lineEnded = false;
  private atLineStart = true;
  private hasText = false;
  /** Where each line starts that is shown as taken out or put in. */
  private readonly changes = new Map<number, string>();
  readonly isDiff: boolean;

  constructor(
    blocks: Element[],
    private readonly cleanUp: CleanUp | undefined,
    private readonly numbers?: Set<Element>,
  ) {
    for (const block of blocks) {
      const { length } = this.code;
      this.readLine(block);
      if (this.code.length === length || !this.atLineStart) this.add('\n');
    }
    this.isDiff = [...this.changes.values()].includes('-');
    // Unchanged lines are padded, or one that starts with a dash would read as removed.
    if (this.isDiff) this.code = this.code.replace(/^(?=.)/gm, (_, at: number) => `${this.changes.get(at) ?? ' '} `);
    if (this.code.includes('\r')) this.code = this.code.replace(/\r\n?/g, '\n');
    this.code = this.code.replace(/^(?:[ \t]*\n)+/, '').trimEnd();
  }

  private add(text: string): void {
    if (this.lineEnded && !this.atLineStart && text[0] !== '\n' && text[0] !== '\r') this.code += '\n';
    this.code += text;
    this.hasText ||= /\S/.test(text);
    this.lineEnded = false;
    this.atLineStart = text[text.length - 1] === '\n';
  }

  /** Reads an element that may be a change. A highlighter of diffs has the signs in the text already. */
  private readLine(element: Element): void {
    const from = this.code.length + Number(this.lineEnded && !this.atLineStart);
    const startsLine = this.atLineStart || this.lineEnded;
    this.read(element);
    const sign = this.cleanUp && element.name !== 'pre' && element.name !== 'code' ? diffSignOf(element) : undefined;
    const text = sign ? this.code.slice(from) : '';
    if (!text.trim() || (startsLine && /^[-+<>!]/.test(text) && text[0] !== '<' && !isLine(element, hintsOf(element))))
      return;
    const isWholeLine =
      startsLine && (isLine(element, hintsOf(element)) || isBlock(element) || text.endsWith('\n') || endsLine(element));
    if (isWholeLine) for (const { index } of text.matchAll(/^(?=.)/gm)) this.changes.set(from + index, sign!);
    else if (/^(?:del|s|strike)$/.test(element.name)) this.code = `${this.code.slice(0, from)}[-${text}-]`;
  }

  private read(parent: Element): void {
    let previous: Element | undefined;
    for (const child of parent.children) {
      if (child.type === 'text') this.add(child.value);
      else if (child.name === 'br') this.add('\n');
      else if (child.name === 'script' || child.name === 'style') continue;
      else if (!this.cleanUp) this.read(child);
      else this.readCarefully(child, previous, this.cleanUp);
      previous = child.type === 'element' ? child : undefined;
    }
  }

  private readCarefully(element: Element, previous: Element | undefined, { source, leftOut }: CleanUp): void {
    const { name, parent } = element;
    const hints = hintsOf(element);
    const isExcluded = leftOut?.get(element) === 'excluded';
    const kind = isExcluded
      ? 'excluded'
      : this.numbers?.has(element)
        ? 'line-numbers'
        : dropKindOf(element, hints, previous);
    if (kind) return void this.dropped.push([kind, element]);
    if (!this.hasText && isBlock(element) && isTopBar(element)) return void this.dropped.push(['control', element]);
    if (this.atLineStart && isLoneNumber(element)) this.openers.push(element);

    const isMarkedLine = isLine(element, hints);
    // Two `code` elements in one `pre` are two versions of a sample.
    const startsLine =
      isMarkedLine || isBlock(element) || (name === 'code' && previous?.name === 'code' && parent!.name === 'pre');
    const [open, close] = ((name === 'sup' || name === 'sub') && scriptNotation(element, source)) || [];
    if (startsLine && !this.atLineStart) this.add('\n');
    if (open) this.add(open);
    const { length } = this.code;
    this.readLine(element);
    if (close) this.add(close);
    // An empty line element stands for a blank line, unless the source has line feeds of its own.
    if (isMarkedLine && this.code.length === length && this.hasOnlyLines(parent!)) this.add('\n');
    this.lineEnded ||= startsLine;
  }

  private hasOnlyLines({ children }: Element): boolean {
    return children.length > 1 && children.slice(0, 4).every(({ type }) => type === 'element');
  }
}

/** The code in some blocks, as it was typed. */
export function codeIn(blocks: Element[], cleanUp?: CleanUp): { code: string; isDiff: boolean } {
  let reader = new CodeReader(blocks, cleanUp);
  if (reader.openers.length > 0 && numberEachLine(reader.openers, reader.code))
    reader = new CodeReader(blocks, cleanUp, new Set(reader.openers));
  for (const [kind, element] of reader.dropped) cleanUp?.drop(kind, element);
  return reader;
}

/** A program's output, or a line that introduces the code. A bar has only a name or two, and controls. */
function isPartOfSample(part: Element, code: Element): boolean {
  if (dropKindOf(part, hintsOf(part), undefined) || findFrom(part, ({ name }) => name === 'a' || name === 'button'))
    return false;
  const text = textOf(part);
  if (part.start < code.start) return isAnnouncement(text);
  return /output|result|stdout/i.test(part.className) || (text.split(' ').length > 2 && /\p{L}/u.test(text));
}

/** The code of a `pre` that also holds a frame for it, and the frame's bars: the language, the file's name, buttons. */
export function framedCodeOf(pre: Element): { lines: Element[]; bars: Element[] } | undefined {
  const code = pre.holdsBlock ? findElement(pre, isCode) : undefined;
  if (!code) return undefined;
  const others: Node[] = [];
  for (let inner = code; inner !== pre; inner = inner.parent!)
    for (const node of inner.parent!.children) if (node !== inner && !isBlank(node)) others.push(node);
  const bars = others.filter(isElement).filter((bar) => !findFrom(bar, isCode) && textOf(bar).length < MAX_BAR_LENGTH);
  if (bars.length < others.length || bars.length === 0 || isLine(code.parent!, hintsOf(code.parent!))) return undefined;
  const parts = groupBy(bars, (bar) => isPartOfSample(bar, code));
  return { lines: [code, ...(parts.get(true) ?? [])].sort((a, b) => a.start - b.start), bars: parts.get(false) ?? [] };
}

/** A `code` element with several lines that is all of its box, and so stands for a `pre`. */
export function isCodeBlock(code: Element): boolean {
  const { parent, children, holdsBlock } = code;
  if (holdsBlock)
    return children.every((child) => child.type === 'text' || !/^(?:h\d|p|pre|table|[ou]l)$/.test(child.name));
  if (
    parent!.children.length > 3 ||
    !isBlock(parent!) ||
    !parent!.children.every((node) => node === code || isBlank(node))
  )
    return false;
  // In a paragraph, a line feed is only where the source was wrapped.
  const keepsLineFeeds =
    parent!.name === 'div' ||
    parent!.name === 'figure' ||
    code.className.includes('block') ||
    /white-space\s*:\s*pre/.test(attribute(code, 'style') ?? '');
  return children.some((child) =>
    child.type === 'text' ? keepsLineFeeds && /\S\s*\n\s*\S/.test(child.value) : child.name === 'br',
  );
}

/** How many of the code's own lines a Markdown splitter takes for fences. */
export const countFenceLines = (code: string): number =>
  code.includes('```') ? (code.match(/^[^\S\n]*```/gm)?.length ?? 0) : 0;
