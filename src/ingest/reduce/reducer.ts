import { isPublished, resolveUrl } from '../../address/urls.js';
import {
  attribute,
  findElement,
  isBlock,
  isHeading,
  keyword,
  textOf,
  type Element,
  type Node,
} from '../../page/dom.js';
import type { Page } from '../../page/page.js';
import type { Range } from '../../page/ranges.js';
import { BLOCK } from '../../page/tags.js';
import { measureBlock, openingHeading } from '../../semantics/blocks.js';
import { clutterKindOf } from '../../semantics/clutter.js';
import { hintsOf } from '../../semantics/lexicon/hints.js';
import { guttersBesideCode } from '../../semantics/line-numbers.js';
import { boxesChildren, isBadge } from '../../semantics/styles.js';
import { lastOpeningHeading, tabsOf } from '../../semantics/tabs.js';
import { isHidden } from '../../semantics/visibility.js';
import type { Selection } from '../select/selection.js';
import { ReducedTreeBuilder, type Touch } from './builder.js';
import { endsSplitAmount, readCents } from './prices.js';
import { NO_PROPERTIES, reducedElement, type DropKind, type Reduction, type RepairKind } from './tree.js';

export interface ReduceOptions {
  raw: boolean;
  maxHeadingLevel: number;
  links: 'keep' | 'text';
  /** For reduced HTML: keeps the structural elements, and the wrappers that have one of these attributes. */
  wrapperAttributes?: string[];
}

/** Reads an element by its classes, role or style, and says whether it did. */
export type WidgetReader = (element: Element, reducer: Reducer, hints: number) => boolean;

export type Handler = (element: Element, reducer: Reducer) => void;

/** A plain converter strips the white space around these elements' Markdown. */
const STRIPPED = new Set(['article', 'div', 'dl', 'dt', 'figcaption', 'p', 'section']);
const STRUCTURAL = new Set([
  'article',
  'aside',
  'dd',
  'details',
  'dl',
  'dt',
  'figcaption',
  'figure',
  'section',
  'summary',
]);

const mayBeBox = (name: string): boolean =>
  name === 'span' || name === 'a' || name === 'time' || name === 'small' || name.includes('-');

/** How surely styles set apart two elements that have no space between them, outside a flex or grid layout. */
function touchOf(previous: Element, next: Element): Touch | undefined {
  if (!mayBeBox(next.name)) return undefined;
  if (isBadge(previous) || isBadge(next)) return 'boxed';
  if (previous.className && next.className && previous.className !== next.className) return 'unlike';
  // Editors cut a paragraph into spans anywhere, even inside a number.
  const { name, children } = next.parent!;
  return children.length === 2 && name !== 'p' && next.attributes.length === 0 ? 'paired' : 'alike';
}

/** In a flex or grid layout, bare text is a box too. An exponent still belongs to it. */
const areTwoBoxes = (previous: Node, next: Node): boolean =>
  previous.type === next.type
    ? next.type === 'element'
    : [previous, next].every((node) => node.type === 'text' || (node.name !== 'sup' && node.name !== 'sub'));

/** Walks the selection and hands each element to the handler for its name. */
export class Reducer {
  readonly builder: ReducedTreeBuilder;
  readonly reduction: Reduction;
  /** Inside a heading or a definition's term, where permalinks are found. */
  inTitle = false;
  /** Elements that were read with an earlier one. */
  readonly taken = new Set<Element | undefined>();
  lateLabel: { label: Element; heading: Element } | undefined;
  /** The readings of ruby inside words, which wait for the end of the block. */
  readonly readings: string[] = [];
  private readonly tabLabels = new Map<Element, Element>();
  private readonly addresses = new Map<string, string>();
  readonly leftOut: Map<Element, DropKind> | undefined;

  constructor(
    readonly page: Page,
    { leftOut }: Selection,
    readonly options: ReduceOptions,
    private readonly handlers: ReadonlyMap<string, Handler>,
    private readonly readWidget?: WidgetReader,
  ) {
    const tree = reducedElement('root', page.dom.body);
    this.builder = new ReducedTreeBuilder(tree);
    this.reduction = { tree, headings: [], links: [], media: [], tables: [], dropped: [], repaired: [] };
    const gutters = options.raw ? [] : guttersBesideCode(page.dom).map((gutter) => [gutter, 'line-numbers'] as const);
    const omitted = Array.from(leftOut, ([element, { kind }]) => [element, kind] as const);
    this.leftOut = leftOut.size + gutters.length > 0 ? new Map<Element, DropKind>([...omitted, ...gutters]) : undefined;
  }

  readonly drop = (kind: DropKind, element: Element): void => {
    this.reduction.dropped.push({ kind, element });
  };

  repair(kind: RepairKind, element: Element): void {
    this.reduction.repaired.push({ kind, element });
  }

  /** An address as the Markdown gives it: absolute where the page's URL is known. */
  absolute(address: string): string {
    if (!isPublished(this.page.base)) return address;
    let resolved = this.addresses.get(address);
    if (resolved === undefined)
      this.addresses.set(address, (resolved = resolveUrl(address, this.page.base) ?? address));
    return resolved;
  }

