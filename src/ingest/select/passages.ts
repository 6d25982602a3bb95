import { groupBy, sum } from '../../common/group.js';
import { cached } from '../../common/remember.js';
import { isBlock, isHeading, keyword, NOT_PROSE, type Element } from '../../page/dom.js';
import { isWithin } from '../../page/ranges.js';
import {
  holdsReference,
  isAmongParagraphs,
  linkShare,
  openingHeading,
  shapeOf,
  type Block,
} from '../../semantics/blocks.js';
import { isCallout } from '../../semantics/captions.js';
import { isMain, isSectionElement } from '../../semantics/landmarks.js';
import { isNamedContent, type Suspicion } from '../../semantics/lexicon/boilerplate.js';
import { DISCLOSURE, hintsOf } from '../../semantics/lexicon/hints.js';
import { isLayoutTable } from '../../semantics/tables/layout.js';
import { findGrids, isTeaser } from '../../semantics/teasers.js';
import { namedAs } from './named.js';
import type { Scope } from './scope.js';
import { THRESHOLDS } from './thresholds.js';

/** A place in a template, such as the price of each card in a grid. It leads to the places inside it by their shapes. */
interface Slot extends Map<string, Slot> {}

/** A block, with what its place among the blocks above it says. */
export interface Setting {
  block: Block;
  /** The setting of the nearest block above that holds more text. Wrappers that add nothing are passed over. */
  outer: Setting | undefined;
  /** The outermost block around it that does not hold the title. */
  branch: Block;
  depth: number;
  /** How many of its siblings have its shape, itself included. */
  twins: number;
  /** The same for blocks in the same place of the same template. */
  slot: Slot;
  /** The item of a grid that it is in, or else the teaser. */
  card: Block | undefined;
  /** Bit flags from `INSIDE`. */
  inside: number;
  /** The firmest name on it or above it, below the title's own ancestors. */
  named: Suspicion | undefined;
  /** The indexes of its first passage, and of the one after its last. */
  from: number;
  to: number;
}

/** The smallest thing that is kept or dropped as a whole: a paragraph, a heading, a plain list, a table. */
export interface Passage {
  setting: Setting;
  length: number;
  linked: number;
  prose: number;
  /** Its first words. */
  text: string;
  /** How many earlier passages say the same. */
  repeats: number;

  isCopy: boolean;
  isBelieved: boolean;
}

export const lengthOf = (passages: Passage[]): number => sum(passages, ({ length }) => length);

export const isHeadingPassage = ({ setting }: Passage): boolean => isHeading(setting.block.element);

/** From 1 to 6 for a heading, and 7 for what may stand under any. */
export const levelOf = ({ setting: { block } }: Passage): number =>
  isHeading(block.element) ? Number(block.element.name[1]) : 7;

export const INSIDE = {
  main: 1 << 0,
  article: 1 << 1,
  titledArticle: 1 << 2,
  aside: 1 << 3,
  form: 1 << 4,
  header: 1 << 5,
  footer: 1 << 6,
  item: 1 << 7,
  post: 1 << 8,
  teaser: 1 << 9,
  callout: 1 << 10,
  disclosure: 1 << 11,
  figure: 1 << 12,
  table: 1 << 13,
  link: 1 << 14,
  unspoken: 1 << 15,
  grid: 1 << 16,
  content: 1 << 17,
  core: 1 << 18,
  links: 1 << 19,
  tightCore: 1 << 20,
  flow: 1 << 21,
  section: 1 << 22,
};

const INSIDE_BY_TAG = new Map(
  Object.entries({
    article: INSIDE.article,
    aside: INSIDE.aside,
    form: INSIDE.form,
    header: INSIDE.header,
    footer: INSIDE.footer,
    li: INSIDE.item,
    details: INSIDE.disclosure,
    figure: INSIDE.figure,
    table: INSIDE.table,
    a: INSIDE.link,
  }),
);
export const STRENGTHS = ['weak', 'wordy', 'firm', 'overlay'];
const TEXT_LENGTH = 100;

/** A teaser's heading is a link, and a section's has at most a permalink. */
function opensWithOwnHeading(block: Block): boolean {
  const heading = openingHeading(block);
  return heading !== undefined && linkShare(heading) < 1 - THRESHOLDS.linkListShare;
}

/** One heading, with code under it. */
const isReferenceEntry = (block: Block): boolean =>
  block.codeBlocks > 0 &&
  block.headings === 1 &&
  block.controls === 0 &&
  isHeading(block.children[0]?.element ?? block.element);

/** A manual's generator marks each section, and wraps it lightly. A landing page's sections are mostly wrappers. */
const isDocumentSection = (block: Block): boolean =>
  /footnotes?(?:\s|$)/.test(block.element.className) ||
  isReferenceEntry(block) ||
  (isSectionElement(block.element) &&
    block.controls === 0 &&
    block.children.slice(0, 4).some(opensWithOwnHeading) &&
    (holdsReference(block) ||
      /sect\d/.test(block.element.className) ||
      block.children.some(
        ({ element, prose, children }) => element.name === 'p' || (prose > 0 && children.length === 0),
      )));

