import { describe, expect, test } from 'vitest';
import { pathOf } from '../../src/address/urls.js';
import { lintSite } from '../../src/index.js';
import { makeFolder } from '../support/folder.js';
import { paragraph, prose, wholePage } from '../support/prose.js';
import { answer, redirect, serve, serveFolder } from '../support/server.js';

const RETURNS = 'You may send a kettle back within 30 days, and we pay for the postage.';
const CONTENT = `<h1>Questions</h1>${paragraph(0)}
<h2>Descaling</h2>${paragraph(1)}<pre><code class="language-sh">kettle descale --strength 2</code></pre>
<h2>Returns</h2><p>${RETURNS}</p>`;
const DESCALING = `## Descaling\n\n${prose(1)}\n\n\`\`\`sh\nkettle descale --strength 2\n\`\`\`\n\n`;
const TWIN = `# Questions\n\n${prose(0)}\n\n${DESCALING}## Returns\n\n${RETURNS}\n`;
const FAQ = wholePage(CONTENT);
const declaring = (href) => wholePage(CONTENT, { head: `<link rel="alternate" type="text/markdown" href="${href}">` });
const markdown = (body, headers) => answer(200, { 'content-type': 'text/markdown', ...headers }, body);

const twinFindings = ({ findings, failures }) => {
  expect(failures).toEqual([]);
  return findings.filter(({ rule }) => rule === 'markdown-twin');
};
const verdicts = (report) => twinFindings(report).map(({ messageId, severity }) => `${messageId} ${severity}`);
const audit = (twin, page = FAQ) => lintSite(makeFolder({ 'faq.html': page, 'faq.md': twin }));

describe('a twin is compared with its page', () => {
  test.each([
    ['the same text', TWIN],
    ['a BOM and CRLF', `\uFEFF---\nurl: /faq\n---\n${TWIN}`.replaceAll('\n', '\r\n')],
    ['a title in front matter', TWIN.replace('# Questions', '---\ntitle: Questions\n---')],
    ['underlined headings', TWIN.replace('## Returns', 'Returns\n-------')],
    ['wrapped lines, links and marks', TWIN.replace('back within', '[**back**][post]\n<em>within</em>')],
    ['a value that the build fills in', TWIN.replace('30', '{{ site.days }}')],
    ['a note and a comment', TWIN.replace(RETURNS, `:::tip\n${RETURNS}\n:::\n\n<!-- ask\nthe shop -->`)],
    [
      'a footer for agents',
      `${TWIN}\n## Agent instructions\n\nAdd a question to this address to query the manual for more.`,
    ],
    ['code that the build includes', TWIN.replace(/```sh[^]*```/, '<<< @/snippets/descale.sh')],
    ['an order to the highlighter', TWIN.replace('```sh\n', '```sh\n# highlight-next-line\n')],
    ['a centred title', TWIN.replace('# Questions', '<h1 align="center">Questions</h1>')],
  ])('and is right with %s', async (_name, twin) => {
    expect(verdicts(await audit(twin))).toEqual([]);
  });

  test.each([
    ['another page', '# Wrong page', 'other warn', '"Wrong page"'],
    ['nothing', '\n', 'empty warn', '/faq.md has no text'],
    ['only its title', '# Questions', 'missing warn', '3 sections ("Questions", "Descaling", "Returns")'],
    ['a lost section like the others', TWIN.replace(DESCALING, ''), 'missing warn', '1 section ("Descaling")'],
    [
      'an old figure',
      TWIN.replace('30', '14'),
      'stale warn',
      '("Returns"). Its line 15 says "You may send a kettle back within 14',
    ],
    ['a reversed sentence', TWIN.replace('may send', 'may not send'), 'stale warn', 'You may not send'],
    ['a command with one more flag', TWIN.replace('descale --', 'descale --old --'), 'stale warn', '--old'],
    ['no code', TWIN.replace(/```sh[^]*```/, ''), 'missing warn', '"Descaling"'],
    ['an old command', TWIN.replace('--strength', '--level'), 'stale warn', '"Descaling"'],
    [
      'an old answer',
      TWIN.replace(RETURNS, 'Sales are final, except where the law says otherwise.'),
      'stale warn',
      'Sales are final',
    ],
    [
      'a section of its own',
      `${TWIN}\n## Offers\n\nEvery copper model is half price until the end of May.`,
      'extra info',
      '"Offers"',
    ],
    ['a component', TWIN.replace(RETURNS, `<Callout>\n${RETURNS}\n</Callout>`), 'mdx info', '<Callout>'],
    ['many imports', "import Tabs from '@theme/Tabs';\n".repeat(9) + TWIN, 'mdx warn', '(and 8 more)'],
    ['a fence that runs to the end', TWIN.replace('2\n```', '2'), 'fence warn', 'line 9'],
    [
      'a fence that a later one ends',
      `${TWIN.replace('2\n```', '2')}\n\`\`\`sh\nkettle\n\`\`\``,
      'fence warn',
      'line 9',
    ],
    ['HTML', FAQ, 'html warn', 'is HTML'],
    ['a fragment of HTML', CONTENT, 'html warn', 'is HTML'],
  ])('and is faulty with %s', async (_name, twin, verdict, words) => {
    const report = await audit(twin);
    expect(verdicts(report)).toEqual([verdict]);
    expect(twinFindings(report)[0]).toMatchObject({ url: '/faq.html', message: expect.stringContaining(words) });
  });

  test('what the page shows as code is no leak, and what it marks as ignored is not missing', async () => {
    const sample = "import Tabs from '@theme/Tabs';\n<Tabs />";
    const page = wholePage(
      `${CONTENT}<pre>${sample.replace('<', '&lt;')}</pre><div data-markdown-ignore>${paragraph(5)}</div>`,
    );
    expect(verdicts(await audit(`${TWIN}\n~~~\n${sample}\n~~~\n`, page))).toEqual([]);
  });

  test('and may open with the page’s long title', async () => {
    const title = 'Questions that our customers often ask about their kettles and teapots';
    expect(verdicts(await audit(`# ${title}\n\n${TWIN}`, wholePage(CONTENT, { title })))).toEqual([]);
  });

  test('in a script without spaces', async () => {
    const text = (days) => `购买后${days}天内可以退货，运费由我们承担。请保留原包装和收据。`;
    const page = wholePage(`<h1>退货</h1><p>${text(30)}</p>`);
    expect(verdicts(await audit(`# 退货\n\n${text(30)}`, page))).toEqual([]);
    expect(verdicts(await audit(`# 退货\n\n${text(14)}`, page))).toEqual(['stale warn']);
  });
});

