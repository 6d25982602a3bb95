// Times `ask` on the PostgreSQL docs against their audit, as whole processes.
// Usage: node bench/ask.js SITES [ROUNDS], where SITES is a folder that holds the site `postgresql`.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CLI } from '../test/support/cli.js';
import { compare, judge, printRuns } from './measure.js';

const QUESTIONS = fileURLToPath(new URL('../../shared/data/retrieval/postgresql-index.jsonl', import.meta.url));

const [sites = process.env.LINT_SITE_SITES, rounds = '3'] = process.argv.slice(2);
if (!sites) throw new Error('Name the folder of sites.');
const site = join(sites, 'postgresql');

const results = await compare(
  {
    audit: [CLI, site],
    'one question': [CLI, 'ask', 'How do I reset my password?', site],
    'all questions': [CLI, 'ask', '--questions', QUESTIONS, site],
  },
  Number(rounds),
);
printRuns(results);
const timesAudit = (name) => results[name].seconds / results.audit.seconds;
judge('times the audit’s time for one question', timesAudit('one question'), { atMost: 2 });
judge('times the audit’s time for all questions', timesAudit('all questions'), { atMost: 3 });
