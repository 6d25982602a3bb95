import { describe, expect, test } from 'vitest';
import { LOCALES } from '../../src/common/wording.js';
import { taskOf } from '../../src/reporters/digest/tasks.js';
import { BUILT_IN_RULES } from '../../src/rules/index.js';
import { skipBrowser } from '../support/browser.js';
import { answer, serve } from '../support/server.js';
import { article, reportsOf, section, SHOP, shown, textsOf } from './html-support.js';
import { useBrowser, visit } from './support.js';

const JARGON =
  /[<>`]|\b(?:causes?|pipelines?|chunks?|fragments?|splitters?|heading path|embedding|markup|HTML|h[1-6])\b/i;
const LAPTOP = { viewport: { width: 1366, height: 650 } };

test('every rule’s fault is told in plain words', () => {
  for (const { id, messages } of BUILT_IN_RULES)
    for (const messageId of Object.keys(messages)) {
      const task = taskOf({ rule: id, messageId });
      expect(task, id).toBeDefined();
      for (const locale of LOCALES)
        expect(
          Object.values(task)
            .map((text) => text[locale])
            .join(' '),
        ).not.toMatch(JARGON);
    }
});

describe.skipIf(skipBrowser)('the report’s first screen', () => {
  const open = useBrowser();

  test('gives the verdict and three jobs, each with its owner, gain and example, without scripts', async () => {
    const { file, json } = await reportsOf(SHOP);
    const page = await open(file, { javaScriptEnabled: false });
    expect(await textsOf(page, '.verdict')).toEqual([
      `Needs some work: ${json.summary.score}% of the content reaches a chatbot in good shape.`,
    ]);
    const gain = Math.round(json.causes[0].points);
    expect(await textsOf(page, '.priorities > li')).toEqual([
      expect.stringMatching(
        new RegExp(
          `^Break up.*For the editors\\s+\\+${gain} points\\s+on 1 page.*“Descaling › Vinegar” runs to 4\\d,\\d{3} characters`,
          's',
        ),
      ),
      expect.stringMatching(/^Give each page a one-line summary\s+For a web developer.*the page “Théière”/s),
      expect.stringMatching(/^Repair broken links\s+For the editors.*a link from “Théière”/s),
    ]);
    expect(await textsOf(page, 'nav')).toEqual([]);
  });

  test.each(LOCALES)('fits a laptop, and keeps markup one click down: %s', async (locale) => {
    const page = await open((await reportsOf('fixtures/faulty', { locale })).file, LAPTOP);
    const { y, height } = await page.locator('.priorities').boundingBox();
    expect(y + height).toBeLessThanOrEqual(LAPTOP.viewport.height);
    expect(await textsOf(page, '.priorities > li')).toHaveLength(3);
    expect((await textsOf(page, ':is(.lead, .priorities)')).join(' ')).not.toMatch(JARGON);
  });

  test('takes the markup under “How to fix it” from the site', async () => {
    const page = await open((await reportsOf(SHOP)).file);
    await page.getByText('How to fix it').nth(1).click();
    expect(await textsOf(page, 'details[open] .address')).toEqual(['/guides/theiere.html, line 3']);
    const [before] = await textsOf(page, '.before pre');
    expect(SHOP['guides/theiere.html'].split('\n').slice(2, 6).join('\n')).toBe(before.trimEnd());
  });

  test('asks for nothing where there are only infos', async () => {
    const { file, json } = await reportsOf({ 'index.html': SHOP['prices.html'] });
    expect(json.summary.infos).toBeGreaterThan(0);
    const page = await open(file);
    expect(await textsOf(page, '.lead')).toEqual([expect.stringMatching(/Good: 100%.*Nothing needs fixing/s)]);
    expect(await textsOf(page, '.priorities')).toEqual([]);
  });

  test('names the pages that could not be read, and explains the score by them', async () => {
    const links = ['a', 'b', 'c', 'd'].map((name) => `<a href="/${name}.html">${name}</a>`).join(' ');
    const { url } = await serve({
      '/': article('Kettles', `<p>${links}</p>`),
      '/a.html': article('Lids', section('Hinges', 1, 3), 1),
      ...Object.fromEntries(['b', 'c', 'd'].map((name) => [`/${name}.html`, answer(403)])),
    });
    const { file, json } = await reportsOf(url);
    expect(json.summary).toMatchObject({ pages: 2, unreadable: 3, score: 40 });
    const page = await open(file);
    const [lead] = await textsOf(page, '.lead');
    expect(lead).toContain('3 of 5 pages could not be read, and count as 0 in the score.');
    for (const missed of json.missed) expect(lead).toContain(missed.url);
    expect(await textsOf(page, '.addresses li')).toEqual(json.missed.map((missed) => `${missed.url} (403)`));
    expect(await textsOf(page, '.legend .poor')).toEqual(['Poor (0–49) · 3 pages']);
    await visit(page, '#pages?grade=poor');
    await shown(page, 'tbody tr').toEqual(Array(3).fill(expect.stringMatching(/Could not be read.*0$/s)));
  });

  test('gives no grade to a site that was read only in part', async () => {
    const { url } = await serve({ '/': SHOP['index.html'], '/prices.html': SHOP['prices.html'] });
    const page = await open((await reportsOf(url, { maxPages: 1 })).file);
    expect(await textsOf(page, '.lead')).toEqual([
      expect.stringMatching(/Incomplete audit.*only for the 1 that was\.\s+1 page was checked\.$/s),
    ]);
  });

  test('says when the whole site is shut out, on each page too', async () => {
    const page = await open((await reportsOf({ ...SHOP, 'robots.txt': 'User-agent: *\nDisallow: /\n' })).file);
    expect(await textsOf(page, '.priorities > li')).toContainEqual(
      expect.stringMatching(/^Let AI search engines into the site.*for the whole site/s),
    );
    await visit(page, '#page?url=/prices.html');
    expect(await textsOf(page, '.notice')).toEqual([expect.stringMatching(/whole site.*robots\.txt/)]);
  });
});
