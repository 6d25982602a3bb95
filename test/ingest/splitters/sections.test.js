import fc from 'fast-check';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { describe, expect, test } from 'vitest';
import { chunkPage } from '../../../src/index.js';
import { faultsOf } from '../../support/chunk-faults.js';
import { ingested } from '../../support/ingest.js';
import { paragraph, prose, wholePage } from '../../support/prose.js';
import { runs } from '../../support/runs.js';
import { pagesOfWords, pagesWithSigns } from '../markdown/random-pages.js';

const SECTIONS = { splitter: 'sections', select: 'article', url: 'https://example.com/kettles' };
const chunksOf = (content, config) =>
  chunkPage(wholePage(`<h1>Kettles</h1>${paragraph(99)}${content}`, { title: 'Kettles | Acme' }), {
    ...SECTIONS,
    ...config,
  });
const times = (count, write) => Array.from({ length: count }, (_, index) => write(index)).join('');
const holding = (chunks, words) => chunks.filter(({ text }) => text.includes(words));
const anchorOf = ({ citation }) => citation.split('#')[1];
const parse = (text) => unified().use(remarkParse).use(remarkGfm).parse(text);
const nodesOf = (node, type) =>
  [node.type === type ? node : [], (node.children ?? []).flatMap((child) => nodesOf(child, type))].flat();

describe('sections', () => {
  test('one that fits is a chunk, under a line of context', async () => {
    const chunks = await chunksOf(`<h2 id="care">Care</h2>${times(3, paragraph)}<h3 id="lid">Lid</h3>${paragraph(3)}`);
    expect(chunks.map(({ text }) => text.split('\n\n').slice(0, 2))).toEqual([
      ['Kettles | Acme', '# Kettles'],
      ['Kettles | Acme', '## Care'],
      ['Kettles | Acme > Care', '### Lid'],
    ]);
    expect(chunks[2]).toMatchObject({
      headings: ['Kettles', 'Care', 'Lid'],
      metadata: { context: 'Kettles | Acme > Care' },
    });
    expect(chunks.map(anchorOf)).toEqual([undefined, 'care', 'lid']);
  });

  test('a long one is cut between paragraphs, and each part names it', async () => {
    const [, ...parts] = await chunksOf(`<h2 id="care">Care</h2>${times(6, paragraph)}`);
    expect(parts.slice(1).map(({ text }) => text)).toEqual(
      [1, 2, 3, 4, 5].map((seed) => `Kettles | Acme > Care\n\n${prose(seed)}`),
    );
    expect(new Set(parts.map(anchorOf))).toEqual(new Set(['care']));
  });

  test('small ones join under their parent, and never under another', async () => {
    const chunks = await chunksOf(
      `<h2>Care</h2>${paragraph(0)}<h3>Lid</h3><p>Wipe it.</p><h3>Base</h3>${paragraph(1)}<h2>Price</h2><p>Ten euros.</p>`,
    );
    expect(holding(chunks, 'Wipe it.')[0].text).toMatch(/This is note [12]\./);
    expect(chunks.at(-1).text).toBe('Kettles | Acme\n\n## Price\n\nTen euros.');
  });

  test('a heading stays with the text under it, and is plain text if there is none', async () => {
    const chunks = await chunksOf(`<h2>Care</h2><h3 id="lid">Lid</h3>${paragraph(0)}<h3>See also</h3>`);
    expect(chunks[1]).toMatchObject({
      text: `Kettles | Acme\n\n## Care\n\n### Lid\n\n${prose(0)}\n\nSee also`,
      headings: ['Kettles', 'Care', 'Lid'],
    });
  });

  test('one in a list item is a section too, and ends with the item', async () => {
    const items = times(
      2,
      (item) =>
        `<li><h2 id="m${item}x">Method ${item}</h2>${paragraph(item)}<dl><dt>Returns</dt><dd>Tea</dd></dl></li>`,
    );
    const chunks = await chunksOf(`<h2 id="api">API</h2>${paragraph(3)}<ul>${items}</ul>${paragraph(4)}`);
    expect(chunks.slice(1).map(({ headings }) => headings.slice(1).join())).toEqual([
      'API',
      'API,Method 0',
      'API,Method 1',
      'API',
    ]);
    expect(chunks.slice(1).map(anchorOf)).toEqual(['api', 'm0x', 'm1x', 'api']);
  });

  test.each(['Examples', '<b>Python</b>'])('a paragraph that is only the title %s ends no chunk', async (title) => {
    const chunks = await chunksOf(`<h2>Care</h2>${times(8, (seed) => `<p>${title}</p>${paragraph(seed)}`)}`);
    expect(chunks.length).toBeGreaterThan(4);
    for (const { text } of chunks) expect(text).toMatch(/\.$/);
  });

  test('the last words in a box are no title of what follows', async () => {
    const boxes = times(8, (seed) => `<div>${paragraph(seed)}<p>By Ann</p></div>`);
    const [, ...parts] = await chunksOf(`<h2>Care</h2>${boxes}`);
    for (const { text } of parts) expect(text).toMatch(/By Ann$/);
  });

  test('the title of a note is not the heading of what follows the note', async () => {
    const note = '<div class="note"><h3>Note</h3><p>Unplug it.</p></div>';
    const chunks = await chunksOf(`<h2>Care</h2>${paragraph(0)}${note}${times(4, paragraph)}`);
    expect(chunks.at(-1).headings).toEqual(['Kettles', 'Care']);
  });
});

