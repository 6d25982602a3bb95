import type { ExportedChunk } from '../audit/chunk-export.js';
import { languageInPath, primaryLanguage } from '../sources/language.js';

export interface Language {
  /** What a word in lower case shares with its inflections, and with its spelling without accents. */
  stem(form: string): string;
  stopWords: Set<string>;
}

type Stemming = { stemmer: (word: string) => string };
type Modules = [Promise<Stemming>, Promise<{ stopwords: string[] }>];

const UNSTEMMED = Promise.resolve<Stemming>({ stemmer: (word) => word });

// The bundler needs each name in full.
const MODULES: Record<string, () => Modules> = {
  ar: () => [import('@orama/stemmers/arabic'), import('@orama/stopwords/arabic')],
  bg: () => [import('@orama/stemmers/bulgarian'), import('@orama/stopwords/bulgarian')],
  da: () => [import('@orama/stemmers/danish'), import('@orama/stopwords/danish')],
  de: () => [import('@orama/stemmers/german'), import('@orama/stopwords/german')],
  el: () => [import('@orama/stemmers/greek'), import('@orama/stopwords/greek')],
  en: () => [import('@orama/stemmers/english'), import('@orama/stopwords/english')],
  es: () => [import('@orama/stemmers/spanish'), import('@orama/stopwords/spanish')],
  fi: () => [import('@orama/stemmers/finnish'), import('@orama/stopwords/finnish')],
  fr: () => [import('@orama/stemmers/french'), import('@orama/stopwords/french')],
  ga: () => [import('@orama/stemmers/irish'), import('@orama/stopwords/irish')],
  hi: () => [import('@orama/stemmers/indian'), import('@orama/stopwords/indian')],
  hu: () => [import('@orama/stemmers/hungarian'), import('@orama/stopwords/hungarian')],
  hy: () => [import('@orama/stemmers/armenian'), import('@orama/stopwords/armenian')],
  id: () => [import('@orama/stemmers/indonesian'), import('@orama/stopwords/indonesian')],
  it: () => [import('@orama/stemmers/italian'), import('@orama/stopwords/italian')],
  ja: () => [UNSTEMMED, import('@orama/stopwords/japanese')],
  lt: () => [import('@orama/stemmers/lithuanian'), import('@orama/stopwords/lithuanian')],
  ne: () => [import('@orama/stemmers/nepali'), import('@orama/stopwords/nepali')],
  nl: () => [import('@orama/stemmers/dutch'), import('@orama/stopwords/dutch')],
  no: () => [import('@orama/stemmers/norwegian'), import('@orama/stopwords/norwegian')],
  pt: () => [import('@orama/stemmers/portuguese'), import('@orama/stopwords/portuguese')],
  ro: () => [import('@orama/stemmers/romanian'), import('@orama/stopwords/romanian')],
  ru: () => [import('@orama/stemmers/russian'), import('@orama/stopwords/russian')],
  sr: () => [import('@orama/stemmers/serbian'), import('@orama/stopwords/serbian')],
  sv: () => [import('@orama/stemmers/swedish'), import('@orama/stopwords/swedish')],
  ta: () => [import('@orama/stemmers/tamil'), import('@orama/stopwords/tamil')],
  tr: () => [import('@orama/stemmers/turkish'), import('@orama/stopwords/turkish')],
  uk: () => [import('@orama/stemmers/ukrainian'), import('@orama/stopwords/ukrainian')],
  zh: () => [UNSTEMMED, import('@orama/stopwords/mandarin')],
};
const NORWEGIAN = /^n[bn]$/;
const UNLISTED_STOP_WORDS: Record<string, string[]> = { en: ['a'], fr: ['comment', 'pourquoi', 'quand', 'où', 'quoi'] };
/** Names and numbers have no endings, and a stemmer is slow on a very long run of letters. */
const STEMMABLE = /^[\p{L}\p{M}]{3,40}$/u;
const ASCII = /^\w*$/;

const withoutAccents = (word: string): string =>
  ASCII.test(word)
    ? word
    : word
        .normalize('NFD')
        .replace(/[\u0300-\u036F]/g, '')
        .replaceAll('œ', 'oe');

/** A page that does not say its language is taken at its path's word, or else for English. */
export const languageOf = ({ url, metadata }: ExportedChunk): string =>
  primaryLanguage(metadata.language ?? languageInPath(url) ?? 'en').replace(NORWEGIAN, 'no');

/** In a language that has no stemmer, words match as they are spelt. */
export async function loadLanguage(code: string): Promise<Language> {
  const modules: Modules = Object.hasOwn(MODULES, code)
    ? MODULES[code]!()
    : [UNSTEMMED, Promise.resolve({ stopwords: [] })];
  const [{ stemmer }, { stopwords }] = await Promise.all(modules);
  return {
    stem: (form) => withoutAccents(STEMMABLE.test(form) ? stemmer(form) : form),
    stopWords: new Set([...stopwords, ...(Object.hasOwn(UNLISTED_STOP_WORDS, code) ? UNLISTED_STOP_WORDS[code]! : [])]),
  };
}
