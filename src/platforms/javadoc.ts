import type { Platform } from './platform.js';

export const javadoc: Platform = { name: 'Javadoc', meta: /^javadoc/i, content: ['main'] };
