// Times `extract` against Readability on linkedom, as whole processes, over one folder of pages.
// Usage: node bench/readability.js PAGES [ROUNDS], where `score-extraction.mjs --unpack` wrote PAGES.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { CLI } from '../test/support/cli.js';
import { compare, judge, rounded } from './measure.js';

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

// Output is discarded, since reading it would take a core from the command.
const runs = Object.entries(COMMANDS).map(([name, args]) => [name, () => ({ seconds: secondsFor(args) })]);
const results = await compare(Object.fromEntries(runs), Number(rounds));
const [readability] = Object.values(results);
const row = ({ seconds }) => ({
  seconds: rounded(seconds),
  'times as fast': rounded(readability.seconds / seconds, 1),
});
console.table(Object.fromEntries(Object.entries(results).map(([name, result]) => [name, row(result)])));

judge('times as fast as Readability, for text', readability.seconds / results['extract, text'].seconds, { atLeast: 2 });
