/**
 * GitHub's runner obeys a log line that starts with `::` after any white space, and `##[` anywhere in a line.
 * This matches the first sign of each.
 */
const MARKER = /:(?=:)(?<=^(?:[^\S\r\n]|\x85)*:)|#(?=#\[)/gm;
const SCRIPT_OR_MARKUP = /(<script\b[^]*?(?:<\/script>|$))|[^]+?(?=<script\b|$)/gi;

const asJsonEscapes = (text: string): string =>
  text.replace(MARKER, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`);
const asReferences = (text: string): string => text.replace(MARKER, (sign) => `&#${sign.charCodeAt(0)};`);

/** The space is a visible one, since the runner's comparisons may skip characters that have no width. */
export const breakCommands = (text: string): string => text.replace(MARKER, '$& ');

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Leaves no workflow command in a result. JSON, XML and HTML have escapes, and so still parse to the same data. */
export function withoutCommands(result: string): string {
  if (result.search(MARKER) < 0) return result;
  if (isJson(result)) return asJsonEscapes(result);
  if (!result.startsWith('<')) return breakCommands(result);
  return result.replace(SCRIPT_OR_MARKUP, (part, script?: string) => (script ? asJsonEscapes : asReferences)(part));
}

const percentEncode = (text: string, signs: RegExp): string => breakCommands(text).replace(signs, encodeURIComponent);

export type AnnotationLevel = 'error' | 'warning' | 'notice';

/** One line that the runner shows as an annotation. */
export function annotation(
  level: AnnotationLevel,
  message: string,
  properties: Record<string, string | number | undefined> = {},
): string {
  const pairs = Object.entries(properties).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${percentEncode(String(value), /[%\r\n:,]/g)}`,
  );
  return `::${[level, pairs.join(',')].join(' ').trimEnd()}::${percentEncode(message, /[%\r\n]/g)}\n`;
}
