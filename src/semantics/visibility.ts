import { attribute, childElements, findElement, findFrom, hasAttribute, keyword, type Element } from '../page/dom.js';
import { hasOpenerNearby, opensOnDemand } from './disclosures.js';
import { DISCLOSURE, HIDDEN, hintsOf, RESPONSIVE, SCREEN_READER } from './lexicon/hints.js';

const HIDING_STYLE = /(?:^|;)\s*(?:display\s*:\s*none|visibility\s*:\s*hidden)/i;
const OFF_SCREEN = /(?:^|;)\s*(?:left|top|text-indent|margin-left)\s*:\s*-\d{3,}(?:px|r?em)/i;
const NO_SIZE = /(?:^|;)\s*font-size\s*:\s*0(?:px|pt|r?em|%)?\s*(?:[;!]|$)/i;
const COLOURS = /(?:^|;)\s*(?:color|background(?:-color)?)\s*:\s*([^;]+)/gi;
/** Less than this off the screen is a label for screen readers. */
const MIN_CONCEALED_MARKUP = 40;
const MAX_NOTICE_MARKUP = 1000;
const MIN_CLOAKED_MARKUP = 50_000;
const INTERFACE =
  /modal|dialog|gallery|popup|popover|lightbox|tooltip|dropdown|menu|filter|responsive|mobile|desktop|print/i;

/** Text that is laid out, but where or how no eye can read it. */
function isConcealed(element: Element, style: string, hints: number): boolean {
  const { children, end, startTagEnd } = element;
  // Layouts use the same styles on wrappers, and undo them further in.
  if (hints & SCREEN_READER || element.holdsBlock || end - startTagEnd < MIN_CONCEALED_MARKUP) return false;
  if (OFF_SCREEN.test(style) && /absolute|fixed|indent/i.test(style) && /-(?:999|\d{4})/.test(style)) return true;
  if (children.some(({ type }) => type === 'element')) return false;
  const [first, second] = [...style.matchAll(COLOURS)].map(([, colour]) => colour!.trim().toLowerCase());
  return (
    NO_SIZE.test(style) ||
    (first !== undefined && first === second && /^(?:#|rgb|white|black)/.test(first) && /(?:^|;)\s*color/i.test(style))
  );
}

const isControl = ({ name }: Element): boolean => /^(?:input|select|textarea|form)$/.test(name);

/** Parts of the interface come and go: dialogs, menus, forms, and copies for other screens. */
function isInterface(hidden: Element): boolean {
  const isNamed = (element: Element): boolean =>
    INTERFACE.test(`${element.name} ${element.className} ${element.id} ${keyword(element, 'role')}`);
  return [hidden, ...childElements(hidden).slice(0, 1)].some(isNamed) || findFrom(hidden, isControl) !== undefined;
}

/** A notice or a badge that a script shows when it is true, such as "Sold out". No button opens it. */
const isState = (element: Element): boolean =>
  !element.id &&
  !(hintsOf(element) & DISCLOSURE) &&
  (/^(?:alert|status)$/.test(keyword(element, 'role')) || /(?:^|\s)(?:alert|\S*badge)(?:\s|$)/.test(element.className));

/** Frameworks send a page hidden until its scripts have run. So is a streamed part whose place is not in the page. */
const isCloak = (element: Element): boolean =>
  /^S:[\da-f]+$/.test(element.id) ||
  (element.end - element.start > MIN_CLOAKED_MARKUP &&
    findElement(element, ({ name }) => name === 'h1' || name === 'main') !== undefined);

/** Unlike `hidden`, these classes are often taken off whole sections once the page has loaded. */
const waitsForScript = (element: Element): boolean =>
  /(?:^|\s)(?:hide|a(?:ok)?-hidden|\S*display-+none)(?:\s|$)/.test(element.className) &&
  element.end - element.start > MAX_NOTICE_MARKUP;

function hidesItself(element: Element): boolean {
  const hints = hintsOf(element);
  if ((hints & (HIDDEN | RESPONSIVE)) === HIDDEN && !waitsForScript(element)) return true;
  if (element.attributes.length === 0) return false;
  const style = attribute(element, 'style');
  return (
    hasAttribute(element, 'hidden') ||
    (style !== undefined && (HIDING_STYLE.test(style) || isConcealed(element, style, hints)))
  );
}

/**
 * `folded` is content that a reader can open. `interface` is a dialog, a menu or a control's other state. `hidden` is
 * text that no reader ever sees.
 */
export function visibilityOf(element: Element): 'shown' | 'folded' | 'interface' | 'hidden' {
  if (!hidesItself(element)) return 'shown';
  const mayOpen = !isState(element);
  if (
    keyword(element, 'hidden') === 'until-found' ||
    isCloak(element) ||
    (mayOpen && opensOnDemand(element, hidesItself))
  )
    return 'folded';
  if (isInterface(element)) return 'interface';
  if (mayOpen && hasOpenerNearby(element, hidesItself)) return 'folded';
  // Rows and items wait behind a filter.
  return /^(?:tr|li|button)$/.test(element.name) ? 'interface' : 'hidden';
}

/** Whether the element hides itself, and is no content that a reader can open. */
export function isHidden(element: Element): boolean {
  const visibility = visibilityOf(element);
  return visibility === 'hidden' || visibility === 'interface';
}

const NARROW_ONLY = /(?:(?:sm|md|lg|xl)(?::hidden|-none)|hid(?:e|den)-(?:on-)?desktop|mobile-only)(?!\S)/;
const WIDE_ONLY = /(?:hid(?:e|den)-(?:on-)?mobile|desktop-only)(?!\S)/;

/** A class hides it from some screen width up. */
export const isNarrowOnly = ({ className }: Element): boolean => NARROW_ONLY.test(className);

/** A class hides it below some screen width. */
export const isWideOnly = (element: Element): boolean =>
  (hintsOf(element) & (HIDDEN | RESPONSIVE)) === (HIDDEN | RESPONSIVE) || WIDE_ONLY.test(element.className);
