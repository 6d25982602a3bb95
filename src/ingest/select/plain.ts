// Boilerplate that needs no model: a name that the block's shape bears out, or a shape and a place that leave no doubt.
import { sum } from '../../common/group.js';
import {
  attribute,
  closest,
  findElement,
  findFrom,
  keyword,
  previousElement,
  textOf,
  type Element,
} from '../../page/dom.js';
import { isWithin } from '../../page/ranges.js';
import type { Boilerplate } from '../../platforms/platform.js';
import { namesAuthor } from '../../semantics/authors.js';
import { holdsReference, isAmongParagraphs, linkShare, openingHeading, type Block } from '../../semantics/blocks.js';
import { isCallout } from '../../semantics/captions.js';
import { givesDate } from '../../semantics/dates.js';
import { isContentLandmark } from '../../semantics/landmarks.js';
import { isAdLabel, isStoryLabel, suspicionOf, type Suspicion } from '../../semantics/lexicon/boilerplate.js';
import { hintsOf, SECTION } from '../../semantics/lexicon/hints.js';
import { isPager, opensWithStep } from '../../semantics/pagers.js';
import { isPrice, isPricedOption, isRating, isSalesFact, isUnusedBadge } from '../../semantics/products.js';
import { tabsOf } from '../../semantics/tabs.js';
import { findGrids, gridShare, isTeaser, leadsAway } from '../../semantics/teasers.js';
import { isCopyForOtherScreen } from './screens.js';
import { isIntroduced } from './introduced.js';
import { namedAs } from './named.js';
import type { Scope } from './scope.js';
import { leaveOut, type Omission } from './selection.js';
import { THRESHOLDS } from './thresholds.js';
import { isLogo, taglineOf } from './title.js';

/** What is known of the page above a block. */
interface Above {
  /** The prose since the title. */
  prose: number;
  /** The block is in comments that were taken for the content. */
  inThread: boolean;
}

const isNamedContents = ({ className, id }: Element): boolean => /(?<![a-z])toc|contents/i.test(`${className} ${id}`);

/** Comments and teasers follow a text. A short question with long answers is a thread, and a short lead to many teasers a listing. */
function followsText(block: Block, kind: Boilerplate, { prose, inThread }: Above): boolean {
  const { standsAlone } = THRESHOLDS;
  if (kind === 'related') return !holdsReference(block) && prose > (block.length > prose ? standsAlone : 0);
  return !inThread && prose > (block.prose > prose * 8 ? 2 * standsAlone : block.prose > prose * 2 ? standsAlone : 0);
}

/** A byline with its date, or a button with its price. */
function statesFact({ element, length }: Block): boolean {
  const text = length < THRESHOLDS.maxLinkLength ? textOf(element) : '';
  return text !== '' && (isSalesFact(text) || givesDate(element, text));
}

const isCardOrOffer = (block: Block): boolean =>
  block.headings > 0 && (isTeaser(block) || (block.headings === 1 && isPrice(textOf(block.element))));

/** Its author points to other pages, whatever class sets that apart. */
const isCrossReference = ({ element }: Block): boolean => /^(?:see also|voir aussi)\b/i.test(textOf(element));

