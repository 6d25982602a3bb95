import {
  attribute,
  childElements,
  findElement,
  hasAttribute,
  hasClass,
  isBlank,
  isElement,
  keyword,
  nextElement,
  textOf,
  type Element,
  type Node,
} from '../page/dom.js';
import { ADDED, CODE_LINE, DRAWN, hintsOf, hintsOfNames, NOT_CODE, REMOVED } from './lexicon/hints.js';
import { isStruck, styleOf } from './styles.js';

const MONOSPACE = /font-family\s*:[^;]*(?:mono(?!type)|consolas|courier|menlo|monaco)/i;
const KEEPS_SPACES = /white-space\s*:\s*pre\s*(?:;|$)/i;
const CODE_NAME =
  /(?<![a-z])(?<!(?:promo|coupon|discount|zip|post|postal|qr|area)[-_])(?:(?:source)?code(?:block)?|fragment|terminal|console|cm-content)(?![a-z])/i;
/** Punctuation that programs have and sentences lack. */
const CODE_SIGNS = /[{}]\s*$|\w\(|\s[-+:=!<>]?=[>=]?\s|\w=\S|^\s*(?:[$#>]\s|#\w|\/[/*]|<\/?\w)|\s--?[a-z]/;
/** Programs have these, and so does verse. */
const LINE_SIGNS = /;\s*$|^(?: {2}|\t|\u00A0{2})\s*\S/;
/** A key of a setting, or a command of a few words. */
const KEY_OR_COMMAND = /^[a-z][\w.-]*(?::(?:\s|$)|(?:\s\S+){1,5}(?<![.,!?])$)/;
const MIN_CODE_LINES = 0.4;

const isLine = (element: Element): boolean =>
  ((hintsOf(element) & CODE_LINE) !== 0 && /line/i.test(element.className)) ||
  hasClass(element, 'ln') ||
  hasAttribute(element, 'data-line');

/** An editor may give each line a `pre` of its own, alone or after its number. A sample's `pre` has a `code` or line feeds. */
function isEditorLine(row: Element): boolean {
  const pre = row.name === 'div' && row.children.length <= 2 ? row.children.at(-1) : row;
  return (
    pre?.type === 'element' &&
    pre.name === 'pre' &&
    isLine(pre) &&
    pre.children.every((child) => (child.type === 'text' ? !child.value.includes('\n') : child.name !== 'code')) &&
    textOf(row).replace(/^\d+ ?/, '').length <= textOf(pre).length
  );
}

/** The lines of a code block that is drawn with a `div` for each. */
export function drawnLinesOf(element: Element): Element[] | undefined {
  if (element.name !== 'div' || !element.holdsBlock) return undefined;
  const first = element.children.find(isElement)!;
  if (isEditorLine(first) && element.children.every((row) => (isElement(row) ? isEditorLine(row) : isBlank(row))))
    return childElements(element);
  const style = styleOf(element);
  const hasCodeFont = MONOSPACE.test(style) || hasClass(element, 'font-mono');
  const keepsSpaces = KEEPS_SPACES.test(style) || (hasCodeFont && element.className.includes('whitespace-pre'));
  const isMonospace = hasCodeFont || keepsSpaces;
  if (!isMonospace && !(hintsOf(element) & DRAWN) && !isLine(first)) return undefined;
  const lines = childElements(element).filter((child) => isLine(child) || !(hintsOf(child) & NOT_CODE));
  const isPlain = (line: Element): boolean => line.name === 'br' || (line.name === 'div' && !line.holdsBlock);
  if (!lines.every(isPlain) || element.children.some((child) => child.type === 'text' && !isBlank(child)))
    return undefined;
  const isNamed = CODE_NAME.test(element.className);
  const areMarked = lines.every(isLine);
  if (areMarked && (isNamed || isMonospace)) return lines;
  // Verse and addresses come in lines too, and so do sentences that quote code.
  if (element.className.includes('line-block') || findElement(element, ({ name }) => name === 'code')) return undefined;
  const texts = lines.map((line) => codeTextOf(line)).filter((text) => text.trim());
  if (texts.length < 2) return undefined;
  // A fence would lose links and pictures.
  const isTyped = (isNamed || hasCodeFont) && !findElement(element, ({ name }) => name === 'a' || name === 'img');
  if (isTyped && hasCodeFont && keepsSpaces) return lines;
  const isCode = (text: string): boolean =>
    CODE_SIGNS.test(text) || LINE_SIGNS.test(text) || (isTyped && KEY_OR_COMMAND.test(text));
  if (texts.filter(isCode).length < texts.length * MIN_CODE_LINES) return undefined;
  if (isNamed || isMonospace) return lines;
  if (!(hintsOf(element) & DRAWN) && !texts.some((text) => CODE_SIGNS.test(text))) return undefined;
  return areMarked || !/table|grid|task|to-?do|check/i.test(element.className) ? lines : undefined;
}

/** The numbers and folding marks before a drawn code block, which are kept from screen readers. */
export function isDrawnGutter(element: Element): boolean {
  const code = element.holdsBlock && attribute(element, 'aria-hidden') === 'true' ? nextElement(element) : undefined;
  return code !== undefined && drawnLinesOf(code) !== undefined && !/\p{L}/u.test(textOf(element));
}

const codeTextOf = (node: Node): string =>
  node.type === 'text' ? node.value.replace(/\n\s*/g, '') : node.children.map(codeTextOf).join('');

/** Whether a line of code is shown as taken out or as put in. */
export function diffSignOf(line: Element): '-' | '+' | undefined {
  const hints = hintsOf(line) | (line.attributes.length > 0 ? hintsOfNames(keyword(line, 'data-diff')) : 0);
  if (hints & REMOVED || /^(?:del|s|strike)$/.test(line.name) || isStruck(line)) return '-';
  return hints & ADDED || line.name === 'ins' ? '+' : undefined;
}
