import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test, vi } from 'vitest';
import { resolveSettings } from '../../src/config/settings.js';
import { lintSite } from '../../src/index.js';
import { readStoredReport } from '../../src/lint/stored-report.js';
import { changesSince } from '../../src/reporters/digest/changes.js';
import { lintSiteCli } from '../support/cli.js';
import { makeFolder } from '../support/folder.js';
import { paragraph } from '../support/prose.js';
import { article, BROKEN_LINK, reportsOf, section } from './html-support.js';
import { LEVELS, readReport, SITE, writeReport } from './support.js';

vi.setConfig({ testTimeout: 60_000 });

const EDITED = {
  ...SITE,
  'guides/descaling.html': SITE['guides/descaling.html'].replaceAll('h3', 'h2'),
  'guides/theiere.html': SITE['guides/theiere.html'].replace('<h2>', `\n\n<h2>Spouts</h2>${paragraph(6)}<h2>`),
};

const audit = async (files, flags) => readStoredReport(await writeReport(files, 'json', flags));
function compareReports(previous, current) {
  const { added, fixed, unchecked } = changesSince(previous, current, resolveSettings({}));
  return { added, fixed, unchecked };
}
const rulesOf = (comparison) =>
  Object.fromEntries(Object.entries(comparison).map(([name, findings]) => [name, findings.map(({ rule }) => rule)]));

test('findings are matched across moved lines, hosts and languages', async () => {
  const current = await audit(EDITED, ['--locale', 'fr', '--base-url', 'https://example.com/']);
  expect(rulesOf(compareReports(await audit(SITE), current))).toEqual({
    added: ['anchor-missing'],
    fixed: ['heading-order'],
    unchecked: [],
  });
});

test('a page that was not visited is not fixed', async () => {
  const comparison = compareReports(await audit(SITE), await audit(SITE, ['--ignore', '**/prices.html']));
  expect(rulesOf(comparison)).toEqual({ added: [], fixed: [], unchecked: ['title-missing'] });
});

test('a finding that went into the baseline is not fixed', async () => {
  const previous = await audit(SITE);
  const current = { ...previous, findings: [], known: previous.findings.map(({ fingerprint }) => fingerprint) };
  expect(compareReports(previous, current).fixed).toEqual([]);
  expect(compareReports(current, previous).added).toEqual([]);
});

test('a deleted page is named, and its findings are neither fixed nor unchecked', async () => {
  const { 'guides/descaling.html': _deleted, ...rest } = SITE;
  const changes = changesSince(await audit(SITE), await audit(rest), resolveSettings({}));
  expect(changes).toMatchObject({ removedPages: ['/guides/descaling.html'], fixed: [], unchecked: [] });
  expect(changes.sentence).toContain('1 page no longer exists: /guides/descaling.html');
});

const compared = async (before, after, config) =>
  (await reportsOf(after, { previous: (await reportsOf(before)).json, ...config })).json;
const headingsOf = ({ findings, comparison: { added, fixed } }) => ({
  added: findings.filter(({ fingerprint }) => added.includes(fingerprint)).map(({ heading }) => heading),
  fixed: fixed.map(({ heading }) => heading),
});
/** Sections of 7,400 characters. */
const [LIDS, SPOUTS] = [section('Lids', 12, 10), section('Spouts', 12, 30)];
const split = (long) => long.replaceAll('</p>\n<p>', (gap, at) => `</p>\n<h3 id="at-${at}">From ${at}</h3>\n<p>`);
const onePage = (content) => ({ 'index.html': article('Kettles', content) });

test('a second long section is new, and one of two that is split is fixed', async () => {
  const other = (content) => ({ 'b.html': article('Teapots', content.replaceAll('kettle', 'teapot'), 1) });
  const json = await compared(
    { ...onePage(LIDS), ...other(LIDS + SPOUTS) },
    { ...onePage(SPOUTS + LIDS), ...other(split(LIDS) + SPOUTS) },
  );
  expect(headingsOf(json)).toEqual({ added: ['Spouts'], fixed: ['Lids'] });
});

test('a heading that is reworded and stays faulty is no change, wherever it has moved to', async () => {
  const faulty = `<h3>Care</h3>${paragraph(1)}${LIDS.replace(/ id="\w+"/, '')}`;
  const reworded = faulty.replace('Care', 'Upkeep').replace('Lids', 'Covers');
  const json = await compared(onePage(faulty), { 'index.html': article('Our kettles', `\n\n${reworded}`) });
  expect(json.findings.map(({ rule }) => rule)).toEqual(['heading-order', 'anchor-missing', 'chunk-size']);
  expect(headingsOf(json)).toEqual({ added: [], fixed: [] });
});

