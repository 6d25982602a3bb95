import { describe, expect, it } from 'vitest';
import { documentOf, paragraph, repeat, selected } from './selected.js';

const shop = (card, after = '') =>
  documentOf(`<main><h1>Kettles</h1><div class="grid">${repeat(9, card)}</div>${after}</main>`);

describe('a card', () => {
  it('gives its name and its price once, however often the template repeats them', () => {
    const { text } = selected(
      shop(
        (n) => `<div class="tile"><img alt="">
          <div class="over"><h3><a href="/${n}">Steel kettle ${n}</a></h3></div>
          <div class="below"><h3><a href="/${n}">Steel kettle ${n}</a></h3></div>
          <div class="regular">$${n}9.00</div><div class="sale">$${n}9.00</div></div>`,
      ),
    );
    expect(text).toBe(`Kettles ${repeat(9, (n) => `Steel kettle ${n} $${n}9.00 `).trim()}`);
  });

  it('keeps a short value that it gives twice', () => {
    const { text } = selected(
      shop(
        (n) =>
          `<div class="tile"><h3><a href="/${n}">Steel kettle ${n}</a></h3><div class="was">$${n}9.00</div><table><tr><th>Lid</th><td>Yes</td></tr><tr><th>Filter</th><td>Yes</td></tr></table></div>`,
      ),
    );
    expect(text.match(/Yes/g)).toHaveLength(18);
  });

  it('never keeps a summary without its headline', () => {
    const story = (n) =>
      `<div class="x${n % 2}"><img alt=""><div><a href="/${n}">Headline number ${n} of today</a></div>${paragraph(`Summary ${n}`, 1)}</div>`;
    const { text } = selected(documentOf(`<main>${repeat(30, story)}</main>`));
    expect(text.match(/Headline number (\d+) of today Summary \1\./g)).toHaveLength(30);
    expect(text.match(/Summary \d+\./g)).toHaveLength(30);
  });
});

describe('a name that only sounds like boilerplate', () => {
  it.each(['nestedNavCard', 'StickyFooterGallery', 'section navSource'])('does not drop a section in %s', (name) => {
    const part = (n) => `<div class="${name}"><h2>Part ${n}</h2>${paragraph('Kept', 1)}<a href="/${n}">More</a></div>`;
    const { text } = selected(documentOf(`<main><h1>Kettles</h1>${paragraph('Lead')}${repeat(3, part)}</main>`));
    expect(text.match(/Part \d Kept/g)).toHaveLength(3);
  });

  it('does not drop a card whose class speaks of its actions', () => {
    const event = (n) =>
      `<div class="event with-a action-bar"><a href="/${n}"><img alt=""></a><a href="/${n}"><h3>Tasting ${n}</h3></a><p>May ${n}</p></div>`;
    expect(selected(shop(event)).text.match(/Tasting \d/g)).toHaveLength(9);
  });

  it('does not make a collection a side column', () => {
    const tile = (n) => `<div class="tile"><img alt=""><h3><a href="/${n}">Teapot ${n}</a></h3><p>$${n}.00</p></div>`;
    const { text } = selected(
      documentOf(
        `<main><div><h1>Kettles</h1>${paragraph('Lead', 10)}</div><div class="collection">${repeat(12, tile)}</div></main>`,
      ),
    );
    expect(text.match(/Teapot \d+ \$/g)).toHaveLength(12);
  });
});

