import type { Span } from '../../ingest/markdown/source-map.js';
import { wordsOf } from '../../ingest/reduce/tree.js';

/** Six plain words in a row, on a line that is no comment. */
const LINE_OF_PROSE = /^[ \t]*[\p{L}(].*?(?:\p{Ll}+,? +){6}/u;
const MIN_LINES = 10;
const MIN_PROSE_LINES = 0.2;
const SAMPLE = { lines: 400, length: 200 };

/** Whether a `pre` holds a document, as a manual page or a README saved as HTML does. */
export function isPreformattedProse({ origin }: Span): boolean {
  if (origin.tagName !== 'pre' || origin.properties.language) return false;
  const lines = wordsOf(origin)
    .split(/\n+/, SAMPLE.lines)
    .map((line) => line.slice(0, SAMPLE.length));
  return (
    lines.length >= MIN_LINES &&
    lines.filter((line) => LINE_OF_PROSE.test(line)).length > lines.length * MIN_PROSE_LINES
  );
}

export const isListingOfCode = (block: Span): boolean => block.origin.tagName === 'pre' && !isPreformattedProse(block);
