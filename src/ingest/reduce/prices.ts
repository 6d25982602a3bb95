// Shops set a price's cents small and raised, often with no decimal sign. Written as they stand, $19.99 is $19^99 or $1999.
import { findFrom, isBlank, textOf, type Element } from '../../page/dom.js';
import { hintsOf, PRICE_PART } from '../../semantics/lexicon/hints.js';
import { isStruck } from '../../semantics/styles.js';
import { isHidden } from '../../semantics/visibility.js';
import type { Reducer } from './reducer.js';

const MAX_MARKUP = 300;
const CENTS = /^([.,]?)(\d\d)\s?(\p{Sc}?)$/u;
const WHOLE_AMOUNT = /(\p{Sc}\s?)?\d(?:[\d.,\s]*\d)?$/u;
const CURRENCY_NEXT = /^(?:\s|&nbsp;|<(?:span|sup)\b[^>]*>)*(?:\p{Sc}|&euro;)/u;

/** A note's mark is a link, or like an exponent it is a low number. Prices end in 00, or in 49 and up. */
const mayBeMark = (element: Element, digits: string): boolean =>
  (digits > '00' && digits < '49') || findFrom(element, ({ name }) => name === 'a') !== undefined;

/** What to write after the line's last digits, if the element holds their cents. */
function centsIn(element: Element, { builder, page }: Reducer): string | undefined {
  const whole =
    element.end - element.start < MAX_MARKUP && !builder.code && WHOLE_AMOUNT.exec(builder.lineEnd.slice(-20));
  const [, point, digits, currency] = (whole && CENTS.exec(textOf(element))) || [];
  if (!whole || !digits || /[.,]\d\d$/.test(whole[0])) return undefined;
  if (!whole[1] && !currency && !CURRENCY_NEXT.test(page.source.slice(element.end, element.end + MAX_MARKUP)))
    return undefined;
  if (!point && !(hintsOf(element) & PRICE_PART) && mayBeMark(element, digits)) return undefined;
  // A sign that groups thousands is not the decimal one.
  const isContinental = whole[0].includes('.') || (!whole[1] && !whole[0].includes(','));
  return `${point || (isContinental ? ',' : '.')}${digits}${currency && ` ${currency}`}`;
}

export function readCents(element: Element, reducer: Reducer): boolean {
  const cents = centsIn(element, reducer);
  if (!cents) return false;
  reducer.builder.setGap('');
  reducer.builder.touches = undefined;
  reducer.builder.text(cents, element);
  return true;
}

/** Such a box must not start a new line. */
export function opensWithCents({ children }: Element, reducer: Reducer): boolean {
  const first = children.find((child) => !isBlank(child));
  return first?.type === 'element' && (hintsOf(first) & PRICE_PART) !== 0 && centsIn(first, reducer) !== undefined;
}

const SPLIT_PRICE = /^(\p{Sc}) (\d[\d.,]*)(?: ?(\/) ?(\p{L}+\*?))?$/u;

/** A price whose sign, figure and period have a box each, which a style sets in a row. */
export function readSplitPrice(box: Element, { builder }: Reducer): boolean {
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