describe('a fact that customers ask about', () => {
  const product = (content) =>
    selected(
      documentOf(
        `<main><h1>Kettles</h1>${repeat(12, (n) => `<div class="spec">Feature ${n}</div>`)}${content}${paragraph('Body')}</main>`,
        '<title>Kettles</title><meta property="og:type" content="product">',
      ),
    ).text;

  it.each([
    [
      'a price in the form that buys',
      '<form><div class="a">$19.00</div><input name="n"><button>Buy</button></form>',
      '$19.00',
    ],
    [
      'a stock level beside a button',
      '<div class="cart"><div class="a">Out of stock</div><button>Buy</button></div>',
      'Out of stock',
    ],
    [
      'a short specification',
      '<div class="a"><div class="b">Weight</div><div class="c">2 kg</div></div>',
      'Weight 2 kg',
    ],
  ])('keeps %s', (_, markup, words) => expect(product(markup)).toContain(words));

  it('gives a theme’s "Sold out" only where its styles would show it', () => {
    const price = (state) =>
      `<div class="price ${state}"><span class="a">$19.00</span><span class="badge price__badge-sold-out">Sold out</span></div>`;
    expect(product(price(''))).not.toContain('Sold out');
    expect(product(price('price--sold-out'))).toContain('$19.00 Sold out');
  });

  it('keeps what a card shares with another card', () => {
    const { text } = selected(
      shop(
        (n) =>
          `<div class="tile"><img alt=""><div class="name"><a href="/${n}">Steel kettle ${n}</a></div><div class="price">$19.00</div><div class="fit">Fits every hob, induction ones included</div><div class="rating">4.5 out of 5</div></div>`,
      ),
    );
    expect(text.match(/Steel kettle \d \$19.00 Fits every hob, induction ones included 4.5 out of 5/g)).toHaveLength(9);
  });

  it('keeps the products of a category that has a long introduction, in any currency', () => {
    const tile = (n) =>
      `<li><img alt=""><h4><a href="/${n}">A steel kettle with a whistle and a long name, model ${n}</a></h4><span>лв${n}9,00</span></li>`;
    const { text } = selected(
      documentOf(`<main><h1>Kettles</h1>${paragraph('Lead', 22)}<form><ul>${repeat(30, tile)}</ul></form></main>`),
    );
    expect(text.match(/model \d+ лв/g)).toHaveLength(30);
  });
});

describe('what a guess must not drop', () => {
  const textOf = (content) => selected(documentOf(content)).text;

  it('is the date under a title', () => {
    const meta = '<div class="entry-meta"><a href="/ann">Ann</a> <a href="/2025/05">May 4, 2025</a></div>';
    expect(textOf(`<div><h1>Kettles</h1>${meta}${paragraph('Body', 9)}</div>`)).toContain('May 4, 2025');
  });

  it('is a short list between a page’s paragraphs, though a motto and a footer’s line may go', () => {
    const features = '<div class="a"><div class="b">Live chat</div><div class="b">Lead forms</div></div>';
    const text = textOf(
      `<div class="t"><a href="/">Acme</a><div class="m">Since 1990</div><div class="n">555-201-3344</div></div>
      <h1>Kettles</h1><div>${paragraph('First', 6)}</div>${features}<div>${paragraph('Last', 6)}</div>
      <div class="z">© 2025 Acme. All rights reserved.</div>`,
    );
    expect(text).toMatch(/^Kettles First.*Live chat Lead forms Last/);
    expect(text).not.toContain('©');
  });

  it('is a phone number on a button', () => {
    const call = '<div><a class="btn" href="tel:8885118416">Call: (888) 511-8416</a></div>';
    expect(textOf(`<main><h1>Kettles</h1><div>${paragraph('Body', 9)}</div>${call}</main>`)).toContain('511-8416');
  });

  it('is a gallery whose only links are footnote marks', () => {
    const item = (n) =>
      `<li class="item"><img alt=""><div>Camera ${n}<sup><a href="#n${n}">Note ${n}</a></sup></div></li>`;
    const page = `<main><h1>Kettles</h1>${paragraph('Body', 30)}<ul>${repeat(5, item)}</ul></main>`;
    expect(textOf(page).match(/Camera \d/g)).toHaveLength(5);
  });

  it('is the name of a plan that comes again with another price', () => {
    const plan = (kind, price) =>
      `<div class="${kind}"><div class="top"><h4>Total</h4><div class="blurb">Covers every kettle in the house against limescale</div></div><div class="cost">$${price}</div></div>`;
    expect(textOf(`<main><h1>Kettles</h1>${plan('single', 7)}${plan('family', 25)}</main>`)).toMatch(
      /\$7 Total .*\$25/,
    );
  });

  it('is all that follows an unclosed frame in noscript', () => {
    const tracker = '<noscript><iframe src="/track" /></noscript>';
    expect(textOf(`${tracker}<main><h1>Kettles</h1>${paragraph('Body')}</main>`)).toMatch(/^Kettles Body/);
  });
});
