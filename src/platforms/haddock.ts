import type { Platform } from './platform.js';

export const haddock: Platform = {
  name: 'Haddock',
  sign: 'div#package-header',
  content: ['body > div#content'],
  boilerplate: { 'div#table-of-contents, div#synopsis, div#alphabet': 'menu' },
  classes: { permalink: 'selflink' },
  listPages: /\/doc-index[\w-]*\.html$/,
};
