/** Any run but a lone space, which would cost a replacement for each word. */
const UNCOLLAPSED = /[\t\n\f\r ]{2,}|[\t\n\f\r]/g;

/** Turns each run of HTML white space into one space. No-break spaces are text. */
export const collapseSpace = (text: string): string => text.replace(UNCOLLAPSED, ' ');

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

/** The start of a list, for a sentence. */
export const firstFew = (items: readonly (string | number)[], count = 3): string =>
  items.slice(0, count).join(', ') + (items.length > count ? '…' : '');

/** The first of some texts, each with less in it than the last, that fits. Failing that, the last. */
export function firstThatFits<Size, Text>(
  sizes: readonly Size[],
  write: (size: Size) => Text,
  fits: (text: Text) => boolean,
): Text {
  const text = write(sizes[0]!);
  return sizes.length === 1 || fits(text) ? text : firstThatFits(sizes.slice(1), write, fits);
}

/** Whether a text announces what follows it. */
export const isAnnouncement = (text: string): boolean => /[:：]$/.test(text);

export const isQuestion = (text: string): boolean => /[?？]$/.test(text);

/** A zero-width space lets a long signature wrap, and hides it from a search. */
export const withoutBreakHints = (code: string): string => code.replaceAll('\u200B(', '(');
