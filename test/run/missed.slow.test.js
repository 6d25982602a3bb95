import { spawn } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lintSite } from '../../src/index.js';
import { article, links, range } from '../support/articles.js';
import { CLI, jsonLines, lintSiteCli } from '../support/cli.js';
import { makeFolder } from '../support/folder.js';
import { wholePage } from '../support/prose.js';
import { sitemapIndex, urlset } from '../support/read-site.js';
import { answer, redirect, serve } from '../support/server.js';

const pathOf = ({ url }) => new URL(url).pathname;
const NOINDEX = '<meta name="robots" content="noindex">';
const TOO_MANY = answer(429, { 'retry-after': '3600' });

describe('a sitemap that alone lists 30 of 32 pages', () => {
  async function site() {
    const pages = range(31).map((number) => [`/p${number}`, article(number, '<h2>No anchor</h2><p>Text.</p>')]);
    const server = await serve({ '/': article(0), ...Object.fromEntries(pages) });
    const { url, routes } = server;
    routes['/sitemap.xml'] = sitemapIndex(`${url}a.xml`, `${url}b.xml`);
    routes['/a.xml'] = urlset(url, `${url}p1`);
    routes['/b.xml'] = urlset(...range(30, 2).map((number) => `${url}p${number}`));
    return server;
  }

  test.each([
    ['503', answer(503)],
    ['403', answer(403)],
    ['404', answer(404)],
    ['429', TOO_MANY],
    ['text/html', answer(200, { 'content-type': 'text/html' }, article(99))],
    ['unclosed', urlset('http://127.0.0.1/').slice(0, 70)],
  ])('is missed (%s), and no baseline entry is dropped', async (detail, fault) => {
    const { url, routes } = await site();
    const baseline = join(makeFolder(), 'baseline.json');
    await lintSite(url, { baseline, updateBaseline: true });
    const recorded = JSON.parse(readFileSync(baseline, 'utf8')).pages;
    routes['/b.xml'] = fault;
    for (const target of [url, `${url}sitemap.xml`]) {
      const { summary, missed } = await lintSite(target, { baseline, updateBaseline: true, failOn: 'never' });
      expect(missed).toEqual([{ url: `${url}b.xml`, reason: 'unreadable', detail }]);
      expect(summary).toMatchObject({ pages: 2, passed: false });
    }
    expect(JSON.parse(readFileSync(baseline, 'utf8')).pages).toMatchObject(recorded);
  });

  test('fails an export, which keeps the earlier one, and a diff, which removes nothing', async () => {
    const { url, routes } = await site();
    const file = join(makeFolder(), 'chunks.jsonl');
    await lintSiteCli(['chunks', url, '-o', file]);
    const earlier = readFileSync(file, 'utf8');
    routes['/b.xml'] = answer(404);
    const said = expect.stringMatching(/missed.*b\.xml \(404\)/);
    expect(await lintSiteCli(['chunks', url, '-o', file])).toMatchObject({ status: 1, stderr: said });
    expect(readFileSync(file, 'utf8')).toBe(earlier);

    const { stdout, ...diff } = await lintSiteCli(['diff', file, url, '-f', 'json']);
    expect(diff).toMatchObject({ status: 1, stderr: said });
    expect(JSON.parse(stdout)).toMatchObject({ summary: { removed: 0, missed: 1 }, notCompared: { length: 31 } });
  });

  test('may be left out with --ignore', async () => {
    const { url, routes } = await site();
    routes['/b.xml'] = answer(403);
    expect((await lintSite(url, { ignore: ['b.xml'] })).summary.passed).toBe(true);
  });
});

test('a sitemap under the usual name is missed if it fails, unless every unknown address fails so', async () => {
  const { url, routes } = await serve({ '/': article(0), '/robots.txt': '', '/sitemap.xml': answer(403) });
  expect((await lintSite(url)).missed.map(pathOf)).toEqual(['/sitemap.xml']);
  routes['*'] = answer(403);
  expect((await lintSite(url)).missed).toEqual([]);
});

