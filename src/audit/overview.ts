import type { ChunkSize } from '../ingest/chunks.js';
import type { IngestedPage } from '../ingest/ingest.js';

/** A page at a glance. */
export interface PageOverview {
  chunks: { heading: string; level: number; length: number; size: ChunkSize }[];
}

export function overviewOf({ chunks }: IngestedPage): PageOverview {
  return {
    chunks: chunks.map(({ heading, length, size }) => ({
      heading: heading?.text ?? '',
      level: heading?.level ?? 0,
      length,
      size,
    })),
  };
}
