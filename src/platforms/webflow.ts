import type { Platform } from './platform.js';

export const webflow: Platform = {
  name: 'Webflow',
  meta: /^webflow/i,
  classes: { hidden: 'w-form-(?:done|fail) w-condition-invisible w-dyn-hide' },
};
