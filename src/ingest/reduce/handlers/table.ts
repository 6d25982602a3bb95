import { sum } from '../../../common/group.js';
import { closest, findElement, isBlank, keyword, textOf, type Element } from '../../../page/dom.js';
import { TABLE_PART } from '../../../page/tags.js';
import { measureBlock } from '../../../semantics/blocks.js';
import { iconLabel } from '../../../semantics/icons.js';
import { numberedCodeOf, type NumberedCode } from '../../../semantics/line-numbers.js';
import { isStruck } from '../../../semantics/styles.js';
import { gridOf, type Grid } from '../../../semantics/tables/grid.js';
import { isLayoutTable, isSignature } from '../../../semantics/tables/layout.js';
import type { Handler, Reducer } from '../reducer.js';
import { NO_PROPERTIES, reducedElement, type ReducedElement } from '../tree.js';
import { addCode } from './blocks.js';

const isEmpty = (cell: ReducedElement): boolean => cell.children.length === 0;

const isPicture = ({ name }: Element): boolean => name === 'img';

function reduceCell(cell: Element, whole: Element, reducer: Reducer): ReducedElement {
  const { builder } = reducer;
  const node = reducedElement(cell.name === 'th' || keyword(cell, 'role').endsWith('header') ? 'th' : 'td', cell);
  builder.openSingleLine(node, reducer.options.raw ? ' ' : '; ');
  if (!reducer.leavesOut(cell)) {
    const droppedBefore = reducer.reduction.dropped.length;
    const struck = reducer.options.raw ? whole : closest(cell, (part) => part === whole || isStruck(part));
    if (struck === whole || builder.hasMark('del')) reducer.children(cell);
    else reducer.marked('del', cell);
    const hidValue = reducer.reduction.dropped.slice(droppedBefore).some(({ kind }) => kind !== 'decoration');
    const label =
      isEmpty(node) && !reducer.options.raw && !hidValue && !cell.children.every(isBlank) ? iconLabel(cell) : '';
    if (label) {
      builder.text(label, cell);
      reducer.repair('icon-cell', cell);
    }
  }
  builder.closeSingleLine();
  return node;
}

/** Browsers show a table's captions above it, and also what strays between its rows. */
function reduceStrays(part: Element, reducer: Reducer): void {
  for (const child of part.children) {
    if (child.type === 'text') reducer.builder.text(child.value, child);
    else if (child.name === 'td' || child.name === 'th') continue;
    else if (child.name === 'caption') reducer.element(child);
    else if (child.flags & TABLE_PART) reduceStrays(child, reducer);
    else reducer.element(child);
  }
}

export const table: Handler = (element, reducer) => {
  const { builder, options } = reducer;
  if (builder.isSingleLine) {
    if (!options.raw && !isLayoutTable(element)) reducer.repair('nested-table', element);
    return reducer.block(element);
  }
  if (!options.raw && isLayoutTable(element)) {
    const layout = gridOf(element);
    const numbered = numberedCodeOf(layout);
    if (numbered) return addNumberedCode(element, numbered, reducer);
    reducer.repair('layout-table', element);
    return isSignature(element, layout) ? addSignature(element, layout, reducer) : reducer.block(element);
  }

  const grid = gridOf(element, (row) => reducer.leavesOut(row));
  const numbered = options.raw ? undefined : numberedCodeOf(grid);
  if (numbered) return addNumberedCode(element, numbered, reducer);
  builder.endLine();
  reduceStrays(element, reducer);
  if (addTable(element, grid, reducer)) reducer.reduction.tables.push({ element, grid });
};

/** Says whether the element is a table after all. A role may be given to a layout, or to a calendar's frame. */
export function addDrawnTable(element: Element, grid: Grid, reducer: Reducer): boolean {
  const cells = new Set(grid.rows.flat());
  const lengthOf = (part: Element | undefined): number => (part ? measureBlock(part, reducer.leftOut).length : 0);
  const holdsSections = findElement(element, ({ name }) => /^(?:h[1-3]|pre|table)$/.test(name)) !== undefined;
  if (
    grid.rows.length < 2 ||
    grid.rows[0]!.length < 2 ||
    holdsSections ||
    sum([grid.caption, ...cells], lengthOf) < lengthOf(element)
  )
    return false;
  reducer.builder.endLine();
  if (grid.caption) reducer.block(grid.caption);
  if (addTable(element, grid, reducer)) reducer.repair('drawn-table', element);
  return true;
}

/** Says whether the table has anything in it. */
function addTable(element: Element, grid: Grid, reducer: Reducer): boolean {
  const { builder, options } = reducer;

  const cells = new Map<Element, ReducedElement>();
  const rows: ReducedElement[] = [];
  let headerRows = 0;
  for (const [index, slots] of grid.rows.entries()) {
    let own: Element | undefined;
    const children = slots.map((cell) => {
      const known = cell && grid.merged && cells.get(cell);
      // A plain converter gives a merged cell's value once and leaves its other slots blank.
      if (!cell || (known && options.raw)) return reducedElement('td', element, { implied: true });
      if (known) return known;
      const node = reduceCell(cell, element, reducer);
      if (grid.merged) cells.set(cell, node);
      own = cell;
      return node;
    });
    if (children.every(isEmpty)) continue;
    rows.push(reducedElement('tr', own?.parent ?? element, NO_PROPERTIES, children));
    if (index < grid.headerRows) headerRows++;
  }
  if (rows.length > 0) builder.addBlock(reducedElement('table', element, { headerRows }, rows));
  return rows.length > 0;
}

function addNumberedCode(element: Element, { title, gutters, lines }: NumberedCode, reducer: Reducer): void {
  if (title) reducer.block(title);
  for (const gutter of gutters) reducer.drop('line-numbers', gutter);
  addCode(element, lines, reducer);
}

function addSignature(element: Element, { rows }: Grid, reducer: Reducer): void {
  const { builder } = reducer;
  const outer = builder.block;
  builder.endLine();
  builder.block = element;
  let last = '';
  for (const cell of new Set(rows.flat())) {
    const text = cell && textOf(cell);
    if (!text || reducer.leavesOut(cell)) continue;
    builder.setGap(last === '(' || text === '(' || text === ')' ? '' : ' ');
    reducer.children(cell);
    last = text;
  }
  builder.endLine();
  builder.block = outer;
}

/** A row of a layout table, or of a table inside a cell. */
export const looseRow: Handler = (element, reducer) => {
  if (reducer.builder.isSingleLine) reducer.builder.separate('; ');
  reducer.block(element);
};

export const looseCell: Handler = (element, reducer) => {
  const { builder } = reducer;
  if (builder.isSingleLine) builder.separate(', ');
  // An admonition's kind is often only the title of an icon, in a cell of its own.
  const isIconOnly = element.end - element.start < 400 && !findElement(element, isPicture) && !textOf(element);
  if (!isIconOnly || reducer.options.raw) return reducer.block(element);
  builder.endLine();
  builder.text(iconLabel(element), element);
  builder.endLine();
};
