import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { glob } from 'tinyglobby';
import { readTextFile } from '../common/files.js';
import { compareText } from '../common/text.js';
import { PLATFORMS } from '../platforms/index.js';
import type { ProjectLayout } from '../platforms/platform.js';

/** What the files in the working folder say about the site. */
export interface Project {
  generator?: string | undefined;
  /** The folder of built pages. It may not exist yet. */
  target?: string | undefined;
  baseUrl?: string | undefined;
}

const SITE_FOLDERS = '{,docs/,doc/,website/,site/}';
const BUILD_FOLDERS = ['dist', 'build', '_site', 'out'];
const PAGE_FOLDERS = [...BUILD_FOLDERS, 'public', 'site', 'www', 'html', '.', 'docs'];

/** A comment, a string or a word with the colon that makes it a key, or a sign. */
const SCRIPT_TOKEN =
  /\/\/.*|\/\*[^]*?\*\/|("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`|[\w$]+)(\s*:)?|([,;=()[\]{}])/g;

/** The keys of the objects that are open at the end of some JavaScript or JSON, such as `themeConfig.sidebar`. */
function openKeysAfter(script: string): string {
  const open: string[] = [];
  let key = '';
  for (const [, name, colon, sign] of script.matchAll(SCRIPT_TOKEN)) {
    if (colon) key = name!.replace(/["']/g, '');
    if (!sign) continue;
    if ('([{'.includes(sign)) open.push(key);
    else if (')]}'.includes(sign)) open.pop();
    key = '';
  }
  return open.filter(Boolean).join('.');
}

/**
 * A setting's literal value in JavaScript, Python, YAML, TOML or JSON. The file is not run: `init` must be safe in
 * a project that is not installed or not trusted.
 */
function stated(text: string, path: string | undefined, file: string): string | undefined {
  if (!path) return undefined;
  const [key, ...outer] = path.split('.').reverse();
  const isYaml = /\.ya?ml$/.test(file);
  const isScript = /\.(?:[cm]?[jt]s|json)$/.test(file);
  const value = isYaml ? `["']?([^\\s"'#!$]*)["']?\\s*(?:#.*)?$` : `["'\`]([^"'\`$]*)["'\`](?!\\s*\\+)`;
  const start = isScript ? '(?<![\\w$])(?<!^[ \\t]*(?://|/?\\*).*)' : isYaml ? '^' : '^[ \\t]*';
  const found = text.matchAll(new RegExp(`${start}["']?${key}["']?[ \\t]*[:=][ \\t]*${value}`, 'gim'));
  const isInPlace = ({ index }: RegExpExecArray): boolean =>
    !isScript || ['', outer.join('.')].includes(openKeysAfter(text.slice(0, index)));
  return [...found].find(isInPlace)?.[1] || undefined;
}

function joinUrl(site: string | undefined, path = ''): string | undefined {
  const url = URL.parse(site ?? '');
  if (!url?.protocol.startsWith('http')) return undefined;
  const [own, added] = [posix.join(url.pathname, '/'), posix.join('/', path, '/')];
  return url.origin + (own.endsWith(added) ? own : posix.join(own, added));
}

const withIndex = (folders: string[]): string | undefined =>
  folders.find((folder) => existsSync(posix.join(folder, 'index.html')));

function describe(name: string, { builds, root = '.', keys }: ProjectLayout, file: string, text: string): Project {
  const valueOf = (key: string | undefined): string | undefined => stated(text, key, file);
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
  const layouts = PLATFORMS.flatMap(({ name, projects = [] }) => projects.map((layout) => ({ name, layout })));
  for (const { name, layout } of layouts) {
    const files = await glob(SITE_FOLDERS + layout.config, { dot: true, expandDirectories: false });
    for (const file of files.sort((a, b) => a.length - b.length || compareText(a, b))) {
      const text = readTextFile(file);
      if (layout.sign?.test(text) ?? true) return describe(name, layout, file, text);
    }
  }
  return { target: withIndex(PAGE_FOLDERS) };
}
