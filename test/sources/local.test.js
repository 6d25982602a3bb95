import { symlinkSync, truncateSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Readable } from 'node:stream';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { LIMITS } from '../../src/common/limits.js';
import { pathMatcher } from '../../src/address/globs.js';
import { makeFolder } from '../support/folder.js';
import { html, linksTo, read, urlset } from '../support/read-site.js';

const page = html('<p>Text</p>');
const folderOf = (...paths) => makeFolder(Object.fromEntries(paths.map((path) => [path, page])));
afterEach(() => vi.restoreAllMocks());

describe('a folder', () => {
  it('gives the pages that a mirror or a server names in its own way, and no backup', async () => {
    const names = ['guide.html.en', 'list.html?page=2', 'news.shtm'];
    const { pages } = await read(folderOf(...names, 'guide.html.bak', 'guide.html.in'));
    expect(pages.map(({ file }) => basename(file))).toEqual(names);
  });

  it('gives every page an encoded URL, whatever its name', async () => {
    const folder = folderOf(
      'a b.html',
      'c#/100%.HTM',
      'é.xhtml',
      '.well-known/d.html',

      'node_modules/e.html',
      '.vitepress/dist/f.html',
      '.git/f.html',
    );
    const { paths, pages } = await read(folder);
    expect(paths).toEqual(['/%C3%A9.xhtml', '/.well-known/d.html', '/a%20b.html', '/c%23/100%25.HTM']);
    expect(pages[0]).toMatchObject({ format: 'xhtml', path: 'é.xhtml', file: join(folder, 'é.xhtml') });
  });

  it('reads a file once under its own name, and keeps its aliases as link targets', async () => {
    const folder = folderOf('site/en/a.html');
    symlinkSync(join(folder, 'site/en'), join(folder, 'site/da'));
    symlinkSync(join(folder, 'site'), join(folder, 'site/en/loop'));
    symlinkSync(join(folder, 'nowhere'), join(folder, 'site/gone.html'));
    symlinkSync(join(folder, 'nowhere'), join(folder, 'site/gone.js'));
    symlinkSync(join(folder, 'site'), join(folder, 'root'));
    const { paths, failures, facts } = await read(join(folder, 'root'));
    expect(paths).toEqual(['/en/a.html']);
    expect(failures).toEqual({ '/gone.html': 'file' });
    expect(facts.locate('/da/a.html')).toEqual({ state: 'found', url: '/en/a.html' });
  });

  it('refuses a file past the size limit and reads the others', async () => {
    const folder = folderOf('a.html', 'big.html');
    truncateSync(join(folder, 'big.html'), LIMITS.pageBytes + 1);
    expect(await read(folder)).toMatchObject({ paths: ['/a.html'], failures: { '/big.html': 'pageBytes' } });
  });

  it('is a folder of drafts when it has no HTML', async () => {
    expect((await read(folderOf('a.md'))).pages).toMatchObject([{ url: '/a.md', format: 'markdown' }]);
  });

  it('takes the shallowest pages under --max-pages, and counts none that it skips', async () => {
    const folder = makeFolder({
      'a/b.html': page,
      'c.html': html('', '', 'fr'),
      'd.html': page,
      'e.html': page,
      'f.html': page,
    });
    const { paths, skips, partial } = await read(folder, { maxPages: 2, language: 'en', ignore: 'e.html' });
    expect({ paths, partial }).toEqual({ paths: ['/d.html', '/f.html'], partial: true });
    expect(skips).toEqual({ '/a/b.html': 'max-pages', '/c.html': 'language', '/e.html': 'ignored' });
  });

  it('stops when it is told to', async () => {
    const stop = new AbortController();
    const folder = folderOf(...Array.from({ length: 50 }, (_, index) => `${index}.html`));
    const { pages, partial } = await read(folder, {
      signal: stop.signal,
      onProgress: (progress) => progress.read && stop.abort(),
    });
    expect(partial).toBe(true);
    expect(pages.length).toBeLessThan(50);
  });

  it('finds files as a static host does', async () => {
    const folder = makeFolder({ 'a.html': page, 'b/index.html': page, 'e\u0301.html': page, 'c.pdf': '' });
    const { locate } = (await read(folder, { baseUrl: 'https://example.test/project' })).facts;
    const stateOf = (path) => locate(`https://example.test${path}`).state;
    for (const path of ['a', 'a.html?x=1', 'b', 'b/', '%C3%A9.html', 'c.pdf'])
      expect(stateOf(`/project/${path}`), path).toBe('found');
    expect(['/project/A.html', '/project/a/', '/other/'].map(stateOf)).toEqual(['missing', 'missing', 'unknown']);
  });

  it('leaves what _redirects handles unjudged', async () => {
    const { locate } = (await read(makeFolder({ 'a.html': page, _redirects: '/old/* /b/ 301\n/* /a.html 200' }))).facts;
    expect(['/old/x', '/new/x'].map((url) => locate(url).state)).toEqual(['unknown', 'missing']);
  });

  it.each([
    ['its sitemap', { 'sitemap.xml': urlset('https://example.test/project/a.html') }],
    [
      'its links',
      { 'index.html': linksTo('/project/a.html', '/project/b.html'), 'b.html': linksTo('/project/a.html') },
    ],
  ])('learns its base path from %s', async (_, files) => {
    const { facts, said } = await read(makeFolder({ 'a.html': page, ...files }));
    expect(['/project/a.html', '/project/z.html'].map((url) => facts.locate(url).state)).toEqual(['found', 'missing']);
    expect(said).toContain('--base-url');
  });

  it('does not take one broken link for a base path', async () => {
    const { facts } = await read(makeFolder({ 'a.html': linksTo('/old/a.html') }));
    expect(facts.locate('/old/a.html').state).toBe('missing');
  });
});

