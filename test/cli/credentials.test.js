import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { chunkPage } from '../../src/index.js';
import { lintSiteCli } from '../support/cli.js';
import { makeFolder } from '../support/folder.js';
import { paragraph, wholePage } from '../support/prose.js';
import { serve } from '../support/server.js';

const PAGE = wholePage(`<h1>Kettles</h1>${paragraph(0)}`);
const FILES = { 'site/index.html': PAGE, 'broken.json': '{"headers":{"Authorization": SECRET}}' };

test.each([
  [0, 'site --base-url https://user:SECRET@example.com/ -f json'],
  [2, 'site --base-url https://user:SECRET/@example.com/'],
  [0, 'init site --base-url https://user:SECRET@example.com/'],
  [0, 'init http://user:SECRET@HOST/ --baseline'],
  [2, 'user:SECRET@HOST/'],
  [2, 'site --headers=X-Key:SECRET'],
  [2, 'site --config broken.json'],
  [2, 'diff site http://user:SECRET@HOST/ --ignore /'],
])('exits %i and writes no password anywhere: %s', async (status, line) => {
  const { origin } = await serve({ '/': PAGE });
  const cwd = makeFolder({ ...FILES, 'site/a.html': PAGE });
  const result = await lintSiteCli(line.replace('HOST', new URL(origin).host).split(' '), { cwd });
  const written = readdirSync(cwd).filter((name) => name.startsWith('lint-site'));
  expect(result.status).toBe(status);
  expect(
    [result.stdout, result.stderr, ...written.map((name) => readFileSync(join(cwd, name), 'utf8'))].join(),
  ).not.toContain('SECRET');
});

test('a citation holds no password, and keeps an @ in its path', async () => {
  const [{ citation }] = await chunkPage(PAGE, { url: 'https://user:SECRET@example.com/@shop/' });
  expect(citation).toBe('https://example.com/@shop/');
});