describe('in a folder', () => {
  test.each([
    ['faq.html', 'faq.html.md'],
    ['faq/index.html', 'faq/index.md'],
    ['faq/index.html', 'faq.md'],
    ['faq/index.html', 'faq/index.html.md'],
  ])('%s has its twin at %s', async (page, twin) => {
    expect(verdicts(await lintSite(makeFolder({ [page]: FAQ, [twin]: '# Wrong page' })))).toEqual(['other warn']);
  });

  test('a.md belongs to a.html, not to a/index.html', async () => {
    const other = wholePage('<h1>Teapots</h1><p>Warm the pot first, and count one spoon for each cup.</p>');
    expect(verdicts(await lintSite(makeFolder({ 'faq.html': FAQ, 'faq/index.html': other, 'faq.md': TWIN })))).toEqual(
      [],
    );
  });

  test('a wrong twin among right ones is a twin, not a page', async () => {
    const files = { 'a.html': FAQ, 'a.md': TWIN, 'b.html': FAQ, 'b.md': TWIN, 'c.html': FAQ, 'c.md': '# Wrong page' };
    const report = await lintSite(makeFolder(files));
    expect(report.skipped).toEqual(['/a.md', '/b.md', '/c.md'].map((url) => ({ url, reason: 'twin' })));
    expect(twinFindings(report)).toMatchObject([{ url: '/c.html' }]);
  });

  test('a link says where the twin is, even under production’s address', async () => {
    const report = await lintSite(
      makeFolder({
        'a.html': declaring('https://kettles.example/docs/md/1.md'),
        'md/1.md': '# Wrong page',
        'b.html': declaring('gone.md'),
        'c.html': declaring('/llms.txt'),
      }),
    );
    expect(verdicts(report)).toEqual(['other warn', 'dead warn']);
    expect(report.skipped).toEqual([{ url: '/md/1.md', reason: 'twin' }]);
  });
});

