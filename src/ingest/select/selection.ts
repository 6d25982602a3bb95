import type { Element } from '../../page/dom.js';

/** Why something inside the selection is not content. `excluded` is the user's own choice. */
export type Furniture =
  'menu' | 'banner' | 'footer' | 'sidebar' | 'share' | 'comments' | 'related' | 'form' | 'boilerplate' | 'excluded';

export interface Selection {
  /** The content, in source order. Only under `raw` can one root lie inside another. */
  roots: Element[];
  /** What to leave out of the roots. Under `raw`, only the user's exclusions. */
  leftOut: Map<Element, Furniture>;
  /** How the choice was made, such as `selector: article`, `generator: Sphinx`, `landmark: main` or `density: div.post`. */
  selectedBy: string;
  /** The page lists other pages (a blog's index, a category, a table of contents), so it is not judged as prose. */
  isListing: boolean;
  /** The site generator, when it is recognised, whichever way the content was chosen. */
  generator?: string;
}

export interface SelectOptions {
  /** `auto`, or a CSS selector. */
  select: string;
  exclude: string[];
  raw: boolean;
  /** `false` switches the table of generators off, to measure the general method alone. */
  generators?: boolean;
}
