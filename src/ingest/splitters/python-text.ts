import type { Span } from './spans.js';

/** What Python's `\s` and `strip` take for white space, as the inside of a character class. It isn't JavaScript's. */
export const SPACES = String.raw`\t-\r\x1C-\x20\x85\xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000`;

const SPACE = new RegExp(`[${SPACES}]`);

export const isSpace = (character: string): boolean => SPACE.test(character);

/** What Python's `strip` keeps of a part of the text. */
export function strip(text: string, { start, end }: Span): Span {
  while (start < end && isSpace(text[start]!)) start++;
  while (end > start && isSpace(text[end - 1]!)) end--;
  return { start, end };
}
