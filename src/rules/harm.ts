import { sum } from '../common/group.js';
import type { Chunk } from '../ingest/chunks.js';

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

/** In `cl100k_base`, a letter of these scripts takes as many tokens as so many characters of English. */
const COSTS: [letters: RegExp, cost: number][] = [
  [/\p{sc=Cyrillic}/gu, 2],
  [/[^\0-\u036F\p{sc=Cyrillic}\P{L}]/gu, 4.5],
];

/** The length of an English text with as many tokens. It is an estimate, since the vocabulary is slow to load. */
const lengthAsEnglish = ({ text, length, chars }: Chunk): number =>
  length < CHUNK_LENGTH.harmless || !/[^\0-\u036F\u2000-\u2BFF]/.test(text)
    ? length
    : Math.max(
        length,
        Math.min(length, chars) + sum(COSTS, ([letters, cost]) => (text.match(letters)?.length ?? 0) * (cost - 1)),
      );

/** Whether an embedding model stops before the chunk's end. */
export const overflows = (chunk: Chunk): boolean => lengthAsEnglish(chunk) > CHUNK_LENGTH.readable;

/** What a chunk loses by its length: little at first, and past what a model reads, all that it doesn't read. */
export function lossBySize(chunk: Chunk): number {
  const { harmless, readable } = CHUNK_LENGTH;
  const { length } = chunk;
  if (overflows(chunk)) return LOSS.all - (LOSS.grave * readable) / lengthAsEnglish(chunk);
  return length < harmless
    ? LOSS.none
    : LOSS.some + ((LOSS.grave - LOSS.some) * (length - harmless)) / (readable + 1 - harmless);
}
