export const SPLITTER_NAMES = [
  'llamaindex',
  'llamaindex-ts',
  'sentence',
  'langchain-headers',
  'langchain-recursive',
  'tokens',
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
}

export type Splitter = (markdown: string) => Piece[];
