const UNCOLLAPSED = /[\t\n\f\r]| {2}/;

/** Turns each run of HTML white space into one space. No-break spaces are text. */
export const collapseSpace = (text: string): string =>
  UNCOLLAPSED.test(text) ? text.replace(/[\t\n\f\r ]+/g, ' ') : text;

/** Cuts a text down for quoting, at a word's end where there is one nearby. */
export function shorten(text: string, maxLength = 60): string {
  if (text.length <= maxLength) return text;
  const start = text.slice(0, maxLength - 1).replace(/[\uD800-\uDBFF]$/, '');
  const lastSpace = start.lastIndexOf(' ');
  return `${lastSpace > maxLength * 0.6 ? start.slice(0, lastSpace) : start}…`;
}

/** An order that is the same on every machine, unlike `localeCompare`. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

export const compareUrls = (a: { url: string }, b: { url: string }): number => compareText(a.url, b.url);

/** Keeps page text from moving the cursor, recolouring a terminal or reordering the line. */
export const printable = (text: string): string =>
  text.replace(/[\0-\x08\x0B-\x1F\x7F-\x9F\u202A-\u202E\u2066-\u2069]/g, '\uFFFD');