describe('citations', () => {
  test.each([
    ['a footnote’s mark', '<p>Boil it.<a id="ref" href="#note">1</a></p>'],
    ['a footnote', '<div id="fn-1"><p>Not in winter.</p></div>'],
    ['an index entry', '<p>Descale<a id="idm2093"></a> it <span id="index-4"></span>often.</p>'],
  ])('%s is not the place of its chunk, or of those after it', async (_, html) => {
    const [, ...parts] = await chunksOf(`<h2 id="care">Care</h2>${times(6, (seed) => paragraph(seed) + html)}`);
    expect(new Set(parts.map(anchorOf))).toEqual(new Set(['care']));
  });

  test('the rest of a definition cites its term, not an index entry', async () => {
    const text = times(5, (seed) => `<p><span id="index-${seed}"></span>${prose(seed)}</p>`);
    expect(anchorOf((await chunksOf(`<dl><dt id="pour">pour</dt><dd>${text}</dd></dl>`)).at(-1))).toBe('pour');
  });

  test.each([
    ['<div id="price"><p>Ten euros.</p></div>', 'care'],
    ['<p><a name="price"></a><b>Price</b></p>', 'price'],
  ])('the text after %s cites #%s', async (html, anchor) => {
    const chunks = await chunksOf(`<h2 id="care">Care</h2>${paragraph(7)}${html}${times(5, paragraph)}`);
    expect(anchorOf(chunks.at(-1))).toBe(anchor);
  });

  test('a section with no anchor cites its parent, not its sibling', async () => {
    const chunks = await chunksOf(
      `<h2 id="care">Care</h2>${paragraph(0)}<h3 id="lid">Lid</h3>${paragraph(1)}<h3>Base</h3>${paragraph(2)}`,
    );
    expect(chunks.slice(1).map(anchorOf)).toEqual(['care', 'lid', 'care']);
  });

  test.each([
    ['h2', 'Lid'],
    ['h3', 'Care'],
  ])('a small section and the large %s after it are known as %s', async (tag, name) => {
    const html = `<h2 id="Care">Care</h2><p>Wipe it.</p><${tag} id="Lid">Lid</${tag}>${paragraph(0)}`;
    const chunks = await chunkPage(wholePage(html), SECTIONS);
    expect(chunks.map((chunk) => [chunk.headings, anchorOf(chunk)])).toEqual([[[name], name]]);
  });
});

describe('definitions', () => {
  test('the rest of a long disclosure names its summary', async () => {
    const chunks = await chunksOf(
      `<details><summary>Can I cancel?</summary>${times(5, paragraph)}</details>${times(3, (seed) => paragraph(seed + 5))}`,
    );
    expect(holding(chunks, 'note 5.')[0].metadata.context).toBe('Kettles | Acme > Can I cancel?');
    expect(chunks.at(-1).metadata.context).toBe('Kettles | Acme');
  });

  const entry = (name, text, id = name) => `<dt${id && ` id="${id}"`}>--${name}</dt><dd>${text}</dd>`;
  const OPTIONS = `<h2 id="options">Options</h2><dl>${entry('boil', paragraph(0))}${entry(
    'pour',
    times(4, (seed) => paragraph(seed + 1)),
  )}${entry('dry', paragraph(5), '')}</dl>`;

  test('each starts a chunk, which cites its term, as the rest of a long one does', async () => {
    const chunks = await chunksOf(OPTIONS);
    expect(holding(chunks, 'note 2.')[0].text).toMatch(/^Kettles \| Acme > Options\n\n--pour\n\n: /);
    expect(holding(chunks, 'note 5.')[0].metadata.context).toBe('Kettles | Acme > Options > --pour');
    expect(['note 2.', 'note 5.'].map((words) => anchorOf(holding(chunks, words)[0]))).toEqual(['pour', 'pour']);
  });

  test('the rest of a long one names all of its terms', async () => {
    const chunks = await chunksOf(`<h2>Options</h2><dl><dt>-p</dt>${entry('pour', times(6, paragraph))}</dl>`);
    expect(chunks.at(-1).metadata.context).toBe('Kettles | Acme > Options > -p, --pour');
  });

  test('one with no anchor does not cite the term before it', async () => {
    expect(anchorOf((await chunksOf(OPTIONS)).at(-1))).toBe('options');
  });
});

