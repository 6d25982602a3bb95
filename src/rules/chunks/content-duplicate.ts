import * as z from 'zod';
import { languageInPath, primaryLanguage } from '../../address/language.js';
import { groupBy, largest, sum } from '../../common/group.js';
import { defineRule } from '../define-rule.js';
import { contentLengthOf, editionOf, isDeclaredCopy, isLaterPageOfList, placeIn, shown } from '../facts/site-pages.js';
import type { SitePage } from '../facts/site-view.js';
import { LOSS } from '../harm.js';

/** Shorter pages, such as "To be written", are alike without being copies. */
const MIN_PAGE_LENGTH = 200;
/** A section on more pages than this is the template's, which is `content-boilerplate`'s concern. */
const MAX_PAGES_PER_SECTION = 5;

const ARCHIVE = /\/(?:tags?|categor(?:y|ies)|authors?)\/[^/]+\/?(?:index\.html)?$/;

const chunksOf = ({ content }: SitePage) => content?.chunks ?? [];
const lengthOf = (chunks: { length: number }[]): number => sum(chunks, ({ length }) => length);

/** Lists of posts repeat them by design. */
const isList = (page: SitePage): boolean =>
  page.content?.isListing || ARCHIVE.test(page.url) || isLaterPageOfList(page);

/**
 * Pages on two subjects, such as two releases with one fix, may share most of their text, and a chapter all of it with
 * the whole book. Neither can name the other as its original.
 */
const isSamePage = (page: SitePage, other: SitePage, share: number): boolean =>
  page.title?.value === other.title?.value || (share === 1 && contentLengthOf(other) < contentLengthOf(page) * 2);

/** For each chunk's hash, the pages that hold it. */
function holdersOf(pages: SitePage[]): Map<string, SitePage[]> {
  const holders = new Map<string, SitePage[]>();
  for (const page of pages) {
    for (const { hash } of chunksOf(page)) {
      const known = holders.get(hash);
      if (!known) holders.set(hash, [page]);
      else if (known.at(-1) !== page) known.push(page);
    }
  }
  return holders;
}

/** How much of a page's first chunk is paragraphs that another page has too. A generator may add a notice to a copy there. */
function sharedOpeningOf(page: SitePage, other: SitePage): number {
  const known = new Set(other.content?.edges.map(({ hash }) => hash));
  const [first, second] = chunksOf(page);
  const own = page.content?.edges.filter(({ line }) => !second || line <= second.line) ?? [];
  const added = own.filter(({ hash }) => !known.has(hash));
  return first && added.length <= 1 && own.length > added.length ? first.length - lengthOf(added) : 0;
}

/** Pages under a language's path that have the text of the page at the same place in another language. */
function untranslatedAmong(pages: SitePage[], minShare: number): [copy: SitePage, original: SitePage, share: number][] {
  const languageOf = ({ url }: SitePage): string => languageInPath(url) ?? '';
  const versions = groupBy(pages, (page) =>
    languageOf(page) ? page.url.replace(new RegExp(`[/.]${languageOf(page)}(?=[/.])`), '') : page.url,
  );
  // The original has no language in its path, or else it is usually the English one.
  const rankOf = (page: SitePage): number => ['en', ''].indexOf(primaryLanguage(languageOf(page)));
  return [...versions.values()].flatMap((group) => {
    const original = largest(group, rankOf);
    const hashes = new Set(chunksOf(original).map(({ hash }) => hash));
    return group.flatMap((page) => {
      const shared = sum(chunksOf(page).entries(), ([index, { hash, length }]) =>
        hashes.has(hash) ? length : index === 0 ? sharedOpeningOf(page, original) : 0,
      );
      const share = shared / lengthOf(chunksOf(page));
      const isOtherLanguage =
        languageOf(page) &&
        primaryLanguage(languageOf(page)) !==
          primaryLanguage(languageOf(original) || (original.discovery.language ?? ''));
      const { canonical } = page.discovery;
      const namesOriginal = canonical !== undefined && languageInPath(canonical) !== languageInPath(page.url);
      return page !== original && !namesOriginal && isOtherLanguage && shared >= MIN_PAGE_LENGTH && share >= minShare
        ? [[page, original, share] as [SitePage, SitePage, number]]
        : [];
    });
  });
}

