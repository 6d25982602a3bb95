import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lintSite } from '../../src/index.js';
import { lintSiteCli } from '../support/cli.js';
import { makeFolder } from '../support/folder.js';
import { paragraph, wholePage } from '../support/prose.js';
import { answer, serve } from '../support/server.js';
import { folderHandler } from '../support/static-files.js';

const LINKS = '<p><a href="/">Home</a>, <a href="/guide/">guide</a> and <a href="/guide/care.html">care</a>.</p>';
const page = (title, seed, ...headings) =>
  wholePage(
    `<h1>${title}</h1>\n${paragraph(seed)}${LINKS}\n${headings.map((text, index) => `<h2>${text}</h2>\n${paragraph(seed + index + 1)}`).join('\n')}`,
    { title },
  );
const SITE = {
  'site/index.html': page('Home', 0, 'Welcome'),
  'site/guide/index.html': page('Guide', 10, 'Start'),
  'site/guide/care.html': page('Care', 20, 'Rinse', 'Dry'),
};
const RECORDED = {
  '/': ['anchor-missing (mild): Welcome'],
  '/guide': ['anchor-missing (mild): Start'],
  '/guide/care': ['anchor-missing (mild): Dry', 'anchor-missing (mild): Rinse'],
};

async function recorded(files = SITE) {
  const folder = makeFolder(files);
  const baseline = join(folder, 'baseline.json');
  const run = (target = 'site', options) =>
    lintSite(join(folder, target), { baseline, failOn: 'warn', rules: { 'anchor-missing': 'warn' }, ...options });
  const update = (target, options) => run(target, { updateBaseline: true, ...options });
  await update();
  return {
    folder,
    baseline,
    run,
    update,
    save: (path, text) => writeFileSync(join(folder, path), text),
    entries: () => JSON.parse(readFileSync(baseline, 'utf8')).pages,
  };
}

const serveSite = async (folder, routes) =>
  (await serve({ '*': folderHandler(join(folder, 'site'), '/'), ...routes })).url;

const messages = ({ findings }) => findings.map(({ message }) => message);

test('the command records findings, and then fails only on new ones', async () => {
  const cwd = makeFolder(SITE);
  const gate = ['site', '--fail-on', 'info', '--baseline', 'lint-site-baseline.json'];
  const update = await lintSiteCli(['site', '--fail-on', 'warn', '--update-baseline'], { cwd });
  expect(update).toMatchObject({ status: 0, stderr: expect.stringContaining('Recorded 4 findings') });
  expect(readFileSync(join(cwd, 'lint-site-baseline.json'), 'utf8')).toBe(
    `${JSON.stringify({ version: 1, root: '/', folder: 'site', pages: RECORDED }, undefined, 2)}\n`,
  );
  expect(readdirSync(cwd)).toEqual(['lint-site-baseline.json', 'site']);
  expect((await lintSiteCli(gate, { cwd })).status).toBe(0);

  writeFileSync(join(cwd, 'site/index.html'), page('Home', 0, 'News', 'Welcome'));
  const { status, stdout } = await lintSiteCli(gate, { cwd });
  expect(status).toBe(1);
  expect(stdout).toContain('"News"');
  expect(stdout).not.toContain('"Welcome"');
});

describe('a known finding stays known', () => {
  test('after lines move, text changes and sections swap', async () => {
    const { run, save } = await recorded();
    save('site/guide/care.html', `\n\n${page('Care', 30, 'Dry', 'Rinse').replaceAll('\n', '\r\n\r\n')}`);
    expect((await run()).summary).toMatchObject({ known: 4, warnings: 0, passed: true });
  });

  test.each([{ locale: 'fr' }, { rules: { 'anchor-missing': 'error' } }, { baseUrl: 'https://example.com/' }])(
    'under %j',
    async (options) => {
      const { run } = await recorded();
      expect((await run('site', options)).summary).toMatchObject({ known: 4, passed: true });
    },
  );

  test('in another checkout, and in a copy of the site alone', async () => {
    const { folder, baseline } = await recorded();
    const other = makeFolder();
    cpSync(folder, other, { recursive: true });
    for (const file of [baseline, join(other, 'baseline.json')])
      expect(messages(await lintSite(join(other, 'site'), { baseline: file }))).toEqual([]);
  });

  test('on another port', async () => {
    const { folder, baseline } = await recorded({
      ...SITE,
      'site/index.html': page('Home', 0, '<a href="/gone.html">Gone</a> <a href="/a b.html">Space</a>'),
    });
    await lintSite(await serveSite(folder), { baseline, updateBaseline: true });
    expect(messages(await lintSite(await serveSite(folder), { baseline }))).toEqual([]);
    expect(readFileSync(baseline, 'utf8')).not.toContain('127.0.0.1');
  });

  test.each(['site/guide', 'site/guide/care.html', 'site/guide/*.html'])('in a run on %s', async (target) => {
    const { run } = await recorded();
    const { findings } = await run(target);
    expect(findings.filter(({ rule }) => rule === 'anchor-missing')).toEqual([]);
  });
});

test('a second finding with the same words is new', async () => {
  const { run, save } = await recorded();
  save('site/index.html', page('Home', 0, 'Welcome', 'Welcome'));
  expect((await run()).summary).toMatchObject({ known: 4, warnings: 1, passed: false });
});

