import { shorten } from '../common/text.js';
import type { Chunk } from '../ingest/chunks.js';
import type { Element } from '../page/dom.js';
import type { Page } from '../page/page.js';

/** A chunk's number and heading, such as `2 (Pricing)`. */
export function chunkName({ index, headings }: Chunk): string {
  const heading = headings.at(-1);
  return heading ? `${index} (${shorten(heading, 40)})` : String(index);
}

/** An element's start tag as the page has it. */
export const startTagOf = ({ source, kind }: Page, { name, start, startTagEnd }: Element): string =>
  kind !== 'draft' && startTagEnd > start
    ? shorten(source.slice(start, startTagEnd).replace(/\s+/g, ' '), 120)
    : `<${name}>`;
