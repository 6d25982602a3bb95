// Prints the text that Readability, on linkedom, finds in each page of a folder, as JSON lines.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readability } from '@mozilla/readability';
import { parseHTML } from 'linkedom';

const [folder] = process.argv.slice(2);
for (const name of readdirSync(folder).filter((file) => file.endsWith('.html'))) {
  const { document } = parseHTML(readFileSync(join(folder, name), 'utf8'));
  const text = document.documentElement ? new Readability(document).parse()?.textContent : undefined;
  console.log(JSON.stringify({ file: name, text: text ?? '' }));
}
