// Weighs the HTML report of a large site, and times it from opening to the answer to a first search.
// Usage: node bench/report.js [FOLDER], by default $LINT_SITE_SITES/handbook.
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchBrowser } from '../test/support/browser.js';
import { CLI } from '../test/support/cli.js';
import { measure, rounded } from './measure.js';

const ROUNDS = 5;
const LIMITS = { megabytes: 15, seconds: 2 };

const site = process.argv[2] ?? (process.env.LINT_SITE_SITES && join(process.env.LINT_SITE_SITES, 'handbook'));
if (!site) throw new Error('Name a folder, or set LINT_SITE_SITES.');

/** Runs in the page. Its clock starts when the file is asked for. */
async function useReport() {
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const status = () => document.querySelector('[role=status]')?.textContent;
  await painted();
  const opened = performance.now();
  document.querySelector('nav a[href="#findings"]').click();
  while (!status()) await painted();
  const unfiltered = status();
  const box = document.querySelector('#search');
  box.value = 'chunk has';
  box.dispatchEvent(new Event('input'));
  await painted();
  if (status() === unfiltered) throw new Error('The search changed nothing.');
  return { opened: opened / 1000, searched: performance.now() / 1000 };
}

const folder = mkdtempSync(join(tmpdir(), 'lint-site-'));
const file = join(folder, 'report.html');
const browser = await launchBrowser();
try {
  const plain = await measure([CLI, site]);
  const html = await measure([CLI, site, '--format', 'html', '--output', file]);
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await browser.newPage();
    await page.goto(pathToFileURL(file).href);
    rounds.push(await page.evaluate(useReport));
    await page.close();
  }
  const { opened, searched } = rounds.sort((a, b) => a.searched - b.searched)[ROUNDS >> 1];
  const megabytes = statSync(file).size / 1e6;
  console.table({
    'size (MB)': { measured: rounded(megabytes), 'at most': LIMITS.megabytes },
    'loaded and painted (s)': { measured: rounded(opened) },
    'first search answered (s)': { measured: rounded(searched), 'at most': LIMITS.seconds },
    'CPU time, against a plain audit': { measured: rounded(html.cpu / plain.cpu) },
  });
  if (megabytes > LIMITS.megabytes || searched > LIMITS.seconds) process.exitCode = 1;
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
