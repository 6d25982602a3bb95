// Only what would change the Markdown's meaning is escaped: each backslash is noise to a retriever.
const MAY_NEED_ESCAPE = /[\\*_`[\]<&~|]/;
// Each branch starts with its sign, so that the search skips all other characters.
const SPECIAL = /[\\`[~\]|]|\*(?:(?<! \*)|(?! ))|_(?:(?<![\p{L}\p{N}]_)|(?![\p{L}\p{N}]))|<(?![ =])|&(?=#?\w+;)/gu;
// LlamaIndex takes any number of `#` before any white space, a no-break space included, for a heading.
const LINE_START = /^(?:#+(?=\s|$)|>|[-+*](?= |$)|[-=|:][-=|: ]*$)/;
const LIST_NUMBER = /^(\d{1,9})([.)])(?= |$)/;

export interface TextContext {
  inLink: boolean;
  inCell: boolean;
}

export function escapeText(text: string, { inLink, inCell }: TextContext): string {
  if (!MAY_NEED_ESCAPE.test(text)) return text;
  return text.replace(SPECIAL, (sign) => ((sign === ']' && !inLink) || (sign === '|' && !inCell) ? sign : `\\${sign}`));
}

/** What a plain converter escapes. */
export const escapeRawText = (text: string): string => text.replace(/[*_]/g, '\\$&');

/** Keeps escaped text at the start of a line from opening a heading, a list, a quote or a table. */
export function escapeLineStart(text: string): string {
  if (text.charCodeAt(0) >= 0x41 && text[0] !== '|') return text;
  return LINE_START.test(text) ? `\\${text}` : text.replace(LIST_NUMBER, '$1\\$2');
}

const UNSAFE_IN_ADDRESS = /[\0-\x20()<>\\|`\x7F]|&#?\w+;/;

function hasBalancedParentheses(address: string): boolean {
  let depth = 0;
  for (const character of address) {
    if (character === '(') depth++;
    if ((character === ')' && --depth < 0) || depth > 3) return false;
  }
  return depth === 0;
}

export function escapeAddress(address: string): string {
  if (!UNSAFE_IN_ADDRESS.test(address)) return address;
  const encoded = address.replace(/[\t\n\r]/g, '').replace(/[\0-\x20<>\\|`\x7F]/g, encodeURIComponent);
  return encoded.replace(hasBalancedParentheses(encoded) ? /&(?=#?\w+;)/g : /[()]|&(?=#?\w+;)/g, '\\$&');
}

export function codeSpan(code: string): string {
  if (!code.includes('`')) return `\`${code}\``;
  const runs = new Set(code.match(/`+/g));
  let ticks = '`';
  while (runs.has(ticks)) ticks += '`';
  return `${ticks} ${code} ${ticks}`;
}

export function fenceFor(code: string): string {
  let fence = '```';
  if (code.includes(fence))
    for (const [run] of code.matchAll(/`{3,}/g)) if (run.length >= fence.length) fence = `${run}\``;
  return fence;
}
