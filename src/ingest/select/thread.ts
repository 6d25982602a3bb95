import { sum } from '../../common/group.js';
import { closest, findFrom, isHeading, keyword, textOf, type Element } from '../../page/dom.js';
import type { Page } from '../../page/page.js';
import { isWithin } from '../../page/ranges.js';
import { namesAuthor } from '../../semantics/authors.js';
import type { Block } from '../../semantics/blocks.js';
import { givesDate } from '../../semantics/dates.js';
import { hintsOf, hintsOfNames, MESSAGE, SCREEN_READER } from '../../semantics/lexicon/hints.js';
import { namedAs } from './named.js';
import { leaveOut, type LeftOut } from './selection.js';
import { THRESHOLDS } from './thresholds.js';
import { spellsTitle } from './title.js';

const hasMessageName = (element: Element): boolean =>
  ((hintsOf(element) | (element.id && /_.*\d$/.test(element.id) ? hintsOfNames(element.id) : 0)) & MESSAGE) !== 0;

/** Invision gives a signature the class of a message. */
const isSignature = (element: Element): boolean => keyword(element, 'data-role') === 'membersignature';

function blocksWhere(block: Block, test: (element: Element) => boolean, found: Block[] = []): Block[] {
  if (block.length === 0 || isSignature(block.element)) return found;
  if (test(block.element)) found.push(block);
  else for (const child of block.children) blocksWhere(child, test, found);
  return found;
}

/** The messages of a thread, as its software marks them. Comments under an article have schema.org's mark too. */
function messagesIn(top: Block, isDiscussion: boolean): Block[] {
  const named = blocksWhere(top, hasMessageName);
  return named.length > 0 || !isDiscussion
    ? named
    : blocksWhere(top, (element) => keyword(element, 'itemprop') === 'text');
}

const namesDate = ({ name, className }: Element): boolean => name === 'time' || /date|time|posthead/i.test(className);

const isMarkedDate = ({ element }: Block): boolean =>
  findFrom(element, namesDate) !== undefined && /\d/.test(textOf(element));

/** A member's details, such as the day of joining, are definitions. */
const isDate = (line: Block): boolean =>
  isMarkedDate(line) || (line.element.name !== 'dd' && givesDate(line.element, textOf(line.element)));

/** Sentences under a message are remarks on it, unless they are named as something else. */
function isRemark(block: Block): boolean {
  const named = namedAs(block);
  return (
    block.prose > 0 && !isSignature(block.element) && (!named || named.kind === 'comments' || named.strength === 'weak')
  );
}

/** The short lines of a post, outside its message. */
function linesAround(block: Block, message: Block): Block[] {
  const { element, children, length } = block;
  if (block === message || hintsOf(element) & SCREEN_READER) return [];
  const own = length - sum(children, (child) => child.length);
  const inner = children.flatMap((child) => linesAround(child, message));
  return own > (namesAuthor(element) ? 0 : 2) && length < THRESHOLDS.maxLabelLength ? [block, ...inner] : inner;
}

/** Who wrote a post, and when. That stands above the message, unless the markup names the author below it. */
function bylineOf(post: Block, message: Block): Block[] {
  const lines = linesAround(post, message);
  const above = lines.filter(({ element }) => element.start < message.element.start);
  const isName = (line: Block): boolean => !isDate(line) && /\p{L}/u.test(textOf(line.element));
  const isMarkedName = (line: Block): boolean =>
    isName(line) && closest(line.element, (outer) => outer === post.element || namesAuthor(outer)) !== post.element;
  const name = above.find(isMarkedName) ?? above.find(isName) ?? lines.find(isMarkedName);
  const date = above.find(isMarkedDate) ?? (name && lines.slice(0, lines.indexOf(name)).findLast(isDate));
  return [name, date].filter((line) => line !== undefined);
}

/** What a post holds beside its message, its author's name, its date and the remarks below it. */
function trimmingsOf(post: Block, message: Block): Block[] {
  const byline = bylineOf(post, message);
  function visit(block: Block): Block[] {
    const { element, children, length } = block;
    if (length === 0 || byline.some((line) => line === block && line.element.start < message.element.start)) return [];
    if (isWithin(element, message.element)) {
      // Inside a message, only a signature or a link's preview is not the member's own.
      const named = namedAs(block);
      if (named?.kind === 'boilerplate' && named.strength === 'wordy') return [block];
    } else if (![message, ...byline].some((kept) => isWithin(kept.element, element))) {
      const isBelow = element.start > message.element.start;
      if (isBelow ? !isRemark(block) : children.every((child) => child.length === 0)) return [block];
    }
    return children.flatMap(visit);
  }
  return visit(post);
}

/** Trims each post of a forum's thread, and returns the posts. Any other page has none. */
export function trimThread(
  page: Page,
  top: Block,
  title: Element | undefined,
  leftOut: LeftOut,
  isDiscussion: boolean,
): Block[] {
  const messages = messagesIn(top, isDiscussion);
  if (messages.length < 2) return [];
  const counts = new Map<Block | undefined, number>();
  for (const message of messages)
    for (let at: Block | undefined = message; at; at = at.parent) counts.set(at, (counts.get(at) ?? 0) + 1);
  return messages.map((message, index) => {
    let post = message;
    while (counts.get(post.parent) === 1) post = post.parent!;
    // Some software gives the thread's subject only in its first post.
    const subject =
      title ??
      (index === 0 ? findFrom(post.element, (line) => isHeading(line) && spellsTitle(textOf(line), page)) : undefined);
    for (const block of trimmingsOf(post, message))
      if (!subject || !isWithin(subject, block.element))
        leaveOut(block, { kind: 'boilerplate', evidence: 'named' }, leftOut);
    return post;
  });
}
