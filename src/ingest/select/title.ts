import { closest, contains, textOf, type Element } from '../../page/dom.js';
import type { Page } from '../../page/page.js';
import { isContentLandmark } from './landmarks.js';
import { suspicionOf } from './names.js';
import { linkShare, openingHeading, pathTo, type Block } from './outline.js';

/** A page with more h1s than this uses them for its sections. */
const MAX_CANDIDATES = 8;
const MAX_SHARED_WORDS = 6;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

function isFurniture(element: Element): boolean {
  if (element.name === 'body' || element.name === 'html') return false;
  const strength = suspicionOf(element)?.strength;
  return /^(?:nav|aside|footer)$/.test(element.name) || strength === 'firm' || strength === 'overlay';
}

/** The h1 that names the page, rather than the site or a pop-up. */
export function findTitle({ dom, meta }: Page, body: Block): Block | undefined {
  const declared = new Set(wordsOf(meta.title?.value ?? ''));
  let best: { title?: Block; score: number } = { score: -2 };
  for (const h1 of dom.elements('h1').slice(0, MAX_CANDIDATES)) {
    const title = pathTo(body, h1).at(-1);
    if (!title?.length) continue;
    const sharedWords = wordsOf(textOf(h1)).filter((word) => declared.has(word)).length;
    const score =
      Math.min(MAX_SHARED_WORDS, sharedWords) +
      (closest(h1, isContentLandmark) ? MAX_SHARED_WORDS : 0) -
      (title.linked ? 2 : 0) -
      (closest(h1, ({ name }) => name === 'header') ? 0.5 : 0) -
      (closest(h1, isFurniture) ? 3 : 0);
    if (score > best.score) best = { title, score };
  }
  return best.title;
}

/** Whether the h1 is the site's name: a link home, or not what the `<title>` starts with when another heading is. */
function namesSite(title: Block, root: Block, { meta }: Page): boolean {
  const declared = wordsOf(meta.title?.value ?? '').join(' ');
  const leads = (heading: Block | undefined): boolean =>
    heading !== undefined && declared.startsWith(wordsOf(textOf(heading.element)).join(' '));
  return !leads(title) && (linkShare(title) > 0.5 || leads(openingHeading(root)));
}

/** The title, with its standfirst and its picture, when it stands before the block that holds the content. */
export function headerOf(title: Block | undefined, root: Block, page: Page): Block | undefined {
  if (!title || title.element.end > root.element.start || namesSite(title, root, page)) return undefined;
  let header = title;
  for (let at = title.parent; at && !contains(at.element, root.element); at = at.parent) {
    if (at.length > 600 || linkShare(at) > 0.2) break;
    if (at.prose > header.prose) header = at;
  }
  return header;
}
