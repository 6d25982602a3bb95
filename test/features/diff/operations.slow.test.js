import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonLines, lintSiteCli } from '../../support/cli.js';
import { makeFolder } from '../../support/folder.js';
import { applied } from '../../support/index-entries.js';
import { paragraph, wholePage } from '../../support/prose.js';
import { answer, serve } from '../../support/server.js';

const linking = (name, ...links) =>
  wholePage(
    `<h1>${name}</h1>${paragraph(name.length)}${links.map((link) => `<p>See <a href="${link}">this</a>.</p>`).join('')}`,
  );
const exportOf = async (...args) => (await lintSiteCli(['chunks', ...args, '--format', 'jsonl'])).stdout;
const save = (text) => join(makeFolder({ 'chunks.jsonl': text }), 'chunks.jsonl');
const operate = (...args) => lintSiteCli(['diff', ...args, '--format', 'jsonl']);

test('writes the export’s own lines, and ids to delete', async () => {
  const sides = [{ 'a.html': linking('Old') }, { 'b.html': linking('New') }].map(makeFolder);
  const [[old], [current]] = (await Promise.all(sides.map((side) => exportOf(side)))).map(jsonLines);
  const { status, stdout, stderr } = await operate(...sides);
  expect(jsonLines(stdout)).toEqual([
    { op: 'delete', id: old.id },
    { op: 'upsert', ...current },
  ]);
  expect([status, stderr]).toEqual([0, `1 chunk to upsert (${current.tokens} tokens), 1 to delete.\n`]);
});

test('deletes nothing of a missed page or of those behind it, from a crawl or from its export', async () => {
  let isDown = false;
  const site = await serve({
    '/': (request, response) =>
      response.setHeader('content-type', 'text/html').end(linking(isDown ? 'Welcome' : 'Home', 'a.html')),
    '/a.html': (request, response) =>
      isDown
        ? answer(403)(request, response)
        : response.setHeader('content-type', 'text/html').end(linking('A', 'b.html')),
    '/b.html': linking('B'),
  });
  const old = await exportOf(site.url);
  isDown = true;
  for (const current of [site.url, save(await exportOf(site.url))]) {
    const { status, stdout, stderr } = await operate(save(old), current);
    const urls = [...applied(jsonLines(old), jsonLines(stdout)).values()].map(({ url }) => url.slice(site.url.length));
    expect([status, urls.toSorted()]).toEqual([1, ['', 'a.html', 'b.html']]);
    expect(stdout).toContain('Welcome');
    expect(stderr).toContain('2 pages were not read on the new side');
  }
});

/** The status and the pages whose chunks are deleted or replaced, for a site and for its export. */
async function outcomesOf(old, target, ...flags) {
  const urls = new Map(jsonLines(old).map(({ id, url }) => [id, url.replace(/^http:..[^/]*/, '')]));
  const results = [
    await operate(save(old), target, ...flags),
    await operate(save(old), save(await exportOf(target, ...flags))),
  ];
  const [direct, exported] = results.map(({ status, stdout }) => [
    status,
    jsonLines(stdout).flatMap(({ id }) => urls.get(id) ?? []),
  ]);
  expect(exported).toEqual(direct);
  return direct;
}
const scripted = (html) => `<!doctype html><title>A</title><body>${html}<script src="/app.js"></script>`;
const html = (text) => (request, response) => response.setHeader('content-type', 'text/html').end(text);

test.each([
  ['robots.txt forbids', { '/robots.txt': 'User-agent: *\nDisallow: /a' }, [0, []]],
  [
    'robots.txt forbids, but that is gone',
    { '/robots.txt': 'User-agent: *\nDisallow: /cart', '/b.html': answer(404) },
    [0, ['/b.html']],
  ],
  ['comes back blank', { '/a.html': html('') }, [1, []]],
  ['comes back as a shell', { '/a.html': scripted('<div id="root"></div>') }, [1, []]],
  ['comes back as a placeholder', { '/a.html': scripted('<main><p>Loading…</p></main>') }, [1, []]],
])('a crawl and its export agree on a page that %s', async (_, change, outcome) => {
  const { url, routes } = await serve({
    '/': linking('Home', 'a.html', 'cart.html'),
    '/a.html': linking('A', 'b.html'),
    '/b.html': linking('B'),
  });
  const old = await exportOf(url);
  Object.assign(routes, change);
  expect(await outcomesOf(old, url)).toEqual(outcome);
});

