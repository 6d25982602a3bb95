import { stringify } from 'csv-stringify/sync';
import { printable } from '../common/text.js';
import type { Locale } from '../common/wording.js';

/** Spreadsheets also take the full-width forms of these signs for the start of a formula. */
const FORMULA_START = /^\s*[=+\-@＝＋－＠]|^\t/;
/** A signed number, amount, percentage or temperature. */
const SIGNED_NUMBER =
  /^[-+−][$€£¥]?(?:\d+(?:[.,\u00A0\u202F ]\d{3})*(?:[.,]\d+)?|[.,]\d+)(?:e[-+]?\d+)?(?:[\u00A0\u202F ]?(?:[%$€£¥]|°[CF]?))?$/i;

function toCell(value: string | number, locale: Locale): string {
  if (typeof value === 'number') return locale === 'fr' ? String(value).replace('.', ',') : String(value);
  if (SIGNED_NUMBER.test(value)) return value.replace('−', '-');
  const text = printable(value.replace(/\r\n?/g, '\n'));
  // Dashes alone, which tables use for "none", are text to a spreadsheet.
  return FORMULA_START.test(text) && !/^-+$/.test(text) ? `'${text}` : text;
}

/** CSV that Excel opens by a double click. It needs a BOM to read UTF-8, and in French it splits on semicolons. */
export function toSpreadsheet(rows: (string | number)[][], locale: Locale): string {
  return stringify(
    rows.map((row) => row.map((value) => toCell(value, locale))),
    { bom: true, delimiter: locale === 'fr' ? ';' : ',', record_delimiter: 'windows', quoted_match: /[,;\t\n]/ },
  );
}