describe('files, globs and standard input', () => {
  it('names a lone file by its own name, under the base URL', async () => {
    const file = join(folderOf('docs/a.html'), 'docs/a.html');
    expect((await read(file)).pages).toMatchObject([{ url: '/a.html', named: true }]);
    expect((await read(file, { baseUrl: 'https://example.test/x' })).pages[0].url).toBe(
      'https://example.test/x/a.html',
    );
  });

  it('keeps files of the same name apart', async () => {
    const folder = folderOf('a/index.html', 'b/index.html', 'b/other.html');
    const expected = ['/a/index.html', '/b/index.html'];
    expect((await read(expected.map((path) => join(folder, path)))).paths).toEqual(expected);
    expect((await read(join(folder, '**/index.*'))).paths).toEqual(expected);
  });

  it.each([
    ['# Kettles\n\nText', 'markdown'],
    ['---\ntitle: Kettles\n---\n```html\n<html>\n```', 'markdown'],
    ['<pre>\n# a comment\n</pre>', 'html'],
    ['Plain <b>words</b>', 'html'],
  ])('reads %j as %s', async (text, format) => {
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(text)]));
    expect((await read('-')).pages).toMatchObject([{ format }]);
  });

  it.each([
    ['gone', /No such file or folder/],
    ['empty', /No HTML or Markdown pages in/],
    ['*.htm', /No HTML or Markdown pages match/],
    ['empty/a.pdf', /not a web page/],
    ['notes.txt', /neither a web page nor a sitemap/],
    ['sitemap.xml', /lists the published site/],
  ])('refuses %s in one line', async (target, message) => {
    const folder = makeFolder({
      'empty/a.pdf': '',
      'notes.txt': 'Milk',
      'index.html': page,
      'sitemap.xml': urlset('https://example.test/'),
    });
    await expect(read(join(folder, target))).rejects.toMatchObject({
      name: 'UsageError',
      message: expect.stringMatching(message),
    });
  });
});

it.each([
  ['blog', '/blog/a.html', true],
  ['blog/**', '/project/blog/', true],
  ['/blog', '/blogs/a.html', false],
  ['/blog/', '/project/blog/', false],
  ['/*.html', '/a/b.html', false],
  ['/été/**', 'https://example.test/%C3%A9t%C3%A9/a?b=1', true],
  ['*print=1', '/a/b?print=1', true],
  ['/', '/a', false],
  [['/blog/**', '!/blog/keep'], '/blog/keep', false],
])('the glob %j against %s is %s', (globs, url, expected) => {
  expect(pathMatcher([globs].flat())(url)).toBe(expected);
});
