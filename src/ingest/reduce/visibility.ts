import { attribute, closest, keyword, type Element } from '../../page/dom.js';
import { HIDDEN, hintsOf, RESPONSIVE, SCREEN_READER } from './class-hints.js';
import { opensOnDemand } from './disclosures.js';

const HIDING_STYLE = /(?:^|;)\s*(?:display\s*:\s*none|visibility\s*:\s*hidden)/i;
const OFF_SCREEN = /(?:^|;)\s*(?:left|top|text-indent|margin-left)\s*:\s*-\d{3,}(?:px|r?em)/i;
const NO_SIZE = /(?:^|;)\s*font-size\s*:\s*0(?:px|pt|r?em|%)?\s*(?:[;!]|$)/i;
const COLOURS = /(?:^|;)\s*(?:color|background(?:-color)?)\s*:\s*([^;]+)/gi;
/** Less than this off the screen is a label for screen readers. */
const MIN_CONCEALED_MARKUP = 40;
const MIN_CLOAKED_MARKUP = 50_000;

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

function canBeRevealed(element: Element): boolean {
  // React streams a page's parts in hidden holders, and moves them into place.
  if (keyword(element, 'hidden') === 'until-found' || /^S:[\da-f]+$/.test(element.id)) return true;
  const root = closest(element, ({ parent }) => !parent)!;
  // Most of a large page, hidden until its scripts have run.
  return element.end - element.start > Math.max(MIN_CLOAKED_MARKUP, root.end / 2) || opensOnDemand(element, root);
}

/** Whether the element hides itself and nothing on the page reveals it. Tabs and accordions are not hidden. */
export function isHidden(element: Element, hints = hintsOf(element)): boolean {
  const style = attribute(element, 'style');
  const hides =
    (hints & (HIDDEN | RESPONSIVE)) === HIDDEN ||
    attribute(element, 'hidden') !== undefined ||
    (style !== undefined && (HIDING_STYLE.test(style) || isConcealed(element, style, hints)));
  return hides && !canBeRevealed(element);
}
