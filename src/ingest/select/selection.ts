import type { Element } from '../../page/dom.js';
import type { Boilerplate } from '../../platforms/platform.js';
import { discount, type Block } from '../../semantics/blocks.js';

/** The author's tags or roles said so, a class or an id did, or the block's shape and place suggest it. */
export type Evidence = 'declared' | 'named' | 'guessed';

/** Why a block is not content. `excluded` is the user's own choice. */
export interface Omission {
  kind: Boilerplate | 'contents' | 'copy' | 'excluded';
  evidence: Evidence;
  /** How likely it is to be content after all, where the model chose. */
  doubt?: number;
}

export type LeftOut = Map<Element, Omission>;

export interface Selection {
  /** The content, in source order. Only under `raw` can one root lie inside another. */
  roots: Element[];
  /** What is not content, in the roots or around them. Under `raw`, only the user's exclusions. */
  leftOut: LeftOut;
  /** How the choice was made, such as `selector: article`, `generator: Sphinx`, `landmark: main` or `density: div.post`. */
  selectedBy: string;
  /** The page lists other pages (a blog's index, a category, a table of contents), so it is not judged as prose. */
  isListing: boolean;
  isThread?: boolean;
  /** The page sells one thing. */
  isProduct?: boolean;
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

/** For a page that is only followed for its links, such as a redirect. */
export const NO_CONTENT: Selection = { roots: [], leftOut: new Map(), selectedBy: 'nothing', isListing: false };

export function leaveOut(block: Block, omission: Omission, leftOut: LeftOut): void {
  leftOut.set(block.element, omission);
  discount(block);
}
