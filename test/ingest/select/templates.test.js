import { describe, expect, it } from 'vitest';
import { extractPage } from '../../../src/index.js';
import { documentOf, links, paragraph, repeat, selected } from './selected.js';

const wrap = (html, depth = 12) => '<div>'.repeat(depth) + html + '</div>'.repeat(depth);
/** A page with as much markup as a content management system gives it, and no landmarks. */
const templated = (content, head) =>
  documentOf(
    `<div class="site-header">${repeat(8, (n) => wrap(`<a href="/${n}">Department ${n}</a>`))}</div>
    <div class="layout has-sidebar">${wrap(content)}<div class="sidebar">${paragraph('Sidebar', 1)}</div></div>
    <div id="pageFooter">${paragraph('Legal', 1)}</div>`,
    head,
  );
const story = `<h1>Kettles</h1><div class="post-content">${repeat(6, (n) => paragraph(`Part ${n}`))}</div>`;
const teasers = (count) =>
  `<div>${repeat(count, (n) => `<div class="tile"><img alt=""><h3><a href="/${n}">Teapot ${n}</a></h3><p>Holds ${n} cups.</p><a class="btn" href="/b">Buy</a></div>`)}</div>`;

describe('a templated page', () => {
  it('gives an article with its title and nothing else', () => {
    const { text, selectedBy, isListing } = selected(
      templated(
        `${story}<div><h2>You may also like</h2>${teasers(3)}</div><div class="comments">${paragraph('Comment')}</div>`,
      ),
    );
    expect({ selectedBy, isListing }).toEqual({ selectedBy: 'density: div', isListing: false });
    expect(text).toMatch(/^Kettles Part 1.*Part 6/);
    expect(text).not.toMatch(/Department|Sidebar|Legal|Teapot|Comment/);
  });

  it('gives every post of a thread, without signatures', () => {
    const post = (n) =>
      `<div class="comment"><div class="user-info">Joined in May</div>${paragraph(`Reply ${n}`)}<div class="signature">Motto</div></div>`;
    const { text } = selected(templated(`<h1>Kettles</h1><div class="comments">${repeat(9, post)}</div>`));
    expect(text.match(/Reply \d/g)).toHaveLength(9);
    expect(text).not.toMatch(/Joined|Motto/);
  });

  it('gives a product without its reviews or other products', () => {
    const content = `<h1>Kettles</h1>${repeat(4, (n) => paragraph(`Feature ${n}`))}<button>Add to cart</button><div class="reviews">${paragraph('Opinion', 12)}</div>${teasers(4)}`;
    const { text } = selected(templated(content));
    expect(text).toContain('Feature 4');
    expect(text).not.toMatch(/Opinion|Teapot/);
  });

  it('keeps the teasers of a category, and calls it a listing', () => {
    const { text, isListing } = selected(
      templated(`<h1>Kettles</h1><div class="facets">${links('Colour')}</div>${teasers(20)}`),
    );
    expect(isListing).toBe(true);
    expect(text.match(/Teapot \d+ Holds/g)).toHaveLength(20);
    expect(text).not.toMatch(/Colour|Buy/);
  });

  it('keeps blocks that are named like widgets but are the content', () => {
    const { text } = selected(
      templated(`<h1>Kettles</h1>${repeat(9, (n) => `<div class="promo">${paragraph(`Offer ${n}`, 1)}</div>`)}`),
    );
    expect(text.match(/Offer \d/g)).toHaveLength(9);
  });

  it('keeps one of the copies made for each screen size', () => {
    const { text } = selected(
      templated(
        `<h1>Kettles</h1>${paragraph('Body')}<div class="wide">${paragraph('Twice')}</div><div class="narrow">${paragraph('Twice')}</div>`,
      ),
    );
    expect(text.match(/Twice/g)).toHaveLength(1);
  });

  it('keeps a feature that two plans share, but not a second copy of the plans', () => {
    const plan = (n) =>
      `<div><h2>Plan ${n}</h2><ul><li>A yearly visit from one of our engineers</li><li>${n} kettles</li></ul></div>`;
    const plans = `<div>${repeat(2, plan)}</div>`;
    const { text } = selected(templated(`<h1>Kettles</h1>${paragraph('Body')}${plans}${plans}`));
    expect(text.match(/Plan \d A yearly visit/g)).toEqual(['Plan 1 A yearly visit', 'Plan 2 A yearly visit']);
  });

  it('gives a product that has features and no sentence, without its pickers and reviews', () => {
    const content = `<h1>Kettles</h1><ul>${repeat(30, (n) => `<li>Useful feature number ${n}</li>`)}</ul>
      <div role="radiogroup">Red or blue</div><div><label class="field">Quantity</label></div>
      <div class="reviews">${paragraph('Opinion', 12)}</div>`;
    const { text } = selected(templated(content, '<meta property="product:price:amount" content="20">'));
    expect(text).toMatch(/^Kettles Useful.*number 30$/);
  });

  it('keeps a title that follows the text', () => {
    const { text } = selected(templated(`<div class="post-content">${paragraph('Body', 20)}</div><h1>Kettles</h1>`));
    expect(text).toMatch(/^Body.*Kettles$/);
  });

  it('keeps a title whose words are wrapped in a block named like boilerplate', () => {
    const content = `<h1><div class="page-header">Kettles</div></h1>${paragraph('Body')}`;
    expect(selected(templated(content)).text).toMatch(/^Kettles Body/);
  });

  it('keeps a text whose every part is named like boilerplate', () => {
    const part = (n) => `<div class="newsletter">${paragraph(`Issue ${n}`)}</div>`;
    expect(selected(templated(`<h1>Kettles</h1>${repeat(9, part)}`)).text.match(/Issue \d/g)).toHaveLength(9);
  });

  it('keeps every heading, table and code block of documentation', () => {
    const entry = (n) =>
      `<div class="entry"><h2>Related option ${n}</h2><div class="signature">call(${n})</div><table><tr><th>Default</th><td>${n}</td></tr></table><pre>run ${n}</pre>${paragraph('Same')}</div>`;
    const { text } = selected(templated(`<h1>Kettles</h1>${repeat(9, entry)}`));
    expect(text.match(/Related option (\d) call\(\1\) Default \1 run \1 Same/g)).toHaveLength(9);
  });
});

