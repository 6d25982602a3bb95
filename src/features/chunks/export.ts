import { pageKeyOf } from '../../address/identity.js';
import { resolveUrl, splitFragment } from '../../address/urls.js';
import { groupBy } from '../../common/group.js';
import { shortHash } from '../../common/hash.js';
import type { Chunk, ChunkSize } from '../../ingest/chunks.js';
import { chunkAt, type IngestedPage } from '../../ingest/ingest.js';
import { isStableName } from '../../ingest/outline.js';
import { loadTokenCounter } from '../../ingest/tokens.js';
import type { Page } from '../../page/page.js';
import { defineTask } from '../../run/task.js';
import { languageFinder } from './language.js';

export interface ExportedChunk {
  /** Stays the same when another section is edited. */
  id: string;
  url: string;
  file?: string | undefined;
  /** From 1. */
  index: number;
  text: string;
  /** The headings that it is under, its own last. */
  headings: string[];
  /** The page's address, in its canonical spelling, with the anchor that opens it at the chunk. */
  citation: string;
  /** Of the text, the headings and the metadata: it changes when the chunk needs embedding again. */
  hash: string;
  chars: number;
  length: number;
  /** Those that are not empty. */
  lines: number;
  /** In cl100k_base. Absent where they were not asked for. */
  tokens?: number | undefined;
  size: ChunkSize;
  images: { src: string; alt: string }[];
  /** The page's title, description, keywords, summary and language where it has them, and the splitter's own keys. */
  metadata: Record<string, string>;
  /** The lines of the page's source that it was made from. */
  source: { line: number; endLine: number };
  /** The anchors that lead into it. */
  anchors: string[];
  /** The export lacks some of the site's pages, so one that is not in it may still exist. */
  isPartial?: true | undefined;
}

export const citationOf = (url: string, anchor: string | undefined): string =>
  anchor
    ? `${url}#${anchor.replace(/[\0-\x20"%<>`()\x7F]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`)}`
    : url;

/** A canonical link that names another page may be wrong, and that page may lack the chunk's text or anchor. */
export function citedUrlOf({ url, base, meta }: Page): string {
  const named = new Set(meta.canonicals.map(({ value }) => value && resolveUrl(splitFragment(value)[0], base)));
  const [canonical] = named;
  return named.size === 1 && canonical && pageKeyOf(canonical) === pageKeyOf(url) ? canonical : url;
}

/**
 * A chunk is known by its heading's anchor, unless that is numbered and so may move. Failing that, by its heading;
 * where headings repeat, by the one above as well; and only then by its place. `sections` gives its own keys.
 */
function idsOf({ url, chunks }: IngestedPage): string[] {
  const page = url.replace(/^https?:\/\/([^/]*?)(?::\d+)?(?=\/)/, '$1');
  const sections = groupBy(
    chunks.filter(({ heading }) => heading),
    ({ headings }) => headings.at(-1),
  );
  const seen = new Map<string, number>();
  let anchor: string | undefined;
  return chunks.map(({ heading, headings, place }) => {
    if (heading)
      anchor =
        heading.anchor && !heading.anchor.isShadowed && isStableName(heading.anchor.name)
          ? `#${heading.anchor.name}`
          : undefined;
    const key =
      place?.key ?? anchor ?? headings.slice((sections.get(headings.at(-1))?.length ?? 1) > 1 ? -2 : -1).join('\n');
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return shortHash(`${page}\n${key}\n${seen.get(key)}`);
  });
}

function anchorsByChunk(page: IngestedPage): Map<Chunk | undefined, { name: string }[]> {
  const reachable = page.anchors.filter(({ isShadowed }) => !isShadowed);
  return groupBy(reachable, ({ element }) =>
    chunkAt(page, page.locator.blockFrom(element.start)?.start ?? page.markdown.text.length),
  );
}

function exportChunks(page: IngestedPage, countTokens: ((text: string) => number) | undefined): ExportedChunk[] {
  const { url, file, meta, lines } = page;
  const stated = {
    title: meta.title?.value,
    description: meta.description?.value,
    keywords: meta.keywords?.value,
    summary: meta.summary?.value || meta.named.get('summary')?.[0]?.value,
  };
  const ofPage = Object.fromEntries(Object.entries(stated).flatMap(([key, value]) => (value ? [[key, value]] : [])));
  const ids = idsOf(page);
  const anchors = anchorsByChunk(page);
  const cited = citedUrlOf(page);
  const languageOf = languageFinder(page);

  return page.chunks.map((chunk) => {
    const language = languageOf(chunk);
    const metadata = Object.assign({}, ofPage, language ? { language } : undefined, chunk.metadata);
    return {
      id: ids[chunk.index - 1]!,
      url,
      file,
      index: chunk.index,
      text: chunk.text,
      headings: chunk.headings,
      citation: citationOf(cited, chunk.anchor),
      hash: shortHash(JSON.stringify([chunk.text, chunk.headings, metadata])),
      chars: chunk.chars,
      length: chunk.length,
      lines: chunk.lines,
      tokens: countTokens?.(chunk.text),
      size: chunk.size,
      images: chunk.images.map(({ src, alt }) => ({ src, alt })),
      metadata,
      source: {
        line: lines.positionOf(chunk.blocks[0]?.origin.start ?? 0).line,
        endLine: lines.positionOf(Math.max(0, (chunk.blocks.at(-1)?.origin.end ?? 0) - 1)).line,
      },
      anchors: anchors.get(chunk)?.map(({ name }) => name) ?? [],
    };
  });
}

/** Counting tokens costs as much as all the rest. */
export const chunksTask = defineTask('chunks', async (_settings, { tokens }: { tokens: boolean }) => {
  const countTokens = tokens ? await loadTokenCounter() : undefined;
  return (page) => exportChunks(page, countTokens);
});
