import { readPage } from '../../src/page/page.js';

export const sourceOf = (html, source = {}) => ({
  url: '/page.html',
  format: 'html',
  bytes: Buffer.from(html),
  ...source,
});

export const pageOf = (html, source) => readPage(sourceOf(html, source));
