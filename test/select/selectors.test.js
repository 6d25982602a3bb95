import { describe, expect, it } from 'vitest';
import { documentOf, links, paragraph, selected } from './selected.js';

const page = documentOf(`
  <header>Site name</header><nav>${links('Menu')}</nav><p class="breadcrumb"><a href="/">Home</a></p>
  <article><h1>Kettles</h1>${paragraph('Outer')}<article>Inner text</article><p class="aside">Aside text</p></article>
  <section class="comments">Comment text</section><footer>Footer text</footer>`);

describe('a selector', () => {
  it('loses the obvious furniture inside it, and nothing else', () => {
    const { text, kinds, selectedBy } = selected(page, { select: 'body' });
    expect(selectedBy).toBe('selector: body');
    expect(kinds.toSorted()).toEqual(['banner', 'footer', 'menu', 'menu']);
    expect(text).toMatch(/^Kettles Outer.*Inner text Aside text Comment text$/);
  });

  it('never loses the element that it matches', () => {
    expect(selected(page, { select: 'nav, footer' }).text).toBe('Menu 1 Menu 2 Menu 3 Menu 4 Footer text');
  });

  it('takes a nested match once, or twice when raw', () => {
    expect(selected(page, { select: 'article' }).text.match(/Inner/g)).toHaveLength(1);
    expect(selected(page, { select: 'article', raw: true }).text.match(/Inner/g)).toHaveLength(2);
  });

  it('gives nothing when it matches nothing', () => {
    expect(selected(page, { select: 'main' }).roots).toEqual([]);
  });

  it.each(['auto', 'body'])('leaves out only the exclusions when raw, under %s', (select) => {
    const { kinds, text } = selected(page, { select, raw: true, exclude: ['.aside'] });
    expect(kinds).toEqual(['excluded']);
    expect(text).not.toContain('Aside text');
  });

  it('still knows a listing', () => {
    const index = documentOf(`<main><h1>Kettles</h1><article>${links('A post about kettles', 9)}</article></main>`);
    expect(selected(index, { select: 'article', raw: true }).isListing).toBe(true);
  });
});
