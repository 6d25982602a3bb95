// Faultless pages, as parts that a fault can change, and the layouts that put them together.
import { paragraph } from '../support/prose.js';

const TITLES = ['Descaling', 'Filters', 'Storage', 'Repairs', 'Safety'];
const FOOTER = '<p>The kettle shop, on the market square.</p>';

export function cleanPage(sectionCount, seed) {
  return {
    html: '<html lang="en">',
    charset: '<meta charset="utf-8">',
    title: '<title>Kettles | The café shop</title>',
    description: '<meta name="description" content="How to look after a kettle.">',
    keywords: '<meta name="keywords" content="kettle, limescale">',
    head: '',
    menu: '<nav><a href="/">Home</a> <a href="/guides/">Guides</a> <a href="/prices/">Prices</a></nav>',
    open: '<article>',
    close: '</article>',
    lead: `<h1>Kettles</h1>\n<summary>How to look after a kettle.</summary>\n${paragraph(seed)}`,
    sections: TITLES.slice(0, sectionCount).map((title, index) => {
      const id = title.toLowerCase();
      return { title, id, heading: `<h2 id="${id}">${title}</h2>`, body: paragraph(seed + index + 1) };
    }),
  };
}

const contentOf = ({ open, lead, sections, close }, wrap = (section) => section) =>
  [open, lead, ...sections.map(({ heading, body }) => wrap(`${heading}\n${body}`)), close].join('\n');

export const LAYOUTS = {
  plain: (page) => `${page.menu}\n<main>\n${contentOf(page)}\n</main>\n<footer>${FOOTER}</footer>`,
  blog: (page) => `<header><p>The kettle shop</p></header>
${page.menu}
<div class="wrap"><main class="site-main">
${contentOf(page, (section) => `<section>\n${section}\n</section>`)}
</main>
<aside><h2>Archive</h2><ul><li><a href="/2025/">Last year</a></li><li><a href="/2026/">This year</a></li></ul></aside></div>
<footer>${FOOTER}</footer>`,
  grid: (page) => `${page.menu}
<div class="container"><div class="row">
<div class="col-3" role="navigation"><ul><li><a href="/teapots/">Teapots</a></li><li><a href="/cups/">Cups</a></li></ul></div>
<div class="col-9" role="main">
${contentOf(page, (section) => `<div class="block"><div class="inner">\n${section}\n</div></div>`)}
</div></div></div>
<div role="contentinfo">${FOOTER}</div>`,
  table: (page) => `${page.menu}
<table width="100%"><tr><td><nav><a href="/teapots/">Teapots</a><br><a href="/cups/">Cups</a></nav></td>
<td><main>
${contentOf(page)}
</main></td></tr></table>`,
};

/** Ways in which the same page is saved. */
export const FORMS = {
  'as written': (html) => html,
  minified: (html) =>
    html
      .replaceAll('\n', '')
      .replace(/="([\w-]+)"/g, '=$1')
      .replace(/<\/(?:li|td|th|tr|body|html)>/g, ''),
  'upper case with CRLF': (html) =>
    html.replace(/<\/?[a-z][a-z\d]*/g, (tag) => tag.toUpperCase()).replaceAll('\n', '\r\n'),
};

export const toHtml = (page, layout) => `<!doctype html>
${page.html}
<head>
${[page.charset, page.title, page.description, page.keywords, page.head].join('\n')}
</head>
<body>
${layout(page)}
</body>
</html>
`;
