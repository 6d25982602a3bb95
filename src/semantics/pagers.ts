import { most } from '../common/group.js';
import { hasWord } from '../common/words.js';
import { findElement, keyword, textOf, walk, type Element } from '../page/dom.js';
import type { Block } from './blocks.js';

const MAX_LENGTH = 120;
/** Brackets and bars stand between the links. */
const MAX_UNLINKED_PER_LINK = 6;
/** In lower case and with no arrow, `next` is as likely a method. */
const STEP =
  /^(?:[<«←‹>»→›]{1,2}|\W*(?:Next|Prev|Previous|Suivant|Précédent)(?: (?:[Cc]hapter|[Ss]ection|[Pp]age))?\W*|[<«←‹]\W*prev(?:ious)?|next\W*[>»→›])$/;
const LANDING = /^\W*(?:up|top|home|index|(?:table of )?contents|sommaire|haut)?\W*$/i;

const isLink = ({ name }: Element): boolean => name === 'a';

const declaresStep = (link: Element): boolean => /^(?:next|prev|previous|up)$/.test(keyword(link, 'rel'));

/** Its first link says that it leads to a neighbouring page or section, as in "Next: …, Up: …". */
export function opensWithStep(element: Element): boolean {
  const link = findElement(element, isLink);
  return link !== undefined && declaresStep(link);
}

/** A bar of links such as Previous, Up, Next and Contents. */
export function isPager({ element, length, linked, links, headings, codeBlocks }: Block): boolean {
  if (links < 2 || length > MAX_LENGTH || headings + codeBlocks > 0) return false;
  if (length - linked > links * MAX_UNLINKED_PER_LINK) return false;
  const labels: string[] = [];
  walk(element, (inner) => {
    if (isLink(inner) && keyword(inner, 'href')) labels.push(textOf(inner));
    return inner.name !== 'code';
  });
  const isBar =
    labels.some((label) => STEP.test(label)) ||
    labels.filter((label) => hasWord(label) && LANDING.test(label)).length > 2;
  return isBar && most(labels, (label) => STEP.test(label) || LANDING.test(label));
}
