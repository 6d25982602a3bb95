import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { decodeText } from '../../common/files.js';
import { LIMITS } from '../../common/limits.js';
import { isSigned } from '../../common/signature.js';
import type { PageSource } from '../../page/source.js';
import type { SkipReason } from '../skip-reasons.js';

type Format = PageSource['format'];

/** A page has a `format`, and what might have been one is `skippedAs`. A style sheet or a picture has neither. */
export interface FileKind {
  format?: Format | undefined;
  skippedAs?: SkipReason | undefined;
}

export const DRAFT_EXTENSIONS = ['.md', '.mdx', '.markdown', '.mdown', '.mkd', '.mdoc', '.qmd', '.rmd'];
const FORMATS = new Map<string, Format>([
  ['.html', 'html'],
  ['.htm', 'html'],
  ['.shtml', 'html'],
  ['.shtm', 'html'],
  ['.xhtml', 'xhtml'],
  ...DRAFT_EXTENSIONS.map((extension) => [extension, 'markdown'] as const),
]);
const SERVER_PAGE = /\.(?:php\d?|phtml|aspx?|jsp|cfm)$/i;
/** For clean URLs, a page is saved with no extension. A mirror adds the query, and Apache's MultiViews the language. */
const UNUSUAL_NAME = /^[^.]*$|\.(?:html?|php|aspx?|jsp)[?@]|\.html?\.(?!in$)[a-z]{2}(?:-[a-z]{2})?(?:\.utf-?8)?$/i;
const SERVER_CODE = /<\?(?!xml\b)|<%|<cf\w/i;
const OTHER_MARKUP = /\.(?:rst|adoc|asciidoc|org|textile|ipynb)$/i;
const MARKUP = /<(?:html|body|main|article|section|div|p|h[1-6]|table|ul)[\s>]/i;
const DOCUMENT_START = /^\s*<(?:!doctype html|html)\b/i;

/** By the file's name alone. */
export const formatOf = (file: string): Format | undefined => FORMATS.get(extname(file).toLowerCase());

/** Nothing for a file that can't be read: it says why when it is taken as a page. */
export function textOfFile(file: string): string | undefined {
  try {
    return statSync(file).size > LIMITS.pageBytes ? undefined : decodeText(readFileSync(file));
  } catch {
    return undefined;
  }
}

function startsAsDocument(file: string): boolean {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, 'r');
    const start = Buffer.alloc(256);
    return DOCUMENT_START.test(decodeText(start.subarray(0, readSync(descriptor, start))));
  } catch {
    return false;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** A mirror of a site keeps such names, with the HTML that the server sent in them. */
function kindOfServerPage(file: string): FileKind {
  const text = textOfFile(file);
  if (text === undefined || !SERVER_CODE.test(text)) return { format: 'html' };
  return { skippedAs: MARKUP.test(text) ? 'server-side' : 'not-html' };
}

/** By the marks of the HTML report, the shared preview and the Markdown report. */
export const isOwnOutput = (text: string): boolean =>
  /lint-site \S+<\/footer><script id="report-data"|· lint-site<\/title>\n<link rel="icon" href="data:,">/.test(text) ||
  /\n\nlint-site \d+\.\d+\.\d+\S*\n$/.test(text.slice(-50));

export function kindOf(file: string): FileKind {
  const format = formatOf(file);
  const draft = format === 'markdown' ? textOfFile(file) : undefined;
  if (draft && isOwnOutput(draft)) return { skippedAs: 'report' };
  if (draft && isSigned(draft)) return { skippedAs: 'twin' };
  if (format) return { format };
  if (SERVER_PAGE.test(file)) return kindOfServerPage(file);
  if (OTHER_MARKUP.test(file)) return { skippedAs: 'not-html' };
  return UNUSUAL_NAME.test(basename(file)) && startsAsDocument(file) ? { format: 'html' } : {};
}

export const mayBePage = (file: string): boolean => Object.keys(kindOf(file)).length > 0;
