// Tables that are drawn with `div`s: by ARIA roles, as a CSS grid, or as rows of like cells.
import { sum } from '../../common/group.js';
import { LIMITS } from '../../common/limits.js';
import { childElements, findFrom, isBlank, isElement, textOf, type Element, type Node } from '../../page/dom.js';
import { DRAWN, hintsOf } from '../lexicon/hints.js';
import { looksLikeHeader, styleOf } from '../styles.js';
import { isHidden } from '../visibility.js';
import { ariaGridOf, isAriaGrid } from './aria-grid.js';
import { placeCells, type Grid } from './grid.js';

/** A longer text, or one with a heading or a picture's worth of markup, is a card in a layout. */
const MAX_CELL = { length: 200, markup: 2000 };
const TABLE_NAME = /(?:^|[\s_-])table(?:$|[\s_-])|[a-z]Table/;
const PLACED = /row-span-(?!1\b)|(?:col|row)-(?:start|end)-|grid-(?:row|area|column-start)\s*:/i;
const HEADER_CELL = /(?:^|\s)(?:(?:table|col(?:umn)?)-header|header-cell)(?:\s|$)/;

/** How many columns an inline style or a utility class gives a grid, at its widest. */
function columnsOf(element: Element): number {
  const tracks =
    /grid-template-columns\s*:\s*([^;]+)/i.exec(styleOf(element))?.[1] ??
    /grid-cols-\[(\S+)\]/.exec(element.className)?.[1]?.replaceAll('_', ' ');
  if (tracks === undefined)
    return Math.max(0, ...[...element.className.matchAll(/grid-cols-(\d+)/g)].map(([, count]) => Number(count)));
  const flat = tracks
    .replace(/\[[^\]]*\]|!important/g, '')
    .replace(/(?:minmax|fit-content|calc|var)\([^()]*\)/g, 'track');
  const countOf = (list: string): number => list.match(/\S+/g)?.length ?? 0;
  const repeats = /repeat\(([^,()]*),([^()]*)\)/g;
  return (
    countOf(flat.replace(repeats, '')) +
    sum(flat.matchAll(repeats), ([, times, list]) => Number(times) * countOf(list!))
  );
}

const isValue = (cell: Element): boolean =>
  cell.end - cell.start < MAX_CELL.markup &&
  textOf(cell).length < MAX_CELL.length &&
  !findFrom(
    cell,
    (inner) =>
      /^(?:h\d|pre|table|[ou]l|input|select|textarea)$/.test(inner.name) ||
      (inner.holdsBlock && childElements(inner).length > 1),
  );

/** An element's children, if it has no text of its own between them. */
const partsOf = (element: Element): Element[] =>
  element.children.every((child) => isElement(child) || isBlank(child)) ? childElements(element) : [];

/** How many of a grid's columns a cell covers, at its widest. `NaN` for one that spans rows or chooses its place. */
function spanOf(cell: Element, columns: number): number {
  const style = styleOf(cell);
  if (PLACED.test(`${cell.className} ${style}`)) return Number.NaN;
  const span =
    /grid-column(?:-end)?\s*:([^;]+)/i.exec(style)?.[1]!.replace(/\s/g, '') ??
    cell.className.match(/col-span-\w+/g)?.at(-1);
  if (span === undefined) return 1;
  return /^(?:col-span-full|1\/-1)$/.test(span) ? columns : Number(/^(?:col-span-|span)(\d+)/.exec(span)?.[1]);
}

type Rows = Pick<Grid, 'rows' | 'merged'>;

/** The rows that cells flow into, if they fill each one. */
function inRowsOf(columns: number, cells: Element[]): Rows | undefined {
  const rows: Element[][] = [];
  let free = 0;
  for (const cell of cells) {
    if (free === 0) rows.push([]);
    free = (free || columns) - spanOf(cell, columns);
    if (!(free >= 0)) return undefined;
    rows.at(-1)!.push(cell);
  }
  const fits = free === 0 && columns * rows.length <= LIMITS.tableCells;
  return fits ? placeCells([rows], (cell) => spanOf(cell, columns)) : undefined;
}

/** A style sheet's grid has no rows, but a column for each of the header cells that it opens with. */
function headedRowsOf(element: Element): Rows | undefined {
  const cells = partsOf(element);
  const columns = cells.findIndex(({ className }) => !HEADER_CELL.test(className));
  return columns > 1 ? inRowsOf(columns, cells) : undefined;
}

function rowsOf(element: Element): Rows | undefined {
  const parts = partsOf(element);
  const columns = columnsOf(element);
  if (columns > 1 && parts.every(isValue)) return inRowsOf(columns, parts);
  // A head and a body may wrap the rows.
  const rows = parts
    .flatMap((part) =>
      /t?(?:head|body)/i.test(part.className) && partsOf(part).every((row) => /row|tr\b/i.test(row.className))
        ? partsOf(part)
        : part,
    )
    .map(partsOf);
  return rows.every((row) => row.length === rows[0]!.length && row.every(isValue))
    ? { rows, merged: undefined }
    : undefined;
}

function styledGridOf(element: Element): Grid | undefined {
  const isNamed = TABLE_NAME.test(element.className) || /display\s*:\s*table\s*(?:;|$)/i.test(styleOf(element));
  const first = element.children.find(isElement);
  if (!first || !(isNamed || columnsOf(element) > 1 || columnsOf(first) > 1)) return undefined;
  const headed = isNamed ? headedRowsOf(element) : undefined;
  if (headed) return { caption: undefined, headerRows: 1, ...headed };
  const placed = rowsOf(element);
  const rows = placed?.rows.map((row) => row.filter((cell) => cell !== undefined)) ?? [];
  const [head = [], second] = rows;
  if (!second || head[0] === head.at(-1)) return undefined;
  const isHeader = (row: Element[]): boolean =>
    row.every(
      (cell) => looksLikeHeader(cell) || !textOf(cell) || (cell.parent !== element && looksLikeHeader(cell.parent!)),
    );
  const hasHeader = isHeader(head) && !isHeader(second) && head.some((cell) => textOf(cell));
  // Grids also lay out tiles and links. Only a table has a header, calls itself one, or has words above its figures.
  const hasFigure = (row: Element[]): boolean => row.some((cell) => /\d/.test(textOf(cell)));
  const labelsFigures = rows.length > 2 && !hasFigure(head) && rows.slice(1).every(hasFigure);
  if (!hasHeader && !isNamed && !labelsFigures) return undefined;
  return { caption: undefined, rows, headerRows: Number(hasHeader || labelsFigures), merged: placed?.merged };
}

/** The table that an element draws without the tags of one. */
export function drawnGridOf(element: Element, isLeftOut: (row: Element) => boolean = isHidden): Grid | undefined {
  if (element.name === 'table' || element.children.length === 0) return undefined;
  if (element.attributes.length > 0 && isAriaGrid(element)) return ariaGridOf(element, isLeftOut);
  const first = element.children[0]!.type === 'element' ? element.children[0] : element.children[1];
  const mayBeGrid = (box: Node | undefined): boolean =>
    box?.type === 'element' &&
    ((hintsOf(box) & DRAWN) !== 0 || box.className.includes('Table') || /grid|table/i.test(styleOf(box)));
  return /^(?:div|section|figure)$/.test(element.name) && (mayBeGrid(element) || mayBeGrid(first))
    ? styledGridOf(element)
    : undefined;
}
