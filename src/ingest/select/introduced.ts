// What the author's own words lead into is content, even if it is only links.
import { rememberLast } from '../../common/remember.js';
import { isAnnouncement } from '../../common/text.js';
import { isHeading, previousElement, textOf } from '../../page/dom.js';
import type { Block } from '../../semantics/blocks.js';
import { announcedBy, mentionsContents } from '../../semantics/lexicon/boilerplate.js';
import { THRESHOLDS } from './thresholds.js';

const isLeadIn = ({ element, prose, linked, length }: Block, text: string): boolean =>
  element.name === 'p' && isAnnouncement(text) && (prose > 0 || linked < length);

const holdsParagraphs = rememberLast(({ children }: Block): boolean =>
  children.some(({ element, prose }) => element.name === 'p' && prose > 0),
);

/** A heading among paragraphs, with nothing else under it. */
function headsOnly(heading: Block, block: Block): boolean {
  const after = block.parent!.children[block.index + 1];
  return (
    /^h[2-4]$/.test(heading.element.name) &&
    heading.links <= 1 &&
    after !== undefined &&
    isHeading(after.element) &&
    holdsParagraphs(block.parent!)
  );
}

const leadsToContent = (text: string): boolean => !mentionsContents(text) && !announcedBy(text);

/** On older pages, a list's label is in no paragraph. */
function followsBoldLabel({ element }: Block): boolean {
  const label = /^[ou]l$/.test(element.name) ? previousElement(element) : undefined;
  const text = label && /^(?:b|strong)$/.test(label.name) && !label.holdsBlock ? textOf(label) : '';
  return isAnnouncement(text) && leadsToContent(text);
}

/** Whether a block is all that follows a heading of the text, or is announced by a sentence that ends in a colon. */
export function isIntroduced(block: Block): boolean {
  if (followsBoldLabel(block)) return true;
  const before = block.parent?.children[block.index - 1];
  if (!before || before.length > THRESHOLDS.fewSentences || block.controls > 0) return false;
  if (block.parent!.prose === 0 && !/^[ou]l$/.test(block.element.name)) return false;
  if (before.element.name !== 'p' && !isHeading(before.element)) return false;
  const text = textOf(before.element);
  return (isLeadIn(before, text) || headsOnly(before, block)) && leadsToContent(text);
}

/** A term and its definition, as in `<div><a>Backlinks:</a><p>…</p></div>`. */
export const isDefinition = ({ children: [term, text, other] }: Block): boolean =>
  text !== undefined &&
  !other &&
  text.element.name === 'p' &&
  term!.length < THRESHOLDS.maxLabelLength &&
  text.length > term!.length &&
  text.linked * 2 < text.length &&
  isAnnouncement(textOf(term!.element));
