import type { Furniture } from './selection.js';

/** Each selector's last part names a tag, so that it is looked up without a walk. */
export interface Generator {
  name: string;
  /** Its `<meta name="generator">`. */
  meta?: RegExp;
  /** Markup that only it emits, for when the meta tag is missing. */
  sign?: string;
  /** Its content containers, best first. None when that is up to the theme. */
  content?: string[];
  /** The page's title, when it stands before the container. */
  title?: string;
  /** Content that follows the container. */
  notes?: string;
  /** What it puts inside the container that is not content. */
  furniture?: Record<string, Furniture>;
}

/** The first that fits wins, so a theme stands before the generator that it builds on. */
export const GENERATORS: Generator[] = [
  {
    name: 'MkDocs Material',
    meta: /mkdocs-material|^zensical/i,
    sign: 'article.md-content__inner',
    content: ['article.md-content__inner'],
    furniture: { 'a.md-content__button': 'menu', 'aside.md-source-file': 'footer', 'form.md-feedback': 'form' },
  },
  {
    name: 'MkDocs',
    meta: /^mkdocs/i,
    sign: 'div#mkdocs_search_modal, footer a[href*="//www.mkdocs.org"]',
    content: ['div[role=main]'],
  },
  {
    name: 'Sphinx',
    meta: /^sphinx/i,
    sign: 'script[src*="documentation_options.js"], div.sphinxsidebar',
    content: ['article.bd-article', 'article[role=main]', 'div[role=main]', 'div.bodywrapper > div.body'],
  },
  {
    name: 'Docusaurus',
    meta: /^docusaurus/i,
    content: ['div.theme-doc-markdown'],
  },
  { name: 'VitePress', meta: /^vitepress/i, content: ['main div.vp-doc'] },
  { name: 'Starlight', meta: /^starlight/i, content: ['main div.sl-markdown-content'], title: 'h1#_top' },
  { name: 'mdBook', meta: /^mdbook/i, sign: 'h1.menu-title', content: ['main'] },
  {
    name: 'rustdoc',
    meta: /^rustdoc/i,
    content: ['section#main-content'],
  },
  {
    name: 'DocBook',
    meta: /^docbook/i,
    content: ['body > div:not(.navheader):not(.navfooter)', 'div#docContent > div:not(.navheader):not(.navfooter)'],
  },
  {
    name: 'Publican',
    meta: /^publican/i,
    content: ['body > ul.docnav + div'],
  },
  {
    name: 'Asciidoctor',
    meta: /^asciidoctor/i,
    content: ['body > div#content'],
    title: 'body > div#header',
    notes: 'body > div#footnotes',
    furniture: { 'div#header > div#toc': 'menu' },
  },
  {
    name: 'AsciiDoc',
    meta: /^asciidoc/i,
    content: ['body > div#content'],
    title: 'body > div#header',
    furniture: { 'div#header > div#toc': 'menu' },
  },
  { name: 'Node.js API docs', sign: 'body.apidoc', content: ['div#apicontent'] },
  {
    name: 'Apache HTTP Server manual',
    sign: 'div#page-header > p.apache',
    content: ['body > div#page-content'],
    furniture: { 'div#page-content > div.top': 'menu', 'div#preamble > div.toplang': 'menu' },
  },
  {
    name: 'MediaWiki',
    meta: /^mediawiki/i,
    content: ['div#mw-content-text > div.mw-parser-output'],
    title: 'h1#firstHeading',
    furniture: { 'div#toc': 'menu', 'div.navbox': 'menu', 'table.navbox': 'menu', 'div.printfooter': 'footer' },
  },
  { name: 'SPIP', meta: /^spip/i },
  { name: 'WordPress', meta: /^wordpress/i },
  { name: 'Hugo', meta: /^hugo/i },
  { name: 'Eleventy', meta: /^eleventy/i },
  { name: 'Jekyll', meta: /^jekyll/i },
];