const SITE = { 'index.html': linking('Home'), 'a.html': linking('A') };

test('an emptied page leaves the index once that is confirmed, and one that was always empty fails nothing', async () => {
  const old = await exportOf(makeFolder(SITE));
  const withPage = (text) => makeFolder({ ...SITE, 'a.html': text });
  expect(await outcomesOf(old, withPage(''))).toEqual([1, []]);
  expect(await outcomesOf(old, withPage(''), '--ignore', '/a.html')).toEqual([0, ['/a.html']]);
  expect(await outcomesOf(old, withPage(wholePage('', { head: '<meta name="robots" content="noindex">' })))).toEqual([
    0,
    ['/a.html'],
  ]);
  const shell = await exportOf(withPage(scripted('<main><p>Loading…</p></main>')));
  expect(await outcomesOf(shell, withPage(''))).toEqual([0, ['/a.html']]);
});

test.skipIf(process.platform === 'win32')('a dangling symlink matters only where it had pages', async () => {
  const folder = makeFolder(SITE);
  for (const name of ['v1.2', 'theme.js']) symlinkSync('nowhere', join(folder, name));
  const old = await exportOf(makeFolder({ ...SITE, 'v1.2/b.html': linking('B'), 'v1.20/c.html': linking('C') }));
  expect(await outcomesOf(old, folder)).toEqual([1, ['/v1.20/c.html']]);
  expect(await outcomesOf(old, folder, '--ignore', '/v1.2/**')).toEqual([0, ['/v1.2/b.html', '/v1.20/c.html']]);
  expect(await outcomesOf(await exportOf(makeFolder(SITE)), folder)).toEqual([0, []]);
});

test('an export that --max-pages cut short passes, as its site does', async () => {
  const folder = makeFolder(SITE);
  expect(await outcomesOf(await exportOf(folder), folder, '--max-pages', '1')).toEqual([0, []]);
});

test('a file of operations is no export', async () => {
  const folder = makeFolder(SITE);
  const { stdout } = await operate(makeFolder({ 'index.html': SITE['index.html'] }), folder);
  expect(await operate(folder, save(stdout))).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('is an operation'),
  });
});

test('says that the two sides were cut by different splitters', async () => {
  const folder = makeFolder(SITE);
  const old = save(await exportOf(folder, '--splitter', 'sections'));
  for (const current of [folder, save(await exportOf(folder))])
    expect((await operate(old, current)).stderr).toContain('cut with --splitter sections and the new one with');
  expect((await operate(old, folder, '--splitter', 'sections')).stderr).not.toContain('--splitter');
});

test('an export with no gaps holds only chunks', async () => {
  expect(jsonLines(await exportOf(makeFolder(SITE)))[0]).not.toHaveProperty('run');
});

test('does not empty an index for a site with no content', async () => {
  const [old, current] = [linking('A'), wholePage('<div id="app"></div>')].map((html) =>
    makeFolder({ 'index.html': html }),
  );
  const file = join(makeFolder(), 'operations.jsonl');
  expect(await operate(old, current, '--output', file)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no content'),
  });
  expect(existsSync(file)).toBe(false);
});

test('says why when the two sides are at different addresses', async () => {
  const folder = makeFolder({ 'index.html': linking('A') });
  const { stderr } = await operate(save(await exportOf(folder, '--base-url', 'https://example.com/')), folder);
  expect(stderr).toContain('The old side is at https://example.com/ and the new one at /');
});
