import { rememberLast } from '../common/remember.js';
import type { Chunk } from '../ingest/chunks.js';
import { EMBEDDING_LIMIT, estimateTokens } from '../ingest/tokens.js';

/** How much of its worth the content that a finding harms loses. The finding's level and the score follow from it. */
export const LOSS = {
  /** It departs from a recommendation, with no harm that we can show. */
  none: 0,
  /** The content is found and read whole, but named or cited worse. */
  slight: 0.02,
  some: 0.1,
  much: 0.3,
  /** From here on, content is lost or corrupted. */
  grave: 0.5,
  all: 1,
} as const;

export const lossIf = (isHarmful: unknown, loss: number): number => (isHarmful ? loss : LOSS.none);

/** In characters. `docs/measurements.md` finds no harm below the first. The second is 8,192 tokens of English, all that an embedding model reads. */
export const CHUNK_LENGTH = { harmless: 8000, readable: 37_000 };

/** In the Latin script, even numbers and addresses seldom take more than a token for two characters. */
const mayHaveManyTokens = ({ text }: Chunk): boolean =>
  text.length > EMBEDDING_LIMIT * 2 || (text.length > EMBEDDING_LIMIT && /[^\0-\u036F\u2000-\u2BFF]/.test(text));

/** How many times a chunk would fill an embedding model's input, which its link and image addresses go into too. */
const inputsFilledBy = rememberLast((chunk: Chunk): number =>
  Math.max(
    chunk.length / CHUNK_LENGTH.readable,
    mayHaveManyTokens(chunk) ? estimateTokens(chunk.text) / EMBEDDING_LIMIT : 0,
  ),
);

/** Whether an embedding model stops before the chunk's end. */
export const overflows = (chunk: Chunk): boolean => inputsFilledBy(chunk) > 1;

/** What a chunk loses by its length: little at first, and past what a model reads, all that it doesn't read. */
export function lossBySize(chunk: Chunk): number {
  const { harmless, readable } = CHUNK_LENGTH;
  const { length } = chunk;
  if (overflows(chunk)) return LOSS.all - LOSS.grave / inputsFilledBy(chunk);
  return length < harmless
    ? LOSS.none
    : LOSS.some + ((LOSS.grave - LOSS.some) * (length - harmless)) / (readable + 1 - harmless);
}
