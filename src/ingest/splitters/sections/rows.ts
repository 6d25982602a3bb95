import type { ReducedElement } from '../../reduce/tree.js';

/** A merged cell fills each of its slots. */
export const cellsOf = (row: ReducedElement): ReducedElement[] => row.children as ReducedElement[];

const isBold = (row: ReducedElement): boolean =>
  cellsOf(row).every(
    ({ tagName, children }) =>
      tagName === 'th' || children.every((child) => child.type === 'element' && child.tagName === 'strong'),
  );

/** One bold cell across the table, which names the rows below it. */
export const isGroupRow = (row: ReducedElement): boolean =>
  row.children.length > 1 && row.children[0] === row.children.at(-1) && isBold(row);

/** How many of the first rows name the columns, whether they are marked as headers or only set in bold. */
export function headerRowsOf({ tagName, properties, children }: ReducedElement): number {
  if (tagName !== 'table') return 0;
  const rows = children as ReducedElement[];
  const count = properties.headerRows || Number(rows.length > 1 && isBold(rows[0]!) && !isBold(rows[1]!));
  return rows.slice(0, count).findLastIndex((row) => !isGroupRow(row)) + 1;
}
