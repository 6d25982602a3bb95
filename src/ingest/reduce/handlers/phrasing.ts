import { lastIndexAtMost } from '../../../common/sorted.js';
import { collapseSpace } from '../../../common/text.js';
import { attribute, findElement, keyword, textOf, type Element, type Node } from '../../../page/dom.js';
import { startOf } from '../../../page/ranges.js';
import { isContentButton } from '../../../semantics/clutter.js';
import { isDataUrl } from '../../../semantics/media.js';
import { isPricedOption } from '../../../semantics/products.js';
import { cancelsItsTag } from '../../../semantics/styles.js';
import { isCodeBlock } from '../code.js';
import { mathText } from '../math.js';
import { readCents } from '../prices.js';
import type { Handler, Reducer } from '../reducer.js';
import { scriptNotation } from '../scripts.js';
import { NO_PROPERTIES, reducedElement, type Affix, type ReducedProperties } from '../tree.js';
import { addCode } from './blocks.js';

const QUOTED: ReducedProperties = { affix: ['“', '”'] };

/** A plain converter writes a mark's delimiters around whole blocks, where they hide a first heading. */
function wrapBlocks(element: Element, reducer: Reducer, affix: Affix, hasLines = element.holdsBlock): boolean {
  const { builder } = reducer;
  if (!reducer.options.raw || !hasLines || builder.isSingleLine) return false;
  builder.openContainer(reducedElement('marked-blocks', element, { affix }));
  reducer.children(element);
  builder.closeContainer();
  return true;
}

export const emphasis =
  (tagName: string, delimiter: string): Handler =>
  (element, reducer) => {
    if (wrapBlocks(element, reducer, [delimiter, delimiter])) return;
    if (reducer.builder.code || reducer.builder.hasMark(tagName) || (!reducer.options.raw && cancelsItsTag(element)))
      reducer.children(element);
    else reducer.marked(tagName, element);
  };

export const link: Handler = (element, reducer) => {
  const { builder, options } = reducer;
  const written = attribute(element, 'href')?.trim();
  if (!written) return reducer.children(element);
  reducer.reduction.links.push(element);
  const isScript =
    written.includes(':') && (/^(?:java|vb)script:/i.test(written.replace(/[\0-\x20]/g, '')) || isDataUrl(written));
  const isSelfLink = reducer.inTitle && builder.isSingleLine && written[0] === '#' && !options.raw;
  // Links that touch are set apart by styles, as in a row of tags.
  if (!builder.code && reducer.page.source.startsWith('</a>', element.start - 4)) builder.separate();
  if (options.links === 'text' || isScript || isSelfLink || builder.hasMark('a')) return reducer.children(element);

  const href = reducer.absolute(written);
  if (!wrapBlocks(element, reducer, ['[', `](${href})`])) reducer.marked('a', element, { href });
};

export const inlineCode: Handler = (element, reducer) => {
  const { builder } = reducer;
  const hasLines =
    reducer.options.raw && (element.holdsBlock || findElement(element, ({ name }) => name === 'br') !== undefined);
  if (wrapBlocks(element, reducer, ['`', '`'], hasLines)) return;
  if (element.name === 'code' && !builder.code && !reducer.options.raw && isCodeBlock(element))
    return addCode(element, [element], reducer);
  // Each key is drawn as a box.
  if (element.name === 'kbd' && reducer.page.source.startsWith('</kbd>', element.start - 6)) builder.separate();
  const outer = builder.code;
  builder.code ??= element;
  reducer.children(element);
  builder.code = outer;
};

export const script: Handler = (element, reducer) => {
  if (reducer.options.raw) return reducer.children(element);
  if (readCents(element, reducer)) return;
  const affix = scriptNotation(element, reducer.page.source);
  reducer.marked(element.name, element, affix ? { affix } : NO_PROPERTIES);
};

/** Small digits after a price are its cents, or else another number. */
export const small: Handler = (element, reducer) => {
  if (readCents(element, reducer)) return;
  reducer.builder.touches ??= 'unlike';
  reducer.children(element);
};

export const quotation: Handler = (element, reducer) => reducer.marked('q', element, QUOTED);

/** A reading follows the whole word, so that the word can still be found. Where that goes on, it waits for the block's end. */
export const ruby: Handler = (element, reducer) => {
  const siblings = element.parent!.children;
  let at = lastIndexAtMost(siblings, element.start, startOf);
  let [word, reading] = ['', ''];
  for (let part = siblings[at]; part?.type === 'element' && part.name === 'ruby'; part = siblings[++at]) {
    const [readings, bases] = [part.children.filter(isReading), part.children.filter((child) => !isReading(child))];
    reducer.taken.add(part);
    reducer.children({ ...part, children: bases });
    word += textOf({ ...part, children: bases.filter((base) => !isNamed(base, /^rp$/)) });
    reading += textOf({ ...part, children: readings });
  }
  const next = siblings[at];
  if (!reading) return;
  if (next && /^\p{L}/u.test(next.type === 'text' ? next.value : textOf(next)))
    reducer.readings.push(`${word} ${reading}`);
  else reducer.builder.text(`(${reading})`, element);
};

const isNamed = (node: Node, name: RegExp): boolean => node.type === 'element' && name.test(node.name);

const isReading = (node: Node): boolean => isNamed(node, /^rtc?$/);

export const lineBreak: Handler = (_element, { builder }) => builder.lineBreak();

/** Drawn as a box of its own, so its words never run into the next. */
export const boxed: Handler = (element, reducer) => {
  // On one line, a price would stand between two names.
  if (isPricedOption(element)) return reducer.block(element);
  reducer.builder.separate();
  reducer.children(element);
  reducer.builder.separate();
};

export const button: Handler = (element, reducer) => {
  // A note's mark that opens a pop-up.
  if (reducer.builder.hasMark('sup')) return reducer.children(element);
  if (isContentButton(element, reducer.inTitle)) return boxed(element, reducer);
  reducer.drop('control', element);
  reducer.builder.separate();
};

export const math: Handler = (element, reducer) => reducer.formula(mathText(element), element);

/** MathJax 2 keeps each formula's TeX in a script. */
export const scriptElement: Handler = (element, reducer) => {
  if (keyword(element, 'type').startsWith('math/tex')) reducer.formula(collapseSpace(textOf(element)), element);
  else reducer.drop('script', element);
};