test('an unreadable page is never recorded, and keeps its entries', async () => {
  const { folder, baseline, entries } = await recorded();
  const url = await serveSite(folder, { '/guide/care.html': answer(403) });
  const { summary, findings } = await lintSite(url, { baseline, updateBaseline: true });
  expect(findings.map(({ rule }) => rule)).toEqual(['page-unreadable']);
  expect(summary.passed).toBe(false);
  expect(entries()['/guide/care']).toEqual(RECORDED['/guide/care']);
});

test('an entry for an unreadable page has no effect', async () => {
  const { run, save } = await recorded();
  save('site/deep.html', '<div>'.repeat(20_000));
  save('baseline.json', JSON.stringify({ version: 1, root: '/', pages: { '/deep': ['page-unreadable'] } }));
  expect((await run()).findings).toContainEqual(
    expect.objectContaining({ rule: 'page-unreadable', url: '/deep.html' }),
  );
});

describe('an update', () => {
  test('drops what was fixed, and pages that are gone', async () => {
    const { folder, update, save, entries } = await recorded({ ...SITE, 'site/old.html': page('Old', 40, 'Past') });
    rmSync(join(folder, 'site/old.html'));
    save('site/guide/care.html', page('Care', 20, 'Rinse'));
    await update();
    expect(entries()).toEqual({ ...RECORDED, '/guide/care': ['anchor-missing (mild): Rinse'] });
  });

  test.each([
    ['site', { maxPages: 1 }],
    ['site', { ignore: '/guide' }],
    ['site/guide/index.html', {}],
  ])('from %s with %j keeps what it could not check', async (target, options) => {
    const twin = page('Twin', 50).replace('<title>Twin', '<title>Home');
    const { update, entries } = await recorded({ ...SITE, 'site/guide/twin.html': twin });
    const before = entries();
    expect(JSON.stringify(before)).toContain('title-duplicate');
    await update(target, options);
    expect(entries()).toEqual(before);
  });

  test('from one file changes that page alone', async () => {
    const { update, save, entries } = await recorded();
    save('site/guide/index.html', page('Guide', 10, 'Begin'));
    await update('site/guide/index.html');
    expect(entries()).toEqual({ ...RECORDED, '/guide': ['anchor-missing (mild): Begin'] });
  });

  test('from a subfolder keeps a finding about a whole page known', async () => {
    const undescribed = SITE['site/guide/care.html'].replace(/<meta name="description".*/, '');
    const { update, run, entries } = await recorded({ ...SITE, 'site/guide/care.html': undescribed });
    const before = entries();
    await update('site/guide');
    expect(entries()).toEqual(before);
    expect((await run()).findings).toEqual([]);
  });

  test('from a crawl of one section keeps the others', async () => {
    const { folder, baseline, entries } = await recorded();
    await lintSite(`${await serveSite(folder)}guide/`, { baseline, updateBaseline: true });
    expect(entries()).toMatchObject(RECORDED);
  });

  test('can widen a baseline from one file to its site', async () => {
    const { baseline, run, update } = await recorded();
    rmSync(baseline);
    await update('site/guide/care.html');
    expect((await run()).summary).toMatchObject({ known: 2, warnings: 2 });
  });
});

describe('a bad file', () => {
  test('is refused when missing', async () => {
    const { baseline, run } = await recorded();
    rmSync(baseline);
    await expect(run()).rejects.toThrow(/does not exist.*--update-baseline/);
  });

  test.each([
    ['{"version": 1, "pa', /not a valid baseline/],
    ['{"name": "site"}', /"version" is not as/],
    ['null', /top level/],
    ['{"version": 2}', /newer lint-site/],
    ['{\n<<<<<<< HEAD\n}', /merge conflict/],
  ])('such as %j is refused and left as it is', async (text, problem) => {
    const { baseline, run, update, save } = await recorded();
    save('baseline.json', text);
    await expect(run()).rejects.toThrow(problem);
    await expect(update()).rejects.toThrow(problem);
    expect(readFileSync(baseline, 'utf8')).toBe(text);
  });

  test('is not one with a byte order mark and CRLF', async () => {
    const { baseline, run, save } = await recorded();
    save('baseline.json', `\uFEFF${readFileSync(baseline, 'utf8').replaceAll('\n', '\r\n')}`);
    expect((await run()).summary.known).toBe(4);
  });
});

test('a finding that has become graver is new, and one that has become milder is not', async () => {
  const long = (count) =>
    wholePage(`<h1>Home</h1>${Array.from({ length: count }, (_, seed) => paragraph(seed)).join('')}`);
  const { run, update, save, entries } = await recorded({ 'site/index.html': long(3) });
  expect(entries()).toEqual({ '/': ['chunk-size (mild): large: Home'] });
  save('site/index.html', long(40));
  expect((await run()).summary).toMatchObject({ known: 0, warnings: 1, passed: false });
  await update();
  expect(entries()).toEqual({ '/': ['chunk-size: large: Home'] });
  save('site/index.html', long(3));
  expect((await run()).summary).toMatchObject({ known: 1, infos: 0 });
});

test.each(['gone.html', '/pr-2/gone.html'])('a broken link to %s stays known under another base path', async (href) => {
  const { run } = await recorded({
    'site/index.html': wholePage(`<h1>Home</h1>${paragraph(0)}<p>See <a href="${href}">this</a>.</p>`),
  });
  expect((await run('site', { baseUrl: 'https://example.com/pr-2/' })).summary).toMatchObject({
    known: 1,
    warnings: 0,
  });
});
