import { flatten, sum } from '../../common/group.js';
import { LimitError, LIMITS } from '../../common/limits.js';
import { attribute, childElements, isBlank, keyword, type Element } from '../../page/dom.js';

/** A table as a browser lays it out. */
export interface Grid {
  caption: Element | undefined;
  /** Of equal length, in display order. A merged cell is in each slot that it covers. */
  rows: (Element | undefined)[][];
  /** How many of the first rows are headers. */
  headerRows: number;
  /** The first cell that covers several slots. */
  merged: Element | undefined;
}

/** The cells of each row. No cell spans past the end of its group. */
export type RowGroup = Element[][];

const MAX_COLUMN_SPAN = 1000;
const MAX_ROW_SPAN = 65_534;

function readSpan(cell: Element, name: string, ariaName: string, max: number): number {
  if (cell.attributes.length === 0) return 1;
  const written = attribute(cell, cell.name === 'td' || cell.name === 'th' ? name : ariaName);
  const span = written ? Number.parseInt(written, 10) : 1;
  return span >= 0 ? Math.min(span, max) : 1;
}

const statedColumnsOf = (cell: Element): number => readSpan(cell, 'colspan', 'aria-colspan', MAX_COLUMN_SPAN);

/** Gives each cell its slots. */
export function placeCells(groups: RowGroup[], columnsOf = statedColumnsOf): Pick<Grid, 'rows' | 'merged'> {
  let rows = flatten(groups).map((): Grid['rows'][number] => []);
  const cellStartsAt: boolean[] = [];
  let merged: Element | undefined;
  let width = 0;
  let y = 0;
  for (const group of groups) {
    const groupEnd = y + group.length;
    for (const cells of group) {
      const row = rows[y]!;
      let x = 0;
      for (const cell of cells) {
        while (row[x]) x++;
        const right = x + (columnsOf(cell) || 1);
        const bottom = Math.min(y + (readSpan(cell, 'rowspan', 'aria-rowspan', MAX_ROW_SPAN) || Infinity), groupEnd);
        width = Math.max(width, right);
        if (width * rows.length > LIMITS.tableCells) throw new LimitError('tableCells');
        if (right > x + 1 || bottom > y + 1) merged ??= cell;
        for (let down = y; down < bottom; down++) {
          for (let across = x; across < right; across++) rows[down]![across] ??= cell;
        }
        cellStartsAt[x] = true;
        x = right;
      }
      y++;
    }
  }
  for (const row of rows) while (row.length < width) row.push(undefined);
  if (merged) {
    // A column in which no cell starts has no width. `colspan="100"` is a common way to say "the whole row".
    const columns = Object.keys(cellStartsAt).map(Number);
    rows = rows.map((row) => columns.map((x) => row[x]));
  }
  return { rows, merged };
}

const isCell = ({ name }: Element): boolean => name === 'td' || name === 'th';

const isColumnHeader = (cell: Element): boolean =>
  cell.name === 'th' ? keyword(cell, 'scope') !== 'row' : keyword(cell, 'role') === 'columnheader';

/** The corner above a column of row headers is often an empty `td`, but one `th` and then nothing is a row of data. */
function isHeaderRow(cells: Element[]): boolean {
  const last = cells.findLastIndex(isColumnHeader);
  if (last < 0 || (last === 0 && cells.length > 1)) return false;
  return cells.every((cell) => cell.name === 'th' || isColumnHeader(cell) || cell.children.every(isBlank));
}

export function countHeaderRows(rows: Element[][]): number {
  const count = rows.findIndex((cells) => !isHeaderRow(cells));
  // When every cell is a `th`, the rows after the first are still data.
  return count < 0 ? Math.min(rows.length, 1) : count;
}

/** A hidden cell that no column has room for, such as a sort key, takes no slot. */
function dropExtraCells(groups: RowGroup[], isLeftOut: (cell: Element) => boolean): void {
  const [first = []] = groups.find((group) => group.length > 0) ?? [];
  const width = sum(first, statedColumnsOf);
  for (const group of groups) {
    for (const [y, cells] of group.entries())
      if (cells.length > width) group[y] = cells.filter((cell) => !isLeftOut(cell));
  }
}

/** Wherever they are written, the first `thead` is shown first and the first `tfoot` last. */
export function rowGroupsOf(table: Element, isLeftOut?: (row: Element) => boolean): [RowGroup, ...RowGroup[]] {
  let head: RowGroup | undefined;
  let foot: RowGroup | undefined;
  const bodies: RowGroup[] = [];
  for (const section of childElements(table)) {
    const { name } = section;
    if ((name !== 'tbody' && name !== 'thead' && name !== 'tfoot') || isLeftOut?.(section)) continue;
    const group = childElements(section)
      .filter((row) => row.name === 'tr' && !isLeftOut?.(row))
      .map((row) => childElements(row).filter(isCell));
    if (name === 'thead' && !head) head = group;
    else if (name === 'tfoot' && !foot) foot = group;
    else bodies.push(group);
  }
  const groups: [RowGroup, ...RowGroup[]] = [head ?? [], ...bodies, foot ?? []];
  if (isLeftOut) dropExtraCells(groups, isLeftOut);
  return groups;
}

/** `isLeftOut` is asked about each row and each group of rows. Spans count only the rows that stay. */
export function gridOf(table: Element, isLeftOut?: (row: Element) => boolean): Grid {
  const groups = rowGroupsOf(table, isLeftOut);
  return {
    caption: childElements(table).find(({ name }) => name === 'caption'),
    ...placeCells(groups),
    headerRows: groups[0].length || countHeaderRows(flatten(groups)),
  };
}
