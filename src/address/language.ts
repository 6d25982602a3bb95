import { pathOf } from './urls.js';

const normalise = (tag: string): string => tag.trim().toLowerCase().replaceAll('_', '-');

/** `en` takes in `en-GB`, and `en-GB` a page marked `en`, but not one marked `en-US`. An unmarked page is kept. */
export function isOtherLanguage(tag: string | undefined, wanted: string | undefined): boolean {
  if (!tag || !wanted) return false;
  const [a, b] = [`${normalise(tag)}-`, `${normalise(wanted)}-`];
  return !a.startsWith(b) && !b.startsWith(a);
}

const ISO_639_1 = new Set(
  `af am ar az be bg bn bs ca cs cy da de el en eo es et eu fa fi fr ga gl gu he hi hr hu hy id is it ja ka kk km kn ko
  ku lt lv mk ml mn mr ms my nb ne nl nn no pa pl pt ro ru si sk sl sq sr sv sw ta te th tl tr uk ur uz vi zh`.split(
    /\s+/,
  ),
);

/** `fr` for `fr-CA`. */
export const primaryLanguage = (tag: string): string => normalise(tag).split('-')[0]!;

/** Whether a folder's name, or a part of a file's, reads as a language: `fr`, `pt-BR`, `zh_Hans`. */
export const isLanguageCode = (name: string): boolean =>
  /^[a-z]{2}(?:[-_](?:[a-z]{2}|han[st]|latn|cyrl|\d{3}))?$/i.test(name) && ISO_639_1.has(primaryLanguage(name));

/** The language that a path names, as `/fr/a.html` and `/a.fr.html` do. */
export function languageInPath(url: string): string | undefined {
  const folders = pathOf(url).split('?')[0]!.split('/');
  // In `struct.Ne.html`, a capital marks a name.
  const suffixes = folders.pop()!.match(/(?<=\.)(?![A-Z][a-z])[^.]+/g) ?? [];
  return [...folders, ...suffixes].find(isLanguageCode);
}

/** A page that does not say its language is taken at its path's word. */
export const isPageInOtherLanguage = (url: string, page: { language?: string } | undefined, wanted?: string): boolean =>
  wanted !== undefined && isOtherLanguage(page?.language || languageInPath(url), wanted);