const steps = `<p>Unplug the kettle and let it cool before you clean it. Fill it halfway with water and white vinegar,
and leave it for an hour. Rinse it three times, wipe the outside with a damp cloth, and keep the base dry.</p>`;
const care = `<h1>Care</h1>\n${steps}`;
const safety = `<h2>Safety</h2>\n${steps}`;

export const contentDuplicate = defineRule({
  id: 'content-duplicate',
  severity: 'warn',
  part: 'chunks',
  isAboutProse: true,
  title: { en: 'Content is repeated', fr: 'Du contenu est répété' },
  reason: {
    en: 'A search returns a handful of chunks. Copies take several of those places, and an answer may cite the outdated one.',
    fr: 'Une recherche ne renvoie que quelques fragments. Les copies occupent plusieurs de ces places, et une réponse peut citer la version périmée.',
  },
  advice: {
    en: 'Give each copy a canonical link to the original. Keep a shared section on one page, and link to it.',
    fr: 'Donnez à chaque copie un lien canonique vers l’original. Gardez une section commune sur une seule page, et renvoyez-y par un lien.',
  },
  options: z.strictObject({
    pageShare: z
      .number()
      .min(0)
      .max(1)
      .default(0.8)
      .describe('How much of a page must be on another for it to be a copy.')
      .meta({ fr: 'La part d’une page qui doit figurer sur une autre pour en être une copie.' }),
    minLength: z
      .int()
      .min(1)
      .default(500)
      .describe('The length from which a single repeated chunk is reported.')
      .meta({ fr: 'La longueur à partir de laquelle un fragment répété est signalé.' }),
  }),
  messages: {
    page: {
      en: '{percent}% of this page’s content is also on {other}, so a search returns the same chunks twice. Add <link rel="canonical"> to the copy, or remove it.',
      fr: '{percent} % du contenu de cette page figure aussi sur {other} : une recherche renvoie deux fois les mêmes fragments. Ajoutez <link rel="canonical"> à la copie, ou supprimez-la.',
    },
    chunks: {
      en: '{count} {count|chunk|chunks} of this page ({length} characters) {count|is|are} also on {other}, so a search returns {count|it|them} twice. Keep the text on one page and link to it.',
      fr: '{count} {count|fragment|fragments} de cette page ({length} caractères) {count|figure|figurent} aussi sur {other} : une recherche {count|le|les} renvoie deux fois. Gardez ce texte sur une seule page, et renvoyez-y par un lien.',
    },
    untranslated: {
      en: '{percent}% of this page is the untranslated text of {other}, so a question in "{language}" doesn’t find it, and others find it twice. Translate it, or name that page in <link rel="canonical">.',
      fr: '{percent} % de cette page est le texte non traduit de {other} : une question en « {language} » ne la trouve pas, et les autres la trouvent deux fois. Traduisez-la, ou désignez cette page dans <link rel="canonical">.',
    },
    within: {
      en: '{count} {count|chunk|chunks} of this page ({length} characters) {count|repeats|repeat} an earlier one, so a search returns the same text twice. Keep it in one section and link to it.',
      fr: '{count} {count|fragment|fragments} de cette page ({length} caractères) en {count|répète|répètent} un autre : une recherche renvoie deux fois le même texte. Gardez-le dans une seule section, et renvoyez-y par un lien.',
    },
  },
  illustrations: {
    any: ['<head>', '<head>\n<link rel="canonical" href="/{path}">'],
    chunks: ['<h2>{section}</h2>\n<p>{long}</p>', '<a href="/{path}">{section}</a>'],
  },
  examples: {
    good: [
      {
        name: 'a canonical link',
        files: { 'v1/care.html': `<link rel="canonical" href="/v2/care.html">\n${care}`, 'v2/care.html': care },
      },
      { name: 'the posts with one tag', files: { 'care.html': care, 'tags/kettles/index.html': care } },
    ],
    bad: [
      { name: 'an untranslated page', files: { 'care.html': care, 'fr/care.html': care }, reports: ['untranslated'] },
      { name: 'two versions', files: { 'v1/care.html': care, 'v2/care.html': care }, reports: ['page'] },
      {
        name: 'a print view with another heading',
        files: {
          'care.html': `<h1>Care</h1>\n${steps}\n${steps}`,
          'care-print.html': `<h1>To print</h1>\n${steps}\n${steps}`,
        },
        reports: ['page'],
      },
      {
        name: 'a section twice on one page',
        files: { 'kettle.html': `<h1>Kettles</h1>\n{text}\n${safety}\n${safety}` },
        config: { rules: { 'content-duplicate': ['warn', { minLength: 200 }] } },
        reports: ['within'],
      },
      {
        name: 'a section on two pages',
        files: {
          'kettle.html': `<h1>Kettles</h1>\n{text}\n${safety}`,
          'teapot.html': `<h1>Teapots</h1>\n{text}\n${safety}`,
        },
        config: { rules: { 'content-duplicate': ['warn', { minLength: 200 }] } },
        reports: ['chunks'],
      },
    ],
  },
  checkSite({ site, options, report }) {
    // The page with the shortest address is taken for the original.
    const pages = site.pages
      .filter((page) => !isList(page) && !isDeclaredCopy(site, page))
      .sort((a, b) => a.url.length - b.url.length);
    for (const page of pages) {
      const long = chunksOf(page).filter(({ length }) => length >= options.minLength);
      const again = [...groupBy(long, ({ hash }) => hash).values()].flatMap((copies) => copies.slice(1));
      const length = lengthOf(again);
      if (again[0])
        report(
          'within',
          placeIn(page, again[0]),
          { count: again.length, length },
          { mild: true, loss: LOSS.none, subject: 'within', harm: length },
        );
    }
    for (const [page, original, share] of untranslatedAmong(
      site.pages.filter((page) => !isList(page)),
      options.pageShare,
    )) {
      const args = {
        percent: Math.floor(share * 100),
        other: shown(original.url),
        language: languageInPath(page.url)!,
      };
      report('untranslated', placeIn(page), args, { loss: LOSS.much, subject: 'untranslated' });
    }

    for (const edition of groupBy(pages, editionOf).values()) {
      const holders = holdersOf(edition);
      for (const page of edition) {
        const repeated = chunksOf(page).filter(({ hash }) => holders.get(hash)![0] !== page);
        const byOriginal = [...groupBy(repeated, ({ hash }) => holders.get(hash)![0]!)];
        const [most] = byOriginal.sort(([, a], [, b]) => lengthOf(b) - lengthOf(a));
        if (!most) continue;
        const [original, shared] = most;
        const other = shown(original.url);
        const share = lengthOf(shared) / lengthOf(chunksOf(page));
        if (share >= options.pageShare && lengthOf(shared) >= MIN_PAGE_LENGTH && isSamePage(page, original, share)) {
          report('page', placeIn(page), { percent: Math.floor(share * 100), other }, { loss: LOSS.much });
          continue;
        }
        const long = shared.filter(
          ({ hash, length }) => length >= options.minLength && holders.get(hash)!.length <= MAX_PAGES_PER_SECTION,
        );
        const length = lengthOf(long);
        if (long[0])
          report(
            'chunks',
            placeIn(page, long[0]),
            { count: long.length, length, other },
            { mild: true, loss: LOSS.none, harm: length },
          );
      }
    }
  },
});
