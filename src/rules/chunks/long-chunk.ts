// Whether a long chunk does harm, and what would shorten it.
import { largest, sum } from '../../common/group.js';
import { shorten } from '../../common/text.js';
import type { Args } from '../../common/wording.js';
import type { Chunk } from '../../ingest/chunks.js';
import type { IngestedPage } from '../../ingest/ingest.js';
import type { Span } from '../../ingest/markdown/source-map.js';
import { linkedLengthOf, wordsOf } from '../../ingest/reduce/tree.js';
import { closest } from '../../page/dom.js';
import { areCards, isIndex } from '../facts/generated-list.js';
import { lengthOf } from '../facts/measures.js';
import { isListingOfCode, isPreformattedProse } from '../facts/preformatted.js';
import { CHUNK_LENGTH, overflows } from '../harm.js';

const MIN_OPENER = 100;
const CARRIES_ON =
  /^(?:[^\p{Lu}\p{Lo}*`]|(?:This|That|These|Those|It|They|However|But|And|Also|Then|Thus|So|Here|Note|Otherwise|For example|Cela|Mais|Ainsi)\b)/u;
const MIN_TERMS = 4;
const MIN_ITEMS = 12;
/** Up to this length, running text may well be one explanation. */
const MAX_EXPLANATION = 16_000;
/** And up to this one, a list's entries are as often variants of one thing. */
const MAX_LIST = 10_000;
const MAX_LOOK_UP_ENTRY = 120;
const MIN_LOOK_UP_SHARE = 0.6;
/** In a gallery or a grid of products. */
const MAX_TEXT_PER_PICTURE = 300;

/** A paragraph that could open a section: a few sentences of its own, near the middle, that don't carry on from the last. */
function splitPoint(page: IngestedPage, { blocks, start, end }: Chunk): string | undefined {
  const { text } = page.markdown;
  const margin = (end - start) / 5;
  const openers = blocks.filter(({ origin, start: from, end: to }, index) => {
    if (origin.tagName !== 'p' || origin.properties.affix || text[from - 1] !== '\n') return false;
    if (
      from < start + margin ||
      from > end - margin ||
      to - from < MIN_OPENER ||
      CARRIES_ON.test(text.slice(from, from + 20))
    )
      return false;
    const before = blocks[index - 1]!;
    // A line that ends in a colon introduces it, and a line in bold is its title.
    return (
      !/(?::|\*\*)$/.test(text.slice(before.end - 2, before.end)) &&
      !closest(origin.source, ({ name }) => name === 'dd' || name === 'li') &&
      lengthOf(page, { start: from, end: to }) > MIN_OPENER
    );
  });
  return openers.length > 0
    ? shorten(wordsOf(largest(openers, (block) => -Math.abs(block.start - (start + end) / 2)).origin), 40)
    : undefined;
}

/** The block that is most of a chunk. */
const mainBlockOf = ({ blocks, start, end }: Chunk): Span | undefined =>
  blocks.find((block) => block.end - block.start > (end - start) * 0.6);

function isMostlyCode(chunk: Chunk): boolean {
  const block = mainBlockOf(chunk);
  return block !== undefined && isListingOfCode(block);
}

/** One table or list of short entries, such as codes and their names, is one subject however long it is. */
function isLookUp(page: IngestedPage, { length }: Chunk, items: Span[]): boolean {
  const short = items.filter((item) => item.origin.source.name !== 'dt' && lengthOf(page, item) < MAX_LOOK_UP_ENTRY);
  return sum(short, (item) => lengthOf(page, item)) > length * MIN_LOOK_UP_SHARE;
}

/** Whether a long chunk holds things that readers ask about one by one, rather than one explanation, one listing or an index. */
export function mixesSubjects(page: IngestedPage, chunk: Chunk): boolean {
  const { length, blocks } = chunk;
  if (overflows(chunk)) return areCards(chunk.images, blocks) || !isIndex(page, blocks, length);
  if (length < CHUNK_LENGTH.harmless || isIndex(page, blocks, length)) return false;
  const isGallery = chunk.images.length * MAX_TEXT_PER_PICTURE > length;
  if (page.selection.isThread || page.selection.isListing || isGallery || isMostlyCode(chunk)) return false;
  const items = blocks.filter(
    ({ origin: { source } }) => /^(?:dt|tr|li)$/.test(source.name) || source.parent?.name === 'li',
  );
  return (
    !isLookUp(page, chunk, items) && (length > MAX_EXPLANATION || (items.length >= MIN_ITEMS && length > MAX_LIST))
  );
}

/** Why a chunk is so long decides what would shorten it. */
export function cureOf(
  page: IngestedPage,
  chunk: Chunk,
): [messageId: 'large' | 'terms' | 'solid' | 'deep' | 'plain', args: Args] {
  const main = mainBlockOf(chunk);
  if (main && isPreformattedProse(main)) return ['plain', {}];
  const { maxHeadingLevel, splitter } = page.pipeline;
  if ((chunk.heading?.level ?? 1) >= Math.min(maxHeadingLevel, splitter.headingLevels || 6)) return ['deep', {}];
  // A contents list may be a `dl` too.
  const terms = chunk.blocks.filter(
    ({ origin }) => origin.source.name === 'dt' && linkedLengthOf(origin) < wordsOf(origin).length,
  );
  // Under headings that the splitter doesn't see, terms are only each entry's labels.
  const hasEntries = chunk.blocks.filter(({ origin }) => /^h\d$/.test(origin.tagName)).length > MIN_TERMS;
  if (!hasEntries && terms.length >= MIN_TERMS && terms.at(-1)!.start - terms[0]!.start > (chunk.end - chunk.start) / 2)
    return ['terms', { count: terms.length, words: shorten(wordsOf(terms[0]!.origin), 40) }];
  const words = isMostlyCode(chunk) ? undefined : splitPoint(page, chunk);
  return words ? ['large', { words }] : ['solid', {}];
}