describe('redirects', () => {
  const inner = ['/a', '/b', '/c'];
  async function missedWith(routesFor, count = 0) {
    const other = await serve();
    const real = range(count).map((number) => [`/p${number}`, article(number)]);
    const routes = { ...Object.fromEntries(real), ...routesFor(other.url) };
    const { url } = await serve({
      '/': article(0, links(...Object.keys(routes).filter((path) => path !== '*'))),
      '/?expired=1': article(0),
      '/?notice=1': article(0, '<p>Your session has expired.</p>'),
      '/maintenance': article(90, '', NOINDEX),
      '/closed': article(91),
      ...routes,
    });
    const { missed, summary } = await lintSite(url, { failOn: 'never' });
    expect(summary.passed).toBe(missed.length === 0);
    expect(other.requests).toEqual([]);
    return missed.map(pathOf);
  }
  const all = (routeFor) => (other) => Object.fromEntries(inner.map((path) => [path, routeFor(other, path)]));

  describe.each([
    ['a sign-on host', (other) => `${other}start`],
    ['a sign-on host, with the way back', (other, path) => `${other}start?back=${encodeURIComponent(path)}`],
    ['the home page, under a query', () => '/?expired=1'],
    ['the home page, with a notice', () => '/?notice=1'],
    ['a noindex page', () => '/maintenance'],
  ])('to %s', (_, to) => {
    test.each([
      [302, 0],
      [301, 0],
      [302, 5],
    ])('miss their pages, with status %i and %i others read', async (status, count) => {
      expect(
        await missedWith(
          all((...place) => redirect(to(...place), status)),
          count,
        ),
      ).toEqual(inner);
    });
  });

  test.each([
    ['a page that nothing links to', () => redirect('/closed', 307)],
    [
      'another host, by a meta refresh',
      (other) => wholePage('', { head: `<meta http-equiv="refresh" content="0;url=${other}">` }),
    ],
  ])('of every inner page to %s miss them', async (_, routeFor) => {
    expect(await missedWith(all(routeFor))).toEqual(inner);
  });

  test.each([
    ['short links', all((other, path) => redirect(`${other}watch?v=${path.slice(1)}`))],
    ['pages that moved to another host', all((other, path) => redirect(other + path.slice(1), 301))],
    ['pages that were merged', all(() => redirect('/p1'))],
    ['pages that were retired', all(() => redirect('/', 301))],
    ['dead links that go home', () => ({ ...all(() => redirect('/'))(), '/robots.txt': '', '*': redirect('/') })],
  ])('miss nothing for %s', async (_, routesFor) => {
    expect(await missedWith(routesFor, 5)).toEqual([]);
  });

  test('of the start to a maintenance page miss it, but not those to a preview’s first page', async () => {
    const { url, routes } = await serve({ '/': redirect('/en/'), '/en/': article(0, '', NOINDEX) });
    expect((await lintSite(url)).missed.map(pathOf)).toEqual(['/']);
    Object.assign(routes, {
      '/en/': article(0, links('/a'), NOINDEX),
      '/a': redirect('/b'),
      '/b': article(1, '', NOINDEX),
    });
    expect((await lintSite(url)).summary).toMatchObject({ pages: 2, missed: 0 });
  });
});

test('a route that answers with the home page is not called a 404, and a site of them does not pass', async () => {
  const home = article(0, links('/a', '/b', '/c'));
  const { url, routes } = await serve({ '*': answer(200, { 'content-type': 'text/html' }, home), '/a': article(1) });
  expect((await lintSite(url)).skipReasons).toEqual({ 'soft-404': expect.stringContaining('answers 200') });
  delete routes['/a'];
  expect((await lintSite(url)).missed.map(pathOf)).toEqual(['/a', '/b', '/c']);
});

test('the default cap is no pass, but a sample may be', async () => {
  const paths = range(1100).map((number) => `/p${1000 + number}`);
  const pages = paths.map((path, index) => [path, index < 1050 ? `<h1>Kettle ${index}</h1>` : wholePage('')]);
  const { url } = await serve({ '/': article(0, links(...paths)), ...Object.fromEntries(pages) });
  const { status, stdout } = await lintSiteCli([url, '--fail-on', 'never']);
  expect(status).toBe(1);
  expect(stdout.replace(/\s+/g, ' ')).toMatch(/101 addresses were missed.*--max-pages.*p2000.* and 98 more/);
  expect((await lintSite(url, { maxPages: 10, failOn: 'never' })).summary).toMatchObject({
    partial: true,
    passed: true,
  });
});

