import {
  attribute,
  childElements,
  findElement,
  isBlank,
  isBlock,
  keyword,
  previousElement,
  textOf,
  type Document,
  type Element,
  type Node,
} from '../page/dom.js';
import type { Grid } from './tables/grid.js';
import { hintsOf, LINE_NUMBERS, NOT_CODE } from './lexicon/hints.js';

/** A gutter and its code share a small wrapper, at most this far above the `pre`. */
const REACH = 3;
const MAX_WRAPPED_NODES = 7;
/** What highlighters call a number that is part of the code. */
const NUMBER_TOKEN = /^(?:m[if]?|dv|.*(?:number|numeric|literal|constant).*)$/;

/** The whole numbers in a node, if it holds nothing else. */
function numbersIn(node: Node, numbers: number[] = []): number[] | undefined {
  if (node.type === 'element') return node.children.every((child) => numbersIn(child, numbers)) ? numbers : undefined;
  if (/[^\d\s.:]|(?<!\d)[.:]|[.:]\d/.test(node.value)) return undefined;
  for (const digits of node.value.match(/\d+/g) ?? []) numbers.push(Number(digits));
  return numbers;
}

const countUp = (numbers: number[]): boolean => numbers.every((number, index) => number === numbers[0]! + index);

/** Whether an element says of itself, by its class or by being unselectable, that it numbers lines. */
export function isMarkedNumber(element: Element, hints: number): boolean {
  if (hints & LINE_NUMBERS) return numbersIn(element) !== undefined;
  if (element.attributes.length === 0) return false;
  const isUnselectable =
    keyword(element, 'aria-hidden') === 'true' || /user-select\s*:\s*none/.test(attribute(element, 'style') ?? '');
  return isUnselectable && Boolean(numbersIn(element)?.length);
}

export const isLoneNumber = ({ children: [first, second], className }: Element): boolean =>
  first?.type === 'text' && !second && /^\s*\d+[.:]?\s*$/.test(first.value) && !NUMBER_TOKEN.test(className);

/**
 * Whatever their class, lone numbers that open every line and count up are not code, unless spaces follow them all.
 * Nor are those that each stand before the box of a line.
 */
export function numberEachLine(openers: Element[], code: string): boolean {
  const texts = openers.map(({ children: [text] }) => (text?.type === 'text' ? text.value : ''));
  if (!countUp(texts.map((text) => Number.parseInt(text, 10)))) return false;
  if (openers.every(standsBeforeLine)) return openers.length > 1 || texts[0] === '1';
  const lines = code.split('\n');
  return (
    openers.length > 1 &&
    openers.length === lines.length &&
    lines.some((line, index) => /\S/.test(line[texts[index]!.length] ?? ''))
  );
}

function standsBeforeLine(number: Element): boolean {
  const [first, line, other] = childElements(number.parent!);
  return first === number && !isBlock(number) && line !== undefined && isBlock(line) && !other;
}

const isCode = ({ name }: Element): boolean => name === 'pre' || name === 'code';

function isAllCode({ children }: Element): boolean {
  return children.every((child) => isBlank(child) || (child.type === 'element' && (isCode(child) || isAllCode(child))));
}

const isToolbar = (cell: Element | undefined): boolean => !cell || /^(?:cop(?:y|ier)\b.{0,20})?$/i.test(textOf(cell));

export interface NumberedCode {
  title: Element | undefined;
  gutters: Element[];
  lines: Element[];
}

/** If the table only sets code beside its line numbers, the cells of each. */
export function numberedCodeOf({ rows: all, headerRows }: Grid): NumberedCode | undefined {
  // A first row of one cell names the file.
  const title = all.length > 1 && all[0]!.every((cell) => !cell || cell === all[0]![0]) ? all[0]![0] : undefined;
  const rows = title ? all.slice(1) : all;
  const gutters: Element[] = [];
  const cells: Element[] = [];
  const numbers: number[] = [];
  for (const [gutter, code, ...extras] of rows) {
    if (!gutter || !code || !numbersIn(gutter, numbers) || !extras.every(isToolbar)) return undefined;
    gutters.push(gutter);
    cells.push(code);
  }
  if (rows.length === 0) return undefined;
  const isNamed = gutters.every((gutter) => hintsOf(gutter) & (LINE_NUMBERS | NOT_CODE));
  const isOneRow =
    rows.length === 1 && findElement(cells[0]!, isCode) && (numbers.length > 1 || findElement(gutters[0]!, isCode));
  const isRowForEachLine =
    rows.length > 1 &&
    headerRows === Number(title?.name === 'th' || title?.parent?.parent?.name === 'thead') &&
    numbers.length === rows.length &&
    cells.every(isAllCode);
  if (!isNamed && !((isOneRow || isRowForEachLine) && countUp(numbers))) return undefined;
  return {
    title,
    gutters,
    lines: cells.map(
      (cell) => (childElements(cell).length === 1 && findElement(cell, ({ name }) => name === 'pre')) || cell,
    ),
  };
}

/** Columns of numbers that stand before a code block, in a box of their own. */
export function guttersBesideCode(dom: Document): Element[] {
  return dom.elements('pre').flatMap((pre) => {
    for (
      let box = pre, reach = 0;
      box.parent && box.parent.children.length <= MAX_WRAPPED_NODES && reach < REACH;
      box = box.parent, reach++
    ) {
      const before = previousElement(box);
      if (!before) continue;
      // A table reads its own gutter, and a plain `pre` before another is the author's, such as a command's output.
      const numbers =
        before.name === 'td' || before.name === 'th' || (before.name === 'pre' && before.className === pre.className)
          ? undefined
          : numbersIn(before);
      return numbers && numbers.length > 1 && countUp(numbers) ? before : [];
    }
    return [];
  });
}
