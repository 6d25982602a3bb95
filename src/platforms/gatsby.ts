import type { Platform } from './platform.js';

export const gatsby: Platform = {
  name: 'Gatsby',
  projects: [
    {
      config: 'gatsby-config.{js,mjs,cjs,ts,mts}',
      builds: ['public'],
      keys: { url: 'siteMetadata.siteUrl', path: 'pathPrefix' },
    },
  ],
};
