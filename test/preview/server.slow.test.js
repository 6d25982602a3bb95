import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { jsonLines, lintSiteCli } from '../support/cli.js';
import { makeFolder } from '../support/folder.js';
import { paragraph, wholePage } from '../support/prose.js';
import { makeRepository } from '../support/repository.js';
import { answer, redirect, serve } from '../support/server.js';
import { startPreview } from './start-preview.js';
import { guide, preview, SQUARE, styleSheet } from './support.js';

const isWindows = process.platform === 'win32';

describe('the command', () => {
  test.skipIf(isWindows)('prints a loopback address, and ends cleanly on Ctrl-C with a browser connected', async () => {
    const server = await preview([makeFolder({ 'index.html': guide() })]);
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    await fetch(`${server.url}events?stamp=${(await server.view()).stamp}`);
    expect(await server.stop()).toBe(0);
  });

  test('takes another port when the usual one is taken, but not when one was asked for', async () => {
    const folder = makeFolder({ 'index.html': guide() });
    const [first, second] = [await startPreview([folder]), await startPreview([folder])];
    onTestFinished(() => Promise.all([first.stop(), second.stop()]));
    expect(second.url).not.toBe(first.url);
    const { status, stderr } = await lintSiteCli(['preview', folder, '--port', new URL(first.url).port]);
    expect(status).toBe(2);
    expect(stderr).toMatch(/^lint-site: Cannot listen on port \d+ \(EADDRINUSE\).*\n$/);
  });

  test.each([
    [['no-such-folder'], 'No such file or folder'],
    [['fixtures/clean', '--port', '70000'], 'from 0 to 65535'],
    [['fixtures/clean', '--ignore', '**'], 'No page was read'],
    [['fixtures/clean', '--rule', 'nothing=off'], 'no rule "nothing"'],
  ])('refuses %j in one line', async (args, message) => {
    const { status, stderr } = await lintSiteCli(['preview', ...args]);
    expect(status).toBe(2);
    expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(message)]);
  });

  test('names the source of a built page’s finding, and follows an edit to it', async () => {
    const page = wholePage(`<h1>Kettles</h1>${paragraph(0)}<h3>Lid</h3>${paragraph(1)}`);
    const folder = makeRepository({ 'dist/index.html': page, 'docs/index.md': '# Kettles\n\n### Lid\n' });
    const server = await preview([join(folder, 'dist')]);
    const finding = async () => (await server.view()).findings.find(({ rule }) => rule === 'heading-order');
    expect(await finding()).toMatchObject({ source: 'docs/index.md:3', change: { after: '## Lid' } });
    writeFileSync(join(folder, 'docs/index.md'), '# Kettles\n\n\n### Lid\n');
    expect((await finding()).source).toBe('docs/index.md:4');
  });

  test.each(['', '*/*.html', '**/*.html'])('finds the pages that come under the target "%s"', async (glob) => {
    const folder = makeFolder({ 'care/a.html': guide(), 'tea/notes.txt': '' });
    const server = await preview([join(folder, glob)]);
    writeFileSync(join(folder, 'tea/b.html'), guide(3));
    expect((await server.view({ page: '/tea/b.html' })).chunks).toHaveLength(4);
  });

  test('reads standard input', async () => {
    const server = await preview(['-'], { input: '# Teapots\n\nWarm the pot.\n' });
    expect((await server.view()).chunks[0].text).toContain('Warm the pot.');
  });
});