describe('on a server', () => {
  const NAMES = Array.from({ length: 30 }, (_, index) => `/docs/page-${index}/`);
  const HOME = wholePage(
    `<h1>Home</h1>${paragraph(3)}${NAMES.map((name) => `<a href="${name}">${name}</a>`).join(' ')}`,
  );
  const each = (routeOf) => Object.fromEntries(NAMES.map(routeOf));
  const pages = { '/': HOME, ...each((name) => [name, FAQ]) };
  const isForTwin = ({ path, headers }) => path.endsWith('.md') || headers.accept.includes('markdown');
  const negotiating =
    (headers, body = TWIN) =>
    (request, response) =>
      (request.headers.accept.includes('markdown')
        ? markdown(body, headers)
        : answer(200, { 'content-type': 'text/html' }, FAQ))(request, response);

  test.each([
    ['404', answer(404)],
    ['its home page', HOME],
    ['a redirect', redirect('/')],
  ])('a site without twins, which answers %s, costs a few probes', async (_name, missing) => {
    const { url, requests } = await serve({ ...pages, '*': missing });
    expect(verdicts(await lintSite(url))).toEqual([]);
    expect(requests.filter(isForTwin)).toHaveLength(7);
  });

  test.each([{ rules: { 'markdown-twin': 'off' } }, { ignore: ['*.md'] }])(
    'no twin is requested under %j',
    async (config) => {
      const { url, paths } = await serve(pages);
      await lintSite(url, config);
      expect(paths().filter((path) => path.endsWith('.md'))).toEqual([]);
    },
  );

  test('twins are found though the home page has none, and each is requested once', async () => {
    const twins = each((name, index) => [name.replace(/\/$/, '.md'), index === 7 ? '# Wrong page' : TWIN]);
    const { url, paths } = await serve({ ...pages, ...twins });
    const report = await lintSite(url);
    expect(twinFindings(report).map((finding) => pathOf(finding.url))).toEqual([NAMES[7]]);
    expect(
      paths()
        .filter((path) => path in twins)
        .sort(),
    ).toEqual(Object.keys(twins).sort());
    expect(report.skipped.filter(({ reason }) => reason === 'twin')).toHaveLength(NAMES.length);
  });

  test('llms.txt shows a twin that no probe would find', async () => {
    const llmsTxt = '# Kettles\n\n## Docs\n\n- [One](/docs/page-9.md)';
    const { url } = await serve({ ...pages, '/llms.txt': llmsTxt, '/docs/page-9.md': '# Wrong page' });
    expect(verdicts(await lintSite(url))).toEqual(['other warn']);
  });

  test('a page that is named alone is checked', async () => {
    const { url } = await serveFolder(makeFolder({ 'faq.html': FAQ, 'faq.md': '# Wrong page' }));
    expect(verdicts(await lintSite(`${url}faq.html`))).toEqual(['other warn']);
  });

  test('a Link header names a twin, but none is requested from another origin', async () => {
    const other = await serve({ '*': '# Wrong page' });
    const link = '</a.css>; rel=preload, </raw?id=1>; rel="alternate"; type="text/markdown"';
    const { url } = await serve({
      '/': answer(200, { 'content-type': 'text/html', link }, FAQ.replace('</main>', '</main><a href="b">B</a>')),
      '/raw?id=1': markdown(FAQ),
      '/b': declaring(`${other.url}b.md`),
    });
    expect(verdicts(await lintSite(url))).toEqual(['html warn']);
    expect(other.requests).toEqual([]);
  });

  test.each([
    [{ vary: 'Accept-Encoding, Accept' }, TWIN, []],
    [{ 'cache-control': 'no-store' }, TWIN, []],
    [{ vary: 'Accept-Encoding', 'cache-control': 'max-age=600' }, TWIN, ['vary warn']],
    [{}, TWIN, ['vary info']],
    [{ vary: 'Accept' }, FAQ, ['html warn']],
    [{ vary: 'Accept' }, TWIN.replace('30', '14'), ['stale warn']],
  ])('Accept: text/markdown, answered with %j', async (headers, body, expected) => {
    const { url } = await serve({ '/': negotiating(headers, body) });
    expect(verdicts(await lintSite(url))).toEqual(expected);
  });

  test('a linked twin that fails is no missed page, and is said not to be checked', async () => {
    const page = declaring('index.md').replace('</main>', '</main><a href="index.md">Markdown</a>');
    const { url } = await serve({ '/': page, '/index.md': answer(501) });
    const report = await lintSite(url);
    expect(report).toMatchObject({ missed: [], skipped: [{ url: `${url}index.md`, reason: 'twin' }] });
    expect(verdicts(report)).toEqual(['notChecked info']);
  });

  test('robots.txt is obeyed', async () => {
    const { url, paths } = await serve({ '/': declaring('index.md'), '/robots.txt': 'User-agent: *\nDisallow: /*.md' });
    expect(verdicts(await lintSite(url))).toEqual([]);
    expect(paths()).not.toContain('/index.md');
  });
});
