import { existsSync } from 'node:fs';

export const SHARED = '../shared';

/** Third-party data is not in the project. Tests that read it are skipped without it, except in CI. */
export const lacksSharedData = !existsSync(SHARED) && process.env.LINT_SITE_ALL_TESTS !== 'true';
