import { existsSync } from 'node:fs';
import { join } from 'node:path';

/** Whether to skip a test that needs something from outside the project. `.ci/run` provides it all, and skips none. */
export const lacks = (isThere) => !isThere && process.env.LINT_SITE_ALL_TESTS !== 'true';

export const SHARED = '../shared';
export const lacksSharedData = lacks(existsSync(SHARED));

export const realSite = (name) => join(process.env.LINT_SITE_SITES ?? 'no-sites', name);
