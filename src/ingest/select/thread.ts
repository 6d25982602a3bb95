import { findFrom, textOf, type Element } from '../../page/dom.js';
import { isWithin } from '../../page/ranges.js';
import type { Block } from '../../semantics/blocks.js';
import { hintsOf, hintsOfNames, MESSAGE } from '../../semantics/lexicon/hints.js';
import { namedAs } from './named.js';
import { leaveOut, type LeftOut } from './selection.js';
import { THRESHOLDS } from './thresholds.js';

/** The messages of a forum's thread, as its software marks them. */
function messagesIn(block: Block, messages: Block[] = []): Block[] {
  const { element, children, length } = block;
  if (length === 0) return messages;
  if ((hintsOf(element) | (element.id && /_.*\d$/.test(element.id) ? hintsOfNames(element.id) : 0)) & MESSAGE)
    messages.push(block);
  else for (const child of children) messagesIn(child, messages);
  return messages;
}

const namesDate = ({ name, className }: Element): boolean => name === 'time' || /date|time|posthead/i.test(className);

const isDate = (element: Element): boolean => findFrom(element, namesDate) !== undefined && /\d/.test(textOf(element));

/** Sentences under a message are remarks on it, unless they are named as something else. */
function isRemark(block: Block): boolean {
  const named = namedAs(block);
  return block.prose > 0 && (!named || named.kind === 'comments' || named.strength === 'weak');
}

/** What a post holds beside its message, its author's name and date above it, and the remarks below it. */
function trimmingsOf(post: Block, message: Block): Block[] {
  const missing = new Set(['name', 'date']);
  function visit(block: Block): Block[] {
    const { element, children, length } = block;
    if (length === 0) return [];
    if (isWithin(element, message.element)) {
      // Inside a message, only a signature or a link's preview is not the member's own.
      const named = namedAs(block);
      if (named?.kind === 'boilerplate' && named.strength === 'wordy') return [block];
    } else if (element.start > message.element.start) {
      if (!isRemark(block)) return [block];
    } else if (children.every((child) => child.length === 0)) {
      const isByline = length > 2 && length < THRESHOLDS.maxLabelLength;
      return isByline && missing.delete(isDate(element) ? 'date' : 'name') ? [] : [block];
    }
    return children.flatMap(visit);
  }
  return visit(post);
}

/** Trims each post of a forum's thread, and returns the posts. Any other page has none. */
export function trimThread(top: Block, title: Element | undefined, leftOut: LeftOut): Block[] {
  const messages = messagesIn(top);
  if (messages.length < 2) return [];
  const counts = new Map<Block | undefined, number>();
  for (const message of messages)
    for (let at: Block | undefined = message; at; at = at.parent) counts.set(at, (counts.get(at) ?? 0) + 1);
  return messages.map((message) => {
    let post = message;
    while (counts.get(post.parent) === 1) post = post.parent!;
    for (const block of trimmingsOf(post, message))
      if (!title || !isWithin(title, block.element))
        leaveOut(block, { kind: 'boilerplate', evidence: 'named' }, leftOut);
    return post;
  });
}
