import { most, sum } from '../../common/group.js';
import { rememberLast } from '../../common/remember.js';
import type { Image } from '../../ingest/chunks.js';
import type { IngestedPage } from '../../ingest/ingest.js';
import type { Span } from '../../ingest/markdown/source-map.js';
import { linkedLengthOf, linksIn, wordsOf } from '../../ingest/reduce/tree.js';
import { anchorNameOf, keyword } from '../../page/dom.js';
import { platformOf } from '../../platforms/recognise.js';
import { isPrice } from '../../semantics/products.js';
import { explainedIn } from './asked-about.js';
import { lengthOf } from './measures.js';
import { isListingOfCode } from './preformatted.js';

/** Names that only reference generators give, to their lists of symbols, uses and sources. */
const LIST_PAGE =
  /\/(?:_modules|src-html|xref|class-use)\/|\/(?:package-(?:use|tree)|overview-tree|deprecated-list|constant-values|serialized-form|api-index[\w-]*|help-doc)\.html?$/;
const SOURCE_FILE = /^\S+\.(?!txt|md)[a-z]{1,4}$/;
const ENTRY_TAGS = new Set(['li', 'dt', 'dd', 'tr']);
const MIN_ENTRIES = 12;
/** An entry is a link and a few words. */
const MAX_ENTRY = 100;
const MIN_SOURCE_LENGTH = 2000;
const MAX_TITLE_LENGTH = 200;
const MIN_LISTED = 0.6;

/** Of a reference that only declares its symbols. */
const SYMBOLS = { minLinked: 0.2, maxExplained: 0.15 };

/** Whether it is names, signatures and cross-references, with hardly a sentence about them. */
function declaresSymbols(blocks: Span[], length: number): boolean {
  let explained = 0;
  return (
    sum(blocks, ({ origin }) => linkedLengthOf(origin)) > length * SYMBOLS.minLinked &&
    blocks.every((block) => (explained += explainedIn(block)) <= length * SYMBOLS.maxExplained) &&
    sum(blocks, ({ origin }) => linksIn(origin).length) >= MIN_ENTRIES / 2
  );
}

/** A row whose first cell leads to the full entry, further on in the page. */
function summarisesEntry({ origin }: Span): boolean {
  const [link] = origin.tagName === 'tr' && origin.children[0] ? linksIn(origin.children[0]) : [];
  return link !== undefined && keyword(link.source, 'href').startsWith('#');
}

const NUMBER_OR_HANDLE = /^(?:[#!]\d+|@\S+|[\da-f]{7,})$/;

/** A changelog's entry has a link too, but only to a pull request, a commit or its author. */
const leadsToEntry = ({ origin }: Span): boolean =>
  linksIn(origin).some((link) => !NUMBER_OR_HANDLE.test(wordsOf(link)));

/** Whether a stretch of the content is mostly links, each with a few words. */
export function isIndex(page: IngestedPage, blocks: Span[], length: number): boolean {
  if (blocks.length < MIN_ENTRIES) return false;
  if (declaresSymbols(blocks, length)) return true;
  const entries = blocks.filter(
    (block) =>
      (ENTRY_TAGS.has(block.origin.source.name) || block.origin.tagName === 'tr') &&
      (lengthOf(page, block) < MAX_ENTRY ? leadsToEntry(block) : summarisesEntry(block)),
  );
  return entries.length >= MIN_ENTRIES && sum(entries, (block) => lengthOf(page, block)) > length * MIN_LISTED;
}

/** Links with so many pictures or prices are a shop's or a blog's cards, which people do ask about. */
export const areCards = (images: Image[], blocks: Span[]): boolean =>
  images.length >= MIN_ENTRIES / 2 || most(blocks.slice(0, MIN_ENTRIES * 2), ({ origin }) => isPrice(wordsOf(origin)));

const LINE_ANCHOR = /^(?:l|t|n|lc|line)[-_.]?\d+$/i;
const NUMBERED_LINE = /^\W{0,2}\d+\b/;
const MIN_SOURCE_LINES = 30;
/** On average. */
const MAX_SOURCE_LINE = 70;

/** A source file with no `pre`: nearly each line has an anchor, or the page is named as a file and its lines are numbered. */
function isNumberedSource({ dom, markdown, headings, length }: IngestedPage): boolean {
  const anchored =
    dom.anchors.length < MIN_SOURCE_LINES ? [] : dom.anchors.filter((one) => LINE_ANCHOR.test(anchorNameOf(one)));
  if (anchored.length >= MIN_SOURCE_LINES && anchored.length * MAX_SOURCE_LINE > length && headings.length <= 2)
    return true;
  const lines = SOURCE_FILE.test(headings[0]?.text ?? '') ? markdown.text.split(/\n+/) : [];
  return lines.length >= MIN_SOURCE_LINES && most(lines, (line) => NUMBERED_LINE.test(line));
}

function findOut(page: IngestedPage): boolean {
  const { kind, url, markdown, selection, images, length } = page;
  if (kind !== 'document') return false;
  if (LIST_PAGE.test(url) || platformOf(page)?.listPages?.test(url) || isNumberedSource(page)) return true;
  if ((selection.isListing || isIndex(page, markdown.blocks, length)) && !areCards(images, markdown.blocks))
    return true;
  const minLength = markdown.blocks.length === 1 ? 0 : Math.max(MIN_SOURCE_LENGTH, length - MAX_TITLE_LENGTH);
  const listing = markdown.blocks.find(({ origin, start, end }) => origin.tagName === 'pre' && end - start > minLength);
  return listing !== undefined && (isListingOfCode(listing) || SOURCE_FILE.test(page.headings[0]?.text ?? ''));
}

/** A source listing, an index of symbols, a table of contents: no page that a person would ask about. */
export const isGeneratedList = rememberLast(findOut);