describe('tables', () => {
  const table = (rows) =>
    `<table><caption>Prices</caption><tr><th>Model</th><th>Notes</th><th>Price</th></tr>${rows}</table>`;
  const cellsOf = (chunks) =>
    chunks
      .flatMap(({ text }) => nodesOf(parse(text), 'table'))
      .map(({ children }) => children.map((row) => row.children.map((cell) => cell.children[0]?.value ?? '')));

  test.each([
    ['at the top', (html) => html],
    ['deep in a list', (html) => `<ul><li>A<ul><li>B<ul><li>${html}</li></ul></li></ul></li></ul>`],
    ['in a quote', (html) => `<blockquote>${html}</blockquote>`],
  ])('each part of one %s has the caption and the header', async (_, wrap) => {
    const chunks = await chunksOf(
      wrap(table(times(120, (row) => `<tr><td>Model ${row}</td><td>Copper</td><td>${row}</td></tr>`))),
    );
    const parts = cellsOf(chunks);
    expect(parts.length).toBeGreaterThan(3);
    expect(holding(chunks, 'Prices')).toHaveLength(parts.length);
    for (const [header] of parts) expect(header).toEqual(['Model', 'Notes', 'Price']);
    expect(parts.flatMap((rows) => rows.slice(1).map((cells) => Number(cells[2])))).toEqual([...Array(120).keys()]);
  });

  const rowsOf = (kind) => times(90, (row) => `<tr><td>${kind} ${row}</td><td>Wipe it daily</td></tr>`);

  test('a first row in bold is the header, and its images are those of each part', async () => {
    const header = '<tr><td><b>Model</b></td><td><b><img src="care.png" alt="Care"></b></td></tr>';
    const parts = holding(await chunksOf(`<table>${header}${rowsOf('Copper')}</table>`), 'Wipe it');
    expect(parts.length).toBeGreaterThan(2);
    for (const { text, images } of parts)
      expect([text, images]).toMatchObject([expect.stringContaining('| **Model** |'), [{ alt: 'Care' }]]);
  });

  test.each(['<tr><th>Model</th><th>Care</th></tr>', ''])(
    'each row stays under the row that names its group, below %j',
    async (header) => {
      const groups = ['Copper', 'Steel'].map((kind) => `<tr><th colspan="2">${kind}</th></tr>${rowsOf(kind)}`);
      const parts = cellsOf(await chunksOf(`<table>${header}${groups.join('')}</table>`));
      expect(parts.length).toBeGreaterThan(3);
      for (const rows of parts) {
        let group;
        for (const [name, care] of rows.slice(header ? 1 : 0))
          if (name === care) group = name;
          else expect(name.split(' ')[0]).toBe(group);
      }
    },
  );

  test('where the header is too long to repeat, each part names its own columns', async () => {
    const row = (write) => `<tr>${times(50, write)}</tr>`;
    const header = row((column) => `<th>The name of column ${column}</th>`);
    const body = times(4, () => row((column) => `<td>The value in column ${column}</td>`));
    const chunks = await chunksOf(`<table>${header}${body}</table>`);
    const named = cellsOf(chunks).flatMap(([names, ...rows]) =>
      rows.flatMap((cells) => cells.flatMap((cell, column) => (cell ? [[names[column], cell]] : []))),
    );
    expect(named.length).toBeGreaterThanOrEqual(200);
    for (const [name, cell] of named) expect(name).toBe(cell.replace('value in', 'name of'));
  });

  test('a row that no chunk can hold goes on in its own columns, behind its name', async () => {
    const parts = cellsOf(
      await chunksOf(table(`<tr><td>Copper</td><td>${times(8, (seed) => `${prose(seed)} `)}</td><td>40</td></tr>`)),
    );
    expect(parts.length).toBeGreaterThan(2);
    for (const [header, row] of parts) expect([header[0], row[0]]).toEqual(['Model', 'Copper']);
    expect(
      parts
        .map(([, row]) => row[1])
        .join(' ')
        .trim(),
    ).toBe(times(8, (seed) => `${prose(seed)} `).trim());
    expect(parts.at(-1)[1][2]).toBe('40');
  });
});

