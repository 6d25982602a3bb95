// What is known by its classes, roles and styles, whatever its tag. Each reader says whether it has read the element.
import {
  attribute,
  childElements,
  findFrom,
  hasAttribute,
  isBlock,
  nextElement,
  previousElement,
  textOf,
  type Element,
} from '../../../page/dom.js';
import { drawnLinesOf } from '../../../semantics/drawn-code.js';
import {
  DRAWN,
  FORMULA,
  FRACTION,
  hintsOf,
  OWN_LINE,
  PRICE_PART,
  RESPONSIVE,
  SCREEN_READER,
} from '../../../semantics/lexicon/hints.js';
import { isFormerPrice } from '../../../semantics/products.js';
import { isStruck, styleOf } from '../../../semantics/styles.js';
import { drawnGridOf } from '../../../semantics/tables/drawn.js';
import { taskMarkOf } from '../../../semantics/tasks.js';
import { isHidden, isNarrowOnly } from '../../../semantics/visibility.js';
import { delimitedTex } from '../math.js';
import { opensWithCents, readCents, readSplitPrice } from '../prices.js';
import { Reducer, type Handler, type WidgetReader } from '../reducer.js';
import { scriptNotation, styledScriptOf } from '../scripts.js';
import { addCode } from './blocks.js';
import { addDrawnTable } from './table.js';

const OWN_LINE_STYLE = /display\s*:\s*(?:block|flex|grid)/;
const MAX_LABEL_MARKUP = 500;
const CELL_ROLE = /^(?:(?:grid)?cell|(?:column|row)header)$/;

const formula: WidgetReader = (element, reducer, hints) => {
  const tex = hints & FORMULA ? delimitedTex(element) : undefined;
  if (!tex) return false;
  if (isBlock(element)) reducer.builder.endLine();
  reducer.formula(tex, element);
  if (isBlock(element)) reducer.builder.endLine();
  return true;
};

/** Raised, lowered or struck by a style. */
const styledMark: WidgetReader = (element, reducer, hints) => {
  const { builder, page } = reducer;
  const script = styledScriptOf(element, hints);
  if ((script || hints & PRICE_PART) && readCents(element, reducer)) return true;
  if (script) builder.openMark(script, element, { affix: scriptNotation(element, page.source, script) });
  else if ((isStruck(element) || isFormerPrice(element)) && !builder.hasMark('del') && !builder.code)
    builder.openMark('del', element);
  else return false;
  reducer.content(element);
  builder.closeMark();
  return true;
};

const fraction: WidgetReader = (element, { builder }, hints) => {
  if (!(hints & FRACTION) || element.children.length !== 2 || !/^\d+$/.test(textOf(element))) return false;
  builder.text(
    ` ${element.children.map((part) => (part.type === 'text' ? part.value : textOf(part))).join('/')} `,
    element,
  );
  return true;
};

const taskBox: WidgetReader = (element, reducer, hints) => {
  const mayBeBox =
    element.name !== 'li' &&
    (hints & DRAWN || element.name === 'input' || hasAttribute(element, 'aria-checked', 'aria-roledescription'));
  const mark = mayBeBox ? taskMarkOf(element) : undefined;
  if (mark) reducer.builder.prefix = `${mark} `;
  if (mark && reducer.builder.isSingleLine) reducer.builder.text(` ${reducer.builder.takePrefix()}`, element);
  return mark !== undefined;
};

const isSpoken = (element: Element | undefined): element is Element =>
  element !== undefined && (hintsOf(element) & SCREEN_READER) !== 0;

const signsOf = (element: Element): string => textOf(element).replace(/[^\p{L}\p{N}]/gu, '');

/** A price or a date is often there twice, once for the eye and once for screen readers. */
const spokenTwin: WidgetReader = (element, reducer) => {
  if (attribute(element, 'aria-hidden') !== 'true' || element.holdsBlock) return false;
  const twin = [previousElement(element), nextElement(element)].find(isSpoken);
  const shown = twin && !reducer.leftOut?.has(twin) && signsOf(element);
  if (!shown || !signsOf(twin).includes(shown) || findFrom(element, ({ name }) => /^(?:img|del|s)$/.test(name)))
    return false;
  reducer.drop('copy', element);
  return true;
};

/** One label for small screens and one for large ones. */
const wideTwin: WidgetReader = (element, reducer, hints) => {
  if (!(hints & RESPONSIVE) || element.end - element.start > MAX_LABEL_MARKUP) return false;
  const isTwin = (near: Element | undefined): boolean =>
    near !== undefined && isNarrowOnly(near) && !reducer.leftOut?.has(near) && textOf(near) === textOf(element);
  if (!textOf(element) || ![previousElement(element), nextElement(element)].some(isTwin)) return false;
  reducer.drop('copy', element);
  return true;
};

/** Nobody sees that words for screen readers have no space around them. */
const spokenWords: WidgetReader = (element, reducer) => {
  if (!isSpoken(element)) return false;
  reducer.builder.touches = 'spoken';
  reducer.content(element);
  reducer.builder.touches = 'spoken';
  return true;
};

const ownLine: WidgetReader = (element, reducer, hints) => {
  const { builder } = reducer;
  if (CELL_ROLE.test(attribute(element, 'role') ?? '')) builder.separate('; ');
  if (!(hints & OWN_LINE) && !OWN_LINE_STYLE.test(styleOf(element))) return false;
  builder.separate();
  reducer.content(element);
  builder.separate();
  return true;
};

export function readWidget(element: Element, reducer: Reducer, hints: number): boolean {
  return (
    formula(element, reducer, hints) ||
    styledMark(element, reducer, hints) ||
    fraction(element, reducer, hints) ||
    taskBox(element, reducer, hints) ||
    spokenTwin(element, reducer, hints) ||
    spokenWords(element, reducer, hints) ||
    wideTwin(element, reducer, hints) ||
    (isBlock(element) ? reducer.pairTabs(element, hints) : ownLine(element, reducer, hints))
  );
}

/** A `div` may draw a table or a code block. */
export const division: Handler = (element, reducer) => {
  if (opensWithCents(element, reducer)) return reducer.children(element);
  if (readSplitPrice(element, reducer)) return;
  const lines = drawnLinesOf(element);
  if (lines) {
    reducer.repair('drawn-code', element);
    const read = new Set(lines);
    for (const child of childElements(element)) if (!read.has(child)) reducer.drop('control', child);
    return addCode(element, lines, reducer);
  }
  const grid = reducer.builder.isSingleLine
    ? undefined
    : drawnGridOf(element, (part) => isHidden(part) || reducer.leftOut?.has(part) === true);
  if (!grid || !addDrawnTable(element, grid, reducer)) reducer.block(element);
};