/** `isPage` is true of what holds the title, and of an article with nearly all the text, whose title may stand above it. */
function insideOf(block: Block, isPage: boolean): number {
  const { element } = block;
  if (isMain(element)) return INSIDE.main;
  const content = (isNamedContent(element) ? INSIDE.content : 0) | (isDocumentSection(block) ? INSIDE.section : 0);
  if (isPage) return content | (element.name === 'article' ? INSIDE.titledArticle : 0);
  return (
    content |
    (block.controls === 0 && linkShare(block) < 1 - THRESHOLDS.linkListShare && isAmongParagraphs(block)
      ? INSIDE.flow
      : 0) |
    (block.links >= 3 && linkShare(block) > 0.8 ? INSIDE.links : 0) |
    // An article that links nowhere is neither a teaser nor a comment.
    (element.name === 'article' && block.links === 0 && block.prose === 0
      ? 0
      : (INSIDE_BY_TAG.get(element.name) ?? 0)) |
    (block.children.length > 0 && isTeaser(block) ? INSIDE.teaser : 0) |
    (isCallout(element) ? INSIDE.callout : 0) |
    (hintsOf(element) & DISCLOSURE ? INSIDE.disclosure : 0) |
    (keyword(element, 'aria-hidden') === 'true' ? INSIDE.unspoken : 0)
  );
}

function isWhole({ element, children, wrappers, headings, headerCells }: Block): boolean {
  const { name } = element;
  if (children.length === 0 || name === 'p' || isHeading(element)) return true;
  if (name === 'table') return headings === 0 && (headerCells > 0 || !isLayoutTable(element));
  return wrappers + headings === 0 && /^(?:[oud]l|blockquote|figure)$/.test(name);
}

function firstWords(element: Element, isWanted: (child: Element) => boolean, text = ''): string {
  for (const child of element.children) {
    if (text.length >= TEXT_LENGTH) break;
    if (child.type === 'text') text += ` ${child.value.trim().slice(0, TEXT_LENGTH)}`.trimEnd();
    else if (!NOT_PROSE.has(child.name) && isWanted(child)) text = firstWords(child, isWanted, text);
  }
  return text;
}

const weightOf = ({ length, linked, prose }: Block): number => prose + (length - linked - prose) / 3 + linked / 10;

/** The deepest wrapper that holds this share of the text. */
function coreOf(top: Block, share: number): Block {
  for (let core = top; ;) {
    const inner = core.children.find((child) => weightOf(child) > weightOf(top) * share && !isWhole(child));
    if (!inner) return core;
    core = inner;
  }
}

/** The scope's passages in source order. */
export function passagesOf({ top, title, posts }: Scope): Passage[] {
  const passages: Passage[] = [];
  const grids = new Set(findGrids(top));
  const core = coreOf(top, THRESHOLDS.coreShare);
  const tightCore = coreOf(top, THRESHOLDS.tightCoreShare);

  function visit(block: Block, parent: Setting | undefined, twins: number): void {
    const { element, children } = block;
    const holdsTitle = !parent || (title !== undefined && isWithin(title, element));
    const suspected = holdsTitle ? undefined : namedAs(block);
    // A third of the page is no sidebar, but a layout that has one.
    const named = suspected?.kind === 'sidebar' && block.length * 3 > top.length ? undefined : suspected;

    const onlyWraps = parent?.block.length === block.length;
    const isCard = parent !== undefined && grids.has(parent.block);
    // A weak name around a grid, such as that of the form that compares products, says nothing of its cards.
    const above =
      isCard && parent.named?.strength === 'weak' && parent.named.kind !== 'related' ? undefined : parent?.named;
    const isFirmer = named && STRENGTHS.indexOf(named.strength) >= STRENGTHS.indexOf(above?.strength ?? '');
    const inside =
      (parent?.inside ?? 0) |
      insideOf(block, holdsTitle || (element.name === 'article' && block.prose > top.prose * THRESHOLDS.coreShare)) |
      (posts.has(block) ? INSIDE.post : 0) |
      (grids.has(block) ? INSIDE.grid : 0) |
      (block === core ? INSIDE.core : 0) |
      (block === tightCore ? INSIDE.tightCore : 0);
    const setting: Setting = {
      block,
      outer: onlyWraps ? parent.outer : parent,
      branch:
        holdsTitle || parent.branch === top || (title && isWithin(title, parent.branch.element))
          ? block
          : parent.branch,
      slot: parent ? cached(parent.slot, shapeOf(block), (): Slot => new Map()) : new Map(),
      depth: (parent?.depth ?? 0) + 1,
      twins: onlyWraps ? parent.twins : twins,
      card: isCard ? block : (parent?.card ?? (inside & INSIDE.teaser ? block : undefined)),
      inside,
      named: isFirmer ? named : above,
      from: passages.length,
      to: 0,
    };
    // A post or a section is kept whatever it holds, so its parts need no look.
    const isKept =
      !holdsTitle &&
      (posts.has(block) ||
        (setting.inside & INSIDE.section && !named && (block.images === 0 || findGrids(block).length === 0)));
    const parts = isKept || isWhole(block) ? [] : children.filter((child) => child.length > 0);
    const length = block.length - sum(parts, (part) => part.length);
    if (length > 0) {
      const text = firstWords(element, (child) => parts.length === 0 || !(isBlock(child) || child.holdsBlock)).trim();
      passages.push({
        setting,
        length,
        linked: block.linked - sum(parts, (part) => part.linked),
        prose: block.prose - sum(parts, (part) => part.prose),
        text,
        repeats: 0,
        isCopy: false,
        isBelieved: false,
      });
    }
    const shapes = parts.length > 1 ? groupBy(parts, shapeOf) : undefined;
    for (const part of parts) visit(part, setting, shapes?.get(shapeOf(part))!.length ?? 1);
    setting.to = passages.length;
  }

  visit(top, undefined, 1);
  return passages;
}
