import { holderOf } from '../../../page/ranges.js';

/** Each match ends where a sentence starts. */
export const SENTENCE =
  /[\p{STerm}…][\p{Pe}\p{Pf}"'*_]{0,4}\s+(?=[^\s\p{Ll}|])|[。！？](?:[\p{Pe}\p{Pf}]{1,4}(?!\p{sc=Hiragana}))?(?![\s。！？\p{Pe}\p{Pf}])/gu;
export const PROSE_BREAKS = [/\n/g, SENTENCE];

export const endsOf = (text: string, pattern: RegExp): number[] =>
  Array.from(text.matchAll(pattern), ({ index, 0: match }) => index + match.length);

/** What an offset is inside: the higher, the worse a cut there is. */
export const NOTHING = 0;
const [PHRASE, MARKUP] = [1, 2];

/** Links, images and code spans. */
const INLINE_MARKUP = /\\.|(?:!?\[(?:\\.|[^[\]\\]){0,500})?\]\([^\s[\]]*\)|`[^`\n]*`/g;
/** Emphasis, quotations and brackets. Escapes and code spans are matched only to be passed over. */
const PHRASES =
  /\\.|`[^`\n]*`|(\*{1,3})(?![\s*])(?:\\.|[^\n|\\]){1,500}?(?<![\s*])\1(?!\*)|"(?!\s)[^\n|"]{1,500}(?<!\s)"|[「『“«（][^\n|「『“«（]{1,500}?[」』”»）]/g;

export function insideFinder(content: string): (at: number) => number {
  const [markup, phrases] = [INLINE_MARKUP, PHRASES].map((pattern) =>
    Array.from(content.matchAll(pattern), ({ index, 0: { length } }) => ({ start: index + 1, end: index + length })),
  );
  return (at) => {
    const place = { start: at, end: at };
    return holderOf(markup!, place) ? MARKUP : holderOf(phrases!, place) ? PHRASE : NOTHING;
  };
}

/** Where each of a paragraph's sentences and lines starts, but for the first. */
export function sentenceStartsIn(paragraph: string): number[] {
  const insideAt = insideFinder(paragraph);
  return PROSE_BREAKS.flatMap((pattern) => endsOf(paragraph, pattern))
    .filter((at) => at < paragraph.length && insideAt(at) === NOTHING)
    .sort((a, b) => a - b);
}
