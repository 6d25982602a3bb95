// Each fault, as a change to a faultless page. `▶` marks where the finding must point.
import { paragraph, prose } from '../support/prose.js';

const table = (...rows) => `<table>\n${rows.map((row) => `<tr>${row}</tr>`).join('\n')}\n</table>`;
const HEADER = '<th>Model</th><th>Size</th><th>Price</th>';
const ROW = '<td>Steel</td><td>2 litres</td><td>25</td>';
const LINKS = '<a href="https://example.com/">The shop</a> <a href="https://example.com/prices/">Our prices</a>';

/** Adds markup at the end of the chosen section. */
const append = (markup) => (_page, section) => (section.body += `\n${markup}`);
const set = (parts) => (page) => Object.assign(page, parts);
const retitle = (heading) => (_page, section) => (section.heading = heading(section.title, section.id));

/** `startTag` stands for the mark where the layout has the place. `also` lists rules that the defect rightly sets off too. */
export const FAULTS = [
  {
    rule: 'article-missing',
    plant: set({ open: '<div class="text">', close: '</div>' }),
    startTag: /^<(?:main|div|td)\b/,
  },
  { rule: 'title-missing', plant: set({ title: '▶<title> </title>' }) },
  { rule: 'description-missing', plant: set({ description: '▶<meta name="description" content="">' }) },
  { rule: 'charset-utf8', plant: set({ charset: '▶<meta charset="iso-8859-1">', savedAs: 'latin1' }) },
  { rule: 'heading-h1', plant: (page) => (page.sections.at(-1).heading = '▶<h1 id="more">More kettles</h1>') },
  {
    rule: 'heading-order',
    plant: append(`▶<h4 id="lids">Lids</h4>\n${paragraph(20)}`),
  },
  {
    rule: 'heading-overuse',
    plant: append(
      ['A baker', 'A teacher', 'A nurse']
        .map((name, index) => `<div class="card">${index ? '' : '▶'}<h3>${name}</h3><p>It boils quickly.</p></div>`)
        .join('\n'),
    ),
  },
  {
    rule: 'image-split',
    plant: append(
      `<div>▶<img src="copper.jpg" alt="A copper kettle"><h3 id="copper">Copper</h3>${paragraph(20)}</div>`,
    ),
  },
  {
    rule: 'chunk-size',
    name: 'small',
    plant: (_page, section) => Object.assign(section, { heading: `▶${section.heading}`, body: '<p>Rinse it.</p>' }),
  },
  {
    rule: 'chunk-size',
    name: 'large',
    plant: (_page, section) =>
      Object.assign(section, { heading: `▶${section.heading}`, body: [20, 21, 22, 23].map(paragraph).join('\n') }),
  },
  { rule: 'anchor-missing', plant: retitle((title) => `▶<h2>${title}</h2>`) },
  { rule: 'url-space', plant: append('<p>See ▶<a href="https://other.example/price list.pdf">the list</a>.</p>') },
  { rule: 'url-characters', plant: append('<p>See ▶<a href="/sizes[2].pdf">the sizes</a>.</p>') },
  {
    rule: 'url-tree',
    plant: set({
      menu: '▶<nav aria-label="Breadcrumb"><a href="/">Home</a> <a href="/kitchen/">Kitchen</a> Kettles</nav>',
    }),
  },

  {
    rule: 'article-incomplete',
    plant: (page) => {
      const moved = page.sections.splice(1).map(({ heading, body }) => `${heading}\n${body}`);
      page.close += `\n<section>▶${moved.join('\n')}</section>`;
    },
  },
  {
    rule: 'article-extra',
    name: 'nested',
    plant: append('▶<article><p>A copper kettle lasts for decades.</p></article>'),
  },
  {
    rule: 'article-extra',
    name: 'comments',
    plant: (page) =>
      (page.close += '\n<section class="comments">▶<article><p>Thank you, the vinegar worked.</p></article></section>'),
  },
  {
    rule: 'content-empty',
    name: 'shell',
    plant: set({ lead: '', sections: [], open: '<div id="app">', close: '</div><script src="/app.js"></script>' }),
    startTag: /^<main|role="main"/,
  },
  {
    rule: 'content-empty',
    name: 'placeholder',
    plant: set({ lead: '<p>Loading…</p>', sections: [], open: '', close: '<script src="/app.js"></script>' }),
    startTag: /^<main|role="main"/,
  },
  {
    rule: 'content-empty',
    name: 'gated',
    plant: (page) => Object.assign(page, { sections: [], lead: `${page.lead}\n▶<button>Continue reading</button>` }),
  },
  {
    rule: 'content-boilerplate',
    name: 'share bar',
    plant: append(
      '▶<div class="share"><a href="https://social.example/">Share this page</a> <a href="mailto:?body=k">Email it</a></div>',
    ),
  },
  { rule: 'content-boilerplate', name: 'menu', plant: append(`▶<nav>${LINKS}</nav>`) },
  { rule: 'content-hidden', plant: append('▶<p style="display:none">Every kettle is half price until May.</p>') },
  { rule: 'content-dropped', plant: append(`▶<div class="popup-note">${paragraph(50)}<button>Got it</button></div>`) },
  { rule: 'text-garbled', plant: append('▶<p>The cafÃ© sells kettles too.</p>') },
  { rule: 'landmarks-missing', plant: set({ menu: `▶<div class="navbar">${LINKS}</div>` }) },
  {
    rule: 'markup-heavy',
    plant: (page) =>
      Object.assign(page, { head: `<style>${'.kettle{color:teal}'.repeat(6000)}</style>`, lead: `▶${page.lead}` }),
  },
  {
    rule: 'page-size',
    plant: (page, section) => {
      page.lead = `▶${page.lead}`;
      for (let part = 20; part < 100; part++)
        section.body += `\n<h3 id="part-${part}">Part ${part}</h3>${paragraph(part)}`;
    },
  },
  { rule: 'json-ld-invalid', plant: set({ head: '▶<script type="application/ld+json">{"name": K2}</script>' }) },
  { rule: 'summary-missing', plant: (page) => (page.lead = `▶${page.lead.replace(/<summary>.*<\/summary>/, '')}`) },
  { rule: 'keywords-missing', plant: set({ keywords: '▶<meta name="keywords" content="">' }) },
  { rule: 'language-missing', plant: set({ html: '▶<html>' }) },
  { rule: 'heading-empty', plant: append('▶<h3></h3>') },
  {
    rule: 'heading-noise',
    plant: retitle((title, id) => `<h2 id="${id}">${title}▶<a class="headerlink" href="#${id}">¶</a></h2>`),
  },
  {
    rule: 'heading-unsplit',
    name: 'in a list',
    plant: append('<ul><li>▶<h3>Lids</h3><p>Wipe them dry.</p></li></ul>'),
  },
  {
    rule: 'heading-unsplit',
    name: 'bold',
    plant: append(`▶<p><strong>Lids</strong></p>\n${paragraph(20)}`),
    also: ['chunk-size'],
  },
  { rule: 'anchor-name', plant: retitle((title) => `▶<h2 id="id3">${title}</h2>`) },
  {
    rule: 'anchor-duplicate',
    plant: (_page, section) => (section.body += `\n▶<h2 id="${section.id}">Lids</h2>\n${paragraph(20)}`),
  },
  {
    rule: 'code-fence',
    name: 'in a list',
    plant: append(`<ol><li>▶<pre>kettle --boil</pre></li></ol>\n<h2 id="lids">Lids</h2>\n${paragraph(20)}`),
  },
  { rule: 'code-fence', name: 'sample', plant: append('▶<pre>```sh&#10;# Boil it&#10;kettle --boil&#10;```</pre>') },
  {
    rule: 'block-split',
    plant: append(
      `<p>The prices are:</p>\n<h3 id="prices">Prices</h3>\n▶${table(HEADER, `<td>${prose(20)}</td><td>1</td><td>2</td>`)}`,
    ),
  },
  {
    rule: 'heading-scope',
    plant: append(`<div class="note">▶<h3 id="note">Note</h3><p>Unplug it first.</p></div>\n${paragraph(20)}`),
  },
  {
    rule: 'label-split',
    plant: append(
      ['4 May', '9 June', '2 July']
        .map(
          (date, n) =>
            `<div class="day">${n === 1 ? '▶' : ''}<p>${date}</p><h3 id="day-${n}">Day ${n}</h3>${paragraph(20 + n)}</div>`,
        )
        .join('\n'),
    ),
  },
  { rule: 'image-alt', plant: append('<p>▶<img src="copper.jpg"></p>') },
  { rule: 'media-text', plant: append('▶<video src="descale.mp4" controls></video>') },
  {
    rule: 'table-nested',
    plant: append(table('<th>Range</th><th>Models</th>', `<td>New</td><td>▶${table(HEADER, ROW)}</td>`)),
  },
  {
    rule: 'table-merged',
    plant: append(
      table(HEADER, '▶<td rowspan="2">Copper</td><td>1 litre</td><td>40</td>', '<td>2 litres</td><td>55</td>'),
    ),
  },
  { rule: 'table-header', plant: append(`▶${table(ROW, '<td>Copper</td><td>1 litre</td><td>40</td>')}`) },
  {
    rule: 'table-icon',
    plant: append(table(HEADER, '<td>Copper</td>▶<td><i class="fa fa-check"></i></td><td>40</td>')),
  },
];
