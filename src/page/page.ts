import { resolveUrl } from '../address/urls.js';
import { LimitError, LIMITS } from '../common/limits.js';
import { compose } from './compose.js';
import { decodePage, type Encoding } from './decode.js';
import { attribute, type Document, type Element } from './dom.js';
import type { DraftFacts } from './drafts/facts.js';
import { readMetadata, type Metadata } from './metadata.js';
import { parseHtml } from './parse.js';
import { LineIndex, PiecedLineIndex } from './positions.js';
import type { PageSource } from './source.js';

export interface Page extends Omit<PageSource, 'bytes' | 'rendered'> {
  /** A fragment or a Markdown draft has no template to judge. */
  kind: 'document' | 'fragment' | 'draft';
  /** What relative URLs resolve against: `<base href>`, or the page's URL. */
  base: string;
  /** The text that every offset points into. */
  source: string;
  /** Streamed parts or shadow trees were put in their places, so `source` is not the file's text. */
  isComposed: boolean;
  byteLength: number;
  encoding: Encoding;
  lines: LineIndex;
  dom: Document;
  meta: Metadata;
  draft?: DraftFacts | undefined;
  /** Under `--render`, `source` is what the scripts built and this is the page as it was served. */
  served?: Page;
}

export type Parser = (text: string, origin: Pick<PageSource, 'url' | 'file'>) => Pick<Page, 'dom' | 'draft'>;

/** A draft declares no encoding: a `<meta charset>` in it is an example. */
const DRAFT_TYPE = 'text/markdown; charset=utf-8';

/** A PDF, or the control characters that pictures and archives start with. */
const BINARY = /^%PDF-|^[^<]*[\0-\x08]/;

export class NotAPageError extends Error {
  override name = 'NotAPageError';
  override message = 'it is not text';
}

function baseOf(dom: Document, url: string): string {
  const href = dom
    .elements('base')
    .map((base) => attribute(base, 'href'))
    .find((value) => value !== undefined);
  const base = href && resolveUrl(href, url);
  return base && /^(?:https?:|\/)/.test(base) ? base : url;
}

export function readPage(
  { bytes, rendered, ...origin }: PageSource,
  parse: Parser = (text) => ({ dom: parseHtml(text, origin.format === 'xhtml') }),
  /** A plain converter leaves streamed sections and shadow trees where they are written. */
  isRaw = false,
): Page {
  const isDraft = origin.format === 'markdown';
  const limit = isDraft ? 'draftBytes' : 'pageBytes';
  if (bytes.length > LIMITS[limit]) throw new LimitError(limit);
  const { text, encoding } = decodePage(bytes, isDraft ? DRAFT_TYPE : origin.headers?.['content-type']);
  if (BINARY.test(text.slice(0, 512))) throw new NotAPageError();

  const build = (file: string, served?: Page): Page => {
    const written = parse(file, origin);
    const pieces = isDraft || isRaw ? undefined : compose(written.dom, file);
    const source = pieces ? pieces.map(({ start, end }) => file.slice(start, end)).join('') : file;
    const { dom, draft } = pieces ? parse(source, origin) : written;
    const base = baseOf(dom, origin.url);
    const kind = isDraft ? 'draft' : dom.isFragment ? 'fragment' : 'document';
    return {
      kind,
      base,
      source,
      byteLength: bytes.length,
      encoding,
      lines: pieces ? new PiecedLineIndex(file, pieces) : new LineIndex(source),
      isComposed: pieces !== undefined,
      dom,
      meta: readMetadata(dom, base),
      draft,
      served,
      ...origin,
    };
  };
  return rendered === undefined ? build(text) : build(rendered, build(text));
}

/** An end tag may have white space before its `>`. */
const MAX_END_TAG = 60;

export const lacksEndTag = ({ source }: Page, { name, end }: Element): boolean =>
  /<\/(\w+)\s*>$/.exec(source.slice(Math.max(0, end - MAX_END_TAG), end))?.[1]!.toLowerCase() !== name;
