import { describe, expect, it } from 'vitest';
import { documentOf, links, paragraph, repeat, selected } from './selected.js';

const textOf = (content, head) => selected(documentOf(content, head)).text;
const article = (content) => textOf(`<div><h1>Kettles</h1>${paragraph('First', 20)}${content}</div>`);
const teasers = repeat(4, (n) => `<div class="card"><img alt=""><h3><a href="/${n}">Story ${n}</a></h3></div>`);

describe('kept text', () => {
  it('keeps its heading, whatever its box is called', () =>
    expect(article(`<section class="cta"><h2 class="big">Wren</h2>${paragraph('Kept', 8)}</section>`)).toContain(
      'Wren Kept',
    ));

  it('keeps the speaker of a quotation', () =>
    expect(
      article(
        `<div class="panel"><div class="quote">${paragraph('Praise')}</div><div class="author">Ada Byron</div></div>`,
      ),
    ).toMatch(/Ada Byron$/));

  it('keeps its author, though the name is only a link', () =>
    expect(
      textOf(
        `<main><h1>Kettles</h1><div class="meta"><a class="by" rel="author" href="/ada">Ada Byron</a></div>${paragraph('First', 20)}</main>`,
      ),
    ).toMatch(/^Kettles Ada Byron First/));

  it('keeps the questions of an accordion, though they are links', () => {
    const entry = (n) =>
      `<li class="accordion-item"><a class="accordion-title" href="/faq">Question ${n}?</a><div>${paragraph('Answer', 2)}</div></li>`;
    expect(article(`<ul class="accordion">${repeat(4, entry)}</ul>`).match(/Question \d\? Answer/g)).toHaveLength(4);
  });

  it('keeps the link that names each item of a list', () => {
    const entry = (n) =>
      `<li class="row"><div class="column"><a class="go" href="/${n}">Episode ${n}</a><div class="clamp">${paragraph('Notes', 6)}</div><div class="bar"><button>More</button><span>40m</span></div></div></li>`;
    expect(article(`<ul class="plain">${repeat(6, entry)}</ul>`).match(/Episode \d Notes/g)).toHaveLength(6);
  });

  it('is not filed under the heading of teasers that are left out', () => {
    const story = (n) =>
      `<li><a href="/${n}">The ${n} kettles that we would buy again, and those that we would not</a></li>`;
    const rail = `<div class="rail"><h2>Elsewhere this week</h2><aside><ol>${repeat(8, story)}</ol></aside></div>`;
    expect(article(`${rail}${paragraph('Second', 20)}`)).not.toContain('Elsewhere');
  });

  it('keeps the price of what a heading names', () => {
    const offer = `<div class="offer"><h2>Buy the Wren kettle</h2><div class="action"><div class="cost">59,99\u00A0€</div><a class="btn" href="/cart">Order</a></div></div>`;
    expect(textOf(`<main><h1>Kettles</h1>${paragraph('First', 20)}${offer}</main>`)).toContain(
      'Buy the Wren kettle 59,99 €',
    );
  });

  it('keeps what a reader opens, whatever its class', () => {
    const terms = `<details><summary>Delivery</summary><div class="promo-message">${paragraph('Terms', 1)}<a href="/t">More</a></div></details>`;
    expect(textOf(`<main><h1>Kettles</h1>${paragraph('First', 20)}${terms}</main>`)).toContain('Delivery Terms');
  });

  it('keeps a tab whose steps are only links', () => {
    const tab = `<div role="tabpanel"><ul>${repeat(3, (n) => `<li class="step"><p class="x"><a href="/${n}">Install part ${n}</a></p></li>`)}</ul></div>`;
    expect(textOf(`<article><h1>Kettles</h1>${paragraph('First', 20)}<div>${tab}</div></article>`)).toContain(
      'Install part 3',
    );
  });

  it('keeps a list of promises that is styled as a menu', () =>
    expect(article('<ul><li class="nav-item">Free cancellation with two days of notice</li></ul>')).toContain(
      'Free cancellation',
    ));

  it('keeps all the items of a list whose rows alternate in class', () => {
    const item = (n) =>
      `<li class="${n % 2 ? 'Odd' : 'Even'}"><a href="/${n}"><img alt=""></a><div><a href="/${n}">Kettle ${'very '.repeat(n)}fine</a></div><div>$${n}.00</div></li>`;
    expect(textOf(`<h1>Kettles</h1><ul>${repeat(5, item)}</ul>`).match(/fine \$\d/g)).toHaveLength(5);
  });

  it('keeps the products in a layout that is named after its sidebar', () => {
    const card = (n) =>
      `<div class="tile"><a href="/${n}"><img alt=""></a><h3><a href="/${n}">Kettle ${n}</a></h3><div>$${n}.00</div></div>`;
    const page = `<main><h1>Kettles</h1><div class="list-and-sidebar"><div class="grid">${repeat(12, card)}</div></div></main>`;
    expect(textOf(page).match(/Kettle \d+ \$/g)).toHaveLength(12);
  });

  it('keeps a box in main that gives a phone number', () =>
    expect(
      textOf(
        `<main><div><h1>Permits</h1>${paragraph('First', 20)}</div><aside><h3>Contact</h3><ul><li>Ada Byron</li><li>219-555-0187</li></ul></aside></main>`,
      ),
    ).toMatch(/Contact Ada Byron 219-555-0187$/));
});

