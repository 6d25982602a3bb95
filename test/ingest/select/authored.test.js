import { describe, expect, it } from 'vitest';
import { documentOf, links, paragraph, repeat, selected } from './selected.js';

const framed = (content) =>
  documentOf(
    `<header><a href="/">Site name</a><nav>${links('Menu')}</nav></header>${content}<footer>Footer text</footer>`,
  );
const article = (part) =>
  framed(`<main><article><h1>Kettles</h1>${paragraph('First')}${part}${paragraph('Last')}</article></main>`);

describe('a hand-written page', () => {
  it.each(
    Object.entries({
      cards: repeat(
        4,
        (n) =>
          `<div class="card"><div class="card-header">Kept</div><img alt="Card"><h3><a href="/${n}">Card</a></h3><div class="card-footer">Kept</div></div>`,
      ),
      testimonials: `<section class="reviews"><blockquote>Kept<footer class="blockquote-footer">Kept</footer></blockquote><p class="author">Kept</p></section>`,
      'a figure': '<figure><img alt="Kept"><figcaption>Kept</figcaption></figure>',
      'a list of links': `<h2>Related pages</h2>${links('Kept')}`,
      'an admonition': '<aside class="note">Kept</aside><aside><p>Kept</p></aside>',
      "a form's explanation": '<form><p>Kept</p><label>Kept <input type="email"></label><button>Send</button></form>',
      'a call to action': '<div class="cta"><a class="btn" href="/buy">Kept</a></div>',
      "a restaurant's menu": '<div class="menu"><h2>Kept</h2><ul><li>Kept</li></ul></div>',
      'sections named after their headings': repeat(
        2,
        (n) => `<section id="${['comments', 'navigation'][n - 1]}"><h2>Kept</h2><p>Kept</p></section>`,
      ),
      'sentences whose class sounds like boilerplate': `<div class="market-share">${paragraph('Kept', 1)}</div>`,
      ...Object.fromEntries(
        ['share-price', 'modal-verbs', 'newsletter-issue'].map((name) => [
          `a section with the class ${name}`,
          `<div class="${name}"><h2>Kept</h2><p>Kept, and short.</p></div>`,
        ]),
      ),
      'a sentence that asks to read more':
        '<p>Read more: <a href="/care">Kept</a>, which tells how to descale a kettle of any size and age. Kept.</p>',
      'prose with the class of a pop-up': `<div class="popup-info">${paragraph('Kept', 1)}</div>`,
      'a repeated paragraph': repeat(3, () => `<div>${paragraph('Kept')}</div>`),
      'the footer of the article': '<footer>Kept</footer>',
    }),
  )('keeps %s', (_, part) => {
    const { text, kinds, selectedBy, isListing } = selected(article(part));
    expect(text.match(/Kept/g)).toHaveLength(part.match(/Kept/g).length);
    expect({ kinds, selectedBy, isListing }).toEqual({ kinds: [], selectedBy: 'landmark: article', isListing: false });
  });

  it.each([
    ['menu', `<nav>${links('Gone')}</nav>`],
    ['menu', `<div class="menu">${links('Gone')}</div>`],
    ['share', '<div class="share-buttons"><a href="/s">Gone</a></div>'],
    ['share', `<div class="social">${links('Gone')}</div>`],
    ['banner', '<div id="cookieBanner">Gone</div>'],
    ['form', '<div class="newsletter">Gone <input type="email"></div>'],
    ['comments', `<section id="comments"><h2>Gone</h2>${paragraph('Gone')}</section>`],
    ['related', `<div class="related-posts">${links('Gone')}</div>`],
    ['comments', `<section id="kommentare"><h2>Gone</h2>${paragraph('Gone')}</section>`],
    ['related', '<p><b>READ MORE: <a href="/frost">Gone with the frost</a></b></p>'],
    ['form', '<div><h3>Gone</h3><form><input type="email"><button>Sign up</button></form></div>'],
    ['sidebar', `<aside>${links('Gone')}</aside>`],
  ])('names a %s inside the article', (kind, part) => {
    const { text, kinds } = selected(article(part));
    expect(kinds).toEqual([kind]);
    expect(text).not.toContain('Gone');
  });

  it.each(['Advertisement', 'Story continues below advertisement'])('drops the line "%s"', (line) =>
    expect(selected(article(`<p>${line}</p>`)).kinds).toEqual(['banner']),
  );

  it.each([
    ['in German', '<h2>Inhalt</h2>', ''],
    ['by the page’s full address', '', 'https://example.com/kettles/'],
  ])('drops a contents list %s', (_, title, address) => {
    const list = `<ul>${repeat(4, (n) => `<li><a href="${address}#s${n}">Entry ${n}</a></li>`)}</ul>`;
    const sections = repeat(4, (n) => `<h2 id="s${n}">Part ${n}</h2>${paragraph(`Part ${n}`)}`);
    const head = '<title>Kettles</title><link rel="canonical" href="https://example.com/kettles/">';
    const { text } = selected(
      documentOf(`<main><h1>Kettles</h1>${paragraph('First')}${title}${list}${sections}</main>`, head),
    );
    expect(text).not.toMatch(/Entry|Inhalt/);
  });

  it('drops a contents list whose lines end in br, or are Word’s', () => {
    const entry = (n) => `<a href="#s${n}">Entry ${n}</a>`;
    const sections = repeat(4, (n) => `<h2 id="s${n}">Part ${n}</h2>${paragraph(`Part ${n}`)}`);
    for (const list of [
      `<p>${repeat(4, (n) => `${entry(n)}<br>`)}</p>`,
      repeat(4, (n) => `<p class="MsoToc1">${entry(n)}</p>`),
    ])
      expect(selected(article(list + sections)).text).not.toContain('Entry');
  });

  it('keeps a title that is only styled, just before main', () =>
    expect(selected(framed(`<div class="big">Kettles</div><main>${paragraph('First', 8)}</main>`)).text).toMatch(
      /^Kettles First/,
    ));

  it('keeps products that are each one link, above a text', () => {
    const tiles = repeat(6, (n) => `<a class="tile" href="/${n}"><span>Model ${n}</span> <span>$2${n}.90</span></a>`);
    const body = `<div><h1>Kettles</h1><div class="tiles">${tiles}</div></div><div>${paragraph('A') + paragraph('B')}</div>`;
    expect(selected(framed(body)).text).toContain('Model 6 $26.90');
  });

  it('drops a column of cards that each end in the same link', () => {
    const cards = repeat(
      4,
      (n) => `<div><h5>Gone ${n}</h5>${paragraph('Gone', 1)}<a href="/${n}">Weiterlesen</a></div>`,
    );
    const row = `<div class="col-8"><h1>Kettles</h1>${paragraph('Own', 12)}</div><div class="col-4">${cards}</div>`;
    expect(selected(framed(`<main><div>${row}</div></main>`)).text).not.toContain('Gone');
  });

  it('takes the title from a copy for crawlers, and not from the banner beside it', () => {
    const copy = `<div role="main"><div><h1><a href="/t/1">Lids</a></h1></div>${paragraph('Post', 12)}</div>`;
    const { roots, text } = selected(
      documentOf(`<noscript>${copy}</noscript><div><h1>The club</h1></div>`, '<title>Lids - The club</title>'),
    );
    expect(text).toMatch(/^Lids Post/);
    expect(roots).toHaveLength(1);
  });

  it('keeps a picture above the title, however few the words', () => {
    expect(
      selected(framed('<main><article><img alt="Hero"><div><h1>Kettles</h1><p>Hot.</p></div></article></main>')).text,
    ).toBe('Hero Kettles Hot.');
    expect(selected(framed('<main><img alt="Hero"><article><h1>Kettles</h1><p>Hot.</p></article></main>')).text).toBe(
      'Hero Kettles Hot.',
    );
    expect(selected(framed('<main><article><img alt="Hero"></article></main>')).text).toBe('Hero');
  });

  it('keeps content that lies outside the article, but not the teasers beside it', () => {
    const own = `<article><h1>Kettles</h1>${paragraph('Inside', 6)}</article>`;
    expect(selected(framed(`<main>${own}<section>${paragraph('Outside')}</section></main>`)).text).toContain('Outside');
    expect(
      selected(framed(`<main>${own}<article><h2><a href="/t">Teapots</a></h2></article></main>`)).text,
    ).not.toContain('Teapots');
  });

  it('does not take a teaser for the content', () => {
    const { text } = selected(
      framed(
        `<div><h1>Kettles</h1>${paragraph('Real', 6)}</div><aside><article><a href="/t">Teapots</a></article></aside>`,
      ),
    );
    expect(text).toMatch(/^Kettles Real/);
    expect(text).not.toContain('Teapots');
  });

  it("takes the page's title from above the landmark, but not the site's name", () => {
    const main = `<main><h2>Kettles</h2>${paragraph('Body')}</main>`;
    const head = '<title>Kettles | The shop</title>';
    expect(
      selected(
        documentOf(`<header><h1>Kettles</h1>${paragraph('Lead', 1)}<nav>${links('Menu')}</nav></header>${main}`, head),
      ).text,
    ).toMatch(/^Kettles Lead[^1]*Body/);
    expect(selected(documentOf(`<header><h1>The shop</h1></header>${main}`, head)).text).toMatch(/^Kettles Body/);
  });

  it('is found in a table layout with no landmarks', () => {
    const { text } = selected(
      documentOf(`<table><tr><td>${links('Menu', 8)}</td><td><h1>Kettles</h1>${paragraph('Body')}</td></tr></table>`),
    );
    expect(text).toMatch(/^Kettles Body/);
  });

  it('loses the header and the unnamed menu of a site that keeps h1 for its own name', () => {
    const body = `<div>${links('Menu')}</div><div id="header">Since 1990</div><header><h1>The shop</h1></header><h2>Kettles</h2>${paragraph('Body')}`;
    const { text, kinds } = selected(documentOf(body, '<title>Kettles | The shop</title>'));
    expect(text).toMatch(/^Kettles Body/);
    expect(kinds.toSorted()).toEqual(['banner', 'banner', 'menu']);
  });

  it('loses a long aside beside a short article', () => {
    const { text } = selected(
      framed(`<article><h1>Kettles</h1>${paragraph('Body', 6)}</article><aside>${paragraph('About', 8)}</aside>`),
    );
    expect(text).not.toContain('About');
  });

  it('keeps a tip that is mostly links, in a section whose permalink names the page', () => {
    const tip = `<div class="admonition tip"><p class="admonition-title">Tip</p><p><a href="/a">The Kept method</a> is slow. Try <a href="/b">boiling in batches with shuffling</a>.</p></div>`;
    const section = (n) =>
      `<section id="s${n}"><h2>Part ${n}<a href="kettles.html#s${n}">#</a></h2>${paragraph('Body', 1)}${tip}${links('Kept', 1)}</section>`;
    expect(selected(documentOf(`<h1>Kettles</h1>${repeat(3, section)}`)).text.match(/Kept/g)).toHaveLength(6);
  });

  it('survives an unclosed header', () => {
    expect(selected(documentOf(`<header><nav>${links('Menu')}</nav>${paragraph('Body', 9)}`)).text).toMatch(/^Body/);
  });

  it('gives an empty selection for an empty body', () => {
    expect(selected(documentOf(''))).toMatchObject({ text: '', isListing: false });
  });
});

describe('a fragment or a draft', () => {
  it('is content as a whole', () => {
    const html = `<header><p>Kicker</p></header><p>Short.</p><article>${paragraph('Long', 9)}</article>${links('See')}`;
    expect(selected(html).text).toMatch(/^Kicker Short\. Long.*See 4$/);
    expect(selected(`<main>${paragraph('Long')}</main><p>After.</p>`, {}, { format: 'markdown' }).text).toMatch(
      /After\.$/,
    );
  });

  it('loses a menu', () => {
    expect(selected(`<nav>${links('Menu')}</nav><h2>Part</h2>`).text).toBe('Part');
  });
});
