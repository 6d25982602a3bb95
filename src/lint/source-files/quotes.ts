// What is noted of a built page while it is in memory, so that its findings can be found in its source later.
import { cached, rememberLast } from '../../common/remember.js';
import { lastIndexAtMost } from '../../common/sorted.js';
import type { IngestedPage } from '../../ingest/ingest.js';
import { closest, findElement, isElement, type Element } from '../../page/dom.js';
import type { Position } from '../../page/positions.js';
import { holderOf, outermost, startOf, type Range } from '../../page/ranges.js';
import { editLinkOf } from './edit-link.js';
import { versionOfPage } from './versions.js';
import {
  elementsOfKind,
  indexOf,
  type ItemIndex,
  itemOf,
  kindOf,
  openingOf,
  type Item,
  type ItemKind,
} from './items.js';

/** An item's place among those of its kind that have the same letters. */
export type Rank = [index: number, count: number];

export interface Quote extends Item {
  inPage: Rank;
  /** Only the heading that it is under, and its rank there, tell it from a copy that an include brings. */
  section?: { heading: Quote; rank: Rank } | undefined;
}

export interface PageClues {
  editLink: string | undefined;
  /** Of a manual that has several. */
  version?: string | undefined;
  /** Read them with `headingsIn`. As objects, a large site's would take five times the memory. */
  headings: string;
  /** The letters that some of its paragraphs start with. */
  samples: string[];
}

type HeadingRow = [line: number, column: number, letters: string, address: string, inPage: Rank];

export const headingsIn = ({ headings }: PageClues): (Position & Quote)[] =>
  (JSON.parse(headings) as HeadingRow[]).map(([line, column, letters, address, inPage]) => ({
    kind: 'heading',
    letters,
    address,
    inPage,
    line,
    column,
  }));

const MAX_SAMPLES = 6;
const MIN_SAMPLE_LENGTH = 30;

type Entry = Item & { element: Element };

const elementStart = ({ element }: Entry): number => element.start;

const boundsOf = rememberLast(({ selection, reduction }: IngestedPage) => ({
  roots: outermost(selection.roots),
  dropped: outermost(reduction.dropped.map(({ element }) => element)),
}));

function isInContent(page: IngestedPage, element: Element): boolean {
  const { roots, dropped } = boundsOf(page);
  return holderOf(roots, element) !== undefined && !holderOf(dropped, element);
}

function entriesOf(page: IngestedPage, kind: ItemKind): Entry[] {
  // These words are without the permalink's sign.
  if (kind === 'heading')
    return page.headings.map(({ element, text }) => ({ kind, letters: openingOf(text), address: element.id, element }));
  return boundsOf(page)
    .roots.flatMap((root) => elementsOfKind(root, kind))
    .filter((element) => isInContent(page, element))
    .map((element) => Object.assign(itemOf(element, kind), { element }));
}

const indexesOf = rememberLast((_page: IngestedPage) => new Map<ItemKind, ItemIndex<Entry>>());

/** The content's items of one kind. They are listed when a finding first needs them. */
const itemsIn = (page: IngestedPage, kind: ItemKind): ItemIndex<Entry> =>
  cached(indexesOf(page), kind, () => indexOf(entriesOf(page, kind)));

function quote(page: IngestedPage, entry: Entry): Quote {
  const { kind, letters, address, element } = entry;
  const same = itemsIn(page, kind).byLetters.get(letters)!;
  const countBefore = (offset: number): number => lastIndexAtMost(same, offset - 1, elementStart) + 1;
  const index = countBefore(element.start);
  const inPage: Rank = [index, same.length];
  const headings = itemsIn(page, 'heading').all;
  const above = kind === 'heading' ? -1 : lastIndexAtMost(headings, element.start, elementStart);
  if (above < 0) return { kind, letters, address, inPage };
  const first = countBefore(elementStart(headings[above]!));
  const rank: Rank = [index - first, countBefore(headings[above + 1]?.element.start ?? Infinity) - first];
  return { kind, letters, address, inPage, section: { heading: quote(page, headings[above]!), rank } };
}

/** The innermost element that holds all of a range. */
function elementAround({ dom }: IngestedPage, { start, end }: Range): Element {
  for (let element = dom.html; ;) {
    const child = element.children[lastIndexAtMost(element.children, start, startOf)];
    if (!child || !isElement(child) || child.end < end) return element;
    element = child;
  }
}

/** The item that a place is in, or else the first in it. */
export function itemAt(page: IngestedPage, place: Element | Range): Element | undefined {
  const element = 'name' in place ? place : elementAround(page, place);
  const isItem = (candidate: Element): boolean => kindOf(candidate) !== undefined;
  const inner = (): Element | undefined => findElement(element, (child) => child.end > place.start && isItem(child));
  return element.holdsBlock && !isItem(element) ? inner() : (closest(element, isItem) ?? inner());
}

/** Nothing for a link outside the content: a menu or a permalink has the words and address of one in the text. */
export function quoteOf(page: IngestedPage, element: Element): Quote | undefined {
  const kind = kindOf(element);
  if (!kind) return undefined;
  // Most findings are about the template, and need no list of the content's items.
  const all = kind === 'heading' || isInContent(page, element) ? itemsIn(page, kind).all : [];
  const entry = all[lastIndexAtMost(all, element.start, elementStart)];
  if (entry?.element === element) return quote(page, entry);
  const item = itemOf(element, kind);
  return item.letters && kind !== 'link' ? { ...item, inPage: [0, 1] } : undefined;
}

export function cluesOf(page: IngestedPage): PageClues {
  if (page.kind === 'draft') return { editLink: undefined, headings: '[]', samples: [] };
  const paragraphs = page.markdown.blocks.filter(({ origin }) => origin.tagName === 'p' && !origin.properties.implied);
  const step = Math.ceil(paragraphs.length / MAX_SAMPLES);
  const headings = itemsIn(page, 'heading').all.map((entry): HeadingRow => {
    const { line, column } = page.lines.positionOf(elementStart(entry));
    return [line, column, entry.letters, entry.address, quote(page, entry).inPage];
  });
  return {
    editLink: editLinkOf(page),
    version: versionOfPage(page),
    headings: JSON.stringify(headings),
    samples: paragraphs
      .filter((_, index) => index % step === 0)
      .map(({ origin }) => itemOf(origin.source, 'text').letters)
      .filter(({ length }) => length >= MIN_SAMPLE_LENGTH),
  };
}