describe('a heading', () => {
  it('goes with the teasers that were all of its section', () => {
    const text = textOf(
      `<main><h1>Kettles</h1>${paragraph('First', 20)}<div><h2>From our blog</h2><div class="related">${teasers}</div></div></main>`,
    );
    expect(text).not.toMatch(/From our blog|Story/);
  });

  it('goes with the contents list that it names', () => {
    const contents = `<ul>${repeat(4, (n) => `<li><a href="#${n}">Part ${n}</a></li>`)}</ul>`;
    expect(textOf(`<main><h1>Kettles</h1><h2>Contents</h2>${contents}${paragraph('First')}</main>`)).toMatch(
      /^Kettles First/,
    );
  });

  it('stays above a chapter’s list of its pages', () =>
    expect(textOf(`<main><h1>Kettles</h1><h2>Contents</h2>${links('Chapter', 8)}</main>`)).toMatch(
      /^Kettles Contents Chapter 1/,
    ));

  it('stays when only a share bar beside it has gone', () =>
    expect(
      article(`<div><h2>Care</h2><div class="share">${links('Network')}</div></div>${paragraph('Second')}`),
    ).toContain('Care Second'));
});

describe('a product’s page', () => {
  const product = (content) =>
    textOf(
      `<main><h1>Kettles</h1>${content}${paragraph('Body', 8)}</main>`,
      '<title>Kettles</title><meta property="og:type" content="product">',
    );

  it.each([
    ['4.3 stars on 7 reviews', (fact) => `<div class="reviews"><a href="#r">${fact}</a></div>`],
    ['3-year warranty', (fact) => `<div class="badges"><a class="perk" href="/terms">${fact}</a></div>`],
    ['30-day refund', (fact) => `<div><a class="popover-trigger">${fact}</a></div>`],
    ['$ 49', () => '<div class="banner-price"><div class="sign">$</div><div class="figure">49</div></div>'],
    ['£169', (fact) => `<div class="product-sidebar"><div class="price">${fact}</div></div>`],
  ])('keeps "%s"', (fact, wrap) => expect(product(wrap(fact))).toContain(fact));
});

it('drops a line of links to the neighbouring sections', () => {
  const line =
    '<div class="header"><p>Next: <a href="#b" rel="next">Lids</a>, Previous: <a href="#a" rel="prev">Tea</a>, Up: <a href="#top" rel="up">Top</a></p></div>';
  expect(article(`<div class="section">${line}<h2>Care</h2>${paragraph('Care')}</div>`)).not.toContain('Next');
});
