import { largest } from '../../common/group.js';
import { rememberLast } from '../../common/remember.js';
import { hasWord, wordsIn } from '../../common/words.js';
import {
  closest,
  contains,
  findElement,
  isBlock,
  keyword,
  previousElement,
  nextElement,
  NOT_PROSE,
  textOf,
  type Element,
} from '../../page/dom.js';
import type { Page } from '../../page/page.js';
import { linkShare, measureBlock } from '../../semantics/blocks.js';
import { givesDate } from '../../semantics/dates.js';
import { isContentLandmark, landmarkKind } from '../../semantics/landmarks.js';
import { suspicionOf } from '../../semantics/lexicon/boilerplate.js';
import { leadsAway } from '../../semantics/teasers.js';
import { isHidden } from '../../semantics/visibility.js';
import type { LeftOut } from './selection.js';
import { THRESHOLDS } from './thresholds.js';

const MAX_SHARED_WORDS = 6;

const phraseOf = (text: string): string => `${wordsIn(text).join(' ')} `;

export const titlePartsOf = rememberLast(({ meta }: Page): string[] =>
  (meta.title?.value ?? '').split(/\s[-|–—·»/]\s/).map(phraseOf),
);

const leadsTitle = (heading: Element, { meta }: Page): boolean =>
  phraseOf(meta.title?.value ?? '').startsWith(phraseOf(textOf(heading)));

/** The page's title on a site that keeps h1 for its own name. */
const leadingH2 = (page: Page): Element | undefined =>
  page.dom
    .elements('h2')
    .slice(0, THRESHOLDS.maxTitles)
    .find((h2) => leadsTitle(h2, page));

/** Whether a heading holds the longest part of a title such as "Forum - How to descale a kettle - The shop". */
function repeatsTitle(heading: Element, page: Page): boolean {
  const parts = titlePartsOf(page);
  const longest = largest(parts, ({ length }) => length);
  const mayBeSiteName = parts.length > 1 && longest === parts.at(-1);
  return longest !== ' ' && !mayBeSiteName && phraseOf(textOf(heading)).includes(longest);
}

const isLinked = (heading: Element): boolean =>
  (closest(heading, leadsAway) ?? findElement(heading, leadsAway)) !== undefined;

export const isLogo = (link: Element): boolean =>
  link.name === 'a' &&
  (/^(?:(?:https?:)?\/\/[^/]+\/?|[./]*\/|[./]*index\.\w+)$/.test(keyword(link, 'href')) ||
    /logo|brand/i.test(link.className));

const isInBanner = (heading: Element): boolean =>
  closest(heading, (element) => landmarkKind(element) === 'banner') !== undefined;

/** An h2 that is the last part of a title such as "The shop (2.1) - Descaling", below a banner with the rest. */
function closingH2(h1: Element, page: Page): Element | undefined {
  const parts = titlePartsOf(page);
  const banner = closest(h1, (element) => landmarkKind(element) === 'banner');
  if (parts.length < 2 || !banner || !leadsTitle(h1, page) || !findElement(banner, isLogo)) return undefined;
  const h2 = page.dom.elements('h2').find((one) => one.start > banner.end && !closest(one, isAway));
  return h2 && phraseOf(textOf(h2)) === parts.at(-1) ? h2 : undefined;
}

/** Whether a heading outside the content is the site's name rather than the page's. */
export const namesSite = (heading: Element, page: Page): boolean =>
  leadsTitle(heading, page)
    ? closingH2(heading, page) !== undefined
    : (isLinked(heading) || leadingH2(page) !== undefined) && !repeatsTitle(heading, page);

/** Whether a heading opens with a section's number, as "2. Overview" does. */
export const isNumbered = (text: string): boolean => /^\d{1,2}\.[\d.]*\s/.test(text);

/** In a menu, a footer or a pop-up, a heading is never the page's title. */
const isAway = (element: Element): boolean =>
  element.name === 'dialog' ||
  (element.name !== 'header' && /^(?:menu|footer|sidebar)$/.test(landmarkKind(element) ?? ''));

const isSuspect = (element: Element): boolean =>
  element.name === 'aside' ||
  element.name === 'blockquote' ||
  (element.name !== 'body' && /^(?:firm|overlay)$/.test(suspicionOf(element)?.strength ?? ''));

