/** Chinese and Japanese, whose characters each say about as much as a short word. */
const IDEOGRAPHS =
  '\\u2E80-\\u2FDF\\u3000-\\u30FF\\u3400-\\u4DBF\\u4E00-\\u9FFF\\uF900-\\uFAFF\\uFF00-\\uFFEF\\u{20000}-\\u{3FFFF}';
const IDEOGRAPH = new RegExp(`[${IDEOGRAPHS}]`, 'gu');
const IDEOGRAPH_WEIGHT = 3;
const MAY_BE_WIDE = /[\u2E80-\uFFFF]/;
const PAIRS = /[\uD800-\uDBFF][\uDC00-\uDFFF]/g;
const WORD = new RegExp(
  `(?=\\p{L})[${IDEOGRAPHS}\\p{sc=Thai}]|(?:(?![${IDEOGRAPHS}\\p{sc=Thai}])[\\p{L}\\p{N}])+`,
  'gu',
);

/** Code points, as Python counts them, and the length to judge by, in which an ideograph is three. */
export function measureText(text: string): { chars: number; weighted: number } {
  if (!MAY_BE_WIDE.test(text)) return { chars: text.length, weighted: text.length };
  const chars = text.length - (text.match(PAIRS)?.length ?? 0);
  return { chars, weighted: chars + (IDEOGRAPH_WEIGHT - 1) * (text.match(IDEOGRAPH)?.length ?? 0) };
}

/** The length to judge by, without white space. */
export function visibleLength(text: string): number {
  let spaces = 0;
  let highest = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code <= 0x20) spaces++;
    highest |= code;
  }
  return (highest < 0x2e80 ? text.length : measureText(text).weighted) - spaces;
}

export const hasWord = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

/** A text's words in lower case, to compare it with another. In a script without spaces, each letter is one. */
export const wordsIn = (text: string): string[] =>
  text.toLowerCase().match(BEYOND_ASCII.test(text) ? WORD : /[a-z\d]+/g) ?? [];

export const isNegation = (word: string): boolean => /^(?:not|no|never|ne|pas|jamais)$/.test(word);

/** Each run of so many words. */
export const phrasesIn = (words: string[], size: number): string[] =>
  words.slice(size - 1).map((_, index) => words.slice(index, index + size).join(' '));

const BEYOND_ASCII = /[^\0-\x7F]/;

/** Only a text's letters and digits, which stay the same whatever the markup and the typography. */
export const lettersOf = (text: string): string =>
  BEYOND_ASCII.test(text)
    ? text
        .normalize('NFKD')
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]+/gu, '')
    : text.replace(/[\W_]+/g, '').toLowerCase();
