import { inFrontMatter, type Platform } from './platform.js';

export const docusaurus: Platform = {
  name: 'Docusaurus',
  meta: /^docusaurus/i,
  content: ['div.theme-doc-markdown'],
  classes: { permalink: 'hash-link' },
  routes: [
    [/i18n\/([^/]+)\/docusaurus-plugin-content-(\w+)(?:\/current)?/, '$1/$2'],
    [/versioned_docs\/version-/, 'docs/'],
  ],
  versions: { meta: 'docusaurus_version', unreleased: 'current', inPath: /(?:_docs|-docs[\w-]*)\/version-([^/]+)\// },
  projects: [
    { config: 'docusaurus.config.{js,mjs,cjs,ts,mts}', builds: ['build'], keys: { url: 'url', path: 'baseUrl' } },
  ],
  advice: {
    'description-duplicate': inFrontMatter('description'),
    'keywords-missing': inFrontMatter('keywords'),
    'anchor-name': {
      en: 'From Docusaurus 3.10, end the heading with `{/* #short-name */}`.',
      fr: 'À partir de Docusaurus 3.10, terminez le titre par `{/* #nom-court */}`.',
    },
    'heading-noise': {
      en: 'Run `docusaurus swizzle @docusaurus/theme-classic Heading --eject`, and delete `&#8203;` from src/theme/Heading.',
      fr: 'Lancez `docusaurus swizzle @docusaurus/theme-classic Heading --eject`, et supprimez `&#8203;` de src/theme/Heading.',
    },
  },
};
