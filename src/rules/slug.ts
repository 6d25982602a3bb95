import { slug } from 'github-slugger';

const MAX_WORDS = 5;

/** A short name for an anchor or a folder: lower case, hyphens, and no accents on Latin letters. */
export function slugOf(text: string): string {
  const plain = text
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+/giu, '')
    .normalize('NFC')
    .replace(/^[\d.\s]+(?=\S*\p{L})/u, '')
    .replace(/['’/._\s]+/g, ' ');
  return slug(plain).split('-').filter(Boolean).slice(0, MAX_WORDS).join('-');
}
