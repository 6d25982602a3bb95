// Shops set a price's cents small and raised, often with no decimal sign. Written as they stand, $19.99 is $19^99 or $1999.
import { decodeHTML } from 'entities/decode';
import { findFrom, isBlank, isElement, textOf, type Element } from '../../page/dom.js';
import { hintsOf, PRICE_PART } from '../../semantics/lexicon/hints.js';
import { isPrice } from '../../semantics/products.js';
import { isStruck } from '../../semantics/styles.js';
import { isHidden } from '../../semantics/visibility.js';
import type { ReducedTreeBuilder } from './builder.js';

interface Writer {
  builder: ReducedTreeBuilder;
  page: { source: string };
}

const MAX_MARKUP = 300;
const CENTS = /^([.,\p{Sc}]?)(\d\d)\s?(\p{Sc}?)$/u;
const WHOLE_AMOUNT = /(\p{Sc}\s?)?\d(?:[\d.,\s]*\d)?(\s?\p{Sc})?$/u;

/** The first characters of the text after an element. */
const textAfter = ({ end }: Element, source: string): string =>
  decodeHTML(source.slice(end, end + MAX_MARKUP).replace(/<(?:span|sup)\b[^>]*>/g, ''))
    .trimStart()
    .slice(0, 4);

/** A note's mark is a link, or like an exponent it is a low number. Prices end in 00, or in 49 and up. */
const mayBeMark = (element: Element, digits: string): boolean =>
  (digits > '00' && digits < '49') || findFrom(element, ({ name }) => name === 'a') !== undefined;

/** What to write after the line's last digits, if the element holds their cents. */
function centsIn(element: Element, { builder, page }: Writer): string | undefined {
  const whole =
    element.end - element.start < MAX_MARKUP && !builder.code && WHOLE_AMOUNT.exec(builder.lineEnd.slice(-20));
  const [, point, digits, currency] = (whole && CENTS.exec(textOf(element))) || [];
  if (!whole || !digits || /[.,]\d\d$/.test(whole[0])) return undefined;
  const hasCurrency = whole[1] || whole[2] || currency || isPrice(`${point}${digits}`);
  if (!hasCurrency && !isPrice(`0${textAfter(element, page.source).replace(/\d.*/, '')}`)) return undefined;
  if (!point && !(hintsOf(element) & PRICE_PART) && !endsSplitAmount(element) && mayBeMark(element, digits))
    return undefined;
  // In "12€50", the currency is the decimal sign.
  if (whole[2]) return digits;
  // A sign that groups thousands is not the decimal one.
  const isContinental = whole[0].includes('.') || (!whole[1] && !whole[0].includes(','));
  return `${point || (isContinental ? ',' : '.')}${digits}${currency && ` ${currency}`}`;
}

export function readCents(element: Element, writer: Writer): boolean {
  const cents = centsIn(element, writer);
  if (!cents) return false;
  writer.builder.setGap('');
  writer.builder.touches = undefined;
  writer.builder.text(cents, element);
  return true;
}

/** Of a sign, a figure and two more digits in an element each, the last are cents. */
export function endsSplitAmount(element: Element): boolean {
  const { children } = element.parent!;
  return (
    children.length === 3 &&
    children[2] === element &&
    children.every(isElement) &&
    children[0]!.end - children[0]!.start < MAX_MARKUP &&
    /^\p{Sc}$/u.test(textOf(children[0]!))
  );
}

/** Such a box must not start a new line. */
export function opensWithCents({ children }: Element, writer: Writer): boolean {
  const first = children.find((child) => !isBlank(child));
  return first?.type === 'element' && (hintsOf(first) & PRICE_PART) !== 0 && centsIn(first, writer) !== undefined;
}

const SPLIT_PRICE = /^(\p{Sc}) (\d[\d.,]*)(?: ?(\/) ?(\p{L}+\*?))?$/u;

/** A price whose sign, figure and period have a box each, which a style sets in a row. */
export function readSplitPrice(box: Element, { builder }: Writer): boolean {
  const parts =
    box.holdsBlock &&
    box.end - box.start < MAX_MARKUP * 2 &&
    /price/i.test(box.className) &&
    SPLIT_PRICE.exec(textOf(box));
  if (!parts || findFrom(box, (part) => isStruck(part) || /^(?:a|s|del|img)$/.test(part.name) || isHidden(part)))
    return false;
  builder.endLine();
  builder.text(parts.slice(1).join(''), box);
  builder.endLine();
  return true;
}
