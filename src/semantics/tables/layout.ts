import { flatten } from '../../common/group.js';
import { childElements, findElement, isBlank, isHeading, keyword, textOf, walk, type Element } from '../../page/dom.js';
import { hintsOf, LAYOUT_TABLE, LINE_NUMBERS, NOT_CODE } from '../lexicon/hints.js';
import { rowGroupsOf, type Grid } from './grid.js';

const PAGE_REGIONS = new Set(['main', 'nav', 'article', 'header', 'footer', 'h1']);
const PROSE_BREAKS = new Set(['p', 'br', 'pre']);
/** A cell with more blocks than this holds a document, not a value. */
const MAX_BLOCKS_IN_VALUE = 12;

/** With more rows of several cells, the headings are the titles of records. */
const MAX_FRAME_ROWS = 4;

const holds = (cell: Element, name: string): boolean =>
  cell.holdsBlock && findElement(cell, (inner) => inner.name === name) !== undefined;

const isNumberedListing = ([gutter, code, extra]: Element[]): boolean =>
  gutter !== undefined &&
  code !== undefined &&
  !extra &&
  ((hintsOf(gutter) & (LINE_NUMBERS | NOT_CODE)) !== 0 ||
    (holds(gutter, 'pre') && holds(code, 'pre') && !/[^\d\s]/.test(textOf(gutter))));

/** DocBook's notes: an icon that spans two rows, beside a title and then the text. */
const isNoteWithIcon = ([first, second, extra]: Element[][]): boolean =>
  first?.length === 2 && second?.length === 1 && !extra && keyword(first[0]!, 'rowspan') === '2' && !textOf(first[0]!);

function contentsOf(cell: Element): 'value' | 'table' | 'section' | 'page' {
  if (!cell.holdsBlock) return 'value';
  const inside: Element[] = [];
  walk(cell, (inner) => {
    inside.push(inner);
    return inner.name !== 'table';
  });
  if (inside.some(({ name }) => PAGE_REGIONS.has(name))) return 'page';
  const blocks = inside.filter((inner) => isHeading(inner) || PROSE_BREAKS.has(inner.name));
  if (blocks.length > (blocks.some(isHeading) ? 1 : MAX_BLOCKS_IN_VALUE)) return 'section';
  return inside.some(({ name }) => name === 'table') ? 'table' : 'value';
}

const isFilled = (cell: Element): boolean =>
  cell.children.some((child) => (child.type === 'text' ? !isBlank(child) : child.name !== 'br'));

/** Whatever its caption or title bar, a table that names no columns and has sections in its cells is a page's frame. */
function holdsSections(rows: Element[][]): boolean {
  const cells = flatten(rows).filter(({ name, holdsBlock }) => holdsBlock && name === 'td');
  if (
    cells.length === 0 ||
    rows.some(
      (row) =>
        row.filter(({ name }) => name === 'th').length > 1 ||
        (row.length > 1 && row[0]!.parent!.parent!.name === 'thead'),
    )
  )
    return false;
  if (!cells.some((cell) => findElement(cell, ({ name }) => name === 'h1' || name === 'h2' || name === 'h3')))
    return false;
  return (
    cells.some((cell) => contentsOf(cell) !== 'value') &&
    (rows.length <= MAX_FRAME_ROWS || rows.every((row) => row.length === 1))
  );
}

/** A named layout table that lines up a function's parameters, with the opening bracket in a cell of its own. */
export const isSignature = (table: Element, { rows: [first = []] }: Grid): boolean =>
  (hintsOf(table) & LAYOUT_TABLE) !== 0 && first.some((cell) => cell && !cell.holdsBlock && textOf(cell) === '(');

/** Whether a table only arranges things on the page, so that its cells are to be read as ordinary blocks. */
export function isLayoutTable(table: Element): boolean {
  const role = keyword(table, 'role');
  if (role === 'presentation' || role === 'none') return true;
  if (hintsOf(table) & LAYOUT_TABLE) return true;

  const groups = rowGroupsOf(table);
  const rows = flatten(groups).filter((cells) => cells.length > 0);
  const cells = flatten(rows);
  if (cells.length <= 1) return true;
  if (holdsSections(rows)) return true;
  if (groups[0].length > 0 || childElements(table).some(({ name }) => name === 'caption')) return false;
  if (hintsOf(table.parent!) & LAYOUT_TABLE || isNoteWithIcon(rows)) return true;
  if (role === 'table' || role === 'grid' || cells.some(({ name }) => name === 'th')) return false;
  if (rows.every(isNumberedListing)) return true;

  // Without headers, data shows by its shape: several rows of several values.
  const fullRows = rows.filter((row) => row.filter(isFilled).length > 1).length;
  if (fullRows === 0) return true;
  const contents = cells.map(contentsOf);
  if (contents.includes('page')) return true;
  if (fullRows === 1) return cells.some((cell) => cell.holdsBlock);
  if (contents.includes('section') && fullRows < 4) return true;
  return contents.filter((kind) => kind !== 'value').length * 2 >= cells.filter(isFilled).length;
}
