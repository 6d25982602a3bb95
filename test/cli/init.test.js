import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lintSiteCli } from '../support/cli.js';
import { makeFolder } from '../support/folder.js';
import { paragraph, wholePage } from '../support/prose.js';

const UNTITLED = wholePage(`<h1>Kettles</h1>${paragraph(0)}`, { title: '' });

async function init(files, args = []) {
  const cwd = makeFolder(files);
  const result = await lintSiteCli(['init', ...args], { cwd });
  return { ...result, cwd, config: () => JSON.parse(readFileSync(join(cwd, 'lint-site.config.json'), 'utf8')) };
}

test.each([
  [
    'website/docusaurus.config.ts',
    "export default {\n  authors: [{\n    url: 'https://example.org' }],\n  // url: 'https://example.net',\n  url: 'https://example.com',\n  baseUrl: '/docs/',\n};",
    'website/build',
    'https://example.com/docs/',
  ],
  ['docs/.vitepress/config.mts', "export default { outDir: '../www', base: '/a/' };", 'www', undefined],
  ['astro.config.mjs', "export default { site: 'https://example.com', base: '/a' };", 'dist', 'https://example.com/a/'],
  [
    '.vitepress/config.ts',
    "export default defineConfig({\n  themeConfig: { sidebar: { '/guide/': { base: '/guide/' } } },\n  sitemap: { hostname: 'https://example.com' },\n});",
    '.vitepress/dist',
    'https://example.com/',
  ],
  [
    'astro.config.mjs',
    "export default { integrations: [api([{ base: 'api' }])], site: 'https://example.com' };",
    'dist',
    'https://example.com/',
  ],
  [
    'docusaurus.config.ts',
    "const config: Config = {\n  url: `https://${name}.example.com`,\n  customFields: { url: 'https://example.org' },\n};",
    'build',
    undefined,
  ],
  ['config/_default/hugo.toml', "baseURL = 'https://example.com/'\n", 'public', 'https://example.com/'],
  ['.eleventy.js', "module.exports = () => ({ dir: { input: 'src', output: 'www' } });", 'www', undefined],
  [
    'mkdocs.yml',
    '\uFEFFsite_url: https://example.com/a # live\r\nsite_dir: "www"\r\n',
    'www',
    'https://example.com/a/',
  ],
  ['mkdocs.yml', 'site_url: !ENV SITE_URL\n', 'site', undefined],
  ['config.toml', "baseURL = 'https://example.com/'\n", 'public', 'https://example.com/'],
  ['hugo.toml', "baseURL = '/'\n", 'public', undefined],
  ['_config.yml', 'url: "https://example.com"\nbaseurl: /blog\n', '_site', 'https://example.com/blog/'],
  ['docs/conf.py', "project = 'Shop'\n", 'docs/_build/html', undefined],
  ['docs/source/conf.py', "project = 'Shop'\n", 'docs/build/html', undefined],
])('%s (%#) gives the build folder and the base URL', async (file, text, target, baseUrl) => {
  const { config, stdout } = await init({ [file]: text });
  expect([config().target, config().baseUrl]).toEqual([target, baseUrl]);
  expect(stdout).toContain(`Build the site into ${target}`);
});

test('the config works, and the command for a baseline is printed', async () => {
  const { cwd, config, stdout } = await init({ 'index.html': '<div id="app"></div>', 'dist/index.html': UNTITLED });
  expect(config()).toMatchObject({ $schema: './node_modules/lint-site/schema.json', target: 'dist' });
  expect(stdout).toContain('lint-site --update-baseline');
  expect(await lintSiteCli(['--fail-on', 'warn'], { cwd })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('title-missing'),
  });
});

test('with a baseline, the first run passes', async () => {
  const { cwd } = await init({ 'pages/a.html': UNTITLED }, ['pages', '--baseline']);
  expect(await lintSiteCli([], { cwd })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('No new findings'),
  });
});

test('an empty project is told what to set', async () => {
  expect((await init({})).stdout).toContain('Set "target"');
});

test.each([
  ['lint-site.config.json', ''],
  ['lint-site.config.mjs', 'export default {};'],
  ['package.json', '{ "lint-site": {} }'],
])('a config in %s is left alone', async (file, text) => {
  const { status, stderr, cwd } = await init({ [file]: text });
  expect([status, stderr]).toEqual([2, expect.stringContaining(`${file} already holds a config`)]);
  expect(readFileSync(join(cwd, file), 'utf8')).toBe(text);
});
