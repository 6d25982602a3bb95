// Compares `--select auto` with each generator's own content container, on the nine default sites.
// Usage: npx tsx scripts/measure/containers.js SITES [--every N] [--worst N]
import { readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { globSync } from 'tinyglobby';
import { selectContent } from '../../src/ingest/select/index.js';
import { NOT_PROSE } from '../../src/page/dom.js';
import { readPage } from '../../src/page/page.js';
import { queryAll } from '../../src/page/query.js';

const DOCBOOK = { container: 'body > :not(.navheader, .navfooter)', menus: '.navheader, .navfooter' };
/** Written from each site's template, apart from the product's table of generators. */
const SITES = {
  python: { container: '[role=main]', menus: '.mobile-nav, div.related, .sphinxsidebar, div.footer' },
  postgresql: DOCBOOK,
  apache: { container: '#page-content', menus: '#page-header, #path, .bottomlang, #footer' },
  handbook: { container: 'body > div:not(#banner)', menus: '.docnav, #banner' },
  mkdocs: { container: '[role=main]', menus: '.navbar, .bs-sidebar, body > footer, .modal' },
  typer: { container: '[role=main]', menus: '.wy-nav-side, .wy-nav-top, .wy-breadcrumbs, footer, .rst-versions' },
  nodejs: { container: '#apicontent', menus: '#column2, #gtoc' },
  git: { container: '#content, body > .book, body > .article', menus: '#footer' },
  faq: DOCBOOK,
};

function textsIn(roots, leftOut = new Map()) {
  const texts = new Set();
  const visit = (node) => {
    if (node.type === 'text') texts.add(node);
    else if (!NOT_PROSE.has(node.name) && !leftOut.has(node)) node.children.forEach(visit);
  };
  roots.forEach(visit);
  return texts;
}

const countWords = (texts) =>
  [...texts].reduce((n, { value }) => n + (value.match(/[\p{L}\p{N}_]+/gu)?.length ?? 0), 0);

function measurePage(file, site) {
  const page = readPage({ url: '/page.html', format: 'html', bytes: readFileSync(file) });
  const [container, menus] = [site.container, site.menus].map((css) => [...textsIn(queryAll(page.dom.html, css))]);
  const [on, off] = [true, false].map((generators) => {
    const { roots, leftOut } = selectContent(page, { select: 'auto', exclude: [], raw: false, generators });
    const selected = textsIn(roots, leftOut);
    const kept = (texts) => countWords(texts.filter((text) => selected.has(text)));
    return { kept: kept(container), menus: kept(menus) };
  });
  return { file, words: countWords(container), on, off };
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { every: { type: 'string', default: '1' }, worst: { type: 'string', default: '0' } },
});
const rows = {};
for (const [name, site] of Object.entries(SITES)) {
  const files = globSync('**/*.html', { cwd: realpathSync(join(positionals[0], name)), absolute: true });
  const pages = [...new Set(files.map((file) => realpathSync(file)))]
    .sort((a, b) => (a < b ? -1 : 1))
    .filter((_, index) => index % Number(values.every) === 0)
    .map((file) => measurePage(file, site))
    .filter(({ words }) => words > 0);
  const total = (valueOf) => pages.reduce((sum, page) => sum + valueOf(page), 0);
  rows[name] = { pages: pages.length };
  for (const mode of ['on', 'off']) {
    rows[name][`kept, table ${mode}`] =
      `${((100 * total((page) => page[mode].kept)) / total((page) => page.words)).toFixed(2)}%`;
    rows[name][`menu words, table ${mode}`] = total((page) => page[mode].menus);
    const errors = (page) => page.words - page[mode].kept + page[mode].menus;
    for (const page of pages.toSorted((a, b) => errors(b) - errors(a)).slice(0, Number(values.worst))) {
      if (errors(page) > 0) console.log(mode, page.file, page.words, page[mode]);
    }
  }
}
console.table(rows);
