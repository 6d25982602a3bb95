import { statSync } from 'node:fs';
import * as z from 'zod';
import { UsageError } from '../../common/errors.js';
import { readTextFile } from '../../common/files.js';
import { groupBy } from '../../common/group.js';
import type { RunRecord } from '../chunks/run-record.js';
import type { Snapshot } from './snapshot.js';

const REMEDY = 'Write an export with: lint-site chunks TARGET --format jsonl --output FILE';

const urls = z.array(z.string());
const recordSchema = z.object({
  missed: z.number(),
  isCrawl: z.boolean(),
  unread: urls,
  avoided: urls,
  empty: urls,
  dangling: urls,
}) satisfies z.ZodType<RunRecord>;

const chunkSchema = z.looseObject({
  // An upsert has all of a chunk's fields, but a file of them is not the whole site.
  op: z.never().optional(),
  run: recordSchema.optional(),
  id: z.string(),
  url: z.string(),
  index: z.number(),
  text: z.string(),
  headings: z.array(z.string()),
  citation: z.string(),
  anchors: z.array(z.string()).default([]),
  tokens: z.number().optional(),
  metadata: z.record(z.string(), z.string()).default({}),
  images: z.array(z.object({ src: z.string(), alt: z.string() })).default([]),
  isPartial: z.literal(true).optional(),
});

export const isExport = (target: string): boolean =>
  /\.(?:jsonl?|ndjson)$/i.test(target) &&
  !/^https?:/i.test(target) &&
  !statSync(target, { throwIfNoEntry: false })?.isDirectory();

function parseChunk(line: string, place: string): z.infer<typeof chunkSchema> {
  try {
    return chunkSchema.parse(JSON.parse(line));
  } catch (error) {
    const field = error instanceof z.ZodError ? error.issues[0]?.path[0] : undefined;
    if (field === 'op')
      throw new UsageError(`${place} is an operation from a diff, not a chunk of an export. ${REMEDY}`, {
        cause: error,
      });
    const cause = field ? `is not a chunk: "${String(field)}" is missing or wrong` : 'is not a JSON object';
    throw new UsageError(`${place} ${cause}. ${REMEDY}`, { cause: error });
  }
}

/** Reads what `chunks --format jsonl` wrote. */
export function readExport(file: string): Snapshot {
  const lines = readTextFile(file, file, REMEDY)
    .split(/\r\n?|\n/)
    .flatMap((line, index) => (line.trim() ? parseChunk(line, `Line ${index + 1} of ${file}`) : []));
  const chunks = lines.map(({ run: _run, ...chunk }) => chunk);
  if (chunks.length === 0) throw new UsageError(`${file} holds no chunks. ${REMEDY}`);
  const pages = [...groupBy(chunks, ({ url }) => url)].map(([url, own]) => ({
    url,
    chunks: own.toSorted((a, b) => a.index - b.index),
    anchors: own.flatMap(({ anchors }) => anchors),
  }));
  // Exports may have been sorted, or joined.
  const runs = lines.flatMap(({ run }) => run ?? []);
  const isComplete = !chunks.some(({ isPartial }) => isPartial);
  return {
    kind: 'export',
    root: undefined,
    pages,
    passedOver: [],
    isCrawl: runs.some(({ isCrawl }) => isCrawl),
    unread: runs.flatMap(({ unread }) => unread),
    avoided: runs.flatMap(({ avoided }) => avoided),
    empty: runs.flatMap(({ empty }) => empty),
    dangling: runs.flatMap(({ dangling }) => dangling),
    missed: [],
    isComplete,
    isFailedExport: runs.length > 0 ? runs.some(({ missed }) => missed > 0) : !isComplete,
  };
}
