import { expect, it } from 'vitest';
import { documentOf, links, paragraph, repeat, selected } from './selected.js';

const textOf = (html) => selected(documentOf(`<main><h1>Kettles</h1>${paragraph('Lead')}${html}</main>`)).text;

const option = (n) =>
  `<label class="box"><input type="radio" name="b"><span class="lines"><span class="name">Size ${n}</span><span class="note">Feeds ${n} people</span><span class="cost">£${n}4 a week</span></span></label>`;
const plan = (n) =>
  `<div class="subscription-card"><h3>Plan ${n}</h3><div class="amount">£${n} a month</div><a href="/join/${n}">Join</a></div>`;
const service = (name) =>
  `<section class="service service--${name}"><h2>Our ${name}</h2><p>We look after it.</p><a href="/${name}">More</a></section>`;
const question = (n) =>
  `<div class="w-dropdown"><div class="w-dropdown-toggle">Is it ${n} litres?</div><nav class="w-dropdown-list"><p>Yes, it holds ${n} litres when it is full.</p></nav></div>`;
const review = (n) =>
  `<article><aside><a href="/u/${n}">Buyer ${n}</a></aside><section><h2>Quiet</h2>${paragraph('Review', 1)}</section></article>`;

it.each([
  [
    'each option’s name with its price',
    `<form>${repeat(2, option)}<button>Go</button></form>`,
    'Size 2 Feeds 2 people £24',
  ],
  [
    'plans whose class names a form',
    `<section class="subscribe-plans">${repeat(2, plan)}</section>`,
    'Plan 2 £2 a month',
  ],
  ['a service whose class names a form', ['design', 'newsletter', 'print'].map(service).join(''), 'Our newsletter'],
  [
    'a price beside a button',
    '<div class="price-cta"><div><div>Starting at:</div><div>$49/mo</div></div><a class="button" href="/join">Get started today</a></div>',
    'Starting at: $49/mo',
  ],
  [
    'a group of priced choices',
    `<div role="radiogroup">${repeat(3, (n) => `<div><button role="radio"></button><label><span>Plan ${n}</span> <span>$${n}9</span></label></div>`)}</div>`,
    'Plan 3 $39',
  ],
  [
    'a link after its label',
    '<div><div class="row"><div>Maker: </div><div><a href="/m">Alder</a></div></div></div>',
    'Maker: Alder',
  ],
  [
    'a link in the middle of a sentence',
    '<div><span class="t">We ship within 1 day after </span><a class="ux-action" href="/h">payment</a><span class="t">.</span></div>',
    'after payment .',
  ],
  [
    'the price of a bundle whose class names a menu',
    `<div class="bundle-dropdown"><h2>Buy the set</h2><p>With ${repeat(16, (n) => `<a href="/${n}">Steel kettle with a glass lid ${n}</a>, `)}</p><div class="action"><div>£49</div><a href="/buy">Add to cart</a></div></div>`,
    '£49',
  ],
  [
    'a price among buttons, under its offer’s heading',
    `${paragraph('Body', 9)}<div><h2>Buy the set</h2><div class="purchase-action"><div><a href="/info">About this bundle</a></div><div><div>-48%</div><div>£49</div><div><a href="/buy">Add to cart</a></div><div><a href="/wish">Add to wish list</a></div></div></div></div>`,
    '£49',
  ],
  ['an answer in a nav', repeat(2, question), 'it holds 2 litres'],
  ['a reviewer’s name in an aside', repeat(2, review), 'Buyer 2'],
])('keeps %s', (_, html, words) => expect(textOf(html)).toContain(words));

it.each([
  ['a menu under a question', `<p>Where next?</p><nav>${links('Gone')}</nav>`],
  ['a form for a newsletter', '<div class="newsletter"><h2>Gone</h2><p>Save £5</p><input type="email"></div>'],
  ['teasers under a German heading', `<div><h2>Ähnliche Artikel</h2><div>${links('Gone')}</div></div>`],
])('drops %s', (_, html) => expect(textOf(html)).not.toContain('Gone'));

it('keeps a tagline that is named after its hero', () => {
  const hero = '<header class="masthead"><h1>Kettles</h1><div class="masthead-subheading">Made by hand</div></header>';
  expect(selected(documentOf(hero + paragraph('Body'))).text).toContain('Made by hand');
});

it('keeps a product’s code', () => {
  const summary = '<h1>Kettles</h1><p>£89</p><button>Add to basket</button><div class="product_meta">SKU: OS-450</div>';
  expect(selected(documentOf(`<main>${summary}${paragraph('Body')}</main>`)).text).toContain('SKU: OS-450');
});

it('keeps the price that a product declares, after those of its variants', () => {
  const offer = '<div class="product-sidebar" itemprop="offers"><div class="price">£675</div></div>';
  const html = `<main itemtype="https://schema.org/Product"><h1>Kettles</h1><div>Red: £719</div>${paragraph('Body')}<div>${offer}</div></main>`;
  expect(selected(documentOf(html)).text).toContain('£675');
});

it('keeps the stars above a product’s name', () => {
  const stars = '<div class="reviews-summary"><span>Rated 4.8 out of 5</span></div>';
  const html = `<div>${stars}<h1>Kettles</h1><p>£89</p><button>Add to basket</button>${paragraph('Body')}</div>`;
  expect(selected(documentOf(html)).text).toContain('4.8 out of 5');
});

it('keeps the rating that a page declares as its own', () => {
  const rating =
    '<a class="user-reviews" href="/r" itemprop="aggregateRating"><div>88% of the 542 user reviews are positive.</div></a>';
  expect(textOf(`${repeat(9, (n) => paragraph(`Part ${n}`))}<div>${rating}</div>`)).toContain('88%');
});
