import type { Example } from '../../rules/define-rule.js';

export interface ShownExample {
  name: string;
  /** Its URL, headers, encoding and config, a line each. */
  context: string[];
  /** `path` is absent for an example that is one page. */
  files: { path?: string; code: string }[];
}

const MAX = { lines: 14, lineLength: 200, files: 5 };

function withoutRepeats(line: string): string {
  if (line.length <= MAX.lineLength) return line;
  // Long examples are made by repeating a piece. The bounds keep the search quick.
  const once = line.slice(0, 50_000).replace(/(.{1,200}?)\1{3,}/gu, '$1…');
  return once.length <= MAX.lineLength * 2 ? once : `${once.slice(0, MAX.lineLength)}…${line.slice(-40)}`;
}

function shortCode(code: string): string {
  const lines = code
    .replaceAll('{text}', '<p>…</p>')
    .replaceAll('\uFEFF', '[byte order mark]')
    .trim()
    .split(/\r?\n/)
    .filter((line, index, all) => line !== all[index - 1])
    .map((line) => withoutRepeats(line).trimEnd());
  return (lines.length > MAX.lines ? [...lines.slice(0, MAX.lines - 5), '…', ...lines.slice(-4)] : lines).join('\n');
}

/** An example as a person reads it. As tests, some are far too long to show. */
export function showExample({ name, html, files = {}, url, headers = {}, savedAs, config }: Example): ShownExample {
  const all = Object.entries(files);
  const shown = all.slice(0, MAX.files).map(([path, code]) => ({ path, code: shortCode(code) }));
  return {
    name,
    context: [
      ...(url ? [`URL: ${url}`] : []),
      ...Object.entries(headers).map(([header, value]) => `${header}: ${value}`),
      ...(savedAs ? [`encoding: ${savedAs}`] : []),
      ...(config ? [`config: ${JSON.stringify(config)}`] : []),
      ...(all.length > shown.length ? [`files: ${all.length}`] : []),
    ],
    files: html === undefined ? shown : [{ code: shortCode(html) }, ...shown],
  };
}
