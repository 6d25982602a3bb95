import { describe, expect, test } from 'vitest';
import { ingested } from '../../support/ingest.js';
import { documentOf, links, paragraph, repeat, selected } from './selected.js';

const CODE = '<pre>kettle.boil()</pre>';
const manual = (content, { above = '', below = '' } = {}) =>
  documentOf(
    `${above}<div><h1>Kettles</h1>${paragraph('Opening')}${CODE}${content}${paragraph('Closing')}</div>${below}`,
  );
const entries = (write) => repeat(5, (n) => `<div class="entry">${write(n)}${paragraph(`Entry ${n}`, 1)}</div>`);

describe('a manual keeps', () => {
  test.each([
    [
      'signatures that are all links',
      entries((n) => `<p class="sig"><a href="#f${n}">pour${n}</a> <a href="/cup">Cup</a> <a href="/tea">Tea</a></p>`),
      'pour4 Cup Tea',
    ],
    [
      'a cross-reference in a box with a banner’s class',
      '<div class="page-header">See also <a href="/lid">lids</a>, <a href="/base">bases</a></div>',
      'See also lids , bases',
    ],
    [
      'an entry whose id has a boilerplate’s name in it',
      repeat(3, (n) => `<div class="method" id="${['pour', 'comments', 'fill'][n - 1]}">Returns part ${n}.</div>`),
      'Returns part 2.',
    ],
    [
      'a list item that is called recommended',
      `<ul><li id="setup-recommended">${'Use <a href="/filter">a filter</a> with water that is hard. '.repeat(4)}</li></ul>`,
      'Use a filter',
    ],
    [
      'code whose id is named after its function',
      '<div id="skip_line_comments-source"><pre>def skip_line_comments</pre></div>',
      'def skip_line_comments',
    ],
    [
      'entries that are articles, with the types that they share',
      repeat(
        3,
        (n) =>
          `<article class="func"><h4>pour${n}()</h4><div class="types"><a href="/t">Name = term(), for any kettle at all</a></div><div>${paragraph(`Entry ${n}`, 1)}</div></article>`,
      ),
      'pour3() Name = term(), for any kettle at all Entry 3',
    ],
    [
      'related functions',
      `<div class="group"><h2>Related Functions</h2>${repeat(2, (n) => `<h3 id="f${n}">swap${n}(<a href="/k">Kettle</a>)</h3><p>Swaps them.</p>`)}</div>`,
      'swap2(',
    ],
  ])('%s', (_, content, text) => expect(selected(manual(content)).text).toContain(text));

  test('parameters that several functions share', () => {
    const parameters = '<div class="params"><div class="row">ctx: the context that the kettle boils in</div></div>';
    expect(selected(manual(entries(() => parameters))).text.match(/ctx: the context/g)).toHaveLength(5);
  });

  test('a short description above its members, with no code at all', () => {
    const members = entries((n) => `<h4>pour${n}</h4>`);
    const html = documentOf(
      `<div><h1>Kettles</h1><div class="description">A utility class</div><div>${members}</div></div>`,
    );
    expect(selected(html).text).toContain('A utility class');
  });

  test('links in its text above an h1 that comes half-way down', () => {
    const html = documentOf(
      `${paragraph('Opening', 20)}<pre><a href="https://kettles.example/">kettles.example</a></pre><h1>Actions</h1>${paragraph('Closing')}`,
    );
    expect(selected(html).text).toContain('kettles.example');
  });

  test('a last section that is only links, with its heading', () => {
    const html = documentOf(
      `<h1>Kettles</h1><h2 class="title">Use</h2>${paragraph('Opening')}${CODE}${paragraph('Closing')}
      <h2 class="title">Imports</h2><div class="item"><a href="/lid">lid</a>, <a href="/base">base</a></div>`,
    );
    expect(selected(html).text).toMatch(/Imports lid , base$/);
  });
});

