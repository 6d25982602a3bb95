import { escapeText } from 'entities/escape';
import { shorten } from '../common/text.js';
import type { Chunk } from '../ingest/chunks.js';
import type { Heading } from '../ingest/outline.js';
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

/** An element written out for a before and an after, such as `<h2 id="care">Care</h2>`. */
export const markupOf = (tag: string, text: string): string =>
  `<${tag}>${escapeText(shorten(text))}</${tag.split(' ', 1)[0]}>`;

/** The change that gives a heading another tag. */
export const retag = ({ level, text }: Heading, tag: string): { before: string; after: string } => ({
  before: markupOf(`h${level}`, text),
  after: markupOf(tag, text),
});

/** The change that keeps a heading's look and removes its cut. */
export const demote = (heading: Heading): { before: string; after: string } =>
  retag(heading, `p class="h${heading.level}-like"`);
