import type { Platform } from './platform.js';

const keys = { output: 'publishDir', url: 'baseURL' };

export const hugo: Platform = {
  name: 'Hugo',
  meta: /^hugo/i,
  classes: { lineNumbers: 'lnt', layoutTable: 'lntable' },
  routes: [[/^(.*content)\/(.+)\.([a-z]{2})$/, '$1/$3/$2']],
  projects: [
    { config: 'hugo.{toml,yaml,yml,json}', builds: ['public'], keys },
    { config: 'config.{toml,yaml}', sign: /^baseURL\b/im, builds: ['public'], keys },
    { config: 'config/_default/{hugo,config}.{toml,yaml,yml,json}', builds: ['../../public'], root: '../..', keys },
  ],
  advice: {
    'article-missing': {
      en: 'Copy the theme’s baseof.html to the same place in your own layouts folder, and put `<article>` around `{{ block "main" . }}{{ end }}`.',
      fr: 'Copiez le baseof.html du thème au même endroit de votre dossier layouts, et entourez de `<article>` le bloc `{{ block "main" . }}{{ end }}`.',
    },
    'description-missing': {
      en: 'In the layout’s head, add `<meta name="description" content="{{ .Description | default .Summary | plainify | default .Title }}">`.',
      fr: 'Dans le head du gabarit, ajoutez `<meta name="description" content="{{ .Description | default .Summary | plainify | default .Title }}">`.',
    },
    'url-characters': {
      en: 'For accented letters, set `removePathAccents = true` in the site’s configuration, and redirect the old addresses.',
      fr: 'Pour les lettres accentuées, indiquez `removePathAccents = true` dans la configuration du site, et redirigez les anciennes adresses.',
    },
  },
};
