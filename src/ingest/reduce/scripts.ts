import { attribute, findElement, textOf, type Element } from '../../page/dom.js';
import { SUBSCRIPT, SUPERSCRIPT } from '../../semantics/lexicon/hints.js';
import { styleOf } from '../../semantics/styles.js';
import type { Affix } from './tree.js';

const MAX_MARK_LENGTH = 12;
const ORDINAL = /^(?:st|nd|rd|th|e|er|re|ère|ème|nde?|º|ª)$/;
/** A length under a third of the font's size only lines a badge up with its neighbours. */
const ALIGNED = /vertical-align\s*:\s*(sup|sub|0?\.[3-9]\d*r?em|0?\.[6-9]\d*ex|1ex)/i;
const ONE_TERM = /^[-+−]?[\p{L}\p{N}]+$/u;

/** Whether a short inline element is raised or lowered by its class, role or style instead of by its tag. */
export function styledScriptOf(element: Element, hints: number): 'sup' | 'sub' | undefined {
  if (element.name !== 'span' && element.name !== 'a' && element.name !== 'small') return undefined;
  const aligned = ALIGNED.exec(styleOf(element))?.[1]!.toLowerCase();
  const tagName =
    aligned === 'sub' || hints & SUBSCRIPT
      ? 'sub'
      : aligned || hints & SUPERSCRIPT || attribute(element, 'role') === 'doc-noteref'
        ? 'sup'
        : undefined;
  const isScript = ({ name }: Element): boolean => name === 'sup' || name === 'sub';
  return tagName &&
    !isScript(element.parent!) &&
    !findElement(element, isScript) &&
    textOf(element).length <= MAX_MARK_LENGTH
    ? tagName
    : undefined;
}

/** How to write a superscript or a subscript in plain text, so that 10<sup>3</sup> does not become 103. */
export function scriptNotation(element: Element, source: string, tagName = element.name): Affix | undefined {
  const text = textOf(element);
  const isSetApart = /^[[(].*[\])]$/.test(text) || !/[\p{L}\p{N}]/u.test(text);
  if (
    isSetApart ||
    (tagName === 'sup' && ORDINAL.test(text) && /[\dIVX]/.test(source[element.start - 1] ?? '') && text !== 'e')
  )
    return undefined;
  const sign = tagName === 'sup' ? '^' : '_';
  // What follows on the same line, up to the next script.
  const next = source
    .slice(element.end, element.end + 80)
    .replace(/<\/?(?:su[bp]|t[dhr]|p|li|div|br)\b.*/is, '')
    .replace(/<[^>]*>?/g, '');
  const runsOn = (tagName === 'sup' ? /^[\p{L}\p{N}]/u : /^\d/).test(next);
  return ONE_TERM.test(text) && !runsOn ? [sign, ''] : [`${sign}(`, ')'];
}
