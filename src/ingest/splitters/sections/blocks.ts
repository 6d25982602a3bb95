import { shorten } from '../../../common/text.js';
import { closest, type Element } from '../../../page/dom.js';
import { titlesBox } from '../../../semantics/captions.js';
import type { Range } from '../../../page/ranges.js';
import type { Span } from '../../markdown/source-map.js';
import type { Heading } from '../../outline.js';
import { wordsOf, type ReducedNode } from '../../reduce/tree.js';
import type { PageStructure } from '../splitter.js';
import { headerRowsOf, isGroupRow } from './rows.js';

export interface Section {
  heading: Heading;
  scope: Element | undefined;
  /** The headings that it is under, its own last. */
  path: Heading[];
}

export interface Definition {
  /** The first of the terms that it defines. */
  term: Block;
  /** All of its terms, such as an option's short and long forms. */
  name: string;
  outer: Definition | undefined;
}

/** A table or a list. */
export interface Group extends Span {
  first: Block;
  outer: Group | undefined;
  headerRows: number;
}

/** A block of the Markdown, with its place in the page's structure. */
export interface Block extends Span {
  index: number;
  kind: 'heading' | 'term' | 'code' | 'row' | 'image' | 'text';
  /** How many elements of the page hold both it and the block before. */
  sharedDepth: number;
  section: Section | undefined;
  definition: Definition | undefined;
  /** The innermost. */
  group: Group | undefined;
  /** The row that names the group of rows that it is in. */
  groupRow: Block | undefined;
}

/** Of an introduction or a row's first cell. A longer one is not repeated. */
export const MAX_REPEATED_LENGTH = 200;

export const isHeader = ({ kind, group, index }: Block): boolean =>
  kind === 'row' && index - group!.first.index < group!.headerRows;

/** It means nothing without the block after it. */
export const isLabel = (block: Block): boolean =>
  block.kind === 'heading' || block.kind === 'term' || block.groupRow === block || isHeader(block);

/** The indentation and the marks of quotes before a block's lines. */
export const marginOf = (text: string, { start }: Range): string =>
  text.slice(start === 0 ? 0 : text.lastIndexOf('\n', start - 1) + 1, start).replace(/[^>]/g, ' ');

export const endsInColon = (text: string, { end }: Block): boolean =>
  /[:：][*_]*$/.test(text.slice(Math.max(0, end - 4), end));

/** Whether a block is the paragraph just above a list, a table or code. */
export const introduces = (block: Block, next: Block): boolean =>
  block.kind === 'text' && (next.group?.first === next || (next.kind === 'code' && next.group === block.group));

/** A date or a category may stand above a card's heading. */
const MAX_LABEL_LENGTH = 100;

const isOnlyImages = (node: ReducedNode): boolean =>
  node.type === 'text' ? node.value === ' ' : node.children.every(isOnlyImages);

function kindOf({ origin }: Span, entry: Element | undefined): Block['kind'] {
  if (origin.tagName === 'pre') return 'code';
  if (origin.tagName === 'tr') return 'row';
  if (origin.tagName !== 'p') return 'heading';
  if (entry?.name === 'dt' || entry?.name === 'summary') return 'term';
  return isOnlyImages(origin) ? 'image' : 'text';
}

function depthOf(element: Element | undefined): number {
  let depth = 0;
  for (; element; element = element.parent) depth++;
  return depth;
}

/** A `summary` is a term, which the rest of its `details` defines. */
const isEntry = ({ name }: Element): boolean =>
  name === 'dt' || name === 'dd' || name === 'summary' || name === 'details';

const listOf = (entry: Element): Element | undefined => (entry.name === 'details' ? entry : entry.parent);

/** The term or the definition that an element is in. */
const entryOf = (element: Element | undefined): Element | undefined => closest(element, isEntry);

