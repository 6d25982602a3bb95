import { withoutBreakHints } from '../../../common/text.js';
import { attribute, closest, findElement, isBlank, nextElement, textOf, type Element } from '../../../page/dom.js';
import { languageOf } from '../../../semantics/code-language.js';
import { CODE_BOX, hintsOf } from '../../../semantics/lexicon/hints.js';
import { numberedCodeOf } from '../../../semantics/line-numbers.js';
import { gridOf } from '../../../semantics/tables/grid.js';
import { taskMarkOf } from '../../../semantics/tasks.js';
import { wordItemOf, type WordItem } from '../../../semantics/word-lists.js';
import { codeIn, countFenceLines, framedCodeOf } from '../code.js';
import { isUnnumbered, nestByLevel } from '../list-levels.js';
import type { Handler, Reducer } from '../reducer.js';
import { NO_PROPERTIES, reducedElement, wordsOf, type ReducedProperties } from '../tree.js';

/** Each level indents every line below it. Past this, deeper lists and quotes continue at the same level. */
const MAX_NESTING = 24;
const DEFINITION: ReducedProperties = { affix: [': ', ''] };

const canNest = ({ builder, options }: Reducer): boolean =>
  !builder.isSingleLine && (builder.depth < MAX_NESTING * 2 || options.wrapperAttributes !== undefined);

function readTitle(reducer: Reducer, read: () => void): void {
  const outer = reducer.inTitle;
  reducer.inTitle = true;
  read();
  reducer.inTitle = outer;
}

export const heading: Handler = (element, reducer) => {
  const { builder, options, reduction } = reducer;
  const level = Number(element.name[1]);
  if (level > options.maxHeadingLevel || (builder.isSingleLine && reducer.inTitle))
    return readTitle(reducer, () => reducer.block(element));
  if (builder.isSingleLine) {
    reduction.headings.push({ level, text: textOf(element), element });
    return readTitle(reducer, () => reducer.block(element));
  }

  if (builder.hasMark('a')) reducer.repair('linked-heading', element);
  const node = reducedElement(element.name, element);
  builder.openSingleLine(node);
  readTitle(reducer, () => reducer.children(element));
  builder.closeSingleLine();
  const text = wordsOf(node)
    .replace(/[\u200B\uFEFF]/g, '')
    .trim();
  reduction.headings.push({ level, text, element });
  if (node.children.length > 0 || options.raw) builder.addBlock(node);
  if (reducer.lateLabel?.heading === element)
    reducer.labelTab(reducer.lateLabel.label, { start: element.end, end: element.end });
};

function contain(
  tagName: string,
  element: Element,
  reducer: Reducer,
  properties = NO_PROPERTIES,
  read = () => reducer.children(element),
): void {
  const { builder } = reducer;
  const outer = builder.block;
  builder.openContainer(reducedElement(tagName, element, properties));
  builder.block = element;
  read();
  builder.closeContainer();
  builder.block = outer;
}

export const quote: Handler = (element, reducer) =>
  canNest(reducer) ? contain('blockquote', element, reducer) : reducer.block(element);

function numberedBy(element: Element, name: string): ReducedProperties {
  const start = Number.parseInt(attribute(element, name) ?? '', 10);
  return start >= 0 && start < 1e8 ? { start } : NO_PROPERTIES;
}

export const list: Handler = (element, reducer) => {
  const hasItems = element.children.some((child) => child.type === 'element' && child.name === 'li');
  if (!canNest(reducer) || (!hasItems && !findElement(element, ({ name }) => name === 'li')))
    return reducer.block(element);
  const isNumbered = element.name === 'ol' && (reducer.options.raw || !element.children.every(isUnnumbered));
  contain(isNumbered ? 'ol' : 'ul', element, reducer, numberedBy(element, 'start'));
  const { builder, options } = reducer;
  // Stated levels add up to nine more, which must stay within `MAX_NESTING`.
  if (!options.raw && !options.wrapperAttributes && builder.depth < 2) nestByLevel(element, builder.blocks);
};

/** Writes the run of Word's list paragraphs that starts here as lists, one inside another. */
function wordList(first: WordItem, reducer: Reducer): void {
  let next: WordItem | undefined = first;
  function readLevel({ element, level, number }: WordItem): void {
    contain(number === undefined ? 'ul' : 'ol', element, reducer, number ? { start: number } : NO_PROPERTIES, () => {
      while (next?.level === level && (next.number === undefined) === (number === undefined)) {
        const own: WordItem = next;
        next = wordItemOf(nextElement(own.element));
        contain('li', own.element, reducer, NO_PROPERTIES, () => {
          reducer.taken.add(own.element).add(own.marker);
          if (own.label) reducer.builder.prefix = `${own.label} `;
          if (!reducer.leavesOut(own.element)) reducer.children(own.element);
          while (next && next.level > level) readLevel(next);
        });
      }
    });
  }
  while (next) readLevel(next);
}

