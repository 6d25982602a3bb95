import { SentenceSplitter } from '@llamaindex/core/node-parser';
import type { TokenCounter } from '../tokens.js';
import type { NodeCutter } from './llamaindex-ts.js';
import { Packer } from './packer.js';
import { budgetBesideMetadata } from './sentence.js';
import type { Budget } from './settings.js';
import { trimSpan, type Span } from './spans.js';

interface Part {
  text: string;
  tokens: number;
}

/** How far past its expected place a part is looked for, since the library drops some punctuation. */
const SLACK = 200;

/**
 * Runs the SentenceSplitter of @llamaindex/core. It gives no offsets, but it asks for the size of each part in order.
 * Packing the same parts again tells which of them are in which chunk, even in repeated text.
 */
export function sentenceTsCutter(budget: Budget, countTokens: TokenCounter): NodeCutter {
  const splitter = new SentenceSplitter({ chunkSize: budget.size, chunkOverlap: budget.overlap });
  return (text, metadata) => {
    const room = budgetBesideMetadata(budget, countTokens(metadata));
    const parts: Part[] = [];
    splitter.chunkSize = room.size;
    // This also keeps the library from counting with whichever tokenizer it finds installed.
    splitter.tokenSize = (part) => {
      // One character can be over a tiny size. The library would fail there.
      const tokens = part.length === 1 ? Math.min(countTokens(part), room.size) : countTokens(part);
      if (tokens > 0 && tokens <= room.size) parts.push({ text: part, tokens });
      return tokens;
    };
    const chunks = splitter.splitText(text);
    const ranges = rangesOfChunks(text, parts, room);
    return chunks.map((chunk, index) => ({ text: chunk, ...ranges[index]! }));
  };
}

function rangesOfChunks(text: string, parts: Part[], budget: Budget): Span[] {
  const places = placeParts(text, parts);
  const ranges: Span[] = [];
  const collect = ({ start, end }: Span) => {
    if (parts.slice(start, end).every((part) => part.text.trim() === '')) return;
    const range = trimSpan(text, { start: places[start]!.start, end: places[end - 1]!.end });
    ranges.push({ start: Math.max(range.start, ranges.at(-1)?.start ?? 0), end: range.end });
  };
  const packer = new Packer(budget, collect, { overflows: true });
  for (const [index, { tokens }] of parts.entries()) packer.add({ start: index, end: index + 1 }, tokens);
  packer.flush();
  return ranges;
}

/** Each part follows the last. One that the library garbled (it does so to some URLs) runs up to the next sound one. */
function placeParts(text: string, parts: Part[]): Span[] {
  let cursor = 0;
  let garbled: Span | undefined;
  let slack = SLACK;
  return parts.map(({ text: part }) => {
    const distance = text.slice(cursor, cursor + slack + part.length).indexOf(part);
    if (distance < 0) {
      slack += part.length;
      return (garbled ??= { start: cursor, end: text.length });
    }
    const start = cursor + distance;
    if (garbled) garbled.end = start;
    garbled = undefined;
    slack = SLACK;
    cursor = start + part.length;
    return { start, end: cursor };
  });
}
