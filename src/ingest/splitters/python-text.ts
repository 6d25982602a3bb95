import { trimSpan, type Span } from './spans.js';

/** What Python's `\s` and `strip` take for white space, as the inside of a character class. It isn't JavaScript's. */
export const SPACES = String.raw`\t-\r\x1C-\x20\x85\xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000`;

/** What Unicode 15.1 to 17 added. To Python 3.12 these are unassigned: not printable, and not letters or digits. */
export const NEWER_CHARACTERS = [
  String.raw`\u088F\u0897\u0C5C\u0CDC\u1ACF-\u1AEB\u1B4E-\u1B4F\u1B7F\u1C89-\u1C8A\u20C1\u2427-\u2429\u2B96`,
  String.raw`\u2FFC-\u2FFF\u31E4-\u31EF\uA7CB-\uA7CF\uA7D2\uA7D4\uA7DA-\uA7F1\uFBC3-\uFBD2\uFD90-\uFD91`,
  String.raw`\uFDC8-\uFDCE\u{105C0}-\u{105F3}\u{10940}-\u{10959}\u{10D40}-\u{10D8F}\u{10EC2}-\u{10EFC}`,
  String.raw`\u{11380}-\u{113E2}\u{116D0}-\u{116E3}\u{11B60}-\u{11BF9}\u{11DB0}-\u{11DE9}\u{11F5A}`,
  String.raw`\u{13460}-\u{143FA}\u{16100}-\u{16139}\u{16D40}-\u{16D79}\u{16EA0}-\u{16ED3}\u{16FF2}-\u{16FF6}`,
  String.raw`\u{187F8}-\u{187FF}\u{18CFF}\u{18D09}-\u{18DF2}\u{1CC00}-\u{1CEF0}\u{1E5D0}-\u{1E6FF}\u{1F6D8}`,
  String.raw`\u{1F777}-\u{1F77A}\u{1F8B2}-\u{1F8D8}\u{1FA54}-\u{1FA57}\u{1FA89}-\u{1FA8F}\u{1FABE}`,
  String.raw`\u{1FAC6}-\u{1FACD}\u{1FADC}-\u{1FADF}\u{1FAE9}-\u{1FAEF}\u{1FBCB}-\u{1FBEF}\u{1FBFA}`,
  String.raw`\u{2B73A}-\u{2B73F}\u{2CEA2}-\u{2CEAD}\u{2EBF0}-\u{2EE5D}\u{323B0}-\u{33479}`,
].join('');

const SPACE = new RegExp(`[${SPACES}]`);

/** What Python's `strip` keeps of a part of the text. */
export const strip = (text: string, span: Span): Span => trimSpan(text, span, SPACE);

/** Python's `len`, which counts code points. */
export const lengthOf = (text: string): number =>
  text.length - (text.match(/[\uD800-\uDBFF][\uDC00-\uDFFF]/g)?.length ?? 0);

/** Both Python libraries strip each window, and drop it if nothing is left. */
export const collectStripped =
  (text: string, chunks: Span[]) =>
  (window: Span): void => {
    const chunk = strip(text, window);
    if (chunk.start < chunk.end) chunks.push(chunk);
  };
