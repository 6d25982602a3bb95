// What stays whatever the model says, but has no say in how it judges the rest.
import { groupBy, isFirstTime } from '../../common/group.js';
import { closest, textOf, type Element } from '../../page/dom.js';
import { holderOf, outermost } from '../../page/ranges.js';
import type { Block } from '../../semantics/blocks.js';
import { isContactFact, isPrice } from '../../semantics/products.js';
import { catalogueOf } from './believed.js';
import { essentialsOfCards } from './cards.js';
import { isDefinition, isIntroduced } from './introduced.js';
import { textOfManual } from './manual.js';
import { ownRatingIn, pricedOptions, pricesAfterText } from './offers.js';
import { INSIDE, lengthOf, type Passage } from './passages.js';
import type { Scope } from './scope.js';
import { THRESHOLDS } from './thresholds.js';

/** The passages of the blocks that the author's text leads into. */
function introducedIn(passages: Passage[]): Passage[] {
  const seen = new Set<Block>();
  const blocks: Element[] = [];
  for (const { setting, isBelieved } of passages) {
    if (isBelieved) continue;
    for (let block: Block | undefined = setting.block; block && isFirstTime(seen, block); block = block.parent)
      if (isIntroduced(block) || isDefinition(block)) blocks.push(block.element);
  }
  const introduced = outermost(blocks.sort((a, b) => a.start - b.start));
  return passages.filter(
    ({ setting, isCopy }) =>
      !isCopy &&
      !setting.named &&
      !(setting.inside & (INSIDE.form | INSIDE.aside | INSIDE.footer)) &&
      holderOf(introduced, setting.block.element),
  );
}

/** A shop's category opens with its products, however long the text below them. */
function productsOf(scope: Scope, passages: Passage[]): Passage[] {
  const first = passages.findIndex(({ setting, text }) => setting.inside & INSIDE.grid && isPrice(text));
  if (first < 0) return [];
  const after = passages.findIndex(({ setting }, index) => index > first && !(setting.inside & INSIDE.grid));
  return catalogueOf(scope, after < 0 ? passages : passages.slice(0, after)).filter(
    ({ setting }) => setting.inside & INSIDE.grid,
  );
}

/** A box in `main` with a phone number or opening hours tells how to reach whoever the page is about. */
function contactsIn(passages: Passage[]): Passage[] {
  const asides = passages.filter(({ setting: { inside } }) => inside & INSIDE.aside && inside & INSIDE.main);
  return [...groupBy(asides, ({ setting }) => closest(setting.block.element, ({ name }) => name === 'aside'))].flatMap(
    ([aside, own]) =>
      lengthOf(own) < THRESHOLDS.maxHeaderLength && isContactFact(textOf(aside!))
        ? own.filter(({ linked, length }) => linked < length)
        : [],
  );
}

/** `likely` are the passages that the model would keep. */
export function sparedIn(scope: Scope, passages: Passage[], likely: Set<Passage>): Set<Passage> {
  const spared = new Set(
    [
      introducedIn(passages),
      productsOf(scope, passages),
      pricesAfterText(passages),
      pricedOptions(scope, passages),
      ownRatingIn(scope, passages),
      contactsIn(passages),
      textOfManual(scope, passages),
    ].flat(),
  );
  const isKept = (passage: Passage): boolean => spared.has(passage) || likely.has(passage);
  return new Set([...spared, ...essentialsOfCards(passages, isKept)]);
}
