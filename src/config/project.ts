import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { glob } from 'tinyglobby';
import { compareText } from '../common/text.js';
import { readText } from './read-text.js';

/** What the files in the working folder say about the site. */
export interface Project {
  generator?: string | undefined;
  /** The folder of built pages. It may not exist yet. */
  target?: string | undefined;
  baseUrl?: string | undefined;
}

interface Generator {
  name: string;
  /** A glob for its config file. */
  config: string;
  /** Tells it from others whose config has the same name. */
  sign?: RegExp;
  /** Where it builds by default, from its config's folder. The first that exists is taken. */
  builds: string[];
  /** Where a stated output folder starts from, if not from the config's folder. */
  root?: string;
  /** The settings that state the output folder, the site's URL, and a path to add to that. */
  keys: { output?: string; url?: string; path?: string };
}

const SCRIPT = '{js,mjs,cjs,ts,mts}';
const HUGO = { name: 'Hugo', builds: ['public'], keys: { output: 'publishDir', url: 'baseURL' } };

const GENERATORS: Generator[] = [
  {
    name: 'Docusaurus',
    config: `docusaurus.config.${SCRIPT}`,
    builds: ['build'],
    keys: { url: 'url', path: 'baseUrl' },
  },
  {
    name: 'VitePress',
    config: `.vitepress/config.${SCRIPT}`,
    builds: ['dist'],
    root: '..',
    keys: { output: 'outDir', url: 'hostname', path: 'base' },
  },
  {
    name: 'Astro',
    config: `astro.config.${SCRIPT}`,
    builds: ['dist'],
    keys: { output: 'outDir', url: 'site', path: 'base' },
  },
  { name: 'Eleventy', config: `{.eleventy,eleventy.config}.${SCRIPT}`, builds: ['_site'], keys: { output: 'output' } },
  {
    name: 'Gatsby',
    config: `gatsby-config.${SCRIPT}`,
    builds: ['public'],
    keys: { url: 'siteUrl', path: 'pathPrefix' },
  },
  {
    name: 'Next.js',
    config: `next.config.${SCRIPT}`,
    sign: /output:\s*["']export/,
    builds: ['out'],
    keys: { output: 'distDir' },
  },
  { name: 'Nuxt', config: `nuxt.config.${SCRIPT}`, builds: ['.output/public'], keys: {} },
  { name: 'MkDocs', config: 'mkdocs.{yml,yaml}', builds: ['site'], keys: { output: 'site_dir', url: 'site_url' } },
  {
    name: 'Sphinx',
    config: '{,source/}conf.py',
    sign: /^(?:project|extensions|html_theme)\s*=/m,
    builds: ['_build/html', '../build/html', 'build/html'],
    keys: { url: 'html_baseurl' },
  },
  { name: 'mdBook', config: 'book.toml', builds: ['book'], keys: { output: 'build-dir' } },
  { ...HUGO, config: 'hugo.{toml,yaml,yml,json}' },
  { ...HUGO, config: 'config.{toml,yaml}', sign: /^baseURL\b/im },
  {
    name: 'Zola',
    config: '{config,zola}.toml',
    sign: /^base_url\b/m,
    builds: ['public'],
    keys: { output: 'output_dir', url: 'base_url' },
  },
  {
    name: 'Hexo',
    config: '_config.yml',
    sign: /^public_dir:/m,
    builds: ['public'],
    keys: { output: 'public_dir', url: 'url' },
  },
  {
    name: 'Jekyll',
    config: '_config.yml',
    builds: ['_site'],
    keys: { output: 'destination', url: 'url', path: 'baseurl' },
  },
];

const SITE_FOLDERS = '{,docs/,doc/,website/,site/}';
const BUILD_FOLDERS = ['dist', 'build', '_site', 'out'];
const PAGE_FOLDERS = [...BUILD_FOLDERS, 'public', 'site', 'www', 'html', '.', 'docs'];

/**
 * A setting's literal value in JavaScript, Python, YAML, TOML or JSON. The file is not run: `init` must be safe in
 * a project that is not installed or not trusted. Of several, the leftmost is the top-level one.
 */
function stated(text: string, key: string | undefined, isYaml: boolean): string | undefined {
  if (!key) return undefined;
  const value = isYaml ? `["']?([^\\s"'#!$]*)["']?\\s*(?:#.*)?$` : `["'\`]([^"'\`$]*)["'\`](?!\\s*\\+)`;
  const start = isYaml ? '^()' : `^([ \\t]*(?:(?![#/*\\s]).*?[{,][ \\t]*)??)`;
  const found = [...text.matchAll(new RegExp(`${start}["']?${key}["']?[ \\t]*[:=][ \\t]*${value}`, 'gim'))];
  return found.sort((a, b) => a[1]!.length - b[1]!.length)[0]?.[2] || undefined;
}

function joinUrl(site: string | undefined, path = ''): string | undefined {
  const url = URL.parse(site ?? '');
  if (!url?.protocol.startsWith('http')) return undefined;
  const [own, added] = [posix.join(url.pathname, '/'), posix.join('/', path, '/')];
  return url.origin + (own.endsWith(added) ? own : posix.join(own, added));
}

const withIndex = (folders: string[]): string | undefined =>
  folders.find((folder) => existsSync(posix.join(folder, 'index.html')));

function describe({ name, builds, root = '.', keys }: Generator, file: string, text: string): Project {
  const valueOf = (key: string | undefined): string | undefined => stated(text, key, /\.ya?ml$/.test(file));
  const folder = posix.dirname(file);
  const output = valueOf(keys.output);
  const usual = builds.map((build) => posix.join(folder, build)).filter((path) => !path.startsWith('..'));
  const unbuilt = folder.endsWith('source') ? usual[1] : usual[0];
  // The output folder may be given on the generator's command line.
  const target = output
    ? posix.isAbsolute(output)
      ? output
      : posix.join(folder, root, output)
    : (withIndex([...usual, ...BUILD_FOLDERS]) ?? unbuilt);
  return { generator: name, target, baseUrl: joinUrl(valueOf(keys.url), valueOf(keys.path)) };
}

export async function examineProject(): Promise<Project> {
  for (const generator of GENERATORS) {
    const files = await glob(SITE_FOLDERS + generator.config, { dot: true, expandDirectories: false });
    for (const file of files.sort((a, b) => a.length - b.length || compareText(a, b))) {
      const text = await readText(file);
      if (generator.sign?.test(text) ?? true) return describe(generator, file, text);
    }
  }
  return { target: withIndex(PAGE_FOLDERS) };
}
