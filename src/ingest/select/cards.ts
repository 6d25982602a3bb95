// A card describes one thing, such as a product or a story. Its parts make no sense without each other.
import { groupBy, isFirstTime, largest } from '../../common/group.js';
import { findFrom, isHeading, keyword } from '../../page/dom.js';
import { givesDate } from '../../semantics/dates.js';
import { isPrice, isSalesFact } from '../../semantics/products.js';
import { INSIDE, lengthOf, type Passage } from './passages.js';
import { THRESHOLDS } from './thresholds.js';

const isTitle = ({ setting }: Passage): boolean =>
  findFrom(setting.block.element, (element) => isHeading(element) || keyword(element, 'role') === 'heading') !==
  undefined;

/** The passages of each card, without the copies. */
function cardsIn(passages: Passage[]): Passage[][] {
  const inCards = passages.filter(({ setting, isCopy }) => setting.card && !isCopy);
  return [...groupBy(inCards, ({ setting }) => setting.card).values()];
}

/**
 * Templates give a card's name and price several times, and styles show one of them. What a card of a grid shares with
 * another is said of another thing, unless it says nothing else.
 */
export function markCopiesInCards(passages: Passage[]): void {
  const inGrids = passages.filter(({ setting }) => setting.card && setting.inside & INSIDE.grid);
  const seen = new Set<string>();
  for (const card of groupBy(inGrids, ({ setting }) => setting.card).values())
    if (isFirstTime(seen, card.map(({ text }) => text).join())) for (const passage of card) passage.isCopy = false;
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

/** The name and the facts of each card that is kept in good part. Its buttons and other links may go. */
export const essentialsOfCards = (passages: Passage[], isKept: (passage: Passage) => boolean): Passage[] =>
  cardsIn(passages)
    .filter((card) => lengthOf(card.filter(isKept)) > lengthOf(card) * THRESHOLDS.keptCardShare)
    .flatMap((card) => [
      card.find(isTitle) ?? largest(card, ({ linked }) => linked),
      ...card.filter(
        ({ text, length, linked, setting }) =>
          isSalesFact(text) ||
          givesDate(setting.block.element, text) ||
          ((linked === 0 || (setting.card!.element.name === 'a' && length > THRESHOLDS.maxEntryLength)) &&
            !setting.named),
      ),
    ]);
