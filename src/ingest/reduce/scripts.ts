import { textOf, type Element } from '../../page/dom.js';
import type { Affix } from './tree.js';

const ORDINAL = /^(?:st|nd|rd|th|e|er|re|ère|ème|nde?|º|ª)$/;
const ONE_TERM = /^[-+−]?[\p{L}\p{N}]+$/u;

/** How to write a superscript or a subscript in plain text, so that 10<sup>3</sup> does not become 103. */
export function scriptNotation(element: Element, source: string): Affix | undefined {
  const text = textOf(element);
  const isSetApart = /^[[(].*[\])]$/.test(text) || !/[\p{L}\p{N}]/u.test(text);
  if (
    isSetApart ||
    (element.name === 'sup' && ORDINAL.test(text) && /[\dIVX]/.test(source[element.start - 1] ?? '') && text !== 'e')
  )
    return undefined;
  const sign = element.name === 'sup' ? '^' : '_';
  // What follows on the same line, up to the next script.
  const next = source
    .slice(element.end, element.end + 80)
    .replace(/<\/?(?:su[bp]|t[dhr]|p|li|div|br)\b.*/is, '')
    .replace(/<[^>]*>?/g, '');
  const runsOn = (element.name === 'sup' ? /^[\p{L}\p{N}]/u : /^\d/).test(next);
  return ONE_TERM.test(text) && !runsOn ? [sign, ''] : [`${sign}(`, ')'];
}
