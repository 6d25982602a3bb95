import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lintSiteCli } from '../support/cli.js';
import { makeFolder } from '../support/folder.js';
import { paragraph, wholePage } from '../support/prose.js';

const page = (title, rest = '') => wholePage(`<h1>${title}</h1>${paragraph(title.length)}${rest}`, { title });
const SITE = {
  'site/index.html': page('Home'),
  'site/api/index.html': page(
    'API',
    `<p>See <a href="/">home</a> and <a href="gone.html">this</a>.</p><h2>Calls</h2>${paragraph(1)}`,
  ),
};

function project(files) {
  const cwd = makeFolder({ ...SITE, ...files });
  const run = (line) => lintSiteCli(line.split(' '), { cwd });
  return {
    cwd,
    run,
    report: async (line) => JSON.parse((await run(`${line} -f json`)).stdout),
    read: (file) => readFileSync(join(cwd, file), 'utf8'),
  };
}

test('a part of the configured target keeps its URLs, and so its overrides', async () => {
  const config = { target: 'site', overrides: [{ paths: '/api/**', rules: { 'anchor-missing': 'off' } }] };
  const { report } = project({ 'lint-site.config.json': JSON.stringify(config) });
  expect(await report('site/api/index.html')).toMatchObject({ pages: [{ url: '/api/index.html' }], findings: [] });
  expect((await report('site/api')).findings).toMatchObject([{ message: expect.stringContaining('/api/gone.html') }]);
  expect((await report('site/api --base-url https://example.com/api/')).pages).toMatchObject([
    { url: 'https://example.com/api/index.html' },
  ]);
});

test('--ignore takes a path from the working folder too', async () => {
  expect((await project().report('site --ignore site/api/**')).skipped).toEqual([
    { url: '/api/index.html', reason: 'ignored' },
  ]);
});

test.each([
  'site -o site/index.html',
  'site --report html=site/index.html',
  'extract site/index.html -o site/index.html',
])('a page is not overwritten: %s', async (line) => {
  const { run, read } = project();
  expect(await run(line)).toMatchObject({ status: 2, stderr: expect.stringContaining('would be overwritten') });
  expect(read('site/index.html')).toBe(SITE['site/index.html']);
});

test('an output file gives its format, and replaces an earlier report', async () => {
  const { run, read } = project();
  await run('site -o site/report.html');
  expect((await run('site -o site/report.html --fail-on never')).status).toBe(0);
  expect(read('site/report.html')).toMatch(/^<!doctype html>/i);
  await run('site -o report.html -f json');
  expect(JSON.parse(read('report.html'))).toHaveProperty('summary');
});

test.each(['site -f json -o -', 'site --report json=-'])('- is standard output: %s', async (line) => {
  const { cwd, run } = project();
  expect(JSON.parse((await run(line)).stdout).summary.pages).toBe(2);
  expect(readdirSync(cwd)).toEqual(['site']);
});

test('a misspelt command is named', async () => {
  expect(await project().run('chunk site')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean "chunks"?'),
  });
});