test('robots.txt on another origin is reported as not checked', async () => {
  const other = await serve();
  const { url } = await serve({ '/': article(0), '/robots.txt': redirect(`${other.url}robots.txt`) });
  const { aiCrawlers, notes, findings } = await lintSite(url);
  expect(aiCrawlers).toEqual([]);
  expect(notes).toContainEqual(expect.stringContaining('robots.txt was not checked'));
  expect(findings).toContainEqual(expect.objectContaining({ rule: 'robots-ai', messageId: 'notChecked' }));
  expect(other.requests).toEqual([]);
});

describe('Ctrl-C', () => {
  /** It comes when the server is asked for a path, which it never answers. */
  async function interrupted(path, argsFor) {
    const { url } = await serve({ '/': article(0, links('/a')), '/a': article(1), [path]: () => child.kill('SIGINT') });
    const child = spawn(process.execPath, [CLI, ...argsFor(url)]);
    let stdout = '';
    child.stdout.on('data', (text) => (stdout += text));
    return { status: await new Promise((resolve) => child.on('close', resolve)), stdout };
  }

  test.each(['/a', '/sitemap.xml'])('while %s is read fails a JSON audit', async (path) => {
    const { status, stdout } = await interrupted(path, (url) => [url, '-f', 'json']);
    expect(status).toBe(130);
    expect(JSON.parse(stdout).summary).toMatchObject({ passed: false, partial: true, interrupted: true });
  });

  test('leaves an earlier export', async () => {
    const file = join(makeFolder({ 'chunks.jsonl': 'earlier' }), 'chunks.jsonl');
    expect((await interrupted('/a', (url) => ['chunks', url, '-o', file])).status).toBe(130);
    expect(readFileSync(file, 'utf8')).toBe('earlier');
  });
});

describe('an earlier export survives', () => {
  const expectEarlier = (folder) => {
    expect(readFileSync(join(folder, 'out/chunks.jsonl'), 'utf8')).toBe('earlier');
    expect(readdirSync(join(folder, 'out'))).toEqual(['chunks.jsonl']);
  };

  test.each(['chunks', 'extract', 'tables'])('%s on a site that only scripts build', async (command) => {
    const cwd = makeFolder({ 'site/index.html': wholePage('<div id="app"></div>'), 'out/chunks.jsonl': 'earlier' });
    expect(await lintSiteCli([command, 'site', '-o', 'out/chunks.jsonl'], { cwd })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/Came out empty: \/index\.html[^]*--render[^]*left as it was/),
    });
    expectEarlier(cwd);
  });

  test.skipIf(process.platform === 'win32')('a write that fails part of the way', async () => {
    const pages = range(20).map((number) => [`site/${number}.html`, article(number)]);
    const cwd = makeFolder({ ...Object.fromEntries(pages), 'out/chunks.jsonl': 'earlier' });
    const command = [process.execPath, CLI, 'chunks', 'site', '-o', 'out/chunks.jsonl'];
    const child = spawn('sh', ['-c', 'ulimit -f 8; exec "$@"', 'sh', ...command], { cwd });
    expect(await new Promise((resolve) => child.on('close', resolve))).toBe(2);
    expectEarlier(cwd);
  });
});

test('an export that missed a page still gives the others, where it replaces nothing', async () => {
  const { url } = await serve({ '/': article(0, links('/a')), '/a': answer(403) });
  const file = join(makeFolder(), 'chunks.jsonl');
  expect((await lintSiteCli(['chunks', url, '-o', file])).status).toBe(1);
  expect(jsonLines(readFileSync(file, 'utf8'))).toMatchObject([{ url }]);
});

test('questions whose page was deleted are misses', async () => {
  const cwd = makeFolder({ 'site/a.html': article(1) });
  writeFileSync(join(cwd, 'q.csv'), 'query,targets\nkettle,a.html\nlid,b.html\nbase,b.html#base\n');
  const { status, stdout } = await lintSiteCli('ask --questions q.csv site --min-hit-at-5 100% -f json'.split(' '), {
    cwd,
  });
  expect(status).toBe(1);
  expect(JSON.parse(stdout).results.map(({ miss }) => miss?.reason)).toEqual([undefined, 'missing', 'missing']);
});