describe('a view', () => {
  test.each([
    [{}, []],
    [{ splitter: 'sentence', chunkSize: 60 }, ['--splitter', 'sentence', '--chunk-size', '60']],
    [{ select: 'body', raw: true }, ['--select', 'body', '--raw']],
    [{ maxHeadingLevel: 2 }, ['--max-heading-level', '2']],
  ])('has the chunks of the export under %j', async (switches, flags) => {
    const page = 'fixtures/faulty/index.html';
    const { chunks } = await (await preview([page])).view(switches);
    const { stdout } = await lintSiteCli(['chunks', page, '--format', 'jsonl', ...flags]);
    const essentials = ({ text, citation, size }) => ({ text, citation, size });
    expect(chunks.length).toBeGreaterThan(1);
    expect(chunks.map(essentials)).toEqual(jsonLines(stdout).map(essentials));
  });

  test('names the switch that is wrong, in the language asked for', async () => {
    const server = await preview(['fixtures/clean', '--locale', 'fr']);
    expect(await server.view({ select: 'div[' })).toMatchObject({
      choice: 'select',
      problem: expect.stringContaining('n’est pas un sélecteur'),
    });
    expect((await server.view({ chunkSize: 'ten' })).choice).toBe('chunkSize');
    expect((await server.view({ chunkSize: 10, chunkOverlap: 50 })).choice).toBe('chunkOverlap');
    expect((await server.view({ splitter: 'none' })).choice).toBe('splitter');
  });

  test('lets a switch win over an override of the config', async () => {
    const config = JSON.stringify({ overrides: [{ paths: '/**', select: 'article' }] });
    const folder = makeFolder({ 'index.html': guide(), 'lint.json': config });
    const server = await preview([folder, '--config', join(folder, 'lint.json')]);
    expect((await server.view()).choices.select).toBe('article');
    expect((await server.view({ select: 'nav' })).selectedBy).toBe('selector: nav');
  });

  test('has the score that an audit gives the page, and its gravest finding first', async () => {
    const content = `<h1>Kettles</h1>${paragraph(0)}<h4>Lid</h4>${paragraph(1)}<h2>All</h2>${paragraph(2).repeat(90)}`;
    const file = join(makeFolder({ 'index.html': wholePage(content) }), 'index.html');
    const { score, findings } = await (await preview([file])).view();
    const [audited] = JSON.parse((await lintSiteCli([file, '--format', 'json'])).stdout).pages;
    expect(score).toEqual({ value: audited.score, grade: 'poor', explanation: expect.stringContaining('Points lost') });
    expect(findings[0].severity).toBe('error');
  });

  test('leaves out the pages that the export does, and no others', async () => {
    const hidden = (seed) => guide(seed, { head: '<meta name="robots" content="noindex">' });
    const files = { 'a.html': hidden(1), 'b.html': hidden(2) };
    const [previewHost, site] = [makeFolder(files), makeFolder({ ...files, 'index.html': guide() })];
    for (const args of [[previewHost], [site], [site, '--include', '/a.html'], [join(site, 'a.html')]]) {
      const { chunks, leftOut } = await (await preview(args)).view({ page: '/a.html' });
      const { stdout } = await lintSiteCli(['chunks', ...args, '--format', 'jsonl']);
      const exported = jsonLines(stdout).filter(({ url }) => url === '/a.html');
      expect([chunks.length, leftOut !== undefined]).toEqual([exported.length, exported.length === 0]);
    }
  });

  test.each([
    ['its style sheet', '/docs', '<a href="/docs/tea.html">Tea</a>', true],
    ['most of its links', undefined, '<a href="/docs/tea.html">Tea</a><a href="/docs/pots.html">Pots</a>', true],
    [
      'a few of its links',
      undefined,
      '<a href="/docs/tea.html">Tea</a><a href="/docs/pots.html">Pots</a><a href="tea.html">A</a><a href="pots.html">B</a>',
      false,
    ],
    [
      'its links but not its style sheet',
      '',
      '<a href="/docs/tea.html">Tea</a><a href="/docs/pots.html">Pots</a>',
      false,
    ],
  ])('decides on a base path that %s name', async (_, sheetBase, links, isBelieved) => {
    const head = sheetBase === undefined ? '' : styleSheet(`${sheetBase}/a.css`);
    const index = wholePage(`${links}<img src="/docs/a.svg" alt="">`, { head });
    const folder = makeFolder({
      'index.html': index,
      'tea.html': guide(),
      'pots.html': guide(),
      'a.css': '',
      'a.svg': SQUARE,
    });
    const { mirror, notes } = await (await preview([folder])).view({ page: '/index.html' });
    expect(mirror.includes('-page="/tea.html">Tea')).toBe(isBelieved);
    expect(notes).toEqual(isBelieved ? [] : [expect.stringContaining('/docs/a.svg')]);
  });

  test('marks a cut inside a paragraph at the word where the chunk starts', async () => {
    const content = paragraph(0).replace(
      'white crust',
      '<a href="/the/filter/behind/the/spout">white <b>crust</b></a>',
    );
    const server = await preview([makeFolder({ 'index.html': wholePage(content) })]);
    const { mirror, marks, chunks } = await server.view({ splitter: 'sentence', chunkSize: 50, chunkOverlap: 0 });
    const parts = [...mirror.matchAll(/<lint-site-text data-lint-site="(\d+)">([^<]*)/g)];
    const tinted = ({ index }) => parts.flatMap(([, mark, text]) => (marks[mark].chunks[0] === index ? text : []));
    const letters = (text) => text.replace(/\]\(.*?\)|\W/g, '');
    expect(chunks.length).toBeGreaterThan(2);
    expect(chunks.map((chunk) => letters(tinted(chunk).join('')))).toEqual(chunks.map(({ text }) => letters(text)));
  });
});

