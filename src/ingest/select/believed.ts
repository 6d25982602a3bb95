import { sum } from '../../common/group.js';
import { isHeading } from '../../page/dom.js';
import type { Page } from '../../page/page.js';
import { isWithin } from '../../page/ranges.js';
import { holdsReference, isAmongParagraphs } from '../../semantics/blocks.js';
import { isPrice } from '../../semantics/products.js';
import { markCopiesInCards } from './cards.js';
import { markCopies } from './copies.js';
import { INSIDE, passagesOf, type Passage, type Setting } from './passages.js';
import type { Scope } from './scope.js';
import { THRESHOLDS } from './thresholds.js';
import { spellsTitle, taglineOf } from './title.js';

const OTHER_VOICES = INSIDE.teaser | INSIDE.form | INSIDE.aside | INSIDE.footer | INSIDE.article;

const isNamedAsOther = ({ named }: Setting): boolean =>
  named !== undefined &&
  (/^(?:firm|overlay)$/.test(named.strength) || /^(?:comments|sidebar|related)$/.test(named.kind));

/** Sentences, a note or a table, where nothing says that they are someone else's. */
function isAuthors({ setting, prose, linked, length, text }: Passage, isProduct: boolean): boolean {
  const { block, branch, inside, named } = setting;
  // A shop's template puts its pickers, badges and delivery terms in `main` too.
  if (isProduct && prose === 0) return holdsReference(block);
  // In a running text or a manual's section, even a "sidebar" is the author's.
  const isInText = inside & INSIDE.flow && inside & (INSIDE.core | INSIDE.titledArticle);
  const isWorded = prose > 0 || inside & INSIDE.titledArticle || isHeading(block.element) || /[.!?。]$/.test(text);
  const isInSection = inside & INSIDE.section && !(inside & INSIDE.grid) && named?.kind !== 'related';
  if (((isInText && isWorded) || isInSection) && named?.strength !== 'firm') return true;
  // One link between the article's paragraphs is no menu.
  const isLoneLink = inside & INSIDE.titledArticle && branch.links === 1 && isAmongParagraphs(branch);
  if (isLoneLink && !(inside & OTHER_VOICES) && !isNamedAsOther(setting)) return true;
  if (inside & OTHER_VOICES || isNamedAsOther(setting)) return false;
  if (holdsReference(block) || prose > length * THRESHOLDS.linkListShare) return true;
  if (inside & INSIDE.callout && block.element.name === 'p' && linked < length) return true;
  return (inside & (INSIDE.titledArticle | INSIDE.main)) !== 0 && linked < length * THRESHOLDS.linkListShare;
}

/** The title, whatever its tag, with its tagline, its lead and its price. */
function headOf(page: Page, { title }: Scope, passages: Passage[]): Passage[] {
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
  const price = below.find(({ text, setting }) => isPrice(text) && !(setting.inside & INSIDE.teaser));
  return [first, ...below.filter(isLead), ...(price ? [price] : [])];
}

/** On a page with little text, the cards or the links that it lists are what it is for. */
export function catalogueOf({ title, isProduct }: Scope, passages: Passage[]): Passage[] {
  const below = passages.filter(({ setting }) => setting.block.element.start > (title?.start ?? 0));
  const text = sum(below, ({ setting, prose }) => (setting.inside & INSIDE.grid ? 0 : prose));
  if (isProduct || text > THRESHOLDS.standsAlone) return [];
  const cards = below.filter(
    ({ setting, linked, prose, isCopy, text: words }) =>
      setting.inside & INSIDE.grid && !isCopy && !setting.named && (linked + prose > 0 || isPrice(words)),
  );
  if (cards.length > 0 || text > THRESHOLDS.fewSentences) return cards;
  return below.filter(({ setting, isCopy }) => !isCopy && !(setting.inside & OTHER_VOICES) && !isNamedAsOther(setting));
}

/** The scope's passages, with the copies marked, and those that no guess may drop because they are the page's own. */
export function sortedPassagesOf(page: Page, scope: Scope): Passage[] {
  const passages = passagesOf(scope);
  markCopies(passages);
  markCopiesInCards(passages);
  for (const passage of passages)
    passage.isBelieved =
      (passage.setting.inside & INSIDE.post) !== 0 || (!passage.isCopy && isAuthors(passage, scope.isProduct));
  for (const passage of [...headOf(page, scope, passages), ...catalogueOf(scope, passages)]) passage.isBelieved = true;
  return passages;
}
