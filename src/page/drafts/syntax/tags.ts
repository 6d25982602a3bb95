// Reads one tag of HTML, JSX or Vue, one Hugo shortcode, or one tag of Liquid, Jinja or Markdoc.
import { decodeHTMLAttribute } from 'entities/decode';
import type { Range } from '../../ranges.js';
import { TAGS } from '../../tags.js';
import type { DraftTag } from '../nodes.js';
import { propertiesIn, type Properties } from './attributes.js';
import type { Scanner } from './scanner.js';
import { literalOf } from './script.js';

export interface Tag extends Range {
  /** In lower case, except for a component's. */
  name: string;
  syntax: 'html' | 'component' | 'shortcode' | 'liquid';
  kind: DraftTag['kind'];
  properties: Properties;
}

const TAG_NAME = /<(\/?)(?:([A-Za-z][\w.-]*)(?=[\s/>])|(?=>))/y;
const TAG_END = /\s*(?:(\/)\s*)?>/y;
const ATTRIBUTE = /\s*(?:([\w:@#.[\]-]+)(\s*=\s*)?|(?=\{))/y;
const UNQUOTED = /[^\s"'<>`]+?(?=\s|\/?>)/y;
const TEMPLATE_TAG = /(\{\{[<%]|\{%)[-+]?\s*(\/\s*)?([\w./-]*\w)/y;
const TEMPLATE_CLOSERS: Record<string, string> = { '{{<': '>}}', '{{%': '%}}', '{%': '%}' };

/** Vue's components may be in kebab case, and old HTML in capitals. */
const isComponent = (name: string): boolean =>
  /^$|^[A-Z]|-/.test(name) && !(name === name.toUpperCase() && TAGS.has(name.toLowerCase()));

/** Reads an attribute's value into `properties`, and gives the offset after it, or 0. */
function readValue(scanner: Scanner, at: number, name: string, properties: Properties): number {
  const opener = scanner.text[at]!;
  const isCode = opener === '{' && !/^\{(?:%|\{ ?[\w.]+ ?[|}])/.test(scanner.text.slice(at, at + 60));
  const isQuoted = opener === '"' || opener === "'";
  const after = isCode
    ? scanner.afterExpression(at)
    : isQuoted
      ? afterQuoted(scanner, at)
      : (opener === '{' && scanner.afterExpression(at)) || (scanner.match(UNQUOTED, at) ? UNQUOTED.lastIndex : 0);
  const [start, end] = isCode || isQuoted ? [at + 1, after - 1] : [at, after];
  const written = after ? scanner.text.slice(start, end) : '';
  const value = isCode ? literalOf(written) : decodeHTMLAttribute(written);
  properties.set(name, { value: value ?? written, start, end, isCode: value === undefined });
  return after;
}

/** A template in a value has quotes of its own. */
function afterQuoted(scanner: Scanner, start: number): number {
  const quote = scanner.text[start]!;
  for (let at = start + 1; ;) {
    const end = scanner.after(quote, at);
    const template = end ? /\{([{%])[^{}]*$/.exec(scanner.text.slice(at, end)) : null;
    at = template ? scanner.after(template[1] === '%' ? '%}' : '}}', end) : 0;
    if (!at || scanner.text.slice(end, at).includes('\n')) return end;
  }
}

function markupTagAt(scanner: Scanner, start: number): Tag | undefined {
  const [opener, slash, written = ''] = scanner.match(TAG_NAME, start) ?? [];
  if (!opener) return undefined;
  const properties: Properties = new Map();
  for (let at = start + opener.length; at;) {
    const closer = scanner.match(TAG_END, at);
    if (closer) {
      const syntax = isComponent(written) ? 'component' : 'html';
      const name = syntax === 'html' ? written.toLowerCase() : written;
      const kind = slash ? 'end' : closer[1] ? 'empty' : 'start';
      return { name, syntax, kind, properties, start, end: at + closer[0].length };
    }
    const [whole, name = '', equals] = scanner.match(ATTRIBUTE, at) ?? [];
    if (whole === undefined || slash) break;
    at += whole.length;
    if (!name) at = scanner.afterExpression(at);
    else if (equals) at = readValue(scanner, at, name.toLowerCase(), properties);
    else properties.set(name.toLowerCase(), { value: '', start: at, end: at });
  }
  return undefined;
}

function templateTagAt(scanner: Scanner, start: number): Tag | undefined {
  const [whole, opener = '', slash, written = ''] = scanner.match(TEMPLATE_TAG, start) ?? [];
  if (!whole) return undefined;
  const from = start + whole.length;
  const closer = TEMPLATE_CLOSERS[opener]!;
  const end = scanner.after(closer, from);
  const next = scanner.after(opener, from);
  if (!end || (next && next < end)) return undefined;
  const inner = scanner.text.slice(from, end - closer.length);
  const syntax = opener === '{%' ? 'liquid' : 'shortcode';
  const name = (syntax === 'liquid' ? written.replace(/^end(?=.)/, '') : written).toLowerCase();
  const kind = slash || name.length < written.length ? 'end' : inner.trimEnd().endsWith('/') ? 'empty' : 'start';
  const properties = propertiesIn(inner, from);
  // Without quotes, Liquid's value is a variable, and Hugo's may be a switch.
  for (const property of properties.values())
    if (!/["'`]/.test(scanner.text[property.start - 1]!))
      property.isCode = syntax === 'liquid' || /^(?:true|false)$/.test(property.value);
  return { name, syntax, kind, properties, start, end };
}

export const isTemplateTag = ({ syntax }: Tag): boolean => syntax === 'liquid' || syntax === 'shortcode';

export const tagAt = (scanner: Scanner, start: number): Tag | undefined =>
  scanner.text[start] === '<' ? markupTagAt(scanner, start) : templateTagAt(scanner, start);

const END_TAG = /<\/(?:[A-Za-z][\w.-]*)?\s*>|\{\{[<%]-?\s*\/|\{%[-+]?\s*(?:end|\/)/g;

export function* endTagsIn(scanner: Scanner): Generator<Tag> {
  for (const { index } of scanner.text.matchAll(END_TAG)) {
    const tag = tagAt(scanner, index);
    if (tag) yield tag;
  }
}

/** Holds `{{ a value }}` or `{% a tag %}`. */
export const hasTemplate = (text: string): boolean => /\{[{%]/.test(text);

/** Replaces what is inside templates, whose spaces and bars are not Markdown's. No offset moves. */
export const maskTemplates = (text: string): string =>
  text.replace(/(?<=\{[{%])[^{}\n]+(?=\})/g, (inner) => 'x'.repeat(inner.length));
