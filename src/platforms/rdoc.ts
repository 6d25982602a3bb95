import type { Platform } from './platform.js';

export const rdoc: Platform = {
  name: 'RDoc',
  sign: 'div#project-navigation',
  classes: { editLink: 'method-click-advice' },
};