test('a faulty section that takes the place of another is new', async () => {
  expect(headingsOf(await compared(onePage(LIDS), onePage(SPOUTS)))).toEqual({ added: ['Spouts'], fixed: ['Lids'] });
});

test('what was fixed since an English report is told in French', async () => {
  const previous = await writeReport(onePage(LIDS + BROKEN_LINK), 'json');
  for (const format of ['html', 'markdown', 'csv', 'json']) {
    const report = await readReport(onePage(LIDS), format, ['--previous', previous, '--locale', 'fr']);
    expect(report, format).toContain('Des liens ne mènent nulle part');
    expect(report, format).not.toMatch(/leads? (?:to \/|nowhere)|Correct the link/);
  }
});

test('a score that was computed in another way is not compared', async () => {
  const previous = await audit(SITE);
  const changes = changesSince({ ...previous, summary: { score: 12 } }, previous, resolveSettings({}));
  expect(changes.previousScore).toBeUndefined();
  expect(changes.sentence).toMatch(/0 fixed\. Its score was computed in another way, and is not compared\.$/);
});

test('a mended robots.txt is fixed', async () => {
  const previous = await audit({ ...SITE, 'robots.txt': 'User-agent: OAI-SearchBot\nDisallow: /\n' });
  expect(rulesOf(compareReports(previous, await audit(SITE))).fixed).toEqual(['robots-ai']);
});

test('every format shows the comparison, and the earlier report may be written over', async () => {
  const json = await writeReport(SITE, 'json');
  const cwd = makeFolder();
  const reports = ['--report', `json=${json}`, '--report', 'csv=csv', '--report', 'markdown=markdown'];
  const { stdout } = await lintSiteCli([makeFolder(EDITED), '--previous', json, ...LEVELS, ...reports], { cwd });
  expect(stdout).toContain('Since the earlier report: 1 new finding, 1 fixed.');
  expect(readFileSync(join(cwd, 'markdown'), 'utf8')).toMatch(
    /## New findings\n\n.*Spouts.*\n\n## Fixed findings\n\n.*Vinegar/,
  );
  const statuses = parse(readFileSync(join(cwd, 'csv')), { bom: true }).map(([status]) => status);
  expect(statuses).toEqual(['Status', 'Unchanged', 'New', 'Unchanged', 'Unchanged', 'Fixed']);
  expect(JSON.parse(readFileSync(json, 'utf8')).comparison).toMatchObject({
    added: [expect.any(String)],
    fixed: [{ rule: 'heading-order' }],
    unchecked: 0,
  });
});

test('a report is read however it was saved', async () => {
  const json = await readReport(SITE, 'json');
  const folder = makeFolder({ bom: `\uFEFF${json}\r\n`, utf16: Buffer.from(`\uFEFF${json}`, 'utf16le') });
  for (const name of ['bom', 'utf16']) expect(readStoredReport(join(folder, name))).toEqual(JSON.parse(json));
});

test.each([
  [undefined, 'there is no such file'],
  ['<!doctype html>', 'it is not JSON'],
  ['null', 'is not a lint-site report'],
  ['{"version":1,"root":"/"}', '"summary" is missing or wrong'],
  ['{"version":99}', 'is in format 99'],
])('%s is refused in one line', async (contents, message) => {
  const cwd = makeFolder({ ...SITE, ...(contents && { 'old.json': contents }) });
  const { status, stderr } = await lintSiteCli(['.', '--previous', 'old.json'], { cwd });
  expect([status, stderr.trim().split('\n')]).toEqual([2, [expect.stringContaining(message)]]);
});

test('a run on a subfolder finds its pages in a report on the whole site', async () => {
  const folder = makeFolder(SITE);
  const [whole, part] = [await lintSite(folder), await lintSite(join(folder, 'guides'))];
  const { fixed, removedPages, added } = changesSince(whole, part, resolveSettings({}));
  expect({ fixed, removedPages }).toEqual({ fixed: [], removedPages: [] });
  expect(added.map(({ rule }) => rule)).not.toContain('heading-order');
});

test.each([
  ['is now marked noindex', (html) => html.replace('</head>', '<meta name="robots" content="noindex"></head>')],
  [
    'has lost its content',
    (html) => html.replace(/<body>[^]*/, '<body><div id="app"></div><script src="/a.js"></script>'),
  ],
])('a finding on a page that %s is not fixed', async (_, change) => {
  const changed = { ...SITE, 'guides/descaling.html': change(SITE['guides/descaling.html']) };
  const { fixed, unchecked } = rulesOf(compareReports(await audit(SITE), await audit(changed)));
  expect(fixed).toEqual([]);
  expect(unchecked).toContain('heading-order');
});
