import { describe, expect, test } from 'vitest';
import { lintSite } from '../../src/index.js';
import { makeFolder } from '../support/folder.js';
import { paragraph, prose, wholePage } from '../support/prose.js';

const repeat = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1)).join('\n');
const page = (title, content, heading = title) => wholePage(`<h1>${heading}</h1>${content}`, { title });

async function verdictsOf(rule, files) {
  const { findings } = await lintSite(makeFolder(files));
  return findings
    .filter((finding) => finding.rule === rule)
    .map(({ url, severity, messageId }) => `${url} ${severity} ${messageId}`)
    .sort();
}

describe('one long chunk', () => {
  const sizeOf = (content) => verdictsOf('chunk-size', { 'a.html': page('Kettles', content) });

  test('is harmless if it only declares symbols', async () => {
    const entry = (n) =>
      `<p><a href="#k">Kettle</a> pour${n}(<a href="#c">Cup</a> cup)</p><p>Defined in <a href="#f">kettle.c</a>.</p>`;
    expect(await sizeOf(repeat(600, entry))).toEqual([expect.stringContaining(' info ')]);
  });

  test.each([
    ['info', 'short entries', (n) => `<tr><td>${n}<td>The key that is number ${n} on the kettle`, 250],
    ['info', 'links to entries below', (n) => `<tr><td><a href="#o${n}">option ${n}</a><td>${prose(n)}`, 20],
    ['warn', 'explanations', (n) => `<tr><td>option ${n}<td>${prose(n)}`, 20],
  ])('gives %s for a table of %s', async (level, _, row, count) =>
    expect(await sizeOf(`<table><tr><th>Name<th>Meaning${repeat(count, row)}</table>`)).toEqual([
      `/a.html ${level} solid`,
    ]),
  );

  test('is harmful if it is a document in a pre, and harmless if that holds code', async () => {
    expect(await sizeOf(`<pre>${repeat(40, (n) => prose(n).replaceAll('. ', '.\n'))}</pre>`)).toEqual([
      '/a.html warn plain',
    ]);
    const code = (n) => `// ${prose(n).slice(0, 80)}\nint pour${n}(void) {\n  return ${n};\n}`;
    expect(await sizeOf(`<pre>${repeat(200, code)}</pre>`)).toEqual(['/a.html info solid']);
  });
});

test('a chunk’s size says how it counts ideographs', async () => {
  const { findings } = await lintSite(makeFolder({ 'a.html': page('水', `<p>${'水を沸かす。'.repeat(200)}</p>`) }));
  expect(findings.find(({ rule }) => rule === 'chunk-size').message).toContain('at three for each ideograph');
});

describe('pages that share text', () => {
  const fix = `<h2>The fix</h2>${repeat(4, paragraph)}`;

  test('are no copies if each has a subject of its own', async () => {
    const release = (name) => page(`Release ${name}`, `<p>This mends ${name}.</p>${fix}`);
    expect(await verdictsOf('content-duplicate', { '1.html': release('1.4'), '2.html': release('2.1') })).toEqual([
      '/2.html info chunks',
    ]);
  });

  test('need a canonical link rather than a title each', async () => {
    const files = { 'a.html': page('Kettles', fix), 'copy.html': page('Kettles', fix) };
    expect(await verdictsOf('content-duplicate', files)).toEqual(['/copy.html warn page']);
    expect(await verdictsOf('title-duplicate', files)).toEqual(['/a.html info shared', '/copy.html info shared']);
  });
});

test.each([
  ['warn', 'Descaling', `${repeat(4, paragraph)}<h2>Vinegar</h2>${paragraph(5)}`],
  ['info', 'All in one chunk', repeat(4, paragraph)],
  ['warn', 'Bold titles', `${repeat(4, paragraph)}<p><b>With vinegar</b></p>${paragraph(5)}`],
  ['info', 'Appendix B. Acknowledgements', `${repeat(4, paragraph)}<h2>Readers</h2>${paragraph(5)}`],
  [
    'info',
    'Boiling',
    `${paragraph(1)}<h2>Source</h2><pre>${repeat(90, (n) => `// ${prose(n).slice(0, 89)}\npour(${n});`)}</pre>`,
  ],
  [
    'info',
    'Kettle',
    repeat(90, (n) => `${n === 9 ? '<h2>More</h2>' : ''}<p><code>void pour${n}(Cup cup, int level)</code></p>`),
  ],
])('description-missing gives %s for a page called %s', async (level, title, content) => {
  const html = `<!doctype html><title>${title}</title><main><h1>${title}</h1>${content}</main>`;
  expect(await verdictsOf('description-missing', { 'a.html': html })).toEqual([`/a.html ${level} missing`]);
});

test('a stub is no rival for a title', async () => {
  const files = { 'a.html': page('Kettles', paragraph(1)), 'b.html': page('Kettles', '<p>To be written.</p>') };
  expect(await verdictsOf('title-duplicate', files)).toEqual(['/a.html info shared', '/b.html info shared']);
});

test.each([
  ['warn', ''],
  ['info', '<h2>Authors</h2>\n'],
])('a notice on three pages gives %s', async (level, heading) => {
  const own = (n) => page(`Kettle ${n}`, `${repeat(3, (m) => paragraph(n * 10 + m))}\n${heading}${paragraph(0)}`);
  const [verdict] = await verdictsOf('content-boilerplate', { 'a.html': own(1), 'b.html': own(2), 'c.html': own(3) });
  expect(verdict).toBe(`/a.html ${level} repeated`);
});

