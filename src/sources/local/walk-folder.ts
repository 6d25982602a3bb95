import { readdirSync, realpathSync, statSync, type Dirent } from 'node:fs';
import { join } from 'node:path';
import { codeOf, isInFolder } from '../../common/files.js';
import { compareText } from '../../common/text.js';
import { PLATFORMS } from '../../platforms/index.js';

export interface FoundFile {
  /** As the user would type it. */
  file: string;
  /** With symlinks resolved, so aliases share it. */
  real: string;
  /** A symlink below the root leads to it. */
  isAlias: boolean;
  /** Why it cannot be opened, such as `ENOENT` for a dangling link. */
  error?: string;
}

export interface Listing {
  files: FoundFile[];
  /** Folders that could not be listed. */
  closed: { file: string; error: string }[];
}

const NEVER_PUBLISHED = new Set(['node_modules', '.git', ...PLATFORMS.flatMap(({ ownFolder }) => ownFolder ?? [])]);

/** What `join` puts before a name. Called for each file, it would leave a string of many pieces in memory. */
const prefixOf = (folder: string): string => join(folder, '_').slice(0, -1);

/** Every file under a folder. Symlinks are followed, except back into a folder that holds them. */
export function walkFolder(root: string): Listing {
  const listing: Listing = { files: [], closed: [] };

  function enter(folder: FoundFile, ancestors: string[]): void {
    let entries: Dirent[];
    try {
      entries = readdirSync(folder.file, { withFileTypes: true });
    } catch (error) {
      listing.closed.push({ file: folder.file, error: codeOf(error) });
      return;
    }
    const [filePrefix, realPrefix] = [prefixOf(folder.file), prefixOf(folder.real)];
    for (const entry of entries.sort((a, b) => compareText(a.name, b.name))) {
      if (NEVER_PUBLISHED.has(entry.name)) continue;
      const found = { file: filePrefix + entry.name, real: realPrefix + entry.name, isAlias: folder.isAlias };
      let kind: Pick<Dirent, 'isFile' | 'isDirectory'> = entry;
      if (entry.isSymbolicLink()) {
        try {
          kind = statSync(found.file);
          Object.assign(found, { real: realpathSync.native(found.file), isAlias: true });
        } catch (error) {
          listing.files.push({ ...found, error: codeOf(error) });
          continue;
        }
      }
      if (kind.isFile()) listing.files.push(found);
      else if (kind.isDirectory() && !ancestors.some((ancestor) => isInFolder(ancestor, found.real))) {
        enter(found, [...ancestors, found.real]);
      }
    }
  }

  const real = realpathSync.native(root);
  enter({ file: root, real, isAlias: false }, [real]);
  return listing;
}
