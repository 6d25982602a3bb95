import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeHTML } from 'entities';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createProgram } from '../../../src/cli/program.js';
import { withoutCommands } from '../../../src/reporters/ci/workflow-commands.js';
import { commandsIn } from '../../support/action-runner.js';
import { CLI, jsonLines, lintSiteCli } from '../../support/cli.js';
import { makeFolder } from '../../support/folder.js';
import { paragraph, wholePage } from '../../support/prose.js';
import { OUTSIDE_JOB } from '../../support/repository.js';

const MARKERS = /^\s*::|##\[/m;
const TEXT = '::notice::from the page ##[notice]from the page';
const PAGE = wholePage(
  `<h1>${TEXT}</h1><p>${TEXT}</p><h4>${TEXT}</h4><pre>a\n   ${TEXT}\n\u00A0${TEXT}</pre>${paragraph(0)}
${TEXT}<table><tr><th>${TEXT}<th>Size<tr><td>${TEXT}<td>1<tr><td>b\n${TEXT}<td>2</table>`,
  { title: TEXT },
);
const FILES = { 'new/##[notice].html': PAGE, 'old/a.html': wholePage(`<h1>Kettles</h1>${paragraph(1)}`) };
const IN_JOB = { ...OUTSIDE_JOB, GITHUB_ACTIONS: 'true' };

const ARGUMENTS = { diff: ['old', 'new'], ask: ['page', 'new'], rules: [] };
const RUNS = createProgram().commands.flatMap((command) =>
  (command.options.find(({ long }) => long === '--format')?.argChoices ?? []).map((format) => [command.name(), format]),
);
const argumentsOf = (command, format) => [command, ...(ARGUMENTS[command] ?? ['new', '--verbose']), '--format', format];

test.each(RUNS)("%s --format %s issues no command of the page's", async (command, format) => {
  const cwd = makeFolder(FILES);
  const [job, plain] = await Promise.all(
    [IN_JOB, OUTSIDE_JOB].map((env) => lintSiteCli(argumentsOf(command, format), { cwd, env })),
  );
  expect(job.status, job.stderr).toBeLessThan(2);
  expect(job.stderr).not.toMatch(MARKERS);
  if (format === 'github') {
    expect(job.stdout).not.toContain('##[');
    expect(commandsIn(job.stdout).length).toBeGreaterThan(0);
    for (const { title } of commandsIn(job.stdout)) expect(title).toMatch(/\([\w-]+\)$/);
  } else expect(job.stdout).not.toMatch(MARKERS);

  if (['json', 'sarif', 'gitlab'].includes(format)) expect(JSON.parse(job.stdout)).toEqual(JSON.parse(plain.stdout));
  if (format === 'jsonl') expect(jsonLines(job.stdout)).toEqual(jsonLines(plain.stdout));
  if (format === 'junit') expect(decodeHTML(job.stdout)).toBe(decodeHTML(plain.stdout));
});

test('nor does a message on standard error', async () => {
  const { stderr } = await lintSiteCli([`missing\n${TEXT}`], { cwd: makeFolder(), env: IN_JOB });
  expect(stderr).toContain('from the page');
  expect(stderr).not.toMatch(MARKERS);
});

test('a file gets the exact text, by --output or by a redirection', async () => {
  const cwd = makeFolder(FILES);
  const args = ['tables', 'new', '--format', 'csv'];
  const { stdout } = await lintSiteCli(args, { cwd, env: OUTSIDE_JOB });
  expect(stdout).toContain(TEXT);
  await lintSiteCli([...args, '--output', 'named.csv'], { cwd, env: IN_JOB });
  const file = openSync(join(cwd, 'redirected.csv'), 'w');
  spawnSync(process.execPath, [CLI, ...args], {
    cwd,
    env: { ...process.env, ...IN_JOB },
    stdio: ['ignore', file, 'ignore'],
  });
  closeSync(file);
  for (const name of ['named.csv', 'redirected.csv']) expect(readFileSync(join(cwd, name), 'utf8')).toContain(TEXT);
});

test('no marker is left in any text, and JSON keeps its data, in a script too', () => {
  const pieces = fc.constantFrom(
    ':',
    '::',
    '#',
    '##',
    '[',
    ' ',
    '\n',
    '\r',
    '\u00A0',
    '\u2028',
    '\\',
    '<',
    '<script>',
    'a',
  );
  fc.assert(
    fc.property(fc.string({ unit: pieces, maxLength: 12 }), (text) => {
      const json = JSON.stringify({ text });
      expect(withoutCommands(text)).not.toMatch(MARKERS);
      expect(JSON.parse(withoutCommands(json))).toEqual({ text });
      expect(JSON.parse(withoutCommands(`<p><script>${json}</script>`).slice(11, -9))).toEqual({ text });
    }),
    { seed: 8, numRuns: 3000 },
  );
});
