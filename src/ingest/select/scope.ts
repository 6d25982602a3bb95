import { splitFragment } from '../../address/urls.js';
import { largest } from '../../common/group.js';
import { visibleLength } from '../../common/words.js';
import { childElements, closest, contains, findElement, textOf, type Element } from '../../page/dom.js';
import { lacksEndTag, type Page } from '../../page/page.js';
import { outermost } from '../../page/ranges.js';
import { measureBlock, type Block } from '../../semantics/blocks.js';
import { isMain, landmarkKind, mainsOf } from '../../semantics/landmarks.js';
import { suspicionOf } from '../../semantics/lexicon/boilerplate.js';
import { isDiscussion } from '../../semantics/page/discussion.js';
import { sellsProduct } from '../../semantics/products.js';
import { isHidden } from '../../semantics/visibility.js';
import type { LeftOut } from './selection.js';
import { trimThread } from './thread.js';
import { THRESHOLDS } from './thresholds.js';
import { findTitle } from './title.js';

/** The part of a page in which its content is sought. Nothing outside it has a say in what is kept. */
export interface Scope {
  top: Block;
  /** The heading that names the page. It may stand before `top`. */
  title: Element | undefined;
  /** The title and the main landmarks. What holds one is no boilerplate, whatever its name. */
  hearts: Element[];
  leftOut: LeftOut;
  /** The posts of a forum's thread. What is left of them is content. */
  posts: Set<Block>;
  /** The page sells one thing, so teasers are other products, and no catalogue. */
  isProduct: boolean;
  /** The page is a forum's, so what are called comments are its answers. */
  isDiscussion: boolean;
  /** Whether an address, as written, names a place on this page. */
  leadsWithin: (href: string) => boolean;
}

export function placeTester({ meta, url }: Page): Scope['leadsWithin'] {
  const own = new Set(['', meta.canonicals[0]?.value, url, url.slice(url.lastIndexOf('/') + 1)]);
  return (href) => {
    const [address, fragment] = splitFragment(href);
    return Boolean(fragment) && own.has(address);
  };
}

export const heartsOf = ({ dom }: Page, title: Element | undefined): Element[] => [title ?? [], mainsOf(dom)].flat();

/** The landmarks that are the site's. One that holds the title, or was never closed, may hold the content. */
export function declaredBoilerplate(page: Page, title: Element | undefined): LeftOut {
  const { dom, kind: pageKind } = page;
  const leftOut: LeftOut = new Map();
  const hearts = heartsOf(page, title);
  const landmarks = [...['nav', 'header', 'footer', 'search'].flatMap((name) => dom.elements(name)), ...dom.withRole];
  for (const element of landmarks) {
    const kind = landmarkKind(element);
    if (!kind || hearts.some((heart) => contains(element, heart))) continue;
    if (lacksEndTag(page, element) && measureBlock(element).prose > THRESHOLDS.fewSentences) continue;
    // A fragment has no site around it, so a header without a menu is its own.
    if (pageKind === 'fragment' && /^(?:header|footer)$/.test(element.name) && measureBlock(element).links < 2)
      continue;
    leftOut.set(element, { kind, evidence: 'declared' });
  }
  return leftOut;
}

/** The `main` that holds the title, or else the only one that holds a text. */
function mainOf({ dom }: Page, title: Element | undefined, leftOut: LeftOut): Block | undefined {
  const mains = outermost(mainsOf(dom)).filter((main) => !closest(main, isHidden));
  const titled = title && mains.find((main) => contains(main, title));
  if (titled) {
    const block = measureBlock(titled, leftOut);
    const isBare = block.images === 0 && block.length - visibleLength(textOf(title)) < THRESHOLDS.minLandmarkLength;
    return isBare ? undefined : block;
  }
  const [only, other] = mains
    .map((main) => measureBlock(main, leftOut))
    .filter(({ length }) => length >= THRESHOLDS.minUntitledLength);
  // Beside a title that stands elsewhere, a short one is a part of the page, such as its lead story.
  return other || (title && only && only.length < THRESHOLDS.maxNamedLength) ? undefined : only;
}

const isHeart = (element: Element): boolean => element.name === 'h1' || isMain(element);

/** What may carry a page's text unseen: a copy for crawlers, a wrapper hidden until scripts have run, a wrong landmark. */
function carriersIn(element: Element, leftOut: LeftOut): Element[] {
  return childElements(element).flatMap((child) => {
    if (!child.holdsBlock) return [];
    const isUnseen = child.name === 'noscript' || isHidden(child) || leftOut.has(child);
    return isUnseen ? [child] : carriersIn(child, leftOut);
  });
}

/** A block or, where it is only a shell, the page that it carries. */
function unshell(shell: Block, leftOut: LeftOut): Block {
  if (shell.prose > THRESHOLDS.maxShellLength) return shell;
  const isBlank = shell.prose + shell.headings === 0;
  function weightOf({ element, length, prose }: Block): number {
    const landmark = leftOut.get(element);
    if (landmark) return isBlank && landmark.kind !== 'footer' ? prose : 0;
    return isBlank || element.name === 'noscript' || closest(element, isMain) || findElement(element, isHeart)
      ? length
      : 0;
  }
  const carriers = carriersIn(shell.element, leftOut)
    .filter((carrier) => suspicionOf(carrier)?.strength !== 'overlay')
    .map((carrier) => measureBlock(carrier, leftOut));
  const carrier = largest([shell, ...carriers], (block) =>
    block === shell ? Math.max(THRESHOLDS.maxShellLength, shell.length * 2) : weightOf(block),
  );
  leftOut.delete(carrier.element);
  return carrier;
}

export function scopeOf(page: Page): Scope {
  const title = findTitle(page);
  const leftOut = declaredBoilerplate(page, title);
  const main = page.kind === 'document' ? mainOf(page, title, leftOut) : undefined;
  const top = unshell(main ?? measureBlock(page.dom.body, leftOut), leftOut);
  // Beside a copy for crawlers, the only heading on show may be the site's name.
  const isCopy = closest(top.element, ({ name }) => name === 'noscript') !== undefined;
  const shownTitle = isCopy || !title ? (findTitle(page, top.element) ?? title) : title;
  const isForum = isDiscussion(page);
  return {
    top,
    title: shownTitle,
    hearts: heartsOf(page, shownTitle),
    leftOut,
    leadsWithin: placeTester(page),
    posts: new Set(trimThread(page, top, shownTitle, leftOut, isForum)),
    isDiscussion: isForum,
    isProduct: sellsProduct(
      page.dom,
      shownTitle,
      (element) => closest(element, (outer) => outer === top.element || leftOut.has(outer)) === top.element,
    ),
  };
}
