// A card describes one thing, such as a product or a story. Its parts make no sense without each other.
import { groupBy, largest, sum } from '../../common/group.js';
import { isHeading } from '../../page/dom.js';
import { isPrice } from '../../semantics/products.js';
import type { Passage } from './passages.js';
import { THRESHOLDS } from './thresholds.js';

const isTitle = ({ setting }: Passage): boolean => isHeading(setting.block.element);

const lengthOf = (passages: Passage[]): number => sum(passages, ({ length }) => length);

/** The passages of each card, without the copies. */
function cardsIn(passages: Passage[]): Passage[][] {
  const inCards = passages.filter(({ setting, isCopy }) => setting.card && !isCopy);
  return [...groupBy(inCards, ({ setting }) => setting.card).values()];
}

/** Templates give a card's name and price several times, and styles show one of them. */
export function markCopiesInCards(passages: Passage[]): void {
  for (const card of cardsIn(passages)) {
    const telling = card.filter(
      ({ text, length, setting }) =>
        setting.block.images === 0 && (length > THRESHOLDS.maxValueLength || isPrice(text)),
    );
    for (const same of groupBy(telling, ({ length, text }) => `${length} ${text}`).values()) {
      const original = same.find(isTitle) ?? same[0];
      for (const passage of same) passage.isCopy = passage !== original;
    }
  }
}

/** The name and the prices of each card that is kept in good part. */
export const essentialsOfCards = (passages: Passage[], isKept: (passage: Passage) => boolean): Passage[] =>
  cardsIn(passages)
    .filter((card) => lengthOf(card.filter(isKept)) > lengthOf(card) * THRESHOLDS.keptCardShare)
    .flatMap((card) => [
      card.find(isTitle) ?? largest(card, ({ linked }) => linked),
      ...card.filter(({ text }) => isPrice(text)),
    ]);