/** The heading that names the page, rather than the site or a pop-up. `shown` is taken as visible, whatever hides it. */
export function findTitle(page: Page, shown = page.dom.body): Element | undefined {
  const declared = new Set(wordsIn(page.meta.title?.value ?? ''));
  const isUnseen = (element: Element): boolean =>
    element === shown || isHidden(element) || NOT_PROSE.has(element.name) || isAway(element);
  const isCandidate = (heading: Element): boolean => closest(heading, isUnseen) === shown && hasWord(textOf(heading));
  const scoreOf = (h1: Element): number =>
    Math.min(MAX_SHARED_WORDS, wordsIn(textOf(h1)).filter((word) => declared.has(word)).length) +
    (closest(h1, isContentLandmark) || repeatsTitle(h1, page) ? 2 * MAX_SHARED_WORDS : 0) -
    (isLinked(h1) && !(closest(h1, isContentLandmark) && repeatsTitle(h1, page)) ? 2 : 0) -
    (isInBanner(h1) ? 0.5 : 0) -
    (closest(h1, isSuspect) ? 3 : 0);

  const all = page.dom.elements('h1').filter(isCandidate).slice(0, THRESHOLDS.maxTitles);
  const leadsHome = (h1: Element): boolean => findElement(h1, isLogo) !== undefined;
  const h1s = all.filter((h1) => !((isInBanner(h1) || leadsHome(h1)) && namesSite(h1, page)));
  // Numbered h1s are sections, and all of them are below the title.
  const numbered = h1s.filter((h1) => isNumbered(textOf(h1)));
  const section = numbered.find((h1) => numbered.length > 1 || !repeatsTitle(h1, page));
  const titles = h1s.filter(({ start }) => start < (section?.start ?? Infinity));
  if (h1s.length > 0) return titles.length < 2 ? titles[0] : largest(titles, scoreOf);
  const h2 = (all[0] && closingH2(all[0], page)) ?? leadingH2(page);
  return h2 && isCandidate(h2) && !closest(h2, isSuspect) ? h2 : undefined;
}

/** Whether a text is the page's title, with or without the site's name, whatever its tag. */
export const spellsTitle = (text: string, page: Page): boolean => titlePartsOf(page).includes(phraseOf(text));

/** On a page with no heading for a title, the nearest block before the landmark that says what its `<title>` opens with. */
export function styledTitleBefore(landmark: Element, page: Page, leftOut: LeftOut): Element | undefined {
  const [name] = titlePartsOf(page);
  const isTitle = (element: Element): boolean =>
    isBlock(element) &&
    element.end - element.start < THRESHOLDS.maxHeaderLength &&
    !leftOut.has(element) &&
    !isHidden(element) &&
    name !== ' ' &&
    phraseOf(textOf(element)) === name &&
    !findElement(element, leadsAway);
  for (let inner = landmark; inner.name !== 'body' && inner.parent; inner = inner.parent)
    for (let before = previousElement(inner); before; before = previousElement(before))
      if (isTitle(before)) return findElement(landmark, isTitle) ? undefined : before;
  return undefined;
}

/** In a hero that is named as a banner, so are its parts: `masthead-subheading`, `header__text`. */
function isNamedApart(line: Element): boolean {
  const named = suspicionOf(line);
  return (
    named !== undefined && !(named.kind === 'banner' && closest(line.parent, (outer) => suspicionOf(outer) === named))
  );
}

/** The line right under a title that says what the page is about. */
export function taglineOf(title: Element): Element | undefined {
  const next = nextElement(title);
  if (!next || NOT_PROSE.has(next.name) || isHidden(next) || isNamedApart(next)) return undefined;
  const { length, links, controls } = measureBlock(next);
  return length > 0 && length < THRESHOLDS.fewSentences && links + controls === 0 ? next : undefined;
}

/** The title with its tagline and its picture, when it stands outside the landmark that holds the content. */
export function headerOf(title: Element, landmark: Element, leftOut: LeftOut): Element[] {
  let header = measureBlock(title);
  const tagline = taglineOf(title);
  for (let outer = title.parent; outer && !contains(outer, landmark); outer = outer.parent) {
    const block = measureBlock(outer, leftOut);
    if (block.length > THRESHOLDS.maxHeaderLength || linkShare(block) > 1 - THRESHOLDS.linkListShare) break;
    const addsDate = block.length > header.length && givesDate(outer, textOf(outer));
    if (block.prose > header.prose || (addsDate && !givesDate(header.element, textOf(header.element)))) header = block;
  }
  return header.element === title && tagline && tagline.end <= landmark.start ? [title, tagline] : [header.element];
}
