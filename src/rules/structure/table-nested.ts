import { groupBy } from '../../common/group.js';
import { shorten } from '../../common/text.js';
import { closest, textOf, type Element } from '../../page/dom.js';
import { isWithin } from '../../page/ranges.js';
import { gridOf, rowGroupsOf } from '../../semantics/tables/grid.js';
import { isLayoutTable } from '../../semantics/tables/layout.js';
import { defineRule } from '../define-rule.js';
import { repairedAs } from '../facts/clean-up.js';
import { withTable } from '../facts/data-tables.js';
import { LOSS, lossIf } from '../harm.js';
import { andOthers } from '../phrases.js';

const outerTableOf = ({ parent }: Element): Element | undefined => closest(parent, ({ name }) => name === 'table');

/** A single row, or a form, only lays things out and has no columns to lose. */
const holdsData = (table: Element): boolean =>
  rowGroupsOf(table)
    .flat()
    .filter((cells) => cells.filter(textOf).length > 1).length > 1;

/** Pairs of a name and its description still read well on one line. */
function needsItsColumns(table: Element): boolean {
  const { headerRows, rows } = gridOf(table);
  const isDescribed = rows
    .slice(headerRows)
    .every((row) => row.length === 2 && /\p{L} \p{L}/u.test(textOf(row[1] ?? table)));
  return headerRows > 0 && !isDescribed;
}

const sizes = '<table><tr><th>Size</th><th>Price</th></tr><tr><td>1 litre</td><td>40</td></tr></table>';

export const tableNested = defineRule({
  id: 'table-nested',
  severity: 'warn',
  part: 'structure',
  isAboutProse: true,
  title: { en: 'A table is inside another', fr: 'Un tableau est imbriqué dans un autre' },
  reason: {
    en: 'Markdown has no nested tables. Converters pour the inner one into a single row of the outer one, and values land under the wrong columns.',
    fr: 'Markdown ne connaît pas les tableaux imbriqués. Les convertisseurs versent le tableau intérieur dans une seule ligne de l’autre, et les valeurs tombent sous les mauvaises colonnes.',
  },
  advice: {
    en: 'Make one flat table, or put the inner one after the outer one, under its own caption.',
    fr: 'Faites un seul tableau à plat, ou placez le tableau intérieur après l’autre, avec sa propre légende.',
  },
  messages: {
    nested: {
      en: 'The table "{words}"{others} is in a cell of another table, so a simpler pipeline runs its rows together and mixes the columns of both. Move it out of that table.',
      fr: 'Le tableau « {words} »{others} est dans une cellule d’un autre tableau : une chaîne plus simple fond ses lignes en une seule et mêle les colonnes des deux. Sortez-le de ce tableau.',
    },
  },
  illustrations: { any: ['<table><tr><td>\n  <table>…</table>', '<table>…</table>\n<table>…</table>'] },
  examples: {
    good: [{ name: 'one table after another', html: `<h1>Kettles</h1>\n${sizes}\n${sizes}` }],
    bad: [
      {
        name: 'a table in a cell',
        html: withTable('<th>Model</th><th>Sizes</th>', `<td>Copper</td><td>${sizes}</td>`),
        reports: ['nested'],
      },
      { name: 'a table that only frames another', html: withTable(`<td>${sizes}</td>`), reports: ['nested'] },
    ],
  },
  check({ page, report }) {
    if (page.dom.elements('table').length < 2) return;
    const tables = new Set([
      ...repairedAs(page, 'nested-table'),
      ...page.reduction.tables.map(({ element }) => element),
    ]);
    const nested = [...tables].filter((table) => outerTableOf(table) && holdsData(table));
    for (const [outer, inner] of groupBy(nested, outerTableOf)) {
      // A table that lays out the whole page is not ingested.
      if (!outer || !page.selection.roots.some((root) => isWithin(outer, root))) continue;
      const text = textOf(inner[0]);
      report(
        'nested',
        inner[0],
        { words: shorten(text, 40), others: andOthers(inner.length) },
        {
          cause: '',
          chunk: null,
          loss: lossIf(!isLayoutTable(outer) && inner.some(needsItsColumns), LOSS.much),
          harm: text.length * inner.length,
        },
      );
    }
  },
});
