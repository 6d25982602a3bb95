import type { Reporter } from '../reporter.js';

export const CI_REPORTERS = {} satisfies Record<string, Reporter>;
