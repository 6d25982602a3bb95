import { attribute, childElements, findElement, isBlock, keyword, textOf, type Element } from '../../page/dom.js';
import type { Grid } from '../tables/grid.js';
import { CODE_CHROME, CODE_LINE, hintsOf, LINE_NUMBERS, NOT_CODE, SCREEN_READER } from './class-hints.js';
import type { DropKind } from './tree.js';
import { isHidden } from './visibility.js';

const LANGUAGE_CLASS =
  /(?:^|\s)(?:language-|lang-|mw-highlight-lang-|highlight-(?:source-)?|brush:\s*|sourceCode\s+|src-)([\w+#.-]+)/;
const NO_LANGUAGE = new Set(['default', 'none', 'plaintext', 'nohighlight', 'undefined', 'fallback']);
/** Highlighters name the language on a wrapper up to this far out, past their line-number table. */
const LANGUAGE_REACH = 8;
const ONLY_NUMBERS = /^[\d\s]*\d[\d\s]*$/;

function ownLanguage(element: Element): string | undefined {
  return (
    attribute(element, 'data-language') ??
    attribute(element, 'data-lang') ??
    (element.className ? LANGUAGE_CLASS.exec(element.className)?.[1] : undefined)
  );
}

export function languageOf(block: Element): string | undefined {
  const outerCode = block.children
    .slice(0, 4)
    .find((child): child is Element => child.type === 'element' && (child.name === 'code' || child.name === 'pre'));
  const code = outerCode?.name === 'pre' ? findElement(outerCode, ({ name }) => name === 'code') : outerCode;
  let language = (code && ownLanguage(code)) ?? ownLanguage(block);
  let outer = block.parent;
  // A wrapper that holds much else is the page's layout, where `lang-fr` is a human language.
  for (
    let reach = 0;
    !language && outer?.parent?.parent && outer.children.length <= 9 && reach < LANGUAGE_REACH;
    reach++
  ) {
    if (outer.name === 'main' || outer.name === 'article' || outer.name === 'section') break;
    language = ownLanguage(outer);
    outer = outer.parent;
  }
  return language && !NO_LANGUAGE.has(language) && /^[\w+#.-]+$/.test(language) ? language : undefined;
}

function isUnselectableNumber(element: Element): boolean {
  const marked =
    keyword(element, 'aria-hidden') === 'true' || /user-select\s*:\s*none/.test(attribute(element, 'style') ?? '');
  return marked && ONLY_NUMBERS.test(textOf(element));
}

function dropKindInCode(element: Element, hints: number): DropKind | undefined {
  if (hints & LINE_NUMBERS && !/[^\d\s]/.test(textOf(element))) return 'line-numbers';
  if (element.name === 'button' || hints & (CODE_CHROME | NOT_CODE | SCREEN_READER)) return 'control';
  if (element.attributes.length === 0) return undefined;
  if (isUnselectableNumber(element)) return 'line-numbers';
  return element.name !== 'code' && isHidden(element, hints) ? 'hidden' : undefined;
}

/**
 * The code in a block as it was typed. Without `drop`, as a plain converter reads it: every text, joined as it comes.
 */
export function codeOf(blocks: Element[], drop?: (kind: DropKind, element: Element) => void): string {
  let code = '';
  /** A line element has ended. The line feed may yet come from the source. */
  let lineEnded = false;
  let atLineStart = true;

  const add = (text: string): void => {
    if (lineEnded && !atLineStart && text[0] !== '\n' && text[0] !== '\r') code += '\n';
    code += text;
    lineEnded = false;
    atLineStart = text[text.length - 1] === '\n';
  };

  const readLine = (element: Element): void => {
    if (!atLineStart) add('\n');
    const { length } = code;
    read(element);
    // An empty line element stands for a blank line, unless the source has line feeds of its own.
    const isBlankLine =
      code.length === length &&
      hintsOf(element) & CODE_LINE &&
      !element.parent!.children.some((node) => node.type === 'text');
    if (isBlankLine) add('\n');
    lineEnded = true;
  };

  const read = (parent: Element): void => {
    let previous: Element | undefined;
    for (const child of parent.children) {
      if (child.type === 'text') {
        add(child.value);
        previous = undefined;
        continue;
      }
      if (child.name === 'br') add('\n');
      else if (child.name === 'script' || child.name === 'style') continue;
      else if (!drop) read(child);
      else {
        const hints = hintsOf(child);
        const isCallout = child.name === 'b' && previous?.className === 'conum';
        const kind = isCallout ? 'control' : dropKindInCode(child, hints);
        if (kind) drop(kind, child);
        else if (isBlock(child) || hints & CODE_LINE || (child.name === 'code' && previous?.name === 'code'))
          readLine(child);
        else read(child);
      }
      previous = child;
    }
  };

  for (const block of blocks) {
    const { length } = code;
    read(block);
    if (code.length === length || !atLineStart) add('\n');
  }
  if (code.includes('\r')) code = code.replace(/\r\n?/g, '\n');
  return code.replace(/^(?:[ \t]*\n)+/, '').trimEnd();
}

const holdsPre = (cell: Element): boolean =>
  findElement(cell, ({ name }) => name === 'pre' || name === 'code') !== undefined;

function isGutter(cell: Element, code: Element, rowCount: number): boolean {
  if (cell.name !== 'td' || /[^\d\s]/.test(textOf(cell))) return false;
  if (hintsOf(cell) & (LINE_NUMBERS | NOT_CODE)) return true;
  const looksNumbered = holdsPre(cell) || cell.children.length > 2 || /\d\s+\d/.test(textOf(cell));
  return rowCount === 1 && looksNumbered && holdsPre(code);
}

/** If the table only sets code beside its line numbers, the cells of each. */
export function numberedCodeOf({ rows }: Grid): { gutters: Element[]; lines: Element[] } | undefined {
  const gutters: Element[] = [];
  const lines: Element[] = [];
  for (const [gutter, code, ...rest] of rows) {
    if (!gutter || !code || rest.length > 0 || !isGutter(gutter, code, rows.length)) return undefined;
    gutters.push(gutter);
    const pres = childElements(code).length > 1 ? undefined : findElement(code, ({ name }) => name === 'pre');
    lines.push(pres ?? code);
  }
  return lines.length > 0 ? { gutters, lines } : undefined;
}

/** How many of the code's own lines a Markdown splitter takes for fences. */
export const countFenceLines = (code: string): number =>
  code.includes('```') ? (code.match(/^[^\S\n]*```/gm)?.length ?? 0) : 0;
