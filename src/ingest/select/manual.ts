// The model knows web pages. A manual's signatures, parameters and cross-references look to it like menus and copies.
import { findFrom, type Element } from '../../page/dom.js';
import { isWithin } from '../../page/ranges.js';
import { announcedBy } from '../../semantics/lexicon/boilerplate.js';
import { INSIDE, isHeadingPassage, type Passage } from './passages.js';
import type { Scope } from './scope.js';

const NOT_TEXT = INSIDE.form | INSIDE.aside | INSIDE.footer;

const isTechnical = ({ name }: Element): boolean => /^(?:pre|code|tt|samp|kbd|var|dt)$/.test(name);

const elementOf = ({ setting }: Passage): Element => setting.block.element;

const isText = ({ isBelieved, prose, setting }: Passage): boolean =>
  isBelieved && (prose > 0 || setting.block.codeBlocks > 0);

const isTemplates = ({ setting: { inside, named, card } }: Passage): boolean =>
  Boolean(inside & NOT_TEXT || card?.images) || named?.strength === 'firm' || named?.strength === 'overlay';

/** The passages of the block that holds most of the text, with those between it and a title beside it. */
function mainPartOf(passages: Passage[], title: Element | undefined): Passage[] {
  const core = passages.filter(({ setting }) => setting.inside & INSIDE.core);
  const holder = title?.parent;
  if (!holder || !core.every((passage) => isWithin(elementOf(passage), holder))) return core;
  return passages.filter((passage) => isWithin(elementOf(passage), holder));
}

/** In a text with code or defined terms: all from its first sentence to its last, and its sections around those. */
export function textOfManual({ title, isProduct, posts }: Scope, passages: Passage[]): Passage[] {
  const main = isProduct || posts.size > 0 ? [] : mainPartOf(passages, title);
  const text = main.slice(main.findIndex(isText), main.findLastIndex(isText) + 1);
  if (!text.some((passage) => !passage.setting.card && findFrom(elementOf(passage), isTechnical))) return [];
  const slots = new Set(text.map(({ setting }) => setting.slot));
  const span = { start: elementOf(text[0]!).start, end: elementOf(text.at(-1)!).end };

  const isBelowTitle = (passage: Passage): boolean => elementOf(passage).start > (title?.start ?? span.start);
  const isLead = (passage: Passage): boolean =>
    elementOf(passage).end <= span.start && passage.linked * 2 < passage.length;
  const opensSection = (passage: Passage | undefined): boolean =>
    passage !== undefined &&
    isHeadingPassage(passage) &&
    passage.linked === 0 &&
    isBelowTitle(passage) &&
    !announcedBy(passage.text) &&
    (slots.has(passage.setting.slot) || isWithin(span, elementOf(passage).parent!));
  return passages.filter(
    (passage, index) =>
      !isTemplates(passage) &&
      (slots.has(passage.setting.slot) ||
        (isLead(passage) && isBelowTitle(passage)) ||
        opensSection(passage) ||
        opensSection(passages[index - 1])),
  );
}
