import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { afterEach, describe, expect, test } from 'vitest';
import { lintPage, lintSite } from '../../src/index.js';
import { lintSiteCli } from '../support/cli.js';
import { makeFolder } from '../support/folder.js';
import { paragraph, prose, wholePage } from '../support/prose.js';
import { makeRepository, OUTSIDE_JOB } from '../support/repository.js';
import { serve } from '../support/server.js';

const home = process.cwd();
afterEach(() => process.chdir(home));

const built = (content, generator = 'VitePress') =>
  wholePage(`<h1>Kettles</h1>${paragraph(0)}${content}`, { head: `<meta name="generator" content="${generator}">` });
/** What follows starts on line 5. */
const draft = (text) => `# Kettles\n\n${prose(0)}\n\n${text}\n`;

async function findingsIn(files, { target = 'dist', make = makeFolder, cwd = '.', ...options } = {}) {
  process.chdir(join(make(files), cwd));
  return (await lintSite(target, { preset: 'strict', ...options })).findings;
}

const placeOf = ({ sourceFile, sourceLine }) => [sourceFile, sourceLine].filter(Boolean).join(':');
const of = (findings, id) => findings.filter(({ rule }) => rule === id);
const placesOf = async (id, html, markdown, files = {}) =>
  of(await findingsIn({ 'dist/a.html': built(html), 'docs/a.md': draft(markdown), ...files }), id).map(placeOf);

describe('the line', () => {
  test('of a heading is told from its namesakes, in code and in other sections', async () => {
    const html = `<h2>A</h2><h3>Example</h3>${paragraph(1)}<h2>B</h2><h4>Example</h4>${paragraph(2)}`;
    const markdown = '```\n#### Example\n```\n## A\n### Example\n## B\n#### Example';
    expect(await placesOf('heading-order', html, markdown)).toEqual(['docs/a.md:11']);
  });

  test('of a link follows its address through the build', async () => {
    const html =
      '<p><a href="/b.html">here</a> <a href="/x/gone.html">here</a> <a href="/y/gone.html">here</a> <a href="/b.html#lid">here</a></p>';
    const markdown = '[here](b.md)\n[here](x/gone.md)\n[here][y]\n[here](./02-other-name.md#lid)\n\n[y]: ./y/gone.md';
    const files = { 'dist/b.html': wholePage(`<h1>Lids</h1>${paragraph(3)}`) };
    expect(await placesOf('link-broken', html, markdown, files)).toEqual(['docs/a.md:6', 'docs/a.md:7', 'docs/a.md:8']);
  });

  test('of an image survives a hashed name, and a logo that the template adds', async () => {
    const html = '<p><img src="/logo.png"></p><p><img src="/assets/lid.Bx3a9.webp"></p>';
    expect(await placesOf('image-alt', html, 'The logo is red.\n\n![](./lid.png)')).toEqual(['', 'docs/a.md:7']);
  });

  test('of an include’s text is in the included file', async () => {
    const files = { 'docs/parts/_lid.md': '\n### Lid\n' };
    const places = await placesOf(
      'heading-order',
      `<h3>Lid</h3>${paragraph(1)}`,
      '<!--@include: ./parts/_lid.md-->',
      files,
    );
    expect(places).toEqual(['docs/parts/_lid.md:2']);
  });

  test('is the heading’s when a template’s tag makes the link', async () => {
    const html = `<h2 id="care">Care</h2><p><a href="/rinsing/">Rinse</a></p>`;
    expect(await placesOf('link-broken', html, '## Care\n\n[Rinse]({{< ref "rinsing" >}})')).toEqual(['docs/a.md:5']);
  });

  test('is left out when the source has more of the same than the page', async () => {
    expect(await placesOf('heading-order', `<h3>Lid</h3>${paragraph(1)}`, '### Lid\n\n### Lid')).toEqual(['docs/a.md']);
  });

  test('is the same with a byte order mark and CRLF', async () => {
    const files = { 'docs/a.md': `\uFEFF${draft('### Lid').replaceAll('\n', '\r\n')}` };
    expect(await placesOf('heading-order', `<h3>Lid</h3>${paragraph(1)}`, '', files)).toEqual(['docs/a.md:5']);
  });

  test('of an image in reStructuredText is found by its name', async () => {
    const findings = await findingsIn({
      'dist/a.html': built('<p><img src="_images/lid.png"></p>'),
      'docs/a.rst': `Kettles\n=======\n\n${prose(0)}\n\n.. image:: lid.png\n`,
    });
    expect(of(findings, 'image-alt').map(placeOf)).toEqual(['docs/a.rst:6']);
  });
});

