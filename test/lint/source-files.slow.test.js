import { describe, expect, test } from 'vitest';
import { lintSiteCli } from '../support/cli.js';
import { makeFolder } from '../support/folder.js';
import { paragraph, wholePage } from '../support/prose.js';
import { makeRepository, OUTSIDE_JOB } from '../support/repository.js';

const built = (footer = '') =>
  wholePage(`<h1>Kettles</h1>${paragraph(0)}\n<h3>Lids &amp; spouts</h3>${paragraph(1)}`).replace(
    '</main>',
    `</main>${footer}`,
  );
const MARKDOWN = '# Kettles\n\n```sh\n### Lids & spouts\n```\n\n### Lids &amp; [*spouts*](a.md) {#lids}\n';
const JOB = { '.gitlab-ci.yml': '' };

/** Where the page's skipped heading is reported, in a GitLab job. */
async function placeIn(
  files,
  { target = 'dist', flags = [], make = makeRepository, env = { CI_CONFIG_PATH: '.gitlab-ci.yml' } } = {},
) {
  const { stdout } = await lintSiteCli([target, '--format', 'gitlab', ...flags], {
    cwd: make({ ...JOB, ...files }),
    env: { ...OUTSIDE_JOB, ...env },
  });
  const { location } = JSON.parse(stdout).find(({ check_name }) => check_name === 'heading-order');
  return `${location.path}:${location.lines.begin}`;
}

describe('path conventions', () => {
  test.each([
    ['MkDocs', 'a/b/index.html', 'docs/a/b.md'],
    ['MkDocs', 'a/index.html', 'docs/a/README.md'],
    ['Docusaurus', 'docs/a/b/index.html', 'website/docs/01-a/02-b.mdx'],
    ['Docusaurus', 'docs/1.0/b/index.html', 'versioned_docs/version-1.0/b.md'],
    ['Docusaurus', 'fr/docs/b/index.html', 'i18n/fr/docusaurus-plugin-content-docs/current/b.md'],
    ['Docusaurus', 'index.html', 'src/pages/index.md'],
    ['Starlight', 'a/b/index.html', 'src/content/docs/a/b.mdx'],
    ['Hugo', 'a/café-noir/index.html', 'content/a/Café Noir.md'],
    ['Hugo', 'a/index.html', 'content/a/_index.md'],
    ['Hugo', 'fr/a/index.html', 'content/a.fr.md'],
    ['Jekyll', 'news/2024/05/06/t.html', '_posts/2024-05-06-t.md'],
    ['mdBook', 'index.html', 'src/README.md'],
  ])('%s builds %s from %s', async (_, page, source) => {
    expect(await placeIn({ [`dist/${page}`]: built(), [source]: MARKDOWN, 'README.md': MARKDOWN })).toBe(`${source}:7`);
  });

  test.each([
    ['docs/a.rst', 'Kettles\r\n=======\r\n\r\nCare\r\n~~~~\r\n\r\n:mod:`Lids` & spouts\r\n~~~~~~~~~~~~~~~~~~~~\r\n', 7],
    ['a.adoc', '\uFEFF= Kettles\n\n=== Lids & spouts\n', 3],
    ['src/a.njk', '---\ntitle: Kettles\n---\n<H3 class="x">Lids &amp; spouts</H3>\n', 4],
    ['docs/a.md', '# Kettles\n\n### Lids & spouts\n\n### Lids & spouts\n', 1],
    ['docs/other.md', '---\nslug: a\n---\n### Lids & spouts\n', 4],
    ['pages/other.md', '---\npermalink: "/a.html"\n---\n### Lids & spouts\n', 4],
  ])("the heading's line is found in %s", async (source, text, line) => {
    expect(await placeIn({ 'dist/a.html': built(), [source]: text })).toBe(`${source}:${line}`);
  });

  test('the published path is left out', async () => {
    const flags = ['--base-url', 'https://example.com/project/'];
    expect(await placeIn({ 'dist/a.html': built(), 'docs/a.md': MARKDOWN }, { flags })).toBe('docs/a.md:7');
  });

  test('a checkout without git is read from the disk, and a Markdown twin is no source', async () => {
    const files = { 'dist/a.html': built(), 'dist/a.md': MARKDOWN, 'docs/a.md': MARKDOWN };
    expect(await placeIn(files, { make: makeFolder })).toBe('docs/a.md:7');
  });
});

test.each([
  '<a href="https://github.com/owner/site/edit/release/v2/text/odd%20name.md">Contribute</a>',
  '<a class="theme-edit-this-page" href="https://github.com/owner/site/tree/main/text/odd name.md"></a>',
  '<a href="https://gitlab.example.com/group/site/-/blob/main/text/odd%20name.md?plain=1">Show Source</a>',
])('the edit link %s wins over the convention', async (link) => {
  const files = { 'dist/a.html': built(link), 'docs/a.md': MARKDOWN, 'text/odd name.md': MARKDOWN };
  expect(await placeIn(files)).toBe('text/odd name.md:7');
});

test('the edit link of a folder from elsewhere does not lead to a namesake in this repository', async () => {
  const link = '<a href="https://github.com/other/site/edit/main/docs/a.md">Edit</a>';
  const target = makeFolder({ 'a.html': built(link) });
  expect(await placeIn({ 'docs/a.md': '# Teapots\n' }, { target })).toBe('.gitlab-ci.yml:1');
  expect(await placeIn({ 'docs/a.md': MARKDOWN }, { target })).toBe('docs/a.md:7');
});

test('the mapping wins over both, and its paths start at the config', async () => {
  const files = {
    'dist/guide/a/b/index.html': built('<a href="https://github.com/owner/site/edit/main/README.md">Edit</a>'),
    'README.md': MARKDOWN,
    'site/text/a/b.txt': MARKDOWN,
    'site/config.json': JSON.stringify({ sourceFiles: { '/guide/*/': 'missing/*.md', '/guide/*.html': 'text/*.txt' } }),
  };
  expect(await placeIn(files, { flags: ['--config', 'site/config.json'] })).toBe('site/text/a/b.txt:7');
});

test('a page that is in the repository is its own source', async () => {
  expect(await placeIn({ 'site/a.html': built(), 'docs/a.md': MARKDOWN }, { target: 'site' })).toBe('site/a.html:12');
});

test.each([
  [
    'a link to a file that is gone',
    { 'dist/a.html': built('<a href="https://github.com/owner/site/edit/main/docs/gone.md">Edit</a>') },
  ],
  [
    'a plain link to a file',
    { 'dist/a.html': built('<a href="https://github.com/owner/site/blob/main/b.md">Licence</a>'), 'b.md': MARKDOWN },
  ],
  ['two equal candidates', { 'dist/a.html': built(), 'v1/docs/a.md': MARKDOWN, 'v2/docs/a.md': MARKDOWN }],
  ['a namesake about something else', { 'dist/a.html': built(), 'test/data/a.md': '# Teapots\n' }],
  ['a source that is published elsewhere', { 'dist/a.html': built(), 'docs/a.md': `---\nslug: b\n---\n${MARKDOWN}` }],
  ["the project's README", { 'dist/index.html': built(), 'README.md': MARKDOWN }],
])("%s leaves the finding on the job's file", async (_, files) => {
  expect(await placeIn(files)).toBe('.gitlab-ci.yml:1');
});

test('outside a job, it stays on the built page', async () => {
  expect(await placeIn({ 'dist/a.html': built() }, { env: {} })).toBe('dist/a.html:12');
});
