import { join } from 'node:path';
import { expect } from 'vitest';
import { resolveSettings } from '../../src/config/settings.js';
import { auditSite } from '../../src/lint/audit-site.js';
import { overviewTask } from '../../src/lint/overview.js';
import { changesSince } from '../../src/reporters/digest/changes.js';
import { htmlReport } from '../../src/reporters/html/index.js';
import { jsonReport } from '../../src/reporters/json.js';
import { makeFolder } from '../support/folder.js';
import { paragraph, wholePage } from '../support/prose.js';

/** Audits some files or a URL. Gives the HTML report's file, and the JSON report of the same run. */
export async function reportsOf(site, { previous, ...config } = {}) {
  const settings = resolveSettings(config);
  const target = typeof site === 'string' ? site : makeFolder(site);
  const { report } = await auditSite([target], { settings, tasks: { overview: overviewTask() } });
  const changes = changesSince(previous, report, settings);
  const file = join(makeFolder({ 'report.html': htmlReport(report, changes) }), 'report.html');
  return { file, target, json: JSON.parse(jsonReport(report, changes)) };
}

export const textsOf = (page, selector) => page.locator(`${selector}:visible`).allInnerTexts();
export const shown = (page, selector) => expect.poll(() => textsOf(page, selector), { timeout: 10_000 });

/** Some 600 characters for each paragraph. */
export const section = (heading, paragraphs, seed = 0) =>
  `<h2 id="s${seed}">${heading}</h2>\n${Array.from({ length: paragraphs }, (_, n) => paragraph(seed + n)).join('\n')}\n`;

export const article = (title, content = '', seed = 0) =>
  wholePage(`<h1>${title}</h1>\n${paragraph(seed)}\n${content}`, { title: `${title} | Kettle shop` });

export const undescribed = (html) => html.replace(/<meta name="description".*\n/, '');

export const BROKEN_LINK = '<p>Read <a href="/guides/gone.html">the old leaflet</a> first.</p>\n';
export const MERGED_TABLE = `<table><tr><th>Model</th><th>Size</th><th>Price</th></tr>
<tr><td rowspan="2">Copper</td><td>1 litre</td><td>40</td></tr><tr><td>2 litres</td><td>55</td></tr></table>\n`;

const links = ['guides/descaling', 'guides/theiere', 'prices'].map((name) => `<a href="${name}.html">${name}</a>`);

/** Long enough to need a description, in chunks of a good size. */
const PARTS = ['Bases', 'Spouts', 'Lids'].map((name, n) => section(name, 1, 10 + n)).join('');

/** An error and a warning for editors, a warning for developers, and an info. */
export const SHOP = {
  'index.html': article('Kettles', `<p>${links.join(' ')}</p>`),
  'guides/descaling.html': article('Descaling', section('Vinegar', 70, 100), 1),
  'guides/theiere.html': undescribed(article('Théière', PARTS + BROKEN_LINK, 2)),
  'prices.html': article('Prices', `<h3 id="kettles">Kettles</h3>\n${paragraph(4)}`, 3),
  'old.html': '<!doctype html><meta http-equiv="refresh" content="0; url=index.html">',
  'robots.txt': 'User-agent: GPTBot\nDisallow: /\n',
};

/** Pages that each have a link for an editor to repair. */
export const manyPages = (count) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, n) => [
      `${n + 1}.html`,
      article(`Leaflet ${n + 1}`, BROKEN_LINK.replace('guides/gone', `gone-${n}`), n),
    ]),
  );
