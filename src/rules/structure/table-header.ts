import { most } from '../../common/group.js';
import { shorten } from '../../common/text.js';
import { wordsOf, type ReducedElement } from '../../ingest/reduce/tree.js';
import { defineRule } from '../define-rule.js';
import { retag } from '../editing/change.js';
import { dataTablesOf, withTable } from '../facts/data-tables.js';
import { LOSS, lossIf } from '../harm.js';

type Row = ReducedElement[];

const filledCells = (row: Row): Row => [...new Set(row)].filter(({ children }) => children.length > 0);

const isBold = ({ tagName, children }: ReducedElement): boolean =>
  tagName === 'th' || children.every((child) => child.type === 'element' && child.tagName === 'strong');

/** A list of links is often set in columns. */
const isLink = ({ children }: ReducedElement): boolean =>
  children.every((child) => child.type === 'element' && child.tagName === 'a');

const hasDigit = (cell: ReducedElement | undefined): boolean => cell !== undefined && /\d/.test(wordsOf(cell));

/** Bold where the next row is not, or words above a column of numbers. */
function looksLikeHeader(first: Row, rest: Row[]): boolean {
  if (filledCells(first).every(isBold)) return !filledCells(rest[0]!).every(isBold);
  return (
    !first.some(hasDigit) &&
    first.some(
      (cell, x) => cell.children.length > 0 && rest.filter((row) => hasDigit(row[x])).length > rest.length * 0.75,
    )
  );
}

/** Each row names its own value, and needs no header to be understood. */
const isLabelled = ([label]: Row): boolean => isBold(label!) || wordsOf(label!).endsWith(':');

const BARE_VALUE = /^(?:[-+\p{Sc}]? ?\d[\d.,]* ?\S{0,6}(?: ?\/ ?\w+)?|yes|no|oui|non|true|false|[x✓✔✗✘✅❌])$/iu;

const unitOf = (cell: ReducedElement): string => (hasDigit(cell) ? wordsOf(cell).replace(/[\d.,\s]|s$/g, '') : '');

/** Two columns of figures or ticks, which only a header could tell apart. */
const hasLikeColumns = (rows: Row[]): boolean =>
  rows[0]!.filter(
    (_, x) =>
      x > 0 &&
      unitOf(rows[0]![x]!) === unitOf(rows[1]![x]!) &&
      BARE_VALUE.test(wordsOf(rows[0]![x]!)) &&
      rows.filter(
        (row) => row[x] !== row[x - 1] && !(x > 1 && isLabelled(row.slice(x - 1))) && BARE_VALUE.test(wordsOf(row[x]!)),
      ).length >
        rows.length * 0.6,
  ).length > 1;

/** A name, and then two figures of one unit. */
const comparesValues = ([name, first, second]: Row): boolean =>
  second !== undefined &&
  first !== second &&
  !BARE_VALUE.test(wordsOf(name!)) &&
  [first!, second].every((cell) => BARE_VALUE.test(wordsOf(cell))) &&
  unitOf(first!) === unitOf(second);

/** Plans side by side, where each row has a unit of its own. */
const hasLikeValues = (rows: Row[]): boolean => comparesValues(rows[0]!) && most(rows, comparesValues);

const BODY = ['<td>Copper</td><td>1 litre</td><td>40</td>', '<td>Steel</td><td>2 litres</td><td>25</td>'];

export const tableHeader = defineRule({
  id: 'table-header',
  severity: 'warn',
  part: 'structure',
  isAboutProse: true,
  title: { en: 'A table has no header row', fr: 'Un tableau n’a pas de ligne d’en-tête' },
  reason: {
    en: 'A Markdown table needs a header. Converters add an empty one or promote the first row of data, and nothing says what the values mean.',
    fr: 'Un tableau Markdown exige un en-tête. Les convertisseurs en ajoutent un vide ou promeuvent la première ligne de données, et rien ne dit ce que signifient les valeurs.',
  },
  advice: {
    en: 'Name each column in a first row of <th> cells.',
    fr: 'Nommez chaque colonne dans une première ligne de cellules <th>.',
  },
  messages: {
    unmarked: {
      en: 'The row "{words}" looks like this table’s header but is made of <td>, so the columns are ingested without names. Use <th> for its cells.',
      fr: 'La ligne « {words} » semble être l’en-tête de ce tableau, mais elle est faite de <td> : les colonnes sont ingérées sans nom. Utilisez <th> pour ses cellules.',
    },
    missing: {
      en: 'The table that starts with "{words}" has no header row, so its {count} columns are ingested without names. Name them in a first row of <th> cells.',
      fr: 'Le tableau qui commence par « {words} » n’a pas de ligne d’en-tête : ses {count} colonnes sont ingérées sans nom. Nommez-les dans une première ligne de cellules <th>.',
    },
  },
  illustrations: {
    any: ['<tr><td>{title}</td></tr>', '<tr><th>{title}</th></tr>'],
    missing: ['<table>\n<tr><td>…</td></tr>', '<table>\n<tr><th>{title}</th></tr>\n<tr><td>…</td></tr>'],
  },
  examples: {
    good: [
      { name: 'a header row', html: withTable('<th>Model</th><th>Size</th><th>Price</th>', ...BODY) },
      {
        name: 'a label and a value on each row',
        html: withTable('<th>Size</th><td>1 litre</td>', '<th>Price</th><td>40</td>'),
      },
      {
        name: 'links set in columns',
        html: withTable(...['Lid', 'Base'].map((part) => `<td><a href="#${part}">${part}</a></td>`.repeat(3))),
      },
      { name: 'a table for layout', html: withTable('<td>{text}</td><td>{text}</td>') },
    ],
    bad: [
      {
        name: 'a header in ordinary cells',
        html: withTable('<td>Model</td><td>Size</td><td>Price</td>', ...BODY),
        reports: ['unmarked'],
      },
      { name: 'only data', html: withTable(...BODY), reports: ['missing'] },
    ],
  },
  check({ page, report }) {
    for (const { element, rows, headerRows, length } of dataTablesOf(page)) {
      if (headerRows > 0) continue;
      const [first, ...rest] = rows.filter((row) => filledCells(row).filter((cell) => wordsOf(cell).trim()).length > 1);
      if (!first || rest.length === 0 || rows.every((row) => filledCells(row).every(isLink))) continue;
      const count = rest.reduce((widest, row) => Math.max(widest, filledCells(row).length), filledCells(first).length);
      if (count === 2 && [first, ...rest].every((row) => isLabelled(filledCells(row)))) continue;
      const isUnmarked = looksLikeHeader(first, rest);
      // A long list of terms and their values reads well without names.
      const isGlossary = count === 2 && !isUnmarked && rest.length > 2;
      const words = shorten(filledCells(first).map(wordsOf).join(' | '), 50);
      const tags =
        isUnmarked && first === rows[0]
          ? [...new Set(first)].map(({ source }) => (source.name === 'td' ? retag(page, source, 'th') : undefined))
          : [undefined];
      const edits = tags.every((own) => own !== undefined) && tags.flat();
      // A first row of names is read as one, whatever its tags.
      // And after a label with a colon, the cells are one series of values.
      const isSeries = [first, ...rest].every(([label]) => wordsOf(label!).endsWith(':'));
      const loss = lossIf(
        !isUnmarked && !isSeries && [hasLikeColumns, hasLikeValues].some((has) => has([first, ...rest])),
        LOSS.much,
      );
      report(
        isUnmarked ? 'unmarked' : 'missing',
        element,
        { words, count },
        { mild: isGlossary, cause: '', subject: words, harm: length, loss, edits },
      );
    }
  },
});
