// Scores the text that `extract` gives for the WCXB sample, in all and on the third that tuning never looks at.
// Usage: node scripts/measure/extraction.js PAGES, a folder written by `score-extraction.mjs --unpack`.
import { execFileSync } from 'node:child_process';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CLI } from '../../test/support/cli.js';

const SCORER = fileURLToPath(new URL('../../../shared/tools/score-extraction.mjs', import.meta.url));

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder of unpacked pages.');

const node = (args, input) => execFileSync(process.execPath, args, { input, encoding: 'utf8', maxBuffer: Infinity });

const results = node([CLI, 'extract', folder, '--format', 'jsonl'])
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))
  .map(({ file, text }) => JSON.stringify({ id: basename(file, '.html'), text }));
const { pages, byType } = JSON.parse(node([SCORER, '-', '--json'], results.join('\n')));

function meansOf(group) {
  const mean = (key) => Number((group.reduce((sum, page) => sum + page[key], 0) / group.length).toFixed(3));
  return { pages: group.length, precision: mean('precision'), recall: mean('recall'), f1: mean('f1') };
}

console.table({
  ...Object.fromEntries(Object.keys(byType).map((type) => [type, meansOf(pages.filter((page) => page.type === type))])),
  'tuned on': meansOf(pages.filter((_, index) => index % 3 !== 2)),
  'held out': meansOf(pages.filter((_, index) => index % 3 === 2)),
  all: meansOf(pages),
});
