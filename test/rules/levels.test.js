import { describe, expect, test } from 'vitest';
import { chunkPage, lintPage, lintSite } from '../../src/index.js';
import { makeFolder } from '../support/folder.js';
import { paragraph, wholePage } from '../support/prose.js';

const repeat = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1)).join('\n');

async function findingsOf(rule, html) {
  const { findings } = await lintPage(html);
  return findings.filter((finding) => finding.rule === rule);
}

const levelsOf = async (rule, content) => (await findingsOf(rule, wholePage(content))).map(({ severity }) => severity);

describe('label-split', () => {
  const cards = (labelOf, text = paragraph) =>
    `<h1>Kettles</h1>${repeat(5, (n) => `<div class="item"><p>${labelOf(n)}</p><h2>Model ${'ABCDE'[n - 1]}</h2>${text(n)}</div>`)}`;

  test.each([
    ['warn', 'a date', cards((n) => `${n} May 2025`)],
    [
      'warn',
      'a price above a linked name',
      cards(
        (n) => `$${n}9/hr`,
        (n) => repeat(3, () => paragraph(n)),
      ).replace(/Model \w/g, '<a href="/m">$&</a>'),
    ],
    [
      'warn',
      'a product’s badge',
      cards(
        (n) => (n % 2 ? 'Best seller' : 'New'),
        (n) => `<p>$${n}9.00</p>`,
      ),
    ],
    ['info', 'the same kicker on each card', cards(() => 'Kitchen')],
    ['info', 'a bare number', cards(String)],
    [
      'warn',
      'a price in a heading of the name’s own level',
      `<h1>Movers</h1>${repeat(5, (n) => `<div class="item"><h2>$${n}5/hr</h2><h2>Firm ${'ABCDE'[n - 1]}</h2>${paragraph(n)}</div>`)}`,
    ],
    [
      'info',
      'a step’s number in a cell of its own',
      `<h1>Kettles</h1>${repeat(4, (n) => `<div>0${n}</div><div><h2>Step ${'ABCD'[n - 1]}</h2>${paragraph(n)}</div>`)}`,
    ],
  ])('gives one %s for %s', async (level, _, content) =>
    expect(await levelsOf('label-split', content)).toEqual([level]),
  );

  test('does not take names for the labels of a heading that only says Types', async () => {
    const entry = (n) => `<div class="item"><h4>pour/${n}</h4><h3>Types</h3>${paragraph(n)}</div>`;
    expect(await levelsOf('label-split', `<h1>Kettles</h1>${repeat(5, entry)}`)).toEqual([]);
  });
});

test('a section of links to other pages needs its anchor less than a section of text', async () => {
  const link = (n) =>
    `<p><a href="/${n}">The guide to the ${n} kinds of kettle, with all that we know of their care</a></p>`;
  const content = `<h1>Kettles</h1>${repeat(10, paragraph)}<h2>Care</h2>${repeat(2, (n) => paragraph(10 + n))}<h2>Still looking</h2>${repeat(12, link)}`;
  expect(await levelsOf('anchor-missing', content)).toEqual(['warn', 'info']);
});

test('a heading that only groups its subheadings needs no anchor of its own', async () => {
  const content = `<h1>Kettles</h1>${repeat(10, paragraph)}<h2>Care</h2><h3>Lids</h3>${repeat(2, (n) => paragraph(10 + n))}`;
  expect(await levelsOf('anchor-missing', content)).toEqual(['info']);
});

test('a long chunk is not to be cut between a bold title and its text', async () => {
  const messageFor = async (line) =>
    (
      await findingsOf(
        'chunk-size',
        wholePage(
          `<h1>Kettles</h1>${paragraph(1)}<p>${line}</p>${paragraph(2)}<blockquote>${paragraph(3)}</blockquote>`,
        ),
      )
    )[0].messageId;
  expect(await messageFor('Go on.')).toBe('large');
  expect(await messageFor('<b>Descale it</b>')).toBe('solid');
});

test('a listing that is one long chunk is named, as an info', async () => {
  const entry = (n) => `<li><a href="/${n}">The guide to the ${n} kinds of kettle, and their care</a></li>`;
  expect(await levelsOf('chunk-size', `<h1>Kettles</h1><ul>${repeat(200, entry)}</ul>`)).toEqual(['info']);
});

