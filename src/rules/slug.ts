import { slug } from 'github-slugger';

const MAX_WORDS = 5;

/** A short name for an anchor or a folder: lower case, hyphens, and no accents on Latin letters. */
export function slugOf(text: string): string {
  const plain = text
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+|\p{Variation_Selector}/giu, '')
    .normalize('NFC')
    .replace(/^[\d.\s]+(?=\S*\p{L})/u, '')
    .replace(/['’](?=(?:s|t|ll|re|ve)\b)/gi, '')
    .replace(/['’/._\s]+/g, ' ');
  const words = slug(plain).split('-').filter(Boolean);
  const name = words.slice(0, MAX_WORDS).join('-');
  // A name that was cut short should not end on "of" or "the".
  return words.length > MAX_WORDS ? name.replace(/(?:-\p{L}{1,3})+$/u, '') : name;
}