describe('code and lists', () => {
  const program = (lines) => times(lines, (line) => `${line % 3 ? '    ' : ''}kettle.boil(${line})\n`).trimEnd();
  const code = (lines) => `<p>Run this:</p><pre><code class="language-python">${program(lines)}</code></pre>`;

  test('code that fits stays whole, with its introduction', async () => {
    const chunks = await chunksOf(`<h2>Care</h2>${times(2, paragraph)}${code(90)}${paragraph(2)}`);
    expect(holding(chunks, `Run this:\n\n\`\`\`python\n${program(90)}\n\`\`\``)).toHaveLength(1);
  });

  test.each([
    ['at the top', (html) => html],
    ['deep in a list', (html) => `<ol><li>A<ol><li>${html}</li></ol></li></ol>`],
  ])('each part of longer code %s is a fence with its language and introduction', async (_, wrap) => {
    const parts = holding(await chunksOf(wrap(code(400))), 'kettle.boil');
    const blocks = parts.flatMap(({ text }) => nodesOf(parse(text), 'code'));
    expect(blocks.map(({ lang }) => lang)).toEqual(parts.map(() => 'python'));
    expect(blocks.map(({ value }) => value).join('\n')).toBe(program(400));
    expect(holding(parts, 'Run this:')).toEqual(parts);
  });

  test.each([20, 150])('a list of %i items is never without its introduction', async (count) => {
    const list = `<p>You need:</p><ul>${times(count, (item) => `<li>A spare part for the kettle, number ${item}</li>`)}</ul>`;
    const parts = holding(await chunksOf(times(3, paragraph) + list), 'A spare part');
    expect(parts.length === 1).toBe(count === 20);
    expect(holding(parts, 'You need:')).toEqual(parts);
  });

  test('each part of a sub-list has its parent item, and the last sentence of a long introduction', async () => {
    const item = (name) =>
      `<li>${name}<ul>${times(70, (part) => `<li>A part of the ${name} kettle, number ${part}</li>`)}</ul></li>`;
    const chunks = await chunksOf(`<p>${prose(0)} You need:</p><ul>${item('Copper')}${item('Steel')}</ul>`);
    for (const name of ['Copper', 'Steel']) {
      const parts = holding(chunks, `the ${name} kettle`);
      expect(parts.length).toBeGreaterThan(2);
      for (const { text } of parts) expect(text).toMatch(new RegExp(`You need:\\n\\n(?:- )?${name}\\n`));
    }
    expect(holding(chunks, prose(0))).toHaveLength(1);
  });
});

test.each([
  [
    'above its card’s heading',
    (name, text) => `<div><img src="${name}.jpg" alt="${name}"><p>New</p><h2>Kettle</h2>${text}</div>`,
  ],
  ['in a card with no heading', (name, text) => `<div><img src="${name}.jpg" alt="${name}">${text}</div>`],
  [
    'above its caption',
    (name, text) => `<figure><img src="${name}.jpg" alt="${name}"><figcaption>${text}</figcaption></figure>`,
  ],
  [
    'below its caption',
    (name, text) => `<figure><figcaption>${text}</figcaption><img src="${name}.jpg" alt="${name}"></figure>`,
  ],
])('an image %s stays with it', async (_, card) => {
  const chunks = await chunksOf(times(6, (seed) => card(`note ${seed + 1}`, paragraph(seed))));
  for (let note = 1; note <= 6; note++)
    expect(holding(chunks, `is note ${note}.`)[0].images.map(({ alt }) => alt)).toContain(`note ${note}`);
});

