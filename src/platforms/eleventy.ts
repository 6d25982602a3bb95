import type { Platform } from './platform.js';

export const eleventy: Platform = {
  name: 'Eleventy',
  meta: /^eleventy/i,
  projects: [
    { config: '{.eleventy,eleventy.config}.{js,mjs,cjs,ts,mts}', builds: ['_site'], keys: { output: 'dir.output' } },
  ],
  advice: {
    'article-missing': {
      en: 'In the layout under _includes, put `<article>` around the title and the content.',
      fr: 'Dans le gabarit placé sous _includes, entourez de `<article>` le titre et le contenu.',
    },
    'description-missing': {
      en: 'Add `description` to the page’s front matter. In the layout’s head, add `<meta name="description" content="{{ description | escape }}">`.',
      fr: 'Ajoutez `description` à l’en-tête (front matter) de la page. Dans le head du gabarit, ajoutez `<meta name="description" content="{{ description | escape }}">`.',
    },
  },
};
