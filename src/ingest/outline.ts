import { lastIndexAtMost } from '../common/sorted.js';
import { anchorNameOf, closest, contains, isBlank, isBlock, isHeading, NOT_PROSE, type Element } from '../page/dom.js';
import type { Page } from '../page/page.js';
import { holdsAtLeast } from '../semantics/blocks.js';
import { suspicionOf } from '../semantics/lexicon/boilerplate.js';
import type { Locator } from './locator.js';
import type { Markdown, Span } from './markdown/source-map.js';
import type { ReducedHeading, Reduction } from './reduce/tree.js';
import type { Selection } from './select/selection.js';

export interface Anchor {
  name: string;
  element: Element;
  /** An earlier element has the same name, so a link to it opens there instead. */
  isShadowed: boolean;
}

export interface Heading extends ReducedHeading {
  /** Where it is in the Markdown. An empty heading, or one in a table cell, has no block of its own. */
  block: Span | undefined;
  /** It starts a line of the Markdown, where a splitter can see it: it is not in a list item, a quote or a cell. */
  startsLine: boolean;
  anchor: Anchor | undefined;
}

/** An anchor on a wrapper stands for the wrapper's first heading if no more than a label or an image precedes it. */
const MAX_LEAD_LENGTH = 100;

const MAX_SLOT_MARKUP = 2000;

const startOf = ({ element }: Anchor): number => element.start;

const NO_PLACE = new Set([
  ...NOT_PROSE,
  'html',
  'body',
  'input',
  'select',
  'textarea',
  'option',
  'output',
  'label',
  'form',
]);

/** A form's field, a part of a drawing and an empty slot for an advertisement are no places in the text. */
function isPlace(element: Element): boolean {
  if (NO_PLACE.has(element.name)) return false;
  if (closest(element, isHeading) || element.name === 'a' || element.name === 'section') return true;
  if (!isBlock(element) && closest(element.parent, (outer) => isBlock(outer) || outer.name === 'svg')?.name === 'svg')
    return false;
  for (
    let empty: Element | undefined = element;
    empty &&
    /^(?:div|span|aside|ins)$/.test(empty.name) &&
    empty.end - empty.start < MAX_SLOT_MARKUP &&
    !holdsAtLeast(empty, 1);
    empty = empty.parent
  )
    if (
      suspicionOf(empty) ||
      /(?:^|[-_])(?:ads?|aswift|taboola|outbrain|gpt|dfp|slot|\d{3}x\d\d+)(?:$|[-_])/i.test(empty.id)
    )
      return false;
  return true;
}

/** The anchors in and just before the content, leaving out those in menus and hidden text, where a link is no use. */
export function findAnchors({ dom }: Page, { roots }: Selection, { dropped }: Reduction): Anchor[] {
  const unusable = dropped
    .filter(({ kind }) => kind !== 'permalink' && kind !== 'script')
    .map(({ element }) => element)
    .sort((a, b) => a.start - b.start);
  const rootAt = (offset: number): number => lastIndexAtMost(roots, offset, ({ start }) => start);
  const inContent = (element: Element): boolean => {
    const index = rootAt(element.start);
    for (let outer = index; outer >= 0 && outer > index - 8; outer--)
      if (element.start < roots[outer]!.end) return true;
    const next = roots[index + 1];
    return (
      next !== undefined &&
      ((element.end > next.start && element !== dom.body) || (element.name === 'a' && next.start - element.end < 8))
    );
  };

  const names = new Set<string>();
  const anchors: Anchor[] = [];
  for (const element of dom.anchors) {
    const name = anchorNameOf(element);
    const isShadowed = names.has(name);
    names.add(name);
    const drop = unusable[lastIndexAtMost(unusable, element.start, ({ start }) => start)];
    if (isPlace(element) && !(drop && element.start < drop.end) && inContent(element))
      anchors.push({ name, element, isShadowed });
  }
  return anchors;
}

const isEmptyMarker = ({ name, children }: Element): boolean => name !== 'img' && children.every(isBlank);

/** In order of preference: the heading's own id, an anchor inside it, the section that it opens, a marker just before it. */
function anchorOf(
  heading: Element,
  block: Span | undefined,
  previousEnd: number,
  anchors: Anchor[],
  locator: Locator,
): Anchor | undefined {
  let inside: Anchor | undefined;
  let section: Anchor | undefined;
  let marker: Anchor | undefined;
  for (let index = lastIndexAtMost(anchors, heading.end - 1, startOf); index >= 0; index--) {
    const anchor = anchors[index]!;
    const { element } = anchor;
    if (element.start < previousEnd) break;
    if (element.start >= heading.start) {
      inside = anchor;
      continue;
    }
    if (inside || !block) break;
    const from = locator.blockFrom(element.start)?.start ?? block.start;
    const lead = block.start - from - locator.addressLength(from, block.start);
    if (lead > MAX_LEAD_LENGTH) break;
    if (contains(element, heading)) section ??= anchor;
    else if (lead === 0 && isEmptyMarker(element)) marker ??= anchor;
  }
  // A marker inside the wrapper was put there for this heading, unless the wrapper is the heading's own section.
  const isOwnSection = section && (section.element.name === 'section' || !marker || marker.element.name !== 'a');
  return inside ?? (isOwnSection ? section : marker);
}

export function findHeadings(
  { headings }: Reduction,
  markdown: Markdown,
  anchors: Anchor[],
  locator: Locator,
): Heading[] {
  const blocks = markdown.blocks.filter(
    ({ origin: { tagName } }) => tagName.length === 2 && tagName[0] === 'h' && tagName !== 'hr',
  );
  let next = 0;
  let previousEnd = 0;
  return headings.map(({ level, text, element }) => {
    const block = blocks[next]?.origin.source === element ? blocks[next++] : undefined;
    const startsLine = block !== undefined && (block.start === 0 || markdown.text[block.start - 1] === '\n');
    const anchor = anchorOf(element, block, previousEnd <= element.start ? previousEnd : 0, anchors, locator);
    previousEnd = element.end;
    return { level, text, element, block, startsLine, anchor };
  });
}

/** Names that generators number anew at each edit or build: footnotes, code lines, index entries, tabs. */
const GENERATED =
  /^(?:_{2}|[:«_]r|(?:tab|group)-[\w-]{5,7}$|(?:user-content-)?(?:fn|ftn\b|footnote|cite_)|(?:id[mp]?|index|cb|l|line)[-_.]?\d)/i;

export const isGeneratedName = (name: string): boolean => GENERATED.test(name);

/** A name that ends in a digit may go to another element at the next build. */
export const isStableName = (name: string): boolean => !/\d$/.test(name);

/** The nearest anchor at or above a source offset that a link would really open. */
export function anchorAbove(anchors: Anchor[], sourceOffset: number): Anchor | undefined {
  return anchors[lastIndexAtMost(anchors, sourceOffset, startOf)];
}
