import { expect, it } from 'vitest';
import { markdownOf } from '../../support/ingest.js';

it.each([
  ['raised cents', '<p>$19<sup>99</sup> a month</p>', '$19.99 a month'],
  ['cents with their point', '<p>$<b>1,459</b><sup>.25</sup></p>', '$**1,459**.25'],
  ['cents before the currency', '<p>1.299<sup>00</sup> €</p>', '1.299,00 €'],
  ['cents with the currency', '<p>19<sup>90€</sup></p>', '19,90 €'],
  ['cents that a class names', '<p><span>£</span><span>7</span> <span class="price-cents">20</span></p>', '£7.20'],
  [
    'cents in a box of their own',
    '<div><span>$</span><span>19</span><div><span class="table__fractional-part">99</span></div></div>',
    '$19.99',
  ],
  ['cents after a written point', '<p>$19<span>.</span><span class="a-price-fraction">99</span></p>', '$19.99'],
  [
    'a sign, a figure and a period in boxes',
    '<div class="plan-price"><div>$</div><div>49</div><div>/mo</div></div>',
    '$49/mo',
  ],
  ['cents in the last of three spans', '<p><span>$</span><span>1,249</span><span>00</span></p>', '$1,249.00'],
  ['cents after the currency', '<p>12€<sup>50</sup> or 1 299<sup>€99</sup></p>', '12€50 or 1 299€99'],
  ['cents before a currency in letters', '<p>249<sup>90</sup>&nbsp;zł</p>', '249,90\u00A0zł'],
  ['a small number after a price', '<p>$90<small>10</small> classes</p>', '$90 10 classes'],
  [
    'prices for different people',
    '<p>Adults <span class="price-regular">£18</span>, children <span class="price-reduced">£9</span></p>',
    'Adults £18, children £9',
  ],
  [
    'a regular price in a discount’s box',
    '<div class="product-discount"><span class="regular-price">€28</span></div><div>€22</div>',
    '~~€28~~\n\n€22',
  ],
  ['a name in a button', '<div><button>Facial</button><span>$12</span></div>', 'Facial $12'],
  ['an exponent', '<p>It costs $10<sup>12</sup>, or 2<sup>64</sup> grains.</p>', 'It costs $10^12, or 2^64 grains.'],
  [
    'a note after a price',
    '<p>$19.99<sup>50</sup> or $5<sup><a href="#n">50</a></sup></p>',
    '$19.99^50 or $5^[50](#n)',
  ],
  [
    'a regular price beside a lower one',
    '<p><span class="now">749,00 €</span> <span class="mini__price-regular">1 049,00 €</span></p>',
    '749,00 € ~~1 049,00 €~~',
  ],
  ['a regular price alone', '<p><span class="regular-price">$20</span></p>', '$20'],
  [
    'a regular price beside a saving',
    '<p><span class="regular-price">$20</span> <span>Save $5</span></p>',
    '$20 Save $5',
  ],
  [
    'options with prices',
    '<label><input type="radio">Small £14</label><label><input type="radio">Large £26</label>',
    'Small £14\n\nLarge £26',
  ],
  ['a button that is such an option', '<button role="radio">Oak +$60</button><button>Buy</button>', 'Oak +$60'],
])('writes %s', async (_, html, markdown) => expect(await markdownOf(html)).toBe(markdown));