/** Gives each block, in order, the definition that it is in. */
function definitionFinder(): (block: Block, previous: Block | undefined, entry: Element | undefined) => void {
  const lastTerms = new Map<Element | undefined, Definition>();
  const holding = (entry: Element | undefined): Definition | undefined =>
    entry && (lastTerms.get(listOf(entry)) ?? holding(entryOf(listOf(entry)?.parent)));
  return (block, previous, entry) => {
    if (block.kind !== 'term') return void (block.definition = holding(entry));
    block.definition = holding(entryOf(entry!.parent?.parent));
    const name = wordsOf(block.origin);
    const shared = previous?.kind === 'term' ? lastTerms.get(entry!.parent) : undefined;
    if (shared) shared.name = shorten(`${shared.name}, ${name}`);
    else lastTerms.set(entry!.parent, { term: block, name: shorten(name), outer: block.definition });
  };
}

/** A section starts above its heading when the two share a box, as a card's image and its title do. */
function startOfSection(blocks: Block[], heading: Block): number {
  let start = heading.index;
  let { sharedDepth: boxDepth } = heading;
  let length = 0;
  let hasImage = false;
  for (let index = start - 1; index >= 0; index--) {
    const { kind, origin, sharedDepth } = blocks[index]!;
    if (kind === 'image') hasImage = true;
    else if (kind !== 'text' || (length += wordsOf(origin).length) > MAX_LABEL_LENGTH) break;
    if (sharedDepth >= boxDepth) continue;
    boxDepth = sharedDepth;
    if (hasImage || blocks[index - 1]?.kind !== 'heading') start = index;
  }
  return start;
}

/** The title of a note or of a figure names its box, and not the text after it. */
const opensSection = ({ block, text, level, element }: Heading): boolean =>
  block !== undefined && text !== '' && (level === 1 || !titlesBox(element));

/** A section that opens in a list item or a quote ends with it, and closes none outside it. */
const scopeOf = ({ startsLine, element }: Heading): Element | undefined =>
  startsLine ? undefined : closest(element, ({ name }) => name === 'li' || name === 'blockquote');

function placeInSections(blocks: Block[], headings: Heading[]): void {
  const byStart = new Map(headings.filter(opensSection).map((heading) => [heading.block!.start, heading]));
  const open: Section[] = [];
  for (const block of blocks) {
    while ((open.at(-1)?.scope?.end ?? Infinity) <= block.origin.start) open.pop();
    const heading = block.kind === 'heading' ? byStart.get(block.start) : undefined;
    if (heading) {
      const scope = scopeOf(heading);
      while (open.length > 0 && open.at(-1)!.scope === scope && open.at(-1)!.heading.level >= heading.level) open.pop();
      open.push({ heading, scope, path: [...(open.at(-1)?.path ?? []), heading] });
      for (const above of blocks.slice(startOfSection(blocks, block), block.index)) above.section = open.at(-1);
    }
    block.section = open.at(-1);
  }
}

export function blocksOf({ markdown, headings }: PageStructure): Block[] {
  const placeInDefinition = definitionFinder();
  let previous: Block | undefined;
  let nextGroup = 0;
  const blocks = markdown.blocks.map((span, index) => {
    const { start, end, origin } = span;
    const entry = entryOf(origin.source);
    const before = previous?.origin.start ?? -1;
    const block: Block = {
      start,
      end,
      origin,
      index,
      kind: kindOf(span, entry),
      sharedDepth: depthOf(closest(origin.source, (outer) => outer.start <= before)),
      section: undefined,
      definition: undefined,
      group: previous?.group,
      groupRow: undefined,
    };
    while (block.group && block.group.end <= start) block.group = block.group.outer;
    for (; (markdown.groups[nextGroup]?.start ?? Infinity) <= start; nextGroup++) {
      const group = markdown.groups[nextGroup]!;
      if (group.end > start)
        block.group = {
          start: group.start,
          end: group.end,
          origin: group.origin,
          first: block,
          outer: block.group,
          headerRows: headerRowsOf(group.origin),
        };
    }
    if (block.kind === 'row' && !isHeader(block))
      block.groupRow = isGroupRow(origin) ? block : block.group === previous?.group ? previous?.groupRow : undefined;
    placeInDefinition(block, previous, entry);
    return (previous = block);
  });
  placeInSections(blocks, headings);
  return blocks;
}