/** A name is believed only if the block also looks like what it names. */
function bearsOutName(block: Block, { kind, strength }: Suspicion, above: Above, scope: Scope): boolean {
  const { title, isProduct, isDiscussion } = scope;
  const { element, length, prose, links, controls, headings } = block;
  const isOneLine = strength === 'wordy' && length < THRESHOLDS.maxLabelLength;
  if (above.inThread && length < THRESHOLDS.maxLabelLength && namesAuthor(element)) return false;
  if (keyword(element, 'role') === 'radiogroup' && findElement(element, isPricedOption)) return false;
  if (isOneLine && !above.inThread && isRating(textOf(element))) return false;
  if ((kind === 'comments' || kind === 'related') && strength !== 'weak') {
    // A title bar alone goes or stays with what is under it.
    if (isOneLine && headings === 1 && openingHeading(block)) return false;
    if (isProduct && block.headerCells === 0) return true;
    if (isDiscussion && kind === 'comments' && prose > THRESHOLDS.fewSentences && !above.inThread) return false;
    // Reviews and testimonials are often the author's own selling points.
    if ((strength === 'firm' || kind === 'related') && followsText(block, kind, above)) return true;
  }
  const isTrimming = prose + headings === 0 && !holdsReference(block) && length < THRESHOLDS.fewSentences;
  // A member's signature, a card's button and a product's pickers.
  if (above.inThread && kind === 'boilerplate' && strength === 'wordy') return true;
  if (
    isTrimming &&
    (isProduct ||
      (above.inThread && kind === 'boilerplate') ||
      (kind === 'menu' && isTeaser(block.parent!) && block.parent!.headings > 0)) &&
    !isSalesFact(textOf(element))
  )
    return true;
  if (length === 0 && kind !== 'banner' && kind !== 'sidebar') return true;
  if (isTrimming && opensWithStep(element)) return true;
  const isShort = length <= THRESHOLDS.maxNamedLength;
  if (strength === 'overlay') return block.codeBlocks === 0 && (isShort || (title !== undefined && controls > 0));
  if (!isShort || holdsReference(block) || kind === 'comments') return false;
  if (strength === 'weak' && (isCardOrOffer(block) || statesFact(block) || isCrossReference(block))) return false;
  if (kind === 'footer' && strength === 'firm' && headings === 0 && /©|\bcopyright\b/i.test(textOf(element)))
    return true;
  if (links > 1 && headings <= 1 && linkShare(block) > THRESHOLDS.linkListShare) {
    // A chapter's list of its pages is its content.
    return (
      strength === 'firm' ||
      ((kind === 'menu' || kind === 'share' || (headings + block.images === 0 && length < THRESHOLDS.fewSentences)) &&
        !isNamedContents(element))
    );
  }
  return strength === 'firm' && (prose === 0 ? headings <= 1 : prose < THRESHOLDS.fewSentences && links + controls > 0);
}

/** A list of links that all lead to places further down the page only repeats its headings. */
function isOwnContents(block: Block, { prose }: Above, { leadsWithin }: Scope): boolean {
  const { element, links, headings, length, linked } = block;
  if (
    links < THRESHOLDS.minContentsLinks ||
    headings > 1 ||
    length - linked > THRESHOLDS.maxLabelLength ||
    linkShare(block) < THRESHOLDS.linkListShare
  )
    return false;
  // Further down, or in an item, such a list is the author's way to name a few things.
  const isAtTop =
    prose < THRESHOLDS.standsAlone &&
    !closest(element, ({ name }) => /^(?:li|dd|td)$/.test(name)) &&
    !isIntroduced(block);
  return (
    (isNamedContents(element) ||
      (isAtTop && findElement(element, ({ name }) => /^(?:li|dt|br)$/.test(name)) !== undefined)) &&
    findElement(element, ({ name }) => name === 'a') !== undefined &&
    !findElement(element, (link) => link.name === 'a' && !leadsWithin(attribute(link, 'href') ?? '#.')) &&
    !findFrom(
      element,
      (part) => (part.name === 'code' && !isNamedContents(element)) || tabsOf(part, hintsOf(part)) !== undefined,
    )
  );
}

const isSearchField = (field: Element): boolean =>
  field.name === 'input' && /search|query/i.test([field.id, attribute(field, 'name'), attribute(field, 'type')].join());

/** Above the title and outside the landmarks, a run of links or a block that leads to the home page is the site's. */
function isMasthead(block: Block, above: Above, title: Element | undefined): boolean {
  const { element, length, headings, links, prose } = block;
  if (element.name === 'h1' && length === block.linked && findElement(element, isLogo)) return true;
  if (!title || element.end > title.start || headings > 1 || closest(element, isContentLandmark)) return false;
  // Some pages have their only h1 half-way down.
  if (above.prose > THRESHOLDS.standsAlone) return false;
  if (
    prose === 0 &&
    (/^(?:page-?)?header$/i.test(element.id || element.className) ||
      (links > 2 && linkShare(block) > THRESHOLDS.linkListShare))
  )
    return true;
  return length < THRESHOLDS.fewSentences && findFrom(element, isLogo) !== undefined;
}

