import { cached } from '../../../common/remember.js';
import { lastIndexAtMost } from '../../../common/sorted.js';
import { shorten } from '../../../common/text.js';
import type { Range } from '../../../page/ranges.js';
import { escapeText } from '../../markdown/escape.js';
import { wordsOf } from '../../reduce/tree.js';
import { isHeader, marginOf, MAX_REPEATED_LENGTH, type Block, type Group } from './blocks.js';
import { cellsOf } from './rows.js';

/** What goes before a stretch of the Markdown. */
export interface Opening {
  text: string;
  /** The parts of the Markdown that it copies. */
  repeated: Range[];
  /** A shorter stretch would need less of it. */
  shrinks?: boolean;
}

const lineOf = (cells: string[]): string => `| ${cells.join(' | ')} |`;

function headerOf([first, ...rest]: string[], columns: number, margin: string): string {
  const lines = [first ?? `${'|  '.repeat(columns)}|`, `${'| --- '.repeat(columns)}|`, ...rest];
  return lines.map((line) => `${margin}${line}\n`).join('');
}

/** Makes a table of any stretch of one. */
export class TableParts {
  private readonly cellStarts = new Map<Block, number[]>();
  private readonly names = new Map<Group, string[]>();

  constructor(
    private readonly text: string,
    private readonly blocks: Block[],
    private readonly maxAdded: number,
  ) {}

  /** The header, the row that names the group, and the cells that a stretch starts after. */
  opening({ start, end }: Range, row: Block): Opening {
    const table = row.group!;
    const margin = marginOf(this.text, table);
    const from = this.columnAt(start, row);
    const name = this.nameOf(row, from);
    const cellsBefore = (count: number): string =>
      start > row.start ? margin + (name ? this.text.slice(name.start, name.end) : '| ') + '| '.repeat(count) : '';
    const repeated = name ? [name] : [];
    const cells = cellsBefore(from);
    const isAtTop = row === table.first && (start <= row.start || table.origin.properties.headerRows);
    if (isAtTop || isHeader(row) || start < row.start - margin.length) return { text: cells, repeated };

    const width = row.origin.children.length;
    const rows = [...this.headerRowsOf(table), ...(row.groupRow && row.groupRow !== row ? [row.groupRow] : [])];
    const lines = rows.map((above) => this.text.slice(above.start, above.end));
    const header = headerOf(lines, width, margin);
    if (header.length + cells.length < this.maxAdded) return { text: header + cells, repeated: [...rows, ...repeated] };

    // A header that is too long is cut down to the columns that the stretch has.
    const isOneRow = end <= row.end || this.blocks[row.index + 1]?.group !== table;
    const [first, last] = isOneRow ? [from, end < row.end ? this.columnAt(end - 1, row) : width - 1] : [0, width - 1];
    const all = cached(this.names, table, () => this.columnNamesOf(table));
    const names = [...(first > 0 ? [all[0]!] : []), ...all.slice(first, last + 1)];
    const text = headerOf([lineOf(names)], names.length, margin) + (first > 0 ? cellsBefore(1) : cells);
    return { text, repeated, shrinks: last > first };
  }

  private headerRowsOf({ first, headerRows }: Group): Block[] {
    return this.blocks.slice(first.index, first.index + headerRows);
  }

  private columnNamesOf(table: Group): string[] {
    const rows = this.headerRowsOf(table).map(({ origin }) => cellsOf(origin));
    return cellsOf(table.first.origin).map((_, column) => {
      const words = [...new Set(rows.flatMap((cells) => cells[column] ?? []))].map(wordsOf).join(' ');
      return escapeText(shorten(words), { inLink: false, inCell: true });
    });
  }

  private startsOf(row: Block): number[] {
    return cached(this.cellStarts, row, () =>
      Array.from(this.text.slice(row.start, row.end).matchAll(/(?<![^ ])\|/g), ({ index }) => row.start + index),
    );
  }

  private columnAt(offset: number, row: Block): number {
    return offset > row.start ? lastIndexAtMost(this.startsOf(row), offset - 1, Number) : 0;
  }

  /** The rest of a row stays behind its first cell, which names it. */
  private nameOf(row: Block, column: number): Range | undefined {
    const end = column > 0 ? this.startsOf(row)[1]! : Infinity;
    return end - row.start <= Math.min(MAX_REPEATED_LENGTH, this.maxAdded / 3) ? { start: row.start, end } : undefined;
  }
}
