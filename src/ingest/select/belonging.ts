// Text that is kept needs what names it: its heading, its label, its speaker. And a list with gaps gives wrong answers.
import { groupBy, most } from '../../common/group.js';
import { isAnnouncement, isQuestion } from '../../common/text.js';
import { closest, findFrom, isBlock } from '../../page/dom.js';
import { isWithin } from '../../page/ranges.js';
import { namesAuthor } from '../../semantics/authors.js';
import { givesDate } from '../../semantics/dates.js';
import { isPrice } from '../../semantics/products.js';
import { namesOfPrices, pricesOfHeadings } from './offers.js';
import { INSIDE, isHeadingPassage, lengthOf, levelOf, type Passage } from './passages.js';
import type { Scope } from './scope.js';
import { THRESHOLDS } from './thresholds.js';

type IsKept = (passage: Passage) => boolean;

const isMostlyKept = (passages: Passage[], isKept: IsKept): boolean =>
  lengthOf(passages.filter(isKept)) * 2 > lengthOf(passages.filter(({ isCopy }) => !isCopy));

/** The first passages under a heading. */
function sectionAt(passages: Passage[], index: number): Passage[] {
  const next = passages.slice(index + 1, index + 1 + THRESHOLDS.headPassages);
  const end = next.findIndex((passage) => levelOf(passage) <= levelOf(passages[index]!));
  return end < 0 ? next : next.slice(0, end);
}

/** Without its heading, a text is filed under the one before. */
function headsKeptText(passages: Passage[], index: number, isKept: IsKept): boolean {
  const { named } = passages[index]!.setting;
  return named?.strength !== 'firm' && named?.kind !== 'menu' && isMostlyKept(sectionAt(passages, index), isKept);
}

/** A heading that comes again above a text of its own, as a plan's name does for each audience. */
function namesOtherText(passages: Passage[], index: number, isKept: IsKept): boolean {
  const heading = passages[index]!;
  const near = passages.slice(Math.max(0, index - THRESHOLDS.headPassages), index);
  return (
    isHeadingPassage(heading) &&
    !near.some(({ text }) => text === heading.text) &&
    sectionAt(passages, index).slice(0, 3).some(isKept)
  );
}

/** Whether a link is the first line of a list item or a card, where a title stands. */
function opensItem(passages: Passage[], index: number): boolean {
  const { block, card } = passages[index]!.setting;
  const item = card?.element ?? closest(block.element, ({ name }) => name === 'li');
  const before = passages[index - 1]?.setting.block.element;
  return item !== undefined && block.links === 1 && !(before && isWithin(before, item));
}

/** A short line in a small box of kept text: a step's or an item's name, a question, a speaker, or a price. */
function labelsKeptText(passages: Passage[], index: number, isKept: IsKept): boolean {
  const { length, linked, text, setting } = passages[index]!;
  const { block, named, inside, outer } = setting;
  if (length > THRESHOLDS.maxLinkLength || (named && named.strength !== 'weak')) return false;
  const isPriceTag = linked === 0 && isPrice(text);
  const isName =
    linked === 0
      ? named?.kind !== 'menu'
      : isQuestion(text) || findFrom(block.element, namesAuthor) || opensItem(passages, index);
  if (!isPriceTag && (!isName || inside & INSIDE.form)) return false;
  const needsIt = (passage: Passage): boolean =>
    isKept(passage) && (passage.prose > 0 || (isPriceTag && isHeadingPassage(passage)));
  return [outer, outer?.outer].some((box) => {
    // What holds the title is the page.
    if (!box || !isWithin(box.block.element, setting.branch.element)) return false;
    const own = box.to - box.from <= THRESHOLDS.maxBoxPassages ? passages.slice(box.from, box.to) : [];
    return own.some(needsIt) && isMostlyKept(own, isKept);
  });
}

/** Who wrote a comment that is kept, and when. */
function signsKeptComment(passages: Passage[], index: number, isKept: IsKept): boolean {
  const { length, text, setting } = passages[index]!;
  const { element } = setting.block;
  if (setting.named?.kind !== 'comments' || length > THRESHOLDS.maxLabelLength) return false;
  const comment = passages.slice(index + 1, index + THRESHOLDS.headPassages).find(({ prose }) => prose > 0);
  return (
    comment !== undefined &&
    isKept(comment) &&
    (findFrom(element, namesAuthor) !== undefined || givesDate(element, text))
  );
}

/** The value after a label's colon, or a link in the middle of a sentence. */
function completesKeptText(passages: Passage[], index: number, isKept: IsKept): boolean {
  const [before, after] = [passages[index - 1], passages[index + 1]];
  const { length, setting } = passages[index]!;
  const { element, parent } = setting.block;
  if (!before || !isKept(before) || before.setting.outer !== setting.outer || length > THRESHOLDS.maxLinkLength)
    return false;
  if (before.length < THRESHOLDS.minCopyLength && isAnnouncement(before.text)) return true;
  const isInline = !isBlock(element) && !element.holdsBlock;
  return isInline && after?.setting.block.parent === parent && isKept(after!) && /^[.,\p{Ll}]/u.test(after!.text);
}

/** What stands in the same place of the same cards or list items as passages that are mostly kept. */
function twinsOfKept(passages: Passage[], isKept: IsKept): Passage[] {
  const listed = passages.filter(({ isCopy, setting }) => !isCopy && (setting.card || setting.inside & INSIDE.item));
  return [...groupBy(listed, ({ setting }) => setting.slot).values()]
    .filter((twins) => twins.length > 2 && most(twins, isKept))
    .flat();
}

/** The passages that were to be dropped, and that those which are kept can't do without. */
export function neededBy(isKept: IsKept, passages: Passage[], { title }: Scope): Passage[] {
  const names = passages.filter((passage, index) => {
    if (isKept(passage) || (passage.isCopy && !namesOtherText(passages, index, isKept))) return false;
    if (title && passage.setting.block.element.start < title.start) return false;
    return isHeadingPassage(passage)
      ? passage.linked === 0 && headsKeptText(passages, index, isKept)
      : [labelsKeptText, signsKeptComment, completesKeptText].some((needs) => needs(passages, index, isKept));
  });
  const others = [twinsOfKept, namesOfPrices, pricesOfHeadings].flatMap((find) => find(passages, isKept));
  return [...names, ...others].filter((passage) => !isKept(passage));
}