/** A column of links with a search field, before any of the text. */
const isSearchMenu = (block: Block, above: Above, { top }: Scope): boolean =>
  block.controls > 0 &&
  above.prose + block.prose + block.images === 0 &&
  top.prose > 0 &&
  block.links > THRESHOLDS.minContentsLinks &&
  linkShare(block) > THRESHOLDS.linkListShare &&
  findElement(block.element, isSearchField) !== undefined;

/** Cards that each have a title, a few words and a link with the same label, such as "Read more". */
function repeatsLinkToRest({ children }: Block): boolean {
  const cards = children.filter(
    ({ headings, links, length }) => headings === 1 && links === 1 && length < THRESHOLDS.maxHeaderLength,
  );
  const labels = new Set(cards.map(({ element }) => textOf(findElement(element, leadsAway) ?? element)));
  return cards.length >= THRESHOLDS.minContentsLinks && cards.length >= children.length - 1 && labels.size === 1;
}

/** A column of teasers stands beside the block that holds the title and a text, and has a heading or a width of its own. */
function isTeaserColumn(block: Block, { prose }: Above, { title }: Scope): boolean {
  const { element, parent, index } = block;
  if (!title || !isWithin(title, parent!.element)) return false;
  const beside = [index - 1, index + 1]
    .map((at) => parent!.children[at])
    .find((other) => other && isWithin(title, other.element));
  if (beside?.element.name === 'article' && beside.prose > block.length && isTeaser(block)) return true;
  if (
    !beside ||
    Math.max(prose, beside.prose) < THRESHOLDS.maxShellLength ||
    closest(element, ({ name }) => name === 'article')
  )
    return false;
  const isColumn =
    /^(?:td|aside)$/.test(element.name) ||
    /col(?!l|or)|side|right|left|rail|span\d|\d\/\d/i.test(element.className + element.id);
  const heading = openingHeading(block);
  const isHeaded = heading?.linked === 0 && block.length < beside.length * 3 && !isPrice(textOf(element));
  return (
    (isColumn && repeatsLinkToRest(block)) ||
    ((isColumn || isHeaded) && gridShare(block, findGrids(block)) > THRESHOLDS.linkListShare)
  );
}

/** A review or a post may open with an `aside` for who wrote it. */
const opensReview = ({ index, length, links, parent }: Block): boolean =>
  index === 0 && links <= 1 && length < THRESHOLDS.maxLabelLength && parent!.element.name === 'article';

/** An `aside` or a "sidebar" is a template's side column, unless it is an author's note in the text. */
function isSideColumn(block: Block, { title, top, isProduct }: Scope): boolean {
  const { element } = block;
  if (holdsReference(block) || isCallout(element)) return false;
  // A product's price and terms often have a column of their own.
  if (isProduct && linkShare(block) < 1 - THRESHOLDS.linkListShare && isPrice(textOf(element))) return false;
  if (opensReview(block)) return false;
  if (element.name === 'aside' && linkShare(block) > THRESHOLDS.linkListShare) return true;
  return (
    title !== undefined &&
    (element.name === 'aside' || block.length * 2 < top.length) &&
    !isAmongParagraphs(block) &&
    !closest(
      element.parent,
      (outer) => /^(?:li|dd)$/.test(outer.name) || isContentLandmark(outer) || (hintsOf(outer) & SECTION) !== 0,
    )
  );
}

/** A label such as "Quantity". Those of radio buttons name a product's colours and sizes, which people ask about. */
const isFieldName = ({ element, length, linked }: Block): boolean =>
  length === linked &&
  findFrom(element, ({ name }) => name === 'label') !== undefined &&
  ![element, previousElement(element)].some(
    (near) => near && findFrom(near, (input) => keyword(input, 'type') === 'radio'),
  ) &&
  !isPrice(textOf(element));

