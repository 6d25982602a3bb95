import { shorten } from '../../common/text.js';
import { childElements, textOf, type Element } from '../../page/dom.js';
import type { Grid } from '../../semantics/tables/grid.js';
import { defineRule } from '../define-rule.js';
import { dataTablesOf, withTable } from '../facts/data-tables.js';
import { LOSS, lossIf } from '../harm.js';
import { andOthers } from '../phrases.js';

/** The cells whose value belongs to several rows or columns. */
function mergedCells({ rows }: Grid): Map<Element, 'rows' | 'columns'> {
  const merged = new Map<Element, 'rows' | 'columns'>();
  for (const [y, row] of rows.entries()) {
    // A header that fills its row is a title, and shifts nothing.
    if (row.every((cell) => !cell || cell === row[0]) && (y === 0 || row[0]?.name === 'th')) continue;
    for (const [x, cell] of row.entries()) {
      if (!cell || merged.has(cell)) continue;
      if (rows[y + 1]?.[x] === cell) merged.set(cell, 'rows');
      else if (row[x + 1] === cell) merged.set(cell, 'columns');
    }
  }
  return merged;
}

/**
 * Without it, the later rows don't say what they are about: it opens them, or follows a cell that also spans them.
 * An arrow or a dash that spans rows only draws something.
 */
const namesItsRows = (cell: Element, { rows, headerRows }: Grid): boolean =>
  headerRows > 0 &&
  /\p{L}{2}/u.test(textOf(cell)) &&
  rows.some((row, y) => y > headerRows && (row[0] === cell || (row[1] === cell && row[0] === rows[y - 1]![0])));

const HEADER = '<th>Model</th><th>Size</th><th>Price</th>';

export const tableMerged = defineRule({
  id: 'table-merged',
  severity: 'warn',
  part: 'structure',
  isAboutProse: true,
  title: { en: 'A table has merged cells', fr: 'Un tableau a des cellules fusionnées' },
  reason: {
    en: 'Markdown has no merged cells. Common converters write the value once, then leave the other cells blank or shift their neighbours under the wrong columns.',
    fr: 'Markdown ne connaît pas les cellules fusionnées. Les convertisseurs courants écrivent la valeur une fois, puis laissent les autres cellules vides ou décalent leurs voisines sous les mauvaises colonnes.',
  },
  advice: {
    en: 'Repeat the value in each row and column that it applies to, and give each column one full header.',
    fr: 'Répétez la valeur dans chaque ligne et chaque colonne concernée, et donnez à chaque colonne un seul en-tête complet.',
  },
  messages: {
    rows: {
      en: 'The cell "{words}"{others} spans several rows, so a simpler pipeline leaves the later ones without it, or shifts their values to the left. Repeat it in each row.',
      fr: 'La cellule « {words} »{others} couvre plusieurs lignes : une chaîne plus simple l’omet dans les suivantes, ou décale leurs valeurs vers la gauche. Répétez-la dans chaque ligne.',
    },
    columns: {
      en: 'The cell "{words}"{others} spans several columns, so a simpler pipeline gives its value to the first one only. Repeat it in each column.',
      fr: 'La cellule « {words} »{others} couvre plusieurs colonnes : une chaîne plus simple n’en donne la valeur qu’à la première. Répétez-la dans chaque colonne.',
    },
  },
  illustrations: {
    rows: ['<tr><td rowspan="2">{yes}</td>\n<tr>', '<tr><td>{yes}</td>\n<tr><td>{yes}</td>'],
    any: ['<td colspan="2">{yes}</td>', '<td>{yes}</td><td>{yes}</td>'],
  },
  examples: {
    good: [
      {
        name: 'the value is repeated',
        html: withTable(
          HEADER,
          '<td>Copper</td><td>1 litre</td><td>40</td>',
          '<td>Copper</td><td>2 litres</td><td>55</td>',
        ),
      },
      {
        name: 'a title across the whole table',
        html: withTable(HEADER, '<th colspan="3">New this year</th>', '<td>Copper</td><td>1 litre</td><td>40</td>'),
      },
    ],
    bad: [
      {
        name: 'one name for two rows',
        html: withTable(
          HEADER,
          '<td rowspan="2">Copper</td><td>1 litre</td><td>40</td>',
          '<td>2 litres</td><td>55</td>',
        ),
        reports: ['rows'],
      },
      {
        name: 'one value for two columns',
        html: withTable(HEADER, '<td>Copper</td><td colspan="2">On request</td>'),
        reports: ['columns'],
      },
    ],
  },
  check({ page, report }) {
    const grids = new Map(page.reduction.tables.flatMap(({ element, grid }) => (grid.merged ? [[element, grid]] : [])));
    if (grids.size === 0) return;
    for (const { element, length } of dataTablesOf(page)) {
      const grid = grids.get(element);
      const cells = grid ? [...mergedCells(grid)].filter(([cell]) => textOf(cell)) : [];
      const [cell, messageId] = cells.find(([, across]) => across === 'rows') ?? cells[0] ?? [];
      if (cell && messageId)
        report(
          messageId,
          cell,
          { words: shorten(textOf(cell), 40), others: andOthers(cells.length) },
          // A note across a whole row leaves blanks, but moves no value.
          {
            mild: messageId === 'columns' && cells.every(([merged]) => childElements(merged.parent!).length === 1),
            loss: lossIf(messageId === 'rows' && namesItsRows(cell, grid!), LOSS.some),
            cause: '',
            chunk: null,
            harm: length,
          },
        );
    }
  },
});