export const paragraph: Handler = (element, reducer) => {
  const first = element.className || element.attributes.length > 0 ? wordItemOf(element) : undefined;
  if (first && canNest(reducer)) wordList(first, reducer);
  else reducer.block(element);
};

export const item: Handler = (element, reducer) => {
  const { builder } = reducer;
  if (builder.isSingleLine) builder.separate('; ');
  const mark =
    reducer.options.raw || !(element.className || element.attributes.length > 0 || element.parent!.className)
      ? undefined
      : taskMarkOf(element);
  if (mark) builder.prefix = `${mark} `;
  const isInList = builder.containerName === 'ul' || builder.containerName === 'ol';
  if (isInList && !builder.isSingleLine) contain('li', element, reducer, numberedBy(element, 'value'));
  else if (canNest(reducer) && reducer.options.raw)
    contain('ul', element, reducer, NO_PROPERTIES, () => contain('li', element, reducer));
  else reducer.block(element);
};

export const term: Handler = (element, reducer) => readTitle(reducer, () => reducer.block(element));

/** A definition is not indented, so that the headings and code inside it stay where a splitter sees them. */
export const definition: Handler = (element, reducer) => {
  const { builder, options } = reducer;
  if (options.raw && canNest(reducer)) return contain('dd', element, reducer);
  builder.endLine();
  if (!options.wrapperAttributes && !builder.isSingleLine) builder.lead = DEFINITION;
  reducer.block(element);
  builder.lead = undefined;
};

export const rule: Handler = (element, { builder }) =>
  builder.isSingleLine ? builder.separate() : builder.addBlock(reducedElement('hr', element));

function opensItem(block: Element): boolean {
  const holder = closest(block, ({ name, parent }) => name === 'li' || name === 'dd' || !parent);
  for (let node = block; holder?.parent && node !== holder; node = node.parent!) {
    if (
      node.parent!.children.find((child) => !isBlank(child) && (child.type === 'text' || child.children.length > 0)) !==
      node
    )
      return false;
  }
  return holder?.parent !== undefined;
}

/** Adds the code that `lines` hold as one block. */
export function addCode(element: Element, lines: Element[], reducer: Reducer): void {
  const { builder, options } = reducer;
  const read = codeIn(
    lines,
    options.raw ? undefined : { source: reducer.page.source, leftOut: reducer.leftOut, drop: reducer.drop },
  );
  let code = options.raw ? read.code : withoutBreakHints(read.code);
  // Outside a `pre`, lines end at `br` and are indented by no-break spaces, whatever the source's own layout.
  if (element.name === 'code' && findElement(element, ({ name }) => name === 'br'))
    code = code.replace(/\n[ \t]*\n[ \t]*/g, '\n');
  if (element.name !== 'pre') code = code.replaceAll('\u00A0', ' ');
  // What is left of the gap after each line's number.
  if (element.name === 'div' && !/^[^ \n]/m.test(code)) code = code.replace(/^ /gm, '');
  if (!code) return builder.endLine();
  if (builder.isSingleLine) {
    const outer = builder.code;
    builder.code = element;
    builder.text(` ${code} `, element);
    builder.code = outer;
    return;
  }

  const language = read.isDiff ? 'diff' : languageOf(lines.find(({ name }) => name === 'code') ?? lines[0]!);
  const node = reducedElement('pre', element, { language }, [{ type: 'text', value: code }]);
  const fenceLines = options.raw ? 0 : countFenceLines(code);
  if (fenceLines > 0 || (!options.raw && opensItem(element))) reducer.repair('fence-hazard', element);
  // No fence can hold an odd number of fence lines without leaving a splitter inside it. Behind `>` it sees none.
  const needsQuote = fenceLines % 2 === 1 && !options.wrapperAttributes;
  builder.addBlock(needsQuote ? reducedElement('blockquote', element, NO_PROPERTIES, [node]) : node);
}

export const preformatted: Handler = (element, reducer) => {
  const table =
    reducer.options.raw || !element.holdsBlock ? undefined : findElement(element, ({ name }) => name === 'table');
  const numbered = table && numberedCodeOf(gridOf(table));
  const framed = reducer.options.raw || numbered ? undefined : framedCodeOf(element);
  for (const bar of framed?.bars ?? []) reducer.drop('control', bar);
  addCode(element, (numbered ?? framed)?.lines ?? [element], reducer);
};

export const textarea: Handler = (element, reducer) => {
  const isNamedCode = /snippet|code-?(?:example|sample)/i.test(`${element.id} ${attribute(element, 'aria-label')}`);
  if (hintsOf(element) & CODE_BOX || isNamedCode || attribute(element, 'readonly') !== undefined)
    addCode(element, [element], reducer);
  else reducer.drop('control', element);
};
