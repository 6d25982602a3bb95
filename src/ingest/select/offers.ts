// A price says nothing without the name of what it buys: a plan, a size, an option.
import { groupBy } from '../../common/group.js';
import { closest, keyword, textOf, type Element } from '../../page/dom.js';
import { isWithin } from '../../page/ranges.js';
import { isBarePrice, isOption, isPrice, isPricedOption, isRating } from '../../semantics/products.js';
import { INSIDE, isHeadingPassage, type Passage, type Setting } from './passages.js';
import type { Scope } from './scope.js';
import { THRESHOLDS } from './thresholds.js';

export const isDeclaredAs = (property: string, { setting }: Passage): boolean =>
  closest(setting.block.element, (outer) => keyword(outer, 'itemprop') === property) !== undefined;

const opensWithWords = (box: Element): boolean => /^\D*\p{L}{3}/u.test(textOf(box));

/** The smallest box around a price that opens with words, unless that is the page or a long stretch of it. */
function boxOf({ setting }: Passage): Setting | undefined {
  const option = closest(setting.block.element, isOption);
  for (let box: Setting | undefined = setting; box; box = box.outer) {
    const { element } = box.block;
    if (!isWithin(element, setting.branch.element) || box.to - box.from > THRESHOLDS.maxBoxPassages) return undefined;
    const isPartOfOption = option && box.outer && isWithin(box.outer.block.element, option);
    if (!isPartOfOption && opensWithWords(element)) return box;
  }
  return undefined;
}

/** The words that share a small box with a price that is kept. Cards in a grid are judged as cards. */
export function namesOfPrices(passages: Passage[], isKept: (passage: Passage) => boolean): Passage[] {
  return passages
    .filter(
      (passage) =>
        !passage.setting.card && passage.length < THRESHOLDS.maxLabelLength && isPrice(passage.text) && isKept(passage),
    )
    .flatMap((price) => {
      const box = boxOf(price);
      return box ? passages.slice(box.from, box.to) : [];
    })
    .filter(
      ({ isCopy, linked, setting }) =>
        !isCopy && !(setting.inside & INSIDE.link) && (linked === 0 || closest(setting.block.element, isOption)),
    );
}

/** Beside its button, an offer's price looks like a menu. It stays with the heading of its box. */
export const pricesOfHeadings = (passages: Passage[], isKept: (passage: Passage) => boolean): Passage[] =>
  passages
    .filter((passage) => isHeadingPassage(passage) && passage.linked === 0 && isKept(passage))
    .flatMap(({ setting: { outer: box } }) =>
      box?.block.headings === 1 && box.to - box.from <= THRESHOLDS.headPassages ? passages.slice(box.from, box.to) : [],
    )
    .filter(({ isCopy, text, setting }) => !isCopy && !(setting.inside & INSIDE.grid) && isBarePrice(text));

/** A price beside a button looks like a teaser. With no title, and right after the author's text, it is that text's price. */
export const pricesAfterText = (passages: Passage[]): Passage[] =>
  [...groupBy(passages.keys(), (index) => passages[index]!.setting.card)].flatMap(([card, indexes]) => {
    if (!card || card.headings > 0 || card.links > 1 || card.length > THRESHOLDS.maxLabelLength) return [];
    const own = indexes.map((index) => passages[index]!).filter(({ linked, isCopy }) => linked === 0 && !isCopy);
    const before = passages[indexes[0] - 1];
    const followsText =
      before?.isBelieved && before.prose > 0 && !(passages[indexes[0]]!.setting.inside & (INSIDE.grid | INSIDE.aside));
    return followsText && isPrice(own.map(({ text }) => text).join('')) ? own : [];
  });

/** The choices that have a price. Beside a grid of products, they are its filters. */
export function pricedOptions({ isProduct }: Scope, passages: Passage[]): Passage[] {
  if (!isProduct && passages.some(({ setting }) => setting.inside & INSIDE.grid)) return [];
  return passages.filter(
    ({ isCopy, setting: { block, inside } }) =>
      !isCopy && !(inside & INSIDE.aside) && closest(block.element, isPricedOption),
  );
}

/** Where none follows the title: the rating that the page declares as its own, or the stars above a product's name. */
export function ownRatingIn({ title, isProduct }: Scope, passages: Passage[]): Passage[] {
  const ratings = passages.filter(({ text, setting }) => !(setting.inside & INSIDE.grid) && isRating(text));
  if (ratings.length === 0 || ratings.some(({ isBelieved }) => isBelieved)) return [];
  const at = isProduct && title ? passages.findIndex(({ setting }) => setting.block.element.start >= title.start) : 0;
  const isAboveName = ({ setting: { from } }: Passage): boolean => from < at && at - from <= THRESHOLDS.headPassages;
  return ratings.filter((rating) => isAboveName(rating) || isDeclaredAs('aggregaterating', rating)).slice(0, 1);
}
