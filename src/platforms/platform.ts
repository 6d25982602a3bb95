import type { Translated } from '../common/wording.js';

/** What a part of a page is, when it is the site's rather than the page's own content. */
export type Boilerplate =
  'menu' | 'banner' | 'footer' | 'sidebar' | 'share' | 'comments' | 'related' | 'form' | 'boilerplate';

/** What a class can say of an element. `semantics/lexicon/hints.ts` explains each. */
export type ClassMeaning =
  | 'permalink'
  | 'editLink'
  | 'lineNumbers'
  | 'codeControl'
  | 'notCode'
  | 'codeBox'
  | 'hidden'
  | 'icon'
  | 'tabList'
  | 'tabPanel'
  | 'formula'
  | 'layoutTable'
  | 'callout'
  | 'figure'
  | 'section'
  | 'breadcrumb'
  | 'message';

/** How `init` recognises a project that uses it. */
export interface ProjectLayout {
  /** A glob for its config file. */
  config: string;
  /** Tells it from others whose config has the same name. */
  sign?: RegExp;
  /** Where it builds by default, from its config's folder. The first that exists is taken. */
  builds: string[];
  /** Where a stated output folder starts from, if not from the config's folder. */
  root?: string;
  /** The settings that state the output folder, the site's URL, and a path to add to that. A dot nests them. */
  keys: { output?: string; url?: string; path?: string };
}

/** All that is known of one generator or CMS. The last part of each selector names a tag, to be found without a walk. */
export interface Platform {
  name: string;
  /** Its `<meta name="generator">`. */
  meta?: RegExp;
  /** Markup that only it emits, for when the meta tag is missing. */
  sign?: string;
  /** Its content containers, best first. None when that is up to the theme. */
  content?: string[];
  /** The page's title, when it stands before the container. */
  title?: string;
  /** Content that follows the container. */
  notes?: string;
  /** What it puts inside the container that is not content. */
  boilerplate?: Record<string, Boilerplate>;
  /** Patterns of whole class names, set apart by spaces. They hold on any page, since tools share their markup. */
  classes?: Partial<Record<ClassMeaning, string>>;
  /** The paths of the lists of symbols that it generates. */
  listPages?: RegExp;
  /** The paths of the pages that its search box loads. */
  searchPages?: RegExp;
  /** A pattern for the query parameter that numbers the pages of a list. */
  pageParameter?: string;
  /** Replacements that turn a source file's path into its page's. */
  routes?: [RegExp, string][];
  /** The `<meta>` that names a page's version, its value for the unreleased one, and the version in a source's path. */
  versions?: { meta: string; unreleased: string; inPath: RegExp };
  projects?: ProjectLayout[];
  /** The folder among the sources where it keeps its config, its cache or its build. */
  ownFolder?: string;
  /** By rule: the setting or the template to change. Each needs a proof in scripts/generators/proofs. */
  advice?: Record<string, Translated>;
}

export const inFrontMatter = (key: string): Translated => ({
  en: `Add \`${key}\` to the page’s front matter.`,
  fr: `Ajoutez \`${key}\` à l’en-tête (front matter) de la page.`,
});

/** For a generator that writes the description into the page as it is, so that a quote would end it. */
export const IN_UNESCAPED_DESCRIPTION: Translated = {
  en: 'Add `description` to the page’s front matter. In it, write a double quote as `&quot;`.',
  fr: 'Ajoutez `description` à l’en-tête (front matter) de la page. Écrivez-y `&quot;` pour un guillemet droit.',
};

export const forDescriptions = (advice: Translated): Platform['advice'] => ({
  'description-missing': advice,
  'description-duplicate': advice,
});
