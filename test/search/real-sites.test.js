import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lintSiteCli } from '../support/cli.js';
import { lacksSharedData, SHARED } from '../support/shared.js';

const QUERIES = join(SHARED, 'data/retrieval');
const SITES = process.env.LINT_SITE_SITES ?? '';
const lacksSites = !existsSync(join(SITES, 'postgresql')) && process.env.LINT_SITE_ALL_TESTS !== 'true';

test.skipIf(lacksSharedData || lacksSites).each([
  ['postgresql-index', 'postgresql'],
  ['python-index', 'python'],
  ['python-faq', 'python'],
  ['debian-faq', 'faq'],
])(
  'on %s, the default pipeline hits at least as often as the raw body',
  async (set, site) => {
    const args = ['--questions', join(QUERIES, `${set}.jsonl`), join(SITES, site), '--against', '--select body --raw'];
    const { summary, comparison } = JSON.parse((await lintSiteCli(['ask', ...args, '--format', 'json'])).stdout);
    // Generated anchors can move when a package is updated.
    expect(summary.scored / summary.questions).toBeGreaterThan(0.9);
    expect(summary.hitAt5).toBeGreaterThanOrEqual(comparison.find(({ flags }) => flags).hitAt5);
  },
  180_000,
);