describe('sentences', () => {
  const bodiesOf = async (text) =>
    (await chunkPage(`<article><p>${text}</p></article>`, SECTIONS)).map((chunk) => chunk.text);

  test.each([
    [
      'English',
      (n) => `Rinse it, e.g. twice, as <a href="/a.html">Part One. Care</a> says on page ${n}. `,
      /page \d+\.$/,
    ],
    ['Chinese', (n) => `水壶用久了会结一层白色水垢，第${n}次要用白醋浸泡。`, /浸泡。$/],
    ['Japanese with quotations', (n) => `彼は「${n}回洗いました。乾かします。」と言いました。`, /と言いました。$/],
    [
      'English with quotations',
      (n) => `It says “Stop. Rinse it.” and <b>Wait. Dry it</b> on page ${n}. `,
      /page \d+\.$/,
    ],
    ['Hindi', (n) => `केतली को ${n} बार धो लें। `, /लें।$/],
    ['Thai', (n) => `ล้างกาต้มน้ำให้สะอาดทุกครั้ง${n}ครั้ง `, /\dครั้ง$/],
  ])('a long paragraph in %s is cut between them', async (_, sentence, ending) => {
    const bodies = await bodiesOf(times(200, sentence));
    expect(bodies.length).toBeGreaterThan(2);
    for (const body of bodies) expect(body).toMatch(ending);
  });

  test.each([
    ['a Thai word', 'โรงพยาบาล', /^(?:โรง|พยาบาล)+$/],
    ['bold text', '<b>Stop. Dry it, now</b> and ', /^(?:\*\*Stop\. Dry it, now\*\*|and| )+$/],
  ])('a text with no sentence is not cut inside %s', async (_, words, whole) => {
    const bodies = await bodiesOf(words.repeat(700));
    expect(bodies.length).toBeGreaterThan(2);
    for (const body of bodies) expect(body).toMatch(whole);
  });

  test('a text with no break at all is cut between whole characters', async () => {
    const text = '👩‍🍳e\u0301𠮷'.repeat(900);
    const bodies = await bodiesOf(text);
    expect(bodies.join('')).toBe(text);
    for (const body of bodies) expect(body).toMatch(/^(?:👩‍🍳|e\u0301|𠮷)+$/u);
  });
});

test('a draft is cut as its page would be', async () => {
  const draft = `---\ntitle: Kettles\n---\n\n${prose(0)}\n\n## Care\n\n| Part | Care |\n|-|-|\n${times(150, (row) => `| Lid ${row} | Wipe it |\n`)}`;
  const [, ...parts] = await chunkPage(draft, { splitter: 'sections', format: 'markdown' });
  expect(parts.length).toBeGreaterThan(2);
  for (const { text, citation } of parts)
    expect([text, citation]).toEqual([
      expect.stringMatching(/^Kettles[^]*Care\n\n\| Part \| Care \|/),
      expect.stringMatching(/#care$/),
    ]);
});

test('a new paragraph changes no id and no text away from it', async () => {
  const notes = Array.from(
    { length: 60 },
    (_, note) => `<p>Note ${note} says: ${prose(note).slice(0, 100 + ((note * 37) % 200))}</p>`,
  );
  const known = new Set((await chunksOf(notes.join(''))).map(({ id, text }) => id + text));
  for (const at of [0, 7, 30]) {
    const chunks = await chunksOf(notes.toSpliced(at, 0, paragraph(at)).join(''));
    const changed = chunks
      .filter(({ id, text }) => !known.has(id + text))
      .map(({ text }) => text)
      .join('');
    expect(changed).toContain(prose(at));
    for (const [, note] of changed.matchAll(/Note (\d+) says/g)) expect(Math.abs(note - at)).toBeLessThan(8);
  }
});

test('an overlap is refused', () =>
  expect(chunksOf('', { chunkOverlap: 50 })).rejects.toThrow('instead of an overlap'));

test('any page at any size: chunks are within it, in order, and lose no word', () =>
  fc.assert(
    fc.asyncProperty(
      fc.oneof(pagesWithSigns, pagesOfWords),
      fc.integer({ min: 2, max: 400 }),
      fc.boolean(),
      async (html, chunkSize, raw) => {
        const { chunks, markdown } = await ingested(html, { splitter: 'sections', select: 'article', chunkSize, raw });
        fc.pre(markdown.blocks.length > 0);
        const letters = (text) => text.replace(/[^\p{L}\p{N}]/gu, '');
        const own = chunks.map(({ start, end }) => letters(markdown.text.slice(start, end)));
        expect(own.join('')).toBe(letters(markdown.text));
        for (const [index, { text, chars }] of chunks.entries()) {
          expect(chars).toBeLessThanOrEqual(chunkSize);
          expect(letters(text)).toContain(own[index]);
        }
      },
    ),
    runs(300),
  ));

test('any page: no fence is left open, and no heading ends a chunk', () =>
  fc.assert(
    fc.asyncProperty(pagesOfWords, fc.integer({ min: 100, max: 400 }), async (html, chunkSize) => {
      for (const { text } of await chunkPage(html, { ...SECTIONS, chunkSize })) {
        expect(faultsOf(text).isFenceOpen, text).toBe(false);
        expect(parse(text).children.at(-1).type, text).not.toBe('heading');
      }
    }),
    runs(200),
  ));