/** A few words around a field for an email address, and its button. */
const isSignUp = (block: Block): boolean =>
  block.controls === 2 &&
  block.length < THRESHOLDS.fewSentences &&
  block.headings <= 1 &&
  block.element.name !== 'form' &&
  findElement(block.element, (field) => field.name === 'input' && keyword(field, 'type') === 'email') !== undefined;

/** A line between an article's paragraphs that says itself that it is not part of the story. */
function interruptionIn(block: Block): Boilerplate | undefined {
  const { element, length, linked, links } = block;
  if (length > THRESHOLDS.maxLinkLength * 2 || links > 1 || length - linked > THRESHOLDS.maxEntryLength * 2)
    return undefined;
  if (block.headings > 0 || !/^(?:p|div)$/.test(element.name) || block.parent!.prose < THRESHOLDS.fewSentences)
    return undefined;
  const text = textOf(element);
  return links === 0 ? (isAdLabel(text) ? 'banner' : undefined) : isStoryLabel(text) ? 'related' : undefined;
}

/** For content that the user chose: only a name counts, and comments and teasers stay. */
export function judgeByName(block: Block, _above: Above, scope: Scope): Omission | undefined {
  const named = namedAs(block);
  return named && bearsOutName(block, named, { prose: 0, inThread: false }, scope)
    ? { kind: named.kind, evidence: 'named' }
    : undefined;
}

function judgeInPage(block: Block, above: Above, scope: Scope): Omission | undefined {
  if (isUnusedBadge(block.element)) return { kind: 'boilerplate', evidence: 'named' };
  if (isCopyForOtherScreen(block)) return { kind: 'copy', evidence: 'named' };
  if (isOwnContents(block, above, scope)) return { kind: 'contents', evidence: 'guessed' };
  const named = namedAs(block);
  const isAside = block.element.name === 'aside';
  if ((isAside || (named?.kind === 'sidebar' && named.strength === 'wordy')) && isSideColumn(block, scope))
    return { kind: 'sidebar', evidence: isAside ? 'declared' : 'named' };
  if (named && bearsOutName(block, named, above, scope)) return { kind: named.kind, evidence: 'named' };
  const interruption = interruptionIn(block);
  if (interruption) return { kind: interruption, evidence: 'named' };
  if (above.prose > block.length && isSignUp(block)) return { kind: 'form', evidence: 'guessed' };
  if (isPager(block) || isSearchMenu(block, above, scope)) return { kind: 'menu', evidence: 'guessed' };
  if (isMasthead(block, above, scope.title)) return { kind: block.links > 2 ? 'menu' : 'banner', evidence: 'guessed' };
  if (scope.isProduct && isFieldName(block)) return { kind: 'form', evidence: 'guessed' };
  if (scope.isProduct && above.prose > block.length && block.children.length > 2 && findGrids(block)[0] === block)
    return { kind: 'related', evidence: 'guessed' };
  return isTeaserColumn(block, above, scope) ? { kind: 'related', evidence: 'guessed' } : undefined;
}

function isNamedComments(block: Block): boolean {
  const named = namedAs(block);
  return named?.kind === 'comments' && named.strength === 'firm';
}

/** Leaves out the outermost blocks that are plainly boilerplate. */
export function leaveOutPlain(scope: Scope, judge = judgeInPage): void {
  const { top, title, hearts, leftOut, posts } = scope;
  const tagline = title && taglineOf(title);
  let prose = 0;
  function visit(block: Block, inThread: boolean): void {
    const { element, children } = block;
    if (element === title) prose = 0;
    if (element === title || block.length + block.images === 0 || posts.has(block)) return;
    const isCandidate =
      block !== top &&
      !(element === tagline && suspicionOf(element)) &&
      !hearts.some((heart) => isWithin(heart, element));
    const omission = isCandidate ? judge(block, { prose, inThread }, scope) : undefined;
    if (omission) return leaveOut(block, omission, leftOut);
    prose += block.prose - sum(children, (child) => child.prose);
    const isThread = inThread || (isCandidate && children.length > 0 && isNamedComments(block));
    for (const child of children) visit(child, isThread);
  }
  visit(top, false);
}
