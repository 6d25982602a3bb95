import { printable } from '../common/text.js';

/** Inline markup, cell borders, math, and the signs by which a bare address or an `:emoji:` is recognised. */
const MARKUP = /[\\`*[\]|~$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|:(?=\S)|(?<=www)\./giu;
const BLOCK_START = /^(\d*)([-+=#.)])/;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
/** GitHub finds mentions and issue numbers after it has read the escapes, so only an invisible sign stops them. */
const REFERENCE = /@(?=[\p{L}\p{N}])|#(?=\d)/gu;
const WORD_JOINER = '\u2060';

const onOneLine = (text: string): string => printable(text.replace(/[\t\n\r\u2028\u2029]+/g, ' ')).trim();

/** Text that stays text, on one line, anywhere in GitHub's Markdown: a heading, a table cell, a comment. */
export function escapeMarkdown(text: string): string {
  return onOneLine(text)
    .replace(MARKUP, '\\$&')
    .replace(BLOCK_START, '$1\\$2')
    .replace(/[&<>]/g, (sign) => ENTITIES[sign]!)
    .replace(REFERENCE, `$&${WORD_JOINER}`);
}

/** A link if the address is an http(s) one, and otherwise the text alone. */
export function markdownLink(text: string, url: string): string {
  if (!/^https?:\/\//i.test(url)) return escapeMarkdown(text);
  const address = onOneLine(url).replace(
    /[ ()<>[\]\\|`"]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  return `[${escapeMarkdown(text)}](${address})`;
}

/** A code block whose fence is longer than any that the code holds. */
export function markdownCodeBlock(code: string, language = ''): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${printable(code.replace(/\r\n?/g, '\n'))}\n${fence}`;
}
