import type { Platform } from './platform.js';

export const doxygen: Platform = {
  name: 'Doxygen',
  meta: /^Doxygen/i,
  sign: 'div.header > div.headertitle',
  content: ['div.contents'],
  title: 'div.headertitle',
  listPages:
    /(?:_source|-members|\/(?:annotated|hierarchy|functions|globals|namespacemembers)(?:_\w+)?|\/graph_legend|\/dir_[\da-f]{32})\.html?$/,
  searchPages: /\/search\/(?:[a-z]+_[\da-f]+|nomatches)\.html$/,
  // `ttc` holds the tooltips of a listing's links.
  classes: { notCode: 'ttc', lineNumbers: 'lineno', layoutTable: 'memname' },
};