test('the pages that Doxygen’s search box loads are left out', async () => {
  const { skipped } = await lintSite(
    makeFolder({
      'a.html': page('Kettles', paragraph(1)),
      'search/all_a.html':
        '<!doctype html><meta name="generator" content="Doxygen 1.9.4"><script src="all_a.js"></script><div>Loading...</div>',
    }),
  );
  expect(skipped).toMatchObject([{ url: '/search/all_a.html', reason: 'search' }]);
});

test('a shared title is the fault of the page that borrowed it', async () => {
  const files = { 'a.html': page('Kettles', paragraph(1)), 'b.html': page('Kettles', paragraph(2), 'Teapots') };
  expect(await verdictsOf('title-duplicate', files)).toEqual(['/a.html info shared', '/b.html warn shared']);
});

test.each([
  ['warn anchor', '<a href="lids.html#gone">how to lift one</a>'],
  ['info anchor', '<a href="lids.html#gone">Lids</a>'],
  ['info anchor', '<a href="lids.html#lids">the chapter</a>'],
  ['warn page', '<a href="find.html?q=lid">a search</a>'],
  ['info page', '<a href="find.php?q=lid">a search</a>'],
  ['info page', '<a href="gone.html">Kettle.Internal</a>'],
])('link-broken gives %s for %s', async (verdict, link) => {
  const files = {
    'a.html': page('Kettles', `${paragraph(1)}<p>See ${link}.</p>`),
    'lids.html': page('Lids and handles', repeat(15, paragraph)),
  };
  expect(await verdictsOf('link-broken', files)).toEqual([`/a.html ${verdict}`]);
});

test.each([
  ['error unclosed', page('Kettles', `<iframe src="/map.html" />${repeat(2, paragraph)}`)],
  ['warn unclosed', page('Kettles', `${repeat(4, paragraph)}<script src="/a.js" />${paragraph(5)}<script></script>`)],
  ['info blank', '<!doctype html><title>Kettles</title><frameset><frame src="menu.html"></frameset>'],
])('content-empty gives %s', async (verdict, html) =>
  expect(await verdictsOf('content-empty', { 'a.html': html })).toEqual([`/a.html ${verdict}`]),
);

test('a template in a script is not lost, however its end tag is written', async () => {
  const html = page('Kettles', `${paragraph(1)}<script type="text/template">${paragraph(2)}</SCRIPT\n>`);
  expect(await verdictsOf('content-empty', { 'a.html': html })).toEqual([]);
});

test.each([
  ['warn', '<tr><td rowspan="2">Copper<td>Small<td>40<tr><td>Large<td>55'],
  ['info', '<tr><td>Copper<td rowspan="2">See below<td>40<tr><td>Steel<td>55'],
])('table-merged gives %s', async (level, rows) => {
  const html = page('Kettles', `<table><tr><th>Model<th>Size<th>Price${rows}</table>`);
  expect(await verdictsOf('table-merged', { 'a.html': html })).toEqual([`/a.html ${level} rows`]);
});

test('a stub is a redirect if its canonical link agrees with the refresh in its noscript', async () => {
  const stub = (head) =>
    `<!doctype html><title>Kettles</title><noscript><meta http-equiv="refresh" content="0;a.html"></noscript>${head}<p>Moved.</p>`;
  const { skipped } = await lintSite(
    makeFolder({
      'a.html': page('Kettles', paragraph(1)),
      'old.html': stub('<link rel="canonical" href="a.html">'),
      'shell.html': stub(''),
    }),
  );
  expect(skipped.map(({ url }) => url)).toEqual(['/old.html']);
});

test.each([
  ['warn', ''],
  ['info', '<p>Module: mod_log</p>'],
])('heading-h1 gives %s', async (level, line) => {
  const sections = repeat(5, (n) => `<h2>Option ${'ABCDE'[n - 1]}</h2>${line}${paragraph(n)}`);
  const html = wholePage(`<h2>The module mod_log</h2>${paragraph(0)}${sections}`, { title: 'The module mod_log' });
  expect(await verdictsOf('heading-h1', { 'a.html': html })).toEqual([`/a.html ${level} lower`]);
});

test.each([
  ['warn', '40'],
  ['info', 'The price of one kettle'],
])('table-nested gives %s for inner values such as %s', async (level, value) => {
  const inner = `<table><tr><th>Name<th>Value${repeat(2, (n) => `<tr><td>Item ${n}<td>${value}`)}</table>`;
  const html = page('Kettles', `<table><tr><th>Model<th>Parts<tr><td>Copper<td>${inner}<tr><td>Steel<td>None</table>`);
  expect(await verdictsOf('table-nested', { 'a.html': html })).toEqual([`/a.html ${level} nested`]);
});

test('braces in a formula are no template code', async () => {
  const html = page('Kettles', String.raw`<p>The product \(b_{{k_1}}\) is zero for all kettles.</p>`);
  expect(await verdictsOf('text-garbled', { 'a.html': html })).toEqual([]);
});

test('a type called Ne is no translation of one called Lt', async () => {
  const html = page('Kettles', paragraph(1));
  expect(await verdictsOf('content-duplicate', { 'struct.Lt.html': html, 'struct.Ne.html': html })).toEqual([
    '/struct.Ne.html warn page',
  ]);
});

test('a link that leads above the audited folder is not called broken', async () => {
  const linking = (href) => page(href, `${paragraph(1)}<p>See <a href="${href}">the teapots</a>.</p>`);
  const files = { 'a.html': linking('../teapots.html'), 'care/b.html': linking('../teapots.html') };
  expect(await verdictsOf('link-broken', files)).toEqual(['/a.html info above', '/care/b.html warn page']);
});