describe('what the server gives out', () => {
  test('is nothing, under a foreign Host or to another site’s page', async () => {
    const server = await preview(['fixtures/clean']);
    expect(await server.statusOf('/view', { host: 'localhost:8080' })).toBe(200);
    for (const host of ['example.com', 'localhost.example.com', '127.0.0.1.example.com:80'])
      for (const path of ['/', '/view']) expect(await server.statusOf(path, { host })).toBe(403);
    expect(await server.statusOf('/view', { 'sec-fetch-site': 'cross-site' })).toBe(403);
  });

  test.skipIf(isWindows)('is only the styles, images and fonts in the folder that a page refers to', async () => {
    const refused = [
      '../outside.css',
      '%2e%2e/outside.css',
      'link.css',
      'env.css',
      '.env',
      '.private/a.css',
      'notes.txt',
    ];
    const root = makeFolder({
      'outside.css': 'PRIVATE',
      'outside.html': 'PRIVATE',
      'site/.env': 'PRIVATE',
      'site/.private/a.css': 'PRIVATE',
      'site/.private/a.html': 'PRIVATE',
      'site/notes.txt': 'PRIVATE',
      'site/unused.css': 'PRIVATE',
      'site/css/main.css': '@import "more.css"; @import "../../outside.css";',
      'site/css/more.css': 'p { background: url(/images/a%20square.svg?v=2) }',
      'site/images/a square.svg': SQUARE,
      'site/index.html': guide(1, { head: ['/css/main.css', ...refused].map(styleSheet).join('') }),
    });
    symlinkSync(join(root, 'outside.css'), join(root, 'site/link.css'));
    symlinkSync(join(root, 'outside.html'), join(root, 'site/link.html'));
    symlinkSync(join(root, 'site/.env'), join(root, 'site/env.css'));
    const server = await preview([join(root, 'site')]);
    const { mirror, notes } = await server.view({ page: '/index.html' });
    const assets = await server.assetsOf(mirror);
    expect(assets).toEqual([expect.stringContaining('@import'), expect.stringContaining('background'), SQUARE]);
    expect(notes).toEqual([expect.stringContaining('7 style sheets are missing or outside')]);
    for (const path of ['/unused.css', '/.env', '/../outside.css', '/asset/../../outside.css', '/%', '//'])
      expect(await server.statusOf(path)).toBe(404);
    for (const page of ['/link.html', '/../outside.html', '/.private/a.html', '/notes.txt', join(root, 'outside.html')])
      expect((await server.view({ page })).problem).toContain('is not one of');
  });

  test.each(['../../css/main.css', '/css/main.css', '/docs/css/main.css'])(
    'includes %s for a single file, and nothing above that site',
    async (href) => {
      const root = makeFolder({
        'private.svg': 'PRIVATE',
        'site/css/main.css': 'p { color: teal }',
        'site/a/b/page.html': guide(1, { head: styleSheet(href), extra: '<img src="../../../private.svg" alt="">' }),
      });
      const server = await preview([join(root, 'site/a/b/page.html')]);
      expect(await server.assetsOf((await server.view()).mirror)).toEqual(['p { color: teal }']);
    },
  );

  test('is nothing from another host that a followed link redirects to', async () => {
    const other = await serve({ '*': guide() });
    const site = await serve({
      '/': guide(1, { extra: '<a href="/moved">Moved</a> <a href="/stub">Stub</a> <a href="/old">Old</a>' }),
      '/moved': redirect(other.url),
      '/stub': `<!doctype html><meta http-equiv="refresh" content="0; url=${other.url}">`,
      '/old': redirect('/care/'),
      '/care/': guide(3),
    });
    const server = await preview([site.url]);
    await server.view();
    for (const path of ['moved', 'stub'])
      expect((await server.view({ page: site.url + path })).problem).toContain('redirects to another site');
    expect((await server.view({ page: `${site.url}old` })).chunks).toHaveLength(4);
    expect(other.requests).toEqual([]);
  });

  test('never holds a credential, which goes to the named origin alone', async () => {
    const other = await serve({ '*': 'p { color: red }' });
    const sheets = ['/main.css', '/moved.css', '/account.css', `${other.url}a.css`].map(styleSheet).join('');
    const site = await serve({
      '/': guide(1, { head: sheets, extra: `<a href="${other.url}">Away</a> <a href="/logout">Leave</a>` }),
      '/care/': guide(3),
      '/main.css': answer(200, { 'content-type': 'text/css', 'set-cookie': 'id=TOKEN' }, 'p { color: teal }'),
      '/moved.css': redirect(`${other.url}moved.css`),
      '/account.css': answer(200, { 'content-type': 'application/json' }, '"TOKEN"'),
    });
    const server = await preview([site.url, '--header', 'Authorization: Bearer TOKEN']);
    const view = await server.view();
    expect(await server.assetsOf(view.mirror)).toEqual(['p { color: teal }']);
    expect(JSON.stringify(view) + (await (await fetch(server.url)).text())).not.toContain('TOKEN');

    expect((await server.view({ page: `${site.url}care/` })).chunks).toHaveLength(4);
    for (const page of [other.url, `${site.url}logout`, `${site.url}unlinked`])
      expect((await server.view({ page })).problem).toContain('is not one of');
    expect(site.requests.every(({ headers }) => headers.authorization === 'Bearer TOKEN')).toBe(true);
    expect(other.requests).toEqual([]);
  });
});

test('a search covers the site’s content, and follows saves and switches', async () => {
  const folder = makeFolder({
    'index.html': guide(),
    'tea.html': wholePage('<h1>Tea</h1><p>Warm the teapots first.</p>'),
    'moved.html': '<!doctype html><meta http-equiv="refresh" content="0; url=tea.html"><p>The teapot has moved.</p>',
  });
  const server = await preview([folder]);
  expect(await server.search('Which teapot?')).toMatchObject([{ url: '/tea.html', index: 1, words: ['teapots'] }]);
  writeFileSync(join(folder, 'index.html'), guide(2, { extra: '<p>A samovar is larger.</p>' }));
  rmSync(join(folder, 'tea.html'));
  expect(await server.search('samovar teapot')).toMatchObject([{ url: '/index.html', words: ['samovar'] }]);
  expect(await server.search('samovar', { select: 'h2' })).toEqual([]);
});