  /** Records the element as dropped if it is not content. */
  leavesOut(element: Element, hints = hintsOf(element)): boolean {
    let kind: DropKind | undefined = this.leftOut?.get(element);
    if (!kind && !this.options.raw && (hints !== 0 || element.attributes.length > 0))
      kind = clutterKindOf(element, hints, this.inTitle);
    if (kind) this.drop(kind, element);
    return kind !== undefined;
  }

  children(parent: Element): void {
    const { builder, options } = this;
    const isBoxed = parent.children.length > 1 && boxesChildren(parent);
    let previous: Node | undefined;
    for (const child of parent.children) {
      if (child.type === 'text' || this.taken.size === 0 || !this.taken.has(child)) {
        if (previous && !options.raw && builder.touches !== 'spoken' && (child.type === 'text' || !isBlock(child))) {
          if (isBoxed && areTwoBoxes(previous, child)) builder.touches = 'boxed';
          else if (previous.type === 'element' && child.type === 'element') builder.touches = touchOf(previous, child);
        }
        if (child.type === 'text') builder.text(child.value, child);
        else if (options.raw || !endsSplitAmount(child) || !readCents(child, this)) this.element(child);
      }
      previous = child.type === 'text' || child.children.length > 0 ? child : undefined;
    }
    if (this.readings.length > 0 && isBlock(parent)) builder.text(` (${this.readings.splice(0).join(', ')})`, parent);
  }

  element(element: Element): void {
    const hints = hintsOf(element);
    // Tabs look like a menu, but their labels name the panels.
    if (this.leftOut?.get(element) === 'menu')
      this.pairTabs(findElement(element, (inner) => keyword(inner, 'role') === 'tablist') ?? element);
    if (this.leavesOut(element, hints)) {
      if (element.flags & BLOCK) this.builder.endLine();
      return;
    }
    if (this.tabLabels.size > 0) this.openPanel(element);
    if ((hints !== 0 || element.attributes.length > 0) && this.readWidget?.(element, this, hints)) return;
    this.content(element);
  }

  /** Reads an element that is known to be content. */
  content(element: Element): void {
    const handler = element.name === 'span' ? undefined : this.handlers.get(element.name);
    if (handler) handler(element, this);
    else if (element.flags & BLOCK) this.block(element);
    else if (this.isKeptWrapper(element) && !element.holdsBlock && !this.builder.code) this.marked('span', element);
    else this.children(element);
  }

  block(element: Element): void {
    const { builder } = this;
    const outer = builder.block;
    const isWrapped =
      element.name !== 'p' && !isHeading(element) && !builder.isSingleLine && this.isKeptWrapper(element);
    builder.endLine();
    builder.block = element;
    if (isWrapped)
      builder.openContainer(
        reducedElement(STRUCTURAL.has(element.name) || element.name === 'main' ? element.name : 'div', element),
      );
    this.children(element);
    if (isWrapped) builder.closeContainer();
    if (this.options.raw && STRIPPED.has(element.name)) builder.stripEnd(element);
    builder.endLine();
    builder.block = outer;
  }

  marked(tagName: string, element: Element, properties = NO_PROPERTIES): void {
    this.builder.openMark(tagName, element, properties);
    this.children(element);
    this.builder.closeMark();
  }

  formula(tex: string, element: Element): void {
    if (tex) this.builder.inline(reducedElement('math', element, NO_PROPERTIES, [{ type: 'text', value: tex }]));
  }

  private isKeptWrapper(element: Element): boolean {
    const names = this.options.wrapperAttributes;
    return names !== undefined && (STRUCTURAL.has(element.name) || names.some((name) => attribute(element, name)));
  }

  /** A splitter cuts before a heading, so the label of a panel that opens with headings comes after them. */
  private openPanel(panel: Element): void {
    const label = this.tabLabels.get(panel);
    if (!label) return;
    const heading = openingHeading(measureBlock(panel))?.element;
    const mayCut = (element: Element): boolean =>
      (isHeading(element) ? Number(element.name[1]) <= this.options.maxHeadingLevel : element.name !== 'table') &&
      !this.leftOut?.has(element) &&
      !isHidden(element);
    if (heading && mayCut(heading) && !this.builder.isSingleLine)
      this.lateLabel = { label, heading: lastOpeningHeading(panel, mayCut) ?? heading };
    else this.labelTab(label, { start: panel.start, end: panel.startTagEnd });
  }

  labelTab(label: Element, at: Range): void {
    const { builder } = this;
    const isBold = builder.hasMark('strong');
    builder.endLine();
    if (!isBold) builder.openMark('strong', label);
    builder.text(textOf(label), at);
    if (!isBold) builder.closeMark();
    builder.endLine();
  }

  pairTabs(list: Element, hints = hintsOf(list)): boolean {
    const tabs = tabsOf(list, hints);
    for (const [panel, tab] of tabs ?? []) this.tabLabels.set(panel, tab);
    return tabs !== undefined;
  }
}
