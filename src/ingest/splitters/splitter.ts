import type { Range } from '../../page/ranges.js';
import type { Locator } from '../locator.js';
import type { Markdown } from '../markdown/source-map.js';
import type { Anchor, Heading } from '../outline.js';

export const SPLITTER_NAMES = [
  'llamaindex',
  'llamaindex-ts',
  'sentence',
  'langchain-headers',
  'langchain-recursive',
  'tokens',
  'sections',
] as const;
export type SplitterName = (typeof SPLITTER_NAMES)[number];

export interface SplitOptions {
  splitter: SplitterName;
  chunkSize?: number | undefined;
  chunkOverlap?: number | undefined;
}

/** One chunk as a splitter makes it. */
export interface Piece {
  text: string;
  /** The part of the Markdown that the text came from, in UTF-16 units. Starts never go backwards. */
  start: number;
  end: number;
  /** The splitter's own keys, such as `header_path`. */
  metadata: Record<string, string>;
  /** From a splitter that knows the page's structure. `key` names the chunk within its page, whatever is edited elsewhere. */
  place?: { headings: string[]; anchor: string | undefined; key: string } | undefined;
  /** Other parts of the Markdown that the text copies, such as a table's header. */
  repeated?: Range[] | undefined;
}

/** What a library's splitter never sees. */
export interface PageStructure {
  title: string | undefined;
  markdown: Markdown;
  locator: Locator;
  headings: Heading[];
  anchors: Anchor[];
}

export type Splitter = (markdown: string, page: PageStructure) => Piece[];
