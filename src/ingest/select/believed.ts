import { sum } from '../../common/group.js';
import { closest, findFrom, isHeading, keyword, textOf, type Element } from '../../page/dom.js';
import type { Page } from '../../page/page.js';
import { isWithin, type Range } from '../../page/ranges.js';
import { namesAuthor } from '../../semantics/authors.js';
import { holdsReference, isAmongParagraphs } from '../../semantics/blocks.js';
import { givesDate } from '../../semantics/dates.js';
import { isPrice, isRating, isSalesFact } from '../../semantics/products.js';
import { markCopiesInCards } from './cards.js';
import { markCopies } from './copies.js';
import { isDeclaredAs } from './offers.js';
import { INSIDE, passagesOf, type Passage, type Setting } from './passages.js';
import type { Scope } from './scope.js';
import { THRESHOLDS } from './thresholds.js';
import { spellsTitle, taglineOf } from './title.js';

const OTHER_VOICES = INSIDE.teaser | INSIDE.form | INSIDE.aside | INSIDE.footer | INSIDE.article;

/** A shop puts its own price in the form that buys. */
const OTHERS_FACTS = (OTHER_VOICES & ~INSIDE.form) | INSIDE.grid | INSIDE.links;

const isNamedAsOther = ({ named }: Setting): boolean =>
  named !== undefined &&
  (/^(?:firm|overlay)$/.test(named.strength) || /^(?:comments|sidebar|related)$/.test(named.kind));

/** In a running text or a manual's section, even a "sidebar" is the author's. */
function isInText({ setting: { block, inside, named }, prose, text }: Passage): boolean {
  const isInFlow = inside & INSIDE.flow && inside & (INSIDE.core | INSIDE.titledArticle);
  const isWorded = prose > 0 || inside & INSIDE.titledArticle || isHeading(block.element) || /[.!?。]$/.test(text);
  const isInSection = inside & INSIDE.section && !(inside & INSIDE.grid) && named?.kind !== 'related';
  return Boolean((isInFlow && isWorded) || isInSection) && named?.strength !== 'firm';
}

/** One link is no menu, if it stands between the article's paragraphs or is a few sentences long. */
const isLoneLink = ({ setting: { block, branch, inside }, length }: Passage): boolean =>
  length > THRESHOLDS.maxLinkLength
    ? block.links <= 1 && !(inside & (INSIDE.links | INSIDE.grid))
    : branch.links === 1 && (inside & INSIDE.titledArticle) !== 0 && isAmongParagraphs(branch);

/** What a reader opens to learn more, such as a product's terms of delivery. */
const isInDetails = ({ block, inside, named }: Setting): boolean =>
  (inside & (INSIDE.disclosure | INSIDE.grid)) === INSIDE.disclosure &&
  named?.kind !== 'comments' &&
  closest(block.element, ({ name }) => name === 'details') !== undefined;

/** In an article's tabs, each panel gives the same steps for another case, and a step may be only a link. */
const isStepInTab = ({ block, inside, named }: Setting): boolean =>
  (inside & (INSIDE.titledArticle | INSIDE.teaser | INSIDE.grid)) === INSIDE.titledArticle &&
  !named &&
  closest(block.element, (outer) => keyword(outer, 'role') === 'tabpanel') !== undefined;

/** A template may give the currency, the figure and the period a box each. */
const isPartOfPrice = ({ outer }: Setting): boolean =>
  outer !== undefined && outer.block.length < THRESHOLDS.maxEntryLength && isPrice(textOf(outer.block.element));

/** Sentences, a note, a table or a price, where nothing says that they are someone else's. */
function isAuthors(passage: Passage, body: Range): boolean {
  if (isInText(passage)) return true;
  const { setting, prose, linked, length, text } = passage;
  const { block, inside, named } = setting;
  // Comments that follow a text are gone by now. Those that are left answer a short question.
  const isProse = prose > length * THRESHOLDS.linkListShare;
  if (isProse && named?.kind === 'comments' && named.strength === 'firm' && !(inside & INSIDE.form)) return true;
  const isInLandmark = (inside & (INSIDE.titledArticle | INSIDE.main)) !== 0;
  if (isInLandmark && ((prose > 0 && isInDetails(setting)) || isStepInTab(setting))) return true;
  if (isNamedAsOther(setting)) return false;
  const isInBody = isWithin(block.element, body);
  if ((isInLandmark || isInBody) && !(inside & OTHERS_FACTS) && (isSalesFact(text) || isPartOfPrice(setting)))
    return true;
  if (inside & OTHER_VOICES) return false;
  if (isProse || holdsReference(block)) return true;
  if (inside & INSIDE.callout && block.element.name === 'p' && linked < length) return true;
  if (linked === 0 && (block.element.name === 'h1' || (isInBody && inside & INSIDE.core && !named))) return true;
  return isInLandmark && (linked < length * THRESHOLDS.linkListShare || isLoneLink(passage));
}

