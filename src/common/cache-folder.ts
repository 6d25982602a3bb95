import { hash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const FOLDER = '.lint-site-cache';
const DIGEST_LENGTH = 40;

/** It detects changes and damage, and guards no secret. */
export const digestOf = (data: string | Uint8Array): string => hash('sha1', data, 'hex');

/**
 * One file an entry, which starts with the digest of the rest. An entry that is damaged, or that another run is
 * writing, does not match its digest and counts as absent.
 */
export class CacheFolder {
  private readonly root = resolve(FOLDER);
  private exists = false;

  read(name: string): Buffer | undefined {
    try {
      const entry = readFileSync(join(this.root, digestOf(name)));
      const data = entry.subarray(DIGEST_LENGTH);
      return entry.toString('latin1', 0, DIGEST_LENGTH) === digestOf(data) ? data : undefined;
    } catch {
      return undefined;
    }
  }

  write(name: string, data: Buffer): void {
    try {
      if (!this.exists) {
        // Entries hold the text of pages, which may be private.
        mkdirSync(this.root, { recursive: true, mode: 0o700 });
        writeFileSync(join(this.root, '.gitignore'), '*\n');
        this.exists = true;
      }
      writeFileSync(join(this.root, digestOf(name)), Buffer.concat([Buffer.from(digestOf(data)), data]));
    } catch {
      // On a full or read-only disk the next run does the work again, and its result is the same.
    }
  }
}
