// Times every command and format, the library and the Action, on one page and on a large site.
// Usage: node bench/interfaces.js PAGE FOLDER [ROUNDS]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CLI } from '../test/support/cli.js';
import { compare, judge, measure, rounded } from './measure.js';

const [page, site, rounds = '1'] = process.argv.slice(2);
if (!page || !site) throw new Error('Name a page and a folder.');

const scratch = mkdtempSync(join(tmpdir(), 'lint-site-bench-'));
const built = (name) => join(dirname(CLI), name);
const MAX_TIMES_AUDIT = 3;
const FORMATS = ['json', 'html', 'markdown', 'csv', 'sarif', 'junit', 'github', 'gitlab'];
const SPLITTERS = ['llamaindex-ts', 'sentence', 'langchain-headers', 'langchain-recursive', 'tokens'];
const COMMANDS = [
  'lint',
  ...FORMATS.map((format) => `lint --format ${format}`),
  ...SPLITTERS.map((splitter) => `lint --splitter ${splitter}`),
  'lint --fix --dry-run',
  'chunks',
  'chunks --format jsonl',
  'chunks --format html',
  'extract',
  'extract --format jsonl',
  'extract --stats',
  'tables --format jsonl',
  'ask password',
];

function runsOn(target) {
  const library = `import { lintSite } from '${pathToFileURL(built('index.js'))}'; await lintSite(process.argv[1]);`;
  const env = {
    INPUT_TARGET: target,
    RUNNER_TEMP: scratch,
    GITHUB_OUTPUT: join(scratch, 'output'),
    GITHUB_STEP_SUMMARY: join(scratch, 'summary'),
  };
  return {
    ...Object.fromEntries(COMMANDS.map((command) => [command, [CLI, ...command.split(' '), target]])),
    diff: [CLI, 'diff', target, target],
    library: ['--input-type', 'module', '--eval', library, target],
    Action: () => measure([built('action.js')], { env }),
  };
}

try {
  const [small, large] = [await compare(runsOn(page), Number(rounds) * 3), await compare(runsOn(site), Number(rounds))];
  console.log(
    `An audit takes ${rounded(small.lint.seconds)} s for the page and ${rounded(large.lint.seconds)} s for the site.`,
  );
  const row = (name) => ({
    'page, times the audit': rounded(small[name].seconds / small.lint.seconds, 1),
    'site, times the audit': rounded(large[name].seconds / large.lint.seconds, 1),
    'site, CPU s': rounded(large[name].cpu, 1),
    'site, MB': rounded(large[name].megabytes, 0),
  });
  console.table(Object.fromEntries(Object.keys(small).map((name) => [name, row(name)])));
  for (const [input, results] of Object.entries({ page: small, site: large })) {
    const [[name, { seconds }]] = Object.entries(results).sort(([, a], [, b]) => b.seconds - a.seconds);
    judge(`times the audit’s time for the slowest on the ${input}, ${name}`, seconds / results.lint.seconds, {
      atMost: MAX_TIMES_AUDIT,
    });
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