/** From the title to the last sentences. Around that, a short line is as likely a motto or a footer's. */
function bodyOf({ title }: Scope, passages: Passage[]): Range {
  const worded = passages.filter(({ prose }) => prose > 0).map(({ setting }) => setting.block.element);
  return { start: (title ?? worded[0])?.start ?? 0, end: worded.at(-1)?.start ?? 0 };
}

const isByline = ({ block, outer }: Setting, title: Element): boolean =>
  findFrom(block.element, namesAuthor) !== undefined ||
  (outer !== undefined && outer.block.element.start > title.start && namesAuthor(outer.block.element));

/** The title, whatever its tag, with its tagline, its lead, its byline, its price and its rating. */
function headOf(page: Page, { title, isProduct }: Scope, passages: Passage[]): Passage[] {
  const at = passages.findIndex(({ setting, text }, index) =>
    title ? setting.block.element.start >= title.start : index < THRESHOLDS.headPassages && spellsTitle(text, page),
  );
  if (at < 0) return [];
  const [first, ...below] = passages.slice(at, at + THRESHOLDS.headPassages) as [Passage, ...Passage[]];
  const tagline = taglineOf(first.setting.block.element);
  function isLead({ setting, linked, isCopy }: Passage): boolean {
    const { element } = setting.block;
    if (tagline && isWithin(element, tagline)) return true;
    const isOthers = isCopy || setting.inside & OTHER_VOICES || isNamedAsOther(setting);
    return element.name === 'p' && !element.className && linked === 0 && !isOthers;
  }
  const isOwn = ({ setting }: Passage): boolean => !(setting.inside & INSIDE.grid);
  // A product's price and rating may come after a long gallery, in a box that looks like a teaser or in a side column.
  const ofProduct = isProduct ? passages.slice(at + 1).filter(isOwn) : undefined;
  const price = ofProduct
    ? ofProduct.find(
        ({ text, setting }) => isPrice(text) && (setting.named?.kind === 'sidebar' || !isNamedAsOther(setting)),
      )
    : below.find(({ text, setting }) => isPrice(text) && !(setting.inside & INSIDE.teaser));
  // Those of its variants may come first.
  const offer = ofProduct?.find((line) => isPrice(line.text) && isDeclaredAs('offers', line));
  const lines = below.filter((line) => isOwn(line) && line.length < THRESHOLDS.maxLinkLength);
  const date = lines.find(({ text, setting }) => givesDate(setting.block.element, text));
  // "Written by" and each name may be a line of its own.
  const author = lines.filter(({ setting }) => isByline(setting, first.setting.block.element)).slice(0, 3);
  const rating = (ofProduct ?? lines).find(({ text }) => isRating(text));
  return [
    first,
    ...below.filter(isLead),
    ...[price, offer, date, rating, ...author].filter((passage) => passage !== undefined),
  ];
}

/** A page's own list may well be called "latest" or "popular". */
const isNamed = ({ named }: Setting): boolean =>
  named !== undefined && (named.strength !== 'weak' || named.kind !== 'related');

/** On a page with little text, or less than its cards have, the cards or the links that it lists are what it is for. */
export function catalogueOf({ title, isProduct }: Scope, passages: Passage[]): Passage[] {
  const below = passages.filter(({ setting }) => setting.block.element.start > (title?.start ?? 0));
  const text = sum(below, ({ setting, prose }) => (setting.inside & INSIDE.grid ? 0 : prose));
  const inGrids = sum(below, ({ setting, length }) => (setting.inside & INSIDE.grid && !isNamed(setting) ? length : 0));
  if (isProduct || text > Math.max(THRESHOLDS.standsAlone, inGrids)) return [];
  // A few teasers under a short text only recommend other pages.
  const inTeasers = sum(below, ({ setting, length }) => (setting.inside & INSIDE.teaser ? length : 0));
  const listed = inTeasers > text ? INSIDE.grid | INSIDE.teaser : INSIDE.grid;
  const cards = below.filter(
    ({ setting, linked, prose, isCopy, text: words }) =>
      setting.inside & listed && !isCopy && !isNamed(setting) && (linked + prose > 0 || isPrice(words)),
  );
  if (cards.length > 0 || text > THRESHOLDS.fewSentences) return cards;
  return below.filter(({ setting, isCopy }) => !isCopy && !(setting.inside & OTHER_VOICES) && !isNamedAsOther(setting));
}

/** The scope's passages, with the copies marked, and those that no guess may drop because they are the page's own. */
export function sortedPassagesOf(page: Page, scope: Scope): Passage[] {
  const passages = passagesOf(scope);
  markCopies(passages);
  markCopiesInCards(passages);
  const body = bodyOf(scope, passages);
  for (const passage of passages)
    passage.isBelieved = (passage.setting.inside & INSIDE.post) !== 0 || (!passage.isCopy && isAuthors(passage, body));
  for (const passage of [...headOf(page, scope, passages), ...catalogueOf(scope, passages)]) passage.isBelieved = true;
  return passages;
}