test('the advice to wrap an article names where it starts and what to leave out', async () => {
  const menu = `<div class="menu">${repeat(20, (n) => `<a href="/${n}">Department ${n}</a>`)}</div>`;
  const html = `<!doctype html><title>Kettles</title><h1>Kettles</h1>${repeat(3, paragraph)}${menu}`;
  const [{ message }] = await findingsOf('article-missing', html);
  expect(message).toMatch(/from "Kettles" on, .* such as "Department 1 /);
});

test.each([
  ['warn', 'above the title', (menu, text) => `${menu}<h1>Kettles</h1>${text}`],
  ['info', 'in the text, where an article would keep it', (menu, text) => `<h1>Kettles</h1>${text}${menu}${text}`],
])('article-missing gives %s for a menu %s', async (level, _, layOut) => {
  const menu = `<div class="menu">${repeat(20, (n) => `<a href="/${n}">Department ${n}</a>`)}</div>`;
  const html = `<!doctype html><title>Kettles</title>${layOut(menu, repeat(3, paragraph))}`;
  expect((await findingsOf('article-missing', html)).map(({ severity }) => severity)).toEqual([level]);
});

describe('heading-scope', () => {
  const interrupted = (box, after = repeat(3, paragraph)) =>
    `<h1>Kettles</h1>${paragraph(7)}<h2>Descaling with vinegar</h2>${paragraph(8)}${box}${after}`;
  const plans = (cost, part) =>
    `<h1>Plans</h1>${repeat(3, (n) => `<h2>Plan ${n}</h2><p>${cost(n)}</p><h2>Included</h2><p>${part(n)}</p>`)}`;
  const price = (n) => `$${n}9`;
  const visits = (n) => `${n} visits a year`;
  const note = (tag) => `<div class="note"><${tag}>Note</${tag}><p>Unplug it first.</p></div>`;

  test.each([
    [['warn'], 'a note that takes the place of its section', interrupted(note('h2'))],
    [['info'], 'a note below its section', interrupted(note('h3'))],
    [['info'], 'a note with one paragraph after it', interrupted(note('h2'), paragraph(1))],
    [['warn'], 'an advertisement', interrupted('<div><h5>Scholarships for everybody</h5><p>Apply today.</p></div>')],
    [['warn'], 'what each price buys', plans(price, visits)],
    [['info'], 'the same words under each price', plans(price, () => 'Ask us')],
    [['info'], 'short parts with no price', plans((n) => `For ${n} people`, visits)],
    [[], 'a title bar', interrupted('<div class="note-header"><h2>Release notes</h2></div>')],
    [[], 'a box with nothing after it', interrupted(note('h2'), '')],
  ])('gives %j for %s', async (levels, _, content) => expect(await levelsOf('heading-scope', content)).toEqual(levels));

  test('offers a paragraph with the same attributes', async () => {
    const box = '<div class="note"><h2 id="n" class="title">Note</h2><p>Unplug it first.</p></div>';
    const [{ change }] = await findingsOf('heading-scope', wholePage(interrupted(box)));
    expect(change.after).toBe('<p id="n" class="title">Note</p>');
  });
});

test.each([
  ['info', 'the paragraph just above', `<p id="care">Read on.</p>`],
  ['warn', 'a paragraph further up', `<p id="care">Read on.</p>${paragraph(1)}`],
])('anchor-duplicate gives one %s for an id that %s has too', async (level, _, above) =>
  expect(await levelsOf('anchor-duplicate', `<h1>Kettles</h1>${above}<h2 id="care">Care</h2>${paragraph(2)}`)).toEqual([
    level,
  ]),
);

describe('image-alt', () => {
  const columns = repeat(2, (n) => `<th><img src="logo-${n}.svg" width="32" height="32"></th>`);

  test.each([
    [
      ['warn', 'warn'],
      'small logos that name columns',
      `<table><tr><th>Part</th>${columns}</tr><tr><td>Lid</td><td>1</td><td>2</td></tr></table>`,
    ],
    [['warn'], 'a picture that the text relies on', '<p>The diagram below shows the wires.</p><img src="a.png">'],
    [['warn'], 'an alt that says only "Screenshot"', '<p>Fill it in as follows:</p><img src="a.png" alt="Screenshot">'],
    [[], 'such an alt on a picture that nothing points at', '<img src="a.png" alt="Screenshot">'],
  ])('gives %j for %s', async (levels, _, part) =>
    expect(await levelsOf('image-alt', `<h1>Kettles</h1>${paragraph(1)}${part}`)).toEqual(levels),
  );

  test('never scores a page of screenshots like an empty one', async () => {
    const steps = repeat(6, (n) => `<p>Step ${n}.</p><img src="screenshot-${n}.png">`);
    const { score } = (await lintPage(wholePage(`<h1>Kettles</h1>${steps}`))).pages[0];
    expect(score).toBeGreaterThan(60);
    expect(score).toBeLessThan(90);
  });
});

test('image-split warns of a picture that its alt gives to the next product, with no box around the two', async () => {
  const product = (name, n) =>
    `<p><img src="${n}.jpg" alt="${name} in steel"></p><h2 id="p${n}">${name}</h2><p>£2${n}</p>${paragraph(n)}`;
  const content = `<h1>Kettles</h1>${paragraph(9)}${['Alder kettle', 'Birch teapot'].map(product).join('')}`;
  expect(await levelsOf('image-split', content)).toEqual(['info', 'warn']);
});

test('table-header warns of plans side by side, whose rows each have their own unit', async () => {
  const rows = ['Storage|10 GB|100 GB', 'Users|1|5', 'Price|$5|$15'].map(
    (row) => `<tr><td>${row.replaceAll('|', '</td><td>')}</td></tr>`,
  );
  expect(await levelsOf('table-header', `<h1>Plans</h1><table>${rows.join('')}</table>`)).toEqual(['warn']);
});

test('heading-h1 warns of teasers that are h1s beside the page’s own text', async () => {
  const teasers = repeat(3, (n) => `<div><h1><a href="/${n}">Teapot ${n}</a></h1><p>It pours well.</p></div>`);
  expect(await levelsOf('heading-h1', `<h1>Kettles</h1>${repeat(3, paragraph)}${teasers}`)).toEqual(['warn']);
});

test.each([
  ['a bold first line', (n) => `<p><b>Part ${'ABCDEFGH'[n]}</b><br>Read on.</p>`],
  ['a span that a style makes bold', (n) => `<p><span style="font-weight:700">Part ${'ABCDEFGH'[n]}</span></p>`],
])('heading-unsplit takes %s for a heading', async (_, title) =>
  expect(
    await levelsOf('heading-unsplit', `<h1>Kettles</h1>${repeat(7, (n) => repeat(3, paragraph) + title(n))}`),
  ).toEqual(['warn']),
);

describe('chunk-size', () => {
  test.each([
    ['warn', 'a name and its price', '<p>4,980円</p>'],
    ['warn', 'a name above a price that is a heading', '<h2 id="price">49,90 €</h2>'],
    ['info', 'a slogan with a price in it', '<p>Free delivery on orders over £50.</p>'],
  ])('gives one %s for %s', async (level, _, line) =>
    expect(await levelsOf('chunk-size', `<h1>Nova</h1>${line}<h2 id="d">Description</h2>${paragraph(1)}`)).toEqual([
      level,
    ]),
  );

  test.each([
    ['error', 'Russian', 'Чайник кипятит воду за три минуты, а потом сам выключается. '],
    ['warn', 'English', 'The kettle boils its water in three minutes, and then stops. '],
  ])('gives one %s for 25,000 characters of %s, by the tokens that they take', async (level, _, sentence) =>
    expect(
      await levelsOf('chunk-size', `<h1>Kettles</h1>${repeat(42, () => `<p>${sentence.repeat(10)}</p>`)}`),
    ).toEqual([level]),
  );

  test.each([
    ['a price list', (n) => `<li><a href="/kettles/${n * 7919}">Steel kettle ${n}</a> £${n}.99</li>`],
    [
      'a changelog',
      (n) => `<li>Mend the lid of model ${n} (<a href="https://git.test/pull/${n * 79}">#${n * 79}</a>)</li>`,
    ],
  ])('gives an error for %s of short linked entries, which is no index', async (_, entry) =>
    expect(await levelsOf('chunk-size', `<h1>Kettles</h1><ul>${repeat(600, entry)}</ul>`)).toEqual(['error']),
  );

  test('gives an error for a grid of products whose addresses take it past what a model reads', async () => {
    const card = (n) =>
      `<li><a href="/product/${n * 7919}/kettle"><img src="https://cdn.shop.test/media/${n * 104_729}-4f9c2e71.jpg?size=576x768" alt="Kettle ${n}"></a><a href="/product/${n * 7919}/kettle">Steel kettle ${n}</a> £${n}</li>`;
    const html = wholePage(`<h1>Kettles</h1><ul>${repeat(200, card)}</ul>`);
    expect(await findingsOf('chunk-size', html)).toMatchObject([
      { severity: 'error', message: expect.stringContaining('with its link and image addresses') },
    ]);
    expect((await chunkPage(html))[0].tokens).toBeGreaterThan(8192);
  });
});

test('content-boilerplate warns of a long list of links above the title, though nothing calls it a menu', async () => {
  const menu = `<div class="left"><ul>${repeat(80, (n) => `<li><a href="/${n}">Guide to model ${n}</a></li>`)}</ul></div>`;
  expect(await levelsOf('content-boilerplate', `${menu}<h1>Kettles</h1>${repeat(4, paragraph)}`)).toEqual(['warn']);
});

test.each([
  [['error'], 'Russian read as Windows-1251', 'Р§Р°Р№РЅРёРє РєРёРїРёС‚.'],
  [['error'], 'French read as Mac Roman', 'Le caf√© est pr√™t.'],
  [['warn'], 'a mailing’s merge tag', 'Dear *|FNAME|*, your kettle is ready.'],
  [['warn'], 'a pair of shortcodes', '[one_half]Copper kettles[/one_half]'],
  [['warn'], 'a shortcode of Hugo’s', '{{&lt; figure src="kettle.jpg" &gt;}}'],
  [[], 'a command’s optional parts', 'Run boil [options] name[/path].'],
  [[], 'Russian, and a square root', 'Ребёнок и Сёма: √2 и √x.'],
  [[], 'a help page about merge tags', 'To use a merge tag, type {{first_name}} in your message.'],
])('text-garbled gives %j for %s', async (levels, _, text) =>
  expect(await levelsOf('text-garbled', `<h1>Kettles</h1>${paragraph(1)}<p>${text}</p>`)).toEqual(levels),
);

test.each([
  [['error'], 'a wait in German', '<p>Wird geladen…</p><script src="/app.js"></script>'],
  [['error'], 'a slot that a script fills', '<div id="prices"></div><script>$("#prices").load("prices.html")</script>'],
  [
    [],
    'a notice about comments',
    '<noscript>Enable JavaScript to view the comments.</noscript><script src="/a.js"></script>',
  ],
  [
    [],
    'Javadoc’s notice',
    '<noscript>JavaScript is disabled on your browser.</noscript>No usage<script src="/a.js"></script>',
  ],
  [[], 'a stub with a library', '<div id="content"></div><script src="/bootstrap.min.js"></script>'],
  [['error'], 'a spinner in any language', '<div class="spinner">Ladataan</div><script src="/app.js"></script>'],
  [
    [],
    'a stub whose only script counts visits',
    '<div id="content"></div><script src="https://www.googletagmanager.com/gtag/js"></script>',
  ],
])('content-empty gives %j for %s', async (levels, _, part) =>
  expect(await levelsOf('content-empty', `<h1>Kettles</h1>${part}`)).toEqual(levels),
);

test.each([
  ['warn', 'many accented words', 'Le thé infusé à côté de la théière a déjà refroidi. '.repeat(10)],
  ['info', 'one', `${paragraph(1)} Café.`],
])('charset-utf8 gives one %s for a page with no declaration and %s', async (level, _, text) => {
  const html = wholePage(`<h1>Tea</h1>${text}`).replace('<meta charset="utf-8">', '');
  expect((await findingsOf('charset-utf8', Buffer.from(html))).map(({ severity }) => severity)).toEqual([level]);
});

test.each([
  [
    'an anchor on each line',
    'Coverage',
    (n) => `<p><a id="t${n}"></a>total_${n} = boil(kettle, {{litres}}) + ${n}</p>`,
  ],
  ['numbered lines', 'kettle.py', (n) => `${n} total_${n} = boil(kettle, litres) + ${n}<br>`],
])('a source file with %s and no pre is not judged as prose', async (_, title, line) => {
  const { findings } = await lintPage(wholePage(`<h1>${title}</h1>${repeat(1200, line)}`));
  expect(findings.filter(({ severity }) => severity !== 'info')).toEqual([]);
});

test('content-duplicate knows an untranslated copy under a translated notice', async () => {
  const text = repeat(3, paragraph);
  const notice = '<p>Esta página aún no está disponible en tu idioma, y se muestra en inglés.</p>';
  const files = {
    'care.html': wholePage(`<h1>Care</h1>${text}`),
    'es/care.html': wholePage(`<h1>Care</h1>${notice}${text}`),
  };
  const { findings } = await lintSite(makeFolder(files));
  expect(findings.filter(({ messageId }) => messageId === 'untranslated')).toMatchObject([{ url: '/es/care.html' }]);
});

test.each(['<output id="x"></output>', '<ins id="aswift_1"></ins>', '<span id="ezoic-pub-ad-1"></span>'])(
  'no chunk cites %s',
  async (slot) => {
    const chunks = await chunkPage(wholePage(`<h1>Kettles</h1>${paragraph(1)}${slot}<h2>Care</h2>${paragraph(2)}`));
    expect(chunks.filter(({ citation }) => citation.includes('#'))).toEqual([]);
  },
);
