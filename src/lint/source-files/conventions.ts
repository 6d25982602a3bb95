import { posix } from 'node:path';
import { groupBy } from '../../common/group.js';
import { PLATFORMS } from '../../platforms/index.js';
import { stepsOf } from './items.js';
import { headingsIn, type PageClues } from './quotes.js';
import type { Repository } from './repository.js';
import { frontMatterOf, linesOf, shownLettersOf } from './source-text.js';
import { versionOfSource } from './versions.js';

interface Candidate {
  path: string;
  /** The part of its route that the page's URL lacks, such as `website/content`. */
  folder: string;
}

const TEXT_SOURCE = /\.(?:mdx?|markdown|mdoc|qmd|rst|adoc|asciidoc|astro)$/i;
const TEMPLATE_SOURCE = /\.(?:html|njk|liquid)$/i;
const CONTENT_FOLDER = /(?:^|\/)(?:docs?|content|src|source|pages)(?:\/[a-z]{2})?$|^$/;
const FRONT_MATTER_BYTES = 4096;
/** Each language and version of a page is one. */
const MAX_CANDIDATES = 40;
const MAX_STUB_LENGTH = 100;
const ROUTES = PLATFORMS.flatMap(({ routes = [] }) => routes);
const DATED = /(^|\/)(\d{4})-(\d\d)-(\d\d)-/;
const DATED_NAME = /^\d{4}\/\d\d\/\d\d\//;

/** The folders and names that a source file's page may get, with the generator's own folders still in front. */
function routesOf(path: string, frontMatter: string): string[] {
  const stated = (keys: string): string | undefined =>
    new RegExp(`^(?:${keys})[ \\t]*[:=][ \\t]*["']?([^\\s"'{:]+)["']?[ \\t]*\\r?$`, 'm').exec(frontMatter)?.[1];
  const address = stated('permalink|url');
  if (address) return [address.replace(/(?:\/?index)?\.html?$/, '')];
  const route = ROUTES.reduce((stem, [from, to]) => stem.replace(from, to), path.replace(/\.\w+$/, '')).replace(
    /(?:^|\/)(?:_?index|readme)$/i,
    '',
  );
  const slug = stated('slug');
  if (slug?.startsWith('/')) return [posix.join(/^(?:.*\/)?(?:docs|blog)\//.exec(route)?.[0] ?? '', slug)];
  if (slug !== undefined) return [posix.join(posix.dirname(route), slug)];
  // Docusaurus names a page by its `id`, and takes `a/a.md` for the index of `a`.
  const named = posix.join(posix.dirname(route), stated('id') ?? posix.basename(route));
  return [...new Set([route.replace(DATED, '$1$2/$3/$4/'), named, route.replace(/(?<=^|\/)([^/]+)\/\1$/, '$1')])];
}

/** Each source file, under every ending of its routes. */
function indexSources(repository: Repository): Map<string, Candidate[]> {
  const { files } = repository;
  const isAboutProject = (path: string): boolean =>
    /(?:^|\/)readme\.\w+$/i.test(path) && (!path.includes('/') || files.has(posix.join(path, '../package.json')));
  const entries = [...files].flatMap((path) => {
    const isText = TEXT_SOURCE.test(path);
    const source =
      (isText || TEMPLATE_SOURCE.test(path)) && !isAboutProject(path) && repository.read(path, FRONT_MATTER_BYTES);
    const frontMatter = source ? frontMatterOf(source) : undefined;
    if (!source || (!isText && frontMatter === undefined)) return [];
    const isIndex =
      /(?:^|\/)(?:_?index|readme)\.\w+$/i.test(path) || /^slug: *["']?\/["']?\s*$/m.test(frontMatter ?? '');
    return routesOf(path, frontMatter ?? '')
      .map(stepsOf)
      .flatMap((steps) =>
        [...steps.keys(), ...(isIndex || steps.length === 0 ? [steps.length] : [])].map((cut) => ({
          path,
          folder: steps.slice(0, cut).join('/'),
          ending: steps.slice(cut).join('/'),
        })),
      );
  });
  return groupBy(entries, ({ ending }) => ending);
}

/** The shares of a page's paragraphs and headings that a source holds. */
export function agreementOf(clues: PageClues, source: string): { text: number; headings: number } {
  const headings = headingsIn(clues);
  const letters = shownLettersOf(source);
  const written = new Set(linesOf(source).map(({ heading }) => heading));
  // Any two sites may share a title. It is enough only for a source that leaves all else to the build.
  const isStub = letters.length < MAX_STUB_LENGTH;
  const telling = isStub && written.has(headings[0]?.letters) ? headings.slice(0, 1) : headings.slice(1);
  const share = <T>(items: T[], test: (item: T) => boolean): number => items.filter(test).length / (items.length || 1);
  return {
    text: share(clues.samples, (sample) => letters.includes(sample)),
    headings: share(
      telling,
      (heading) => written.has(heading.letters) || written.has(heading.letters.replace(/^\d+/, '')),
    ),
  };
}

export const isConvincing = ({ text, headings }: ReturnType<typeof agreementOf>): boolean => text > 0 || headings > 0.5;

export interface BuiltPage {
  /** Its names, the fullest first: from the origin, and from the audited folder. */
  names: string[];
  /** In the repository. */
  path: string | undefined;
  clues: PageClues;
}

/** The greater first, by the first sign that differs. */
const compareSigns = (a: number[], b: number[]): number => b.map((sign, index) => sign - a[index]!).find(Boolean) ?? 0;

const sharedFolders = (a: string, b: string): number => {
  const folders = b.split('/');
  return a.split('/').findIndex((folder, index) => folder !== folders[index]);
};

/** Finds a page's source by the path conventions that generators share. Its text must agree, and in doubt it has none. */
export function conventionFinder(
  repository: Repository,
): (page: BuiltPage, isBuilt: (path: string) => boolean) => string | undefined {
  let byEnding: Map<string, Candidate[]> | undefined;
  return ({ names, path: own = '', clues }, isBuilt) => {
    byEnding ??= indexSources(repository);
    const whole = names.map((name) => stepsOf(name).join('/'));
    // A build's folder, a language, a base path or a post's categories may stand in front.
    const steps = stepsOf(own.replace(/(?:^|\/)index\.\w+$|\.\w+$/, '') || names[0]!);
    const shortened = steps.slice(1).map((_, cut) => steps.slice(cut + 1).join('/'));
    for (const ending of new Set([...whole.filter(Boolean), ...shortened, ...whole])) {
      const likeliest = (byEnding.get(ending) ?? [])
        .filter(
          ({ path }) => !isBuilt(path) && (clues.version === undefined || versionOfSource(path) === clues.version),
        )
        .map(({ path, folder }) => ({
          path,
          signs: [sharedFolders(path, own), Number(CONTENT_FOLDER.test(folder)), -folder.split('/').length],
        }))
        .sort((a, b) => compareSigns(a.signs, b.signs))
        .slice(0, MAX_CANDIDATES);
      const [best, second] = likeliest
        .flatMap(({ path, signs }) => {
          const agreement = agreementOf(clues, repository.read(path) ?? '');
          const isSource =
            whole.includes(ending) || DATED_NAME.test(ending) ? isConvincing(agreement) : agreement.text > 0.5;
          return isSource ? { path, signs: [agreement.text + agreement.headings, ...signs] } : [];
        })
        .sort((a, b) => compareSigns(a.signs, b.signs));
      if (best)
        return second && second.path !== best.path && compareSigns(best.signs, second.signs) === 0
          ? undefined
          : best.path;
    }
    return undefined;
  };
}