describe('a manual drops', () => {
  const bar = `<table><tr>${['&lt;&lt;', 'Up', '&gt;&gt;', 'Contents'].map((label, n) => `<td>[<a href="/${n}">${label}</a>]</td>`).join('')}</tr></table>`;
  const chapters = '<ul><li><a href="/">Table of Contents</a><li><a href="/2">Next Chapter</a></ul>';

  test.each([
    ['a bar of arrows between its sections', manual(bar), 'Contents'],
    [
      'a bar with no arrows',
      manual('<p>[<a href="/">Top</a>] [<a href="/c">Contents</a>] [<a href="/i">Index</a>]</p>'),
      'Top',
    ],
    ['a list of neighbouring chapters', manual(chapters), 'Next Chapter'],
    [
      'a long copyright notice',
      manual('', { below: `<div class="footer">${paragraph('© 2020 The kettle makers', 6)}</div>` }),
      '©',
    ],
    [
      'a menu with a search field, between the title and the text',
      documentOf(
        `<h1>Kettles</h1><div><div><input name="query">${links('Module', 9)}</div><div>${paragraph('Opening', 1)}${CODE}</div></div>`,
      ),
      'Module',
    ],
  ])('%s', (_, html, text) => expect(selected(html).text).not.toContain(text));

  test('a control after a heading’s words, and the rules that set its menus apart', async () => {
    const html = documentOf(
      `<hr><h1>Kettles</h1><h2>Method summary <a href="#">collapse</a></h2><p>Pour.</p><hr>
      <h2>Bitstreams <a href="#toc" aria-hidden="true">TOC</a></h2><p>Fill.</p><hr><hr>`,
    );
    expect((await ingested(html)).markdown.text.trim()).toBe(
      '# Kettles\n\n## Method summary\n\nPour.\n\n---\n\n## Bitstreams\n\nFill.',
    );
  });

  test('a permalink that is a picture', async () => {
    const permalink =
      '<span class="permalink"><a href="#pour" title="Permalink"><img src="p.png" alt="Permalink"></a></span>';
    expect((await ingested(manual(`<h4>pour()</h4>${permalink}`))).markdown.text).not.toContain('Permalink');
  });

  test('no list of methods called next and previous', () => {
    const methods = '<ul><li><a href="/n">next</a><li><a href="/p">previous</a></ul>';
    expect(selected(manual(methods)).text).toContain('next previous');
  });

  test('the link to each entry’s source, but not a word of a sentence', async () => {
    const link = '<a href="/src/kettle.html#L4">Source</a>';
    const { markdown } = await ingested(manual(`<p>pour() ${link}</p><p>${link} code is free.</p>`), { links: 'text' });
    expect(markdown.text).toContain('pour()\n\nSource code is free.');
  });
});

describe('the title', () => {
  const text = `${paragraph('Opening')}${paragraph('Closing')}`;

  test.each([
    [
      'an h1 that leads to the home page',
      '<title>Lids — The kettle 2.1 manual</title>',
      `<div><h1><a href="../index.html">The kettle 2.1 manual</a></h1></div><div><h1>Lids</h1>${text}</div>`,
    ],
    [
      'the only h1, if that leads to the home page',
      '<title>Lids</title>',
      `<h1><a href="https://kettles.example">The kettle manual</a></h1><h2>Lids</h2>${text}`,
    ],
    [
      'a banner’s h1 that opens the title',
      '<title>The kettle manual (2.1) - Lids</title>',
      `<header><a href="/"><img src="logo.png" alt=""></a><h1>The kettle manual</h1></header><div><h2>Lids</h2>${text}</div>`,
    ],
  ])('is not %s', (_, head, body) => expect(selected(documentOf(body, head)).text).toMatch(/^Lids Opening/));

  test('is above the numbered h1s, whatever its tag', () => {
    const html = documentOf(
      `<div><div><div class="big">Kettle lids</div></div><h1>1. Use</h1><p>Lift it.</p><h1>2. Kettle lids in use</h1>${text}</div>`,
      '<title>Kettle lids</title>',
    );
    expect(selected(html).text).toMatch(/^Kettle lids 1\. Use Lift it\./);
  });
});

test('DocBook’s table of questions is read as text', async () => {
  const row = (n) =>
    `<tr><td>1.${n}.</td><td>Why?</td></tr><tr><td>A:</td><td><p>Run:</p><pre>boil\npour</pre></td></tr>`;
  const { markdown } = await ingested(manual(`<div class="qandaset"><table>${repeat(5, row)}</table></div>`));
  expect(markdown.text).toContain('```\nboil\npour\n```');
});

test('a grid has a column for each header cell that it opens with', async () => {
  const row = (n) =>
    `<div class="col-first"><code>pour${n}()</code></div><div class="col-last"><div>Pours.</div><div>Deprecated.</div></div>`;
  const grid = `<div class="summary-table"><div class="table-header">Method</div><div class="table-header">Description</div>${repeat(2, row)}</div>`;
  expect((await ingested(manual(grid))).markdown.text).toContain(
    '| Method | Description |\n| --- | --- |\n| `pour1()` | Pours. Deprecated. |\n| `pour2()` |',
  );
});

test('a member’s signature is no forum’s', () => {
  const signature = '<div class="member-signature"><a href="/k">Kettle</a> of(<a href="/c">Copper</a>)</div>';
  expect(selected(manual(signature)).text).toContain('Kettle of( Copper )');
});

test('a signature has no zero-width space before its arguments', async () => {
  const { markdown } = await ingested(manual('<pre>pour&#8203;(Cup)</pre><p><code><b>fill</b>&#8203;(Cup)</code></p>'));
  expect(markdown.text).toMatch(/pour\(Cup\)[^]*`fill\(Cup\)`/);
});