describe('a shell', () => {
  it('gives the copy that it serves to crawlers', () => {
    expect(selected(documentOf(`<div id="app"></div><noscript>${story}</noscript>`)).text).toMatch(/^Kettles Part 1/);
  });

  it('gives a page that is hidden until it has loaded', () => {
    expect(selected(documentOf(`<p>Loading</p><div style="visibility: hidden">${story}</div>`)).text).toMatch(
      /^Kettles Part 1/,
    );
  });

  it('does not give the request to turn scripts on', () => {
    expect(selected(documentOf('<div id="app"></div><noscript><p>Please enable JavaScript.</p></noscript>')).text).toBe(
      '',
    );
  });
});

it('a page whose divs are never closed keeps all its text', async () => {
  const sentences = Array.from(
    { length: 400 },
    (_, index) => `Sentence ${index} is long enough to count as prose, since it goes on for a good while.`,
  );
  const { text } = await extractPage(
    `<!doctype html><h1>Notes</h1>${sentences.map((sentence) => `<div>${sentence}`).join('')}`,
  );
  expect(text.split('\n\n')).toEqual(['Notes', ...sentences]);
});

describe('two layouts for two screens', () => {
  const cards = (extra, from = 0) =>
    repeat(
      4,
      (n) =>
        `<div><h3>Kettle ${from + n}</h3><p>It holds ${from + n} litres, and boils them in minutes.${extra}</p></div>`,
    );
  const textOf = (wide, narrow) =>
    selected(
      documentOf(
        `<main><h1>Kettles</h1><div class="hidden md:grid">${wide}</div><div class="flex md:hidden">${narrow}</div></main>`,
      ),
    ).text;

  it.each([
    ['wide', cards(' Made of steel, with a glass lid.'), cards('')],
    ['narrow', cards(''), cards(' Made of steel, with a glass lid.')],
  ])('give the %s one, if it says all that the other does', (_, wide, narrow) => {
    const text = textOf(wide, narrow);
    expect(text.match(/Kettle 3/g)).toHaveLength(1);
    expect(text).toContain('glass lid');
  });

  it('are both kept if one word differs', () => {
    const text = textOf(cards(' It is safe, and not loud.'), cards(' It is not safe, but not loud.'));
    expect(text).toMatch(/is safe[^]*is not safe/);
  });

  it('are both kept if one only adds a negation', () =>
    expect(textOf(cards(' It is in stock.'), cards(' It is not in stock.'))).toMatch(/is in stock[^]*is not in stock/));

  it('are both kept if their figures differ', () =>
    expect(textOf(cards(''), cards('', 1))).toMatch(/Kettle 1 [^]*Kettle 5/));
});
