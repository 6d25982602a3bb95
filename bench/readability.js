// Times `extract` against Readability on linkedom, as whole processes, over one folder of pages.
// Usage: node bench/readability.js PAGES [ROUNDS], where `score-extraction.mjs --unpack` wrote PAGES.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { CLI } from '../test/support/cli.js';

const [folder, rounds = '3'] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder of unpacked pages.');

const extract = (format, ...flags) => [CLI, 'extract', folder, '--format', format, ...flags];
const COMMANDS = {
  'Readability on linkedom': [fileURLToPath(new URL('readability-extract.js', import.meta.url)), folder],
  'extract, text': extract('text'),
  'extract, text, one thread': extract('text', '--workers', '1'),
  'extract, jsonl': extract('jsonl'),
};

function secondsFor(args) {
  const start = performance.now();
  execFileSync(process.execPath, args, { stdio: ['ignore', 'ignore', 'pipe'] });
  return (performance.now() - start) / 1000;
}

// The commands take turns, so that a busy moment slows them alike.
const times = Array.from({ length: Number(rounds) }, () => Object.values(COMMANDS).map(secondsFor));
const median = (index) => times.map((round) => round[index]).sort((a, b) => a - b)[times.length >> 1];
const row = (seconds) => ({
  seconds: Number(seconds.toFixed(2)),
  'times as fast': Number((median(0) / seconds).toFixed(1)),
});
console.table(Object.fromEntries(Object.keys(COMMANDS).map((name, index) => [name, row(median(index))])));