describe('the file', () => {
  const LID = { 'dist/a.html': built(`<h3>Lid</h3>${paragraph(1)}`), 'docs/a.md': draft('### Lid') };

  test('is none for what the template adds', async () => {
    const html = `<h2 id="care">Care<a class="headerlink" href="#care">¶</a></h2>${paragraph(1)}<h4>Feedback</h4><p><a href="/survey">Tell us</a></p>`;
    const findings = await findingsIn({
      'dist/a.html': built(html).replaceAll('article', 'div'),
      'docs/a.md': draft('## Care\n\nSend [feedback](#care).'),
    });
    for (const rule of ['article-missing', 'heading-noise', 'heading-order', 'link-broken'])
      expect(of(findings, rule).map(placeOf), rule).toEqual(['']);
  });

  test('is named for a description that its author left out, and not for one that the template drops', async () => {
    const page = (seed) => wholePage(`<h1>Kettles</h1>${paragraph(seed)}`).replace(/<meta name="desc.*/, '');
    const findings = await findingsIn({
      'dist/a.html': page(0),
      'docs/a.md': prose(0),
      'dist/b.html': page(1),
      'docs/b.md': `---\ndescription: Lids.\n---\n${prose(1)}`,
    });
    expect(of(findings, 'description-missing').map(placeOf)).toEqual(['docs/a.md', '']);
  });

  test('is the translation whose text the page has, or the original that stands in for it', async () => {
    const findings = await findingsIn({
      'dist/fr/a.html': LID['dist/a.html'],
      'docs/a.md': LID['docs/a.md'],
      'docs/de/a.md': '# Wasserkocher\n\n### Deckel\n',
    });
    expect(of(findings, 'heading-order').map(placeOf)).toEqual(['docs/a.md:5']);
  });

  test('is found for one page of a build', async () => {
    const findings = await findingsIn(
      { 'mkdocs.yml': '', 'dist/a/index.html': LID['dist/a.html'], 'docs/a.md': LID['docs/a.md'] },
      { target: 'dist/a/index.html' },
    );
    expect(of(findings, 'heading-order').map(placeOf)).toEqual(['docs/a.md:5']);
  });

  test('starts at the repository’s root, even if the build is committed', async () => {
    const files = { 'web/out/a.html': LID['dist/a.html'], 'web/docs/a.md': LID['docs/a.md'] };
    const [finding] = of(await findingsIn(files, { make: makeRepository, cwd: 'web', target: 'out' }), 'heading-order');
    expect(finding).toMatchObject({ file: 'out/a.html', sourceFile: 'web/docs/a.md', source: { file: 'docs/a.md' } });
  });

  test('may be one that git has not been told of', async () => {
    const cwd = makeRepository({ 'dist/a.html': LID['dist/a.html'] });
    cpSync(makeFolder({ 'docs/a.md': LID['docs/a.md'] }), cwd, { recursive: true });
    expect(of(await findingsIn({}, { make: () => cwd }), 'heading-order').map(placeOf)).toEqual(['docs/a.md:5']);
  });

  test('of a crawled page is named only if it is that page’s', async () => {
    const edit = '<a href="https://github.com/other/site/edit/main/docs/a.md">Edit</a></body>';
    const { origin } = await serve({ '/a.html': LID['dist/a.html'].replace('</body>', edit) });
    const placesWith = async (text) =>
      (await findingsIn({ 'docs/a.md': text }, { make: makeRepository, target: `${origin}/a.html` })).map(placeOf);
    expect(await placesWith(LID['docs/a.md'])).toContain('docs/a.md:5');
    expect((await placesWith(`# Kettles\n\n${'Another site has other words. '.repeat(9)}`)).join('')).toBe('');
  });

  test('leads every format', async () => {
    const cwd = makeRepository(LID);
    const report = async (format) =>
      (await lintSiteCli(['dist', '--preset', 'strict', '--verbose', '--format', format], { cwd, env: OUTSIDE_JOB }))
        .stdout;
    const [pretty, csv, markdown, html, github] = await Promise.all(
      ['pretty', 'csv', 'markdown', 'html', 'github'].map(report),
    );
    expect(pretty).toContain('docs/a.md:5:1\n  5 │ ### Lid\n    │ ^^^^^^^\n');
    expect(parse(csv, { bom: true, columns: true }).find(({ Rule }) => Rule === 'heading-order')).toMatchObject({
      File: 'docs/a.md',
      Line: '5',
    });
    expect(markdown).toMatch(/- \[ \] docs\/a\.md\\?:5 · /);
    expect(html).toContain('"docs/a.md:5"');
    expect(github).toContain('file=docs/a.md,line=5');
  });
});

describe('advice for Markdown', () => {
  const quotes = (mark, between = '\n\nGood.\n\n') => ['A baker', 'A teacher', 'A nurse'].map(mark).join(between);
  const CASES = [
    [
      'heading-order',
      `<h4 id="lid">The <em>lid</em></h4>${paragraph(1)}`,
      '#### The *lid* {#lid}',
      '## The *lid* {#lid}',
    ],
    ['heading-h1', `<h1>Lids</h1>${paragraph(1)}`, 'Lids\n====', '## Lids'],
    [
      'heading-overuse',
      quotes((name) => `<h5>${name}</h5>`, '<p>Good.</p>') + '<p>Good.</p>',
      quotes((name) => `##### ${name}`),
      quotes((name) => `**${name}**`),
    ],
    ['heading-unsplit', `<p><b>Weekly</b></p>${[1, 2, 3, 4].map(paragraph).join('')}`, '**Weekly**', '## Weekly'],
    ['image-alt', '<p><img src="a.png" alt="IMG_2041"></p>', '![IMG_2041](a.png "Lid")', '![…](a.png "Lid")'],
    [
      'url-space',
      '<p><a href="https://example.org/a b.pdf">Lid</a></p>',
      '[Lid](<https://example.org/a b.pdf>)',
      '[Lid](<https://example.org/a%20b.pdf>)',
    ],
  ];

  test.each(CASES)(
    '%s is in Markdown for a built page, and never in HTML for a draft',
    async (rule, html, before, after) => {
      const files = {
        'dist/a.html': built(html),
        'docs/a.md': draft(`${before}\n\n${[1, 2, 3, 4].map(prose).join('\n\n')}`),
      };
      expect(of(await findingsIn(files), rule)[0].change).toEqual({ before, after });
      for (const target of ['dist', 'docs'])
        for (const locale of ['en', 'fr'])
          for (const { message, change, sourceFile } of await findingsIn(files, { target, locale }))
            if (sourceFile) expect(`${message} ${change?.after}`).not.toMatch(/<(?:p|h\d|img|meta|head|th)\b|alt=/);
    },
  );

  test('leaves the page’s own words as they are', async () => {
    const { findings } = await lintPage(draft(`#### The h3 and \`<th>\` tags\n\n${prose(1)}`), {
      format: 'markdown',
      preset: 'strict',
    });
    expect(of(findings, 'heading-order')[0].message).toMatch(/The h3 and <th> tags.*h4 \(####\)/);
  });

  test('stays in HTML for a tag', async () => {
    const { findings } = await lintPage(draft('<img src="a.png">'), { format: 'markdown', preset: 'strict' });
    expect(of(findings, 'image-alt')[0].message).toContain('alt=""');
  });

  test.each([
    ['VitePress', '## Care {#care}'],
    ['Docusaurus', undefined],
  ])('names a heading only as %s is sure to accept', async (generator, after) => {
    const files = { 'dist/a.html': built(`<h2>Care</h2>${paragraph(1)}`, generator), 'docs/a.md': draft('## Care') };
    const [{ change, message }] = of(await findingsIn(files), 'anchor-missing');
    expect(change?.after).toBe(after);
    expect(message.includes('{#care}')).toBe(after !== undefined);
  });
});

test('each version of a manual leads to its own source, though the latest has none in its address', async () => {
  const skipped = '<h3>Lids</h3>' + paragraph(1);
  const versioned = (version) =>
    built(skipped, 'Docusaurus').replace('</head>', `<meta name="docusaurus_version" content="${version}"></head>`);
  const source = draft(`### Lids\n\n${prose(1)}`);
  const findings = await findingsIn({
    'dist/docs/care/index.html': versioned('2.0'),
    'dist/docs/1.0/care/index.html': versioned('1.0'),
    'dist/docs/next/care/index.html': versioned('current'),
    'docs/care.md': source,
    'versioned_docs/version-1.0/care.md': source,
    'versioned_docs/version-2.0/care.md': source,
  });
  expect(Object.fromEntries(of(findings, 'heading-order').map(({ url, sourceFile }) => [url, sourceFile]))).toEqual({
    '/docs/care/index.html': 'versioned_docs/version-2.0/care.md',
    '/docs/1.0/care/index.html': 'versioned_docs/version-1.0/care.md',
    '/docs/next/care/index.html': 'docs/care.md',
  });
});
