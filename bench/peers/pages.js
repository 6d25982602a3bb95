import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';

/** The text of each page in the folders that the command line names. */
export function* pages() {
  for (const cwd of process.argv.slice(2)) {
    for (const file of globSync('**/*.html', { cwd, absolute: true })) yield readFileSync(file, 'utf8');
  }
}
