import { parse as parseToml, TomlError } from 'smol-toml';
import { isMap, isScalar, isSeq, parseDocument } from 'yaml';
import type { FrontMatterFault } from './facts.js';
import type { Written } from './nodes.js';
import { hasTemplate } from './syntax/tags.js';

export interface FrontMatter {
  /** Where the body starts. */
  end: number;
  /** By lower-case path, such as `title` or `features.0.title`, in source order. A list of words is also one value. */
  values: Map<string, Written>;
  fault?: FrontMatterFault | undefined;
}

const OPENER = /^\s*?(---|\+\+\+)(json|js|ya?ml)?[ \t]*\r?\n|^(?=\{\s*\n\s*")/;
/** Prose between two rules is not front matter. */
const SETTING = /^(?:\s*(?:#.*)?\n)*?\s*(?:["'[]|[^\s:=]+(?: \w+)? *[:=])/;
/** A quoted text or a list that goes on without indentation. It is not YAML, but the generators' parsers take it. */
const UNINDENTED = /(?<=^[\w-]+: ?)["'[].*(?:\r?\n(?![\w-]+:|#).+)+/gm;
const YAML_OPTIONS = { schema: 'failsafe', uniqueKeys: false, prettyErrors: false };
/** Each of these may open a level, and the parsers recurse. Larger front matter is read line by line. */
const MARK = /[[{]|[-?:](?=\s)/g;
const MAX_MARKS = 700;
const MAX_LENGTH = 100_000;
const MAX_DEPTH = 4;

function collect(node: unknown, path: string[], offset: number, values: FrontMatter['values']): void {
  const add = (value: string, start: number, end: number): void =>
    void values.set(path.join('.'), { value, start: offset + start, end: offset + end });
  if (path.length > MAX_DEPTH) return;
  if (isScalar(node)) {
    const [start, end] = node.range!;
    const quote = Number(node.type?.startsWith('QUOTE') ?? false);
    add(String(node.value), start + quote, end - quote);
  } else if (isMap(node)) {
    for (const { key, value } of node.items) collect(value, [...path, String(key).toLowerCase()], offset, values);
  } else if (isSeq(node) && node.items.every(isScalar))
    add(node.items.map(({ value }) => value).join(', '), node.range![0], node.range![1]);
  else if (isSeq(node)) node.items.forEach((item, index) => collect(item, [...path, String(index)], offset, values));
}

/** The top-level values that each stand on one line, whatever is wrong with the others. */
function valuesByLine(text: string, offset: number): FrontMatter['values'] {
  const values: FrontMatter['values'] = new Map();
  for (const match of text.split(/^\[/m, 1)[0]!.matchAll(/^([\w-]+) *[:=] *(\S.*)/dgm)) {
    const [start, end] = match.indices![2]!;
    const value = match[2]!.trim().replace(/^["'[]|["'\]]$/g, '');
    values.set(match[1]!.toLowerCase(), { value, start: offset + start, end: offset + end });
  }
  return values;
}

function faultAt(language: string, message: string, text: string, at: number, offset: number): FrontMatterFault {
  const start = offset + Math.min(at, text.trimEnd().length - 1);
  return {
    language,
    reason: message.split('\n', 1)[0]!.replace(/^Invalid TOML document: /, ''),
    start,
    end: start + 1,
  };
}

function readYaml(text: string, offset: number): Omit<FrontMatter, 'end'> {
  const strict = parseDocument(text, YAML_OPTIONS);
  const { contents, errors } =
    strict.errors.length > 0
      ? parseDocument(
          text.replace(UNINDENTED, (lines) => lines.replace(/\s/g, ' ')),
          YAML_OPTIONS,
        )
      : strict;
  const error = errors.length > 0 && strict.errors[0];
  if (error)
    return { values: valuesByLine(text, offset), fault: faultAt('YAML', error.message, text, error.pos[0], offset) };
  const values: FrontMatter['values'] = new Map();
  collect(contents, [], offset, values);
  return { values };
}

function readToml(text: string, offset: number): Omit<FrontMatter, 'end'> {
  const values = valuesByLine(text, offset);
  try {
    for (const [key, value] of Object.entries(parseToml(text, { integersAsBigInt: 'asNeeded' }))) {
      const written = values.get(key.toLowerCase());
      if (written)
        written.value = [value]
          .flat()
          .filter((item) => typeof item !== 'object')
          .join(', ');
    }
    return { values };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const at = text.split('\n', error.line - 1).reduce((sum, line) => sum + line.length + 1, error.column - 1);
    return { values, fault: faultAt('TOML', error.message, text, at, offset) };
  }
}

/** Reads YAML between `---`, TOML between `+++`, or Hugo's JSON object. Eleventy names others: `---json`, `---js`. */
export function readFrontMatter(source: string): FrontMatter {
  const [opener, fence, language] = OPENER.exec(source) ?? [];
  const none = { end: 0, values: new Map() };
  if (opener === undefined) return none;
  const offset = opener.length;
  const rest = source.slice(offset);
  const closer = (fence === '+++' ? /^\+\+\+[ \t]*$/m : fence ? /^(?:---|\.\.\.)[ \t]*$/m : /(?<=^\})[ \t]*$/m).exec(
    rest,
  );
  const text = rest.slice(0, closer?.index ?? rest.search(/\n\r?\n|$/));
  const isSettings = !fence || language !== undefined || SETTING.test(text.slice(0, 2000));
  if (closer) {
    if (!isSettings && /^[^#\r\n]/m.test(text)) return none;
    const isTooLarge = text.length > MAX_LENGTH || (text.match(MARK)?.length ?? 0) > MAX_MARKS;
    const read = fence === '+++' ? readToml : readYaml;
    const { values, fault } =
      isTooLarge || language === 'js' ? { values: valuesByLine(text, offset) } : read(text, offset);
    // A template, such as a Hugo archetype, is parsed only once it is filled in.
    return { end: offset + closer.index + closer[0].length, values, fault: hasTemplate(text) ? undefined : fault };
  }
  if (!fence || !isSettings || /^\s/.test(text)) return none;
  const start = opener.indexOf(fence);
  const fault = { language: fence === '+++' ? 'TOML' : 'YAML', start, end: start + fence.length };
  return { end: offset + text.length, values: valuesByLine(text, offset), fault };
}
