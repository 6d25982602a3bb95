import { readFile } from 'node:fs/promises';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';

/** Reads a file that a person may have saved with a byte order mark, or as UTF-16. */
export async function readText(file: string): Promise<string> {
  const bytes = await readFile(file);
  return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8').decode(bytes);
}
