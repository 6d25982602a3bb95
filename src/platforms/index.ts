import { asciidoc } from './asciidoc.js';
import { asciidoctor } from './asciidoctor.js';
import { astro } from './astro.js';
import { docbook } from './docbook.js';
import { docusaurus } from './docusaurus.js';
import { doxygen } from './doxygen.js';
import { eleventy } from './eleventy.js';
import { FORUMS } from './forums.js';
import { gatsby } from './gatsby.js';
import { haddock } from './haddock.js';
import { hexo } from './hexo.js';
import { httpdManual } from './httpd-manual.js';
import { hugo } from './hugo.js';
import { javadoc } from './javadoc.js';
import { jekyll } from './jekyll.js';
import { mdbook } from './mdbook.js';
import { mediawiki } from './mediawiki.js';
import { mkdocsMaterial } from './mkdocs-material.js';
import { mkdocs } from './mkdocs.js';
import { next } from './next.js';
import { nodeDoctool } from './node-doctool.js';
import { nuxt } from './nuxt.js';
import type { Platform } from './platform.js';
import { publican } from './publican.js';
import { rdoc } from './rdoc.js';
import { rustdoc } from './rustdoc.js';
import { sphinx } from './sphinx.js';
import { spip } from './spip.js';
import { starlight } from './starlight.js';
import { vitepress } from './vitepress.js';
import { webflow } from './webflow.js';
import { wordpress } from './wordpress.js';
import { zola } from './zola.js';

/** The first that fits wins, so a theme stands before the generator that it builds on. */
export const PLATFORMS: Platform[] = [
  mkdocsMaterial,
  mkdocs,
  sphinx,
  docusaurus,
  doxygen,
  vitepress,
  starlight,
  mdbook,
  rustdoc,
  javadoc,
  haddock,
  rdoc,
  docbook,
  publican,
  asciidoctor,
  asciidoc,
  nodeDoctool,
  httpdManual,
  mediawiki,
  spip,
  webflow,
  wordpress,
  hugo,
  eleventy,
  astro,
  gatsby,
  next,
  nuxt,
  zola,
  hexo,
  jekyll,
  ...FORUMS,
];

export const platformNamed = (name: string | undefined): Platform | undefined =>
  PLATFORMS.find((platform) => platform.name === name);
