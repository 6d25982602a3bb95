import { closest, isHeading, textOf } from '../../page/dom.js';
import type { Boilerplate } from '../../platforms/platform.js';
import { isAmongParagraphs, openingHeading, proseShare, shapeOf, type Block } from '../../semantics/blocks.js';
import { announcedBy, suspicionOf, wordsInName, type Suspicion } from '../../semantics/lexicon/boilerplate.js';
import { hintsOf, SECTION } from '../../semantics/lexicon/hints.js';
import { isPrice } from '../../semantics/products.js';
import { THRESHOLDS } from './thresholds.js';

const LEADS_ELSEWHERE = new Set<Boilerplate>(['menu', 'share', 'related']);
const NAMED_AFTER_TEXT = new Set(['pre', 'code', 'dt', 'tr', 'td', 'th']);
const MAX_WORDS_IN_ID = 3;

/** Whether a block is one of a document's sections, whose id only repeats its heading: `id="comments"`. */
function isSection(block: Block): boolean {
  const { parent, index } = block;
  const others = [parent, parent?.children[index - 1], parent?.children[index + 1]];
  return (
    openingHeading(block) !== undefined &&
    others.some((other) => other && shapeOf(other) === shapeOf(block) && openingHeading(other))
  );
}

/** Whether a block is an item or an entry among its like, each with an id for links: `id="method-skip_comments"`. */
function isEntry(block: Block): boolean {
  const { element, parent, index } = block;
  if (element.name === 'li' ? block.prose === 0 : !element.className) return false;
  const near = parent?.children.slice(Math.max(0, index - 2), index + 3) ?? [];
  const twins = near.filter((other) => other.element.id && other.element.className === element.className);
  return twins.length > (element.name === 'li' ? 0 : 2);
}

/** Teasers' titles have no anchors. The entries under "Related functions" do. */
const holdsEntries = ({ children }: Block): boolean =>
  children.slice(1).some(({ element }) => isHeading(element) && element.id !== '');

/** An id this long, on a block with code, is a symbol's name. */
const isNamedAfterSymbol = (block: Block): boolean =>
  block.codeBlocks > 0 && wordsInName(block.element.id).length > MAX_WORDS_IN_ID;

/** The boilerplate that a template's heading announces, such as "You may also like". */
function announcedAs(block: Block): Suspicion | undefined {
  const heading = block.wrappers > 0 ? openingHeading(block) : undefined;
  const kind = heading && heading.length < THRESHOLDS.maxLabelLength && announcedBy(textOf(heading.element));
  return kind && !isSection(block) && !holdsEntries(block) ? { kind, strength: 'wordy' } : undefined;
}

/** Sentences with nothing to press are about what the name says, as in `market-share` or `modal-verbs`. */
function isAboutItsName(block: Block, { kind, strength }: Suspicion): boolean {
  const { element, prose, links, controls, headings } = block;
  if (links + controls > 0) return false;
  const leadsElsewhere = LEADS_ELSEWHERE.has(kind);
  if (leadsElsewhere && prose > 0) return true;
  return (
    (leadsElsewhere || kind === 'form' || strength === 'overlay') &&
    headings + prose > 0 &&
    (isAmongParagraphs(block) || closest(element, ({ name }) => name === 'article') !== undefined) &&
    /\p{STerm}$/u.test(textOf(element))
  );
}

/** Titled, and with no field, it is a plan or a service if it has a price or stands among others like it. */
function offersItsName(block: Block): boolean {
  const { element, headings, controls, length, parent, index } = block;
  if (headings === 0 || controls > 0 || length > THRESHOLDS.maxNamedLength) return false;
  const isPeer = (other: Block): boolean =>
    other !== block && shapeOf(other) === shapeOf(block) && other.headings === headings && !suspicionOf(other.element);
  const near = parent?.children.slice(Math.max(0, index - 2), index + 3) ?? [];
  return (
    isPrice(textOf(element)) || (headings === 1 && element.className !== '' && near.some(isPeer) && !announcedAs(block))
  );
}

/** The boilerplate that a block is named as. */
export function namedAs(block: Block): Suspicion | undefined {
  const { element } = block;
  if (isHeading(element) || (NAMED_AFTER_TEXT.has(element.name) && block.links < 2)) return undefined;
  let named = suspicionOf(element);
  if (named && isAboutItsName(block, named)) return undefined;
  if (named?.kind === 'form' && named.strength === 'firm' && offersItsName(block)) return undefined;
  // Nor is a worded item that has no link an entry of a menu.
  if (
    named?.kind === 'menu' &&
    element.name === 'li' &&
    block.links + block.controls === 0 &&
    block.length > THRESHOLDS.maxEntryLength
  )
    return undefined;
  // Nor is a heading with its own sentences a menu, though a menu may lead to it.
  if (named?.kind === 'menu' && block.headings > 0 && block.links < 3 && proseShare(block) > 0.5) return undefined;
  if (
    named &&
    element.id &&
    (hintsOf(element) & SECTION || isSection(block) || isEntry(block) || isNamedAfterSymbol(block))
  )
    named = suspicionOf(element, false);
  return named && named.strength !== 'weak' ? named : (announcedAs(block) ?? named);
}
