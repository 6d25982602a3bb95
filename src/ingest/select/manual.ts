// The model knows web pages. A manual's signatures, parameters and cross-references look to it like menus and copies.
import { findFrom, type Element } from '../../page/dom.js';
import { isWithin } from '../../page/ranges.js';
import { announcedBy } from '../../semantics/lexicon/boilerplate.js';
import { INSIDE, isHeadingPassage, type Passage } from './passages.js';
import type { Scope } from './scope.js';

const NOT_TEXT = INSIDE.form | INSIDE.aside | INSIDE.footer;

const isTechnical = ({ name, className }: Element): boolean =>
  /^(?:pre|code|tt|samp|kbd|var|dt)$/.test(name) || /(?:^|\s)(?:code|literal)(?:\s|$)/.test(className);

const elementOf = ({ setting }: Passage): Element => setting.block.element;

const isTemplates = ({ setting: { inside, named, card } }: Passage): boolean =>
  Boolean(inside & NOT_TEXT || card?.images) || named?.strength === 'firm' || named?.strength === 'overlay';

/** Each entry of a reference may be an `article`, which elsewhere holds a comment or a teaser. */
function isText(passage: Passage): boolean {
  const { isBelieved, prose, setting } = passage;
  if (setting.card || setting.named || isTemplates(passage)) return false;
  return (isBelieved || (setting.inside & INSIDE.article) !== 0) && (prose > 0 || setting.block.codeBlocks > 0);
}

/** A manual has code or defined terms, or else is so plain that it has no picture and no control. */
const isManual = ({ top }: Scope, text: Passage[]): boolean =>
  top.images + top.controls === 0 ||
  text.some((passage) => !passage.setting.card && findFrom(elementOf(passage), isTechnical));

/** All of a manual from its first sentence to its last, and its sections around those. */
export function textOfManual(scope: Scope, passages: Passage[]): Passage[] {
  const { top, title, isProduct, posts } = scope;
  const text = passages.slice(passages.findIndex(isText), passages.findLastIndex(isText) + 1);
  if (isProduct || posts.size > 0 || text.length === 0 || !isManual(scope, text)) return [];
  const slots = new Set(text.map(({ setting }) => setting.slot));
  const span = { start: elementOf(text[0]!).start, end: elementOf(text.at(-1)!).end };

  const isBelowTitle = (passage: Passage): boolean => elementOf(passage).start > (title?.start ?? span.start);
  // Links above the text are a menu's, unless they share with the title a box that is not the whole page.
  const isBoxed = title?.parent !== undefined && title.parent !== top.element && isWithin(span, title.parent);
  const isLead = (passage: Passage): boolean =>
    elementOf(passage).end <= span.start &&
    (isBoxed || passage.linked * 2 < passage.length || /^(?:h\d|dl)$/.test(elementOf(passage).name));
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
