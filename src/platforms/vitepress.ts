import { forDescriptions, IN_UNESCAPED_DESCRIPTION, inFrontMatter, type Platform } from './platform.js';

export const vitepress: Platform = {
  name: 'VitePress',
  meta: /^vitepress/i,
  content: ['main div.vp-doc'],
  classes: { lineNumbers: 'line-numbers-wrapper' },
  ownFolder: '.vitepress',
  projects: [
    {
      config: '.vitepress/config.{js,mjs,cjs,ts,mts}',
      builds: ['dist'],
      root: '..',
      keys: { output: 'outDir', url: 'sitemap.hostname', path: 'base' },
    },
  ],
  advice: {
    'article-missing': {
      en: 'In .vitepress/config, set `markdown: { config(md) { const render = md.render.bind(md); md.render = (...args)=> "<article>" + render(...args) + "</article>"; } }`.',
      fr: 'Dans .vitepress/config, indiquez `markdown: { config(md) { const render = md.render.bind(md); md.render = (...args)=> "<article>" + render(...args) + "</article>"; } }`.',
    },
    ...forDescriptions(IN_UNESCAPED_DESCRIPTION),
    'keywords-missing': inFrontMatter('head: [[meta, {name: keywords, content: …}]]'),
    'heading-noise': {
      en: 'In .vitepress/config, set `markdown: { anchor: { permalink: false } }`.',
      fr: 'Dans .vitepress/config, indiquez `markdown: { anchor: { permalink: false } }`.',
    },
  },
};
