// Shows how the findings on the real sites changed between two commits.
// Usage: node scripts/measure/compare-findings.js REV_A REV_B [FOLDER...] [--examples N] [-- FLAGS FOR THE AUDIT]
// Without a FOLDER, it audits the default sites in $LINT_SITE_SITES. Both commits are built with today's node_modules.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { changesBetween, findingsOf, parseCommand, placeOf, shuffled } from './findings.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const SITES = ['python', 'postgresql', 'apache', 'handbook', 'mkdocs', 'typer', 'nodejs', 'git', 'faq'];
const SIGNS = { added: '+', removed: '-', changed: '~' };

function fail(message) {
  console.error(message);
  process.exit(2);
}

const git = (args, env) =>
  execFileSync('git', args, { cwd: ROOT, encoding: 'utf8', stdio: 'pipe', env: { ...process.env, ...env } }).trim();

function commitOf(revision) {
  try {
    return git(['rev-parse', '--verify', '--end-of-options', `${revision}^{commit}`]);
  } catch {
    return fail(`"${revision}" is not a commit of this repository.`);
  }
}

/** Builds a commit in a folder of its own, through an index of its own, so that the working tree is never touched. */
function build(commit, folder) {
  const env = { GIT_INDEX_FILE: `${folder}.index` };
  mkdirSync(folder);
  git(['read-tree', commit], env);
  git(['--work-tree', folder, 'checkout-index', '--all'], env);
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  execFileSync(process.execPath, ['scripts/build.js'], { cwd: folder, stdio: 'inherit' });
  return join(folder, 'dist', 'cli.js');
}

function printChanges(site, before, after, examples) {
  const changes = changesBetween(before, after);
  const rules = [...new Set(changes.map(({ rule }) => rule))].sort((a, b) => a.localeCompare(b));
  console.log(
    `\n${basename(site)}: ${before.length} → ${after.length} findings${rules.length > 0 ? '' : ', no change'}`,
  );
  for (const rule of rules) {
    const ofRule = (findings) => findings.filter((finding) => finding.rule === rule);
    const kinds = Object.entries(SIGNS).map(([kind, sign]) => ({
      sign,
      findings: ofRule(changes).filter((change) => change.kind === kind),
    }));
    const counts = kinds.map(({ sign, findings }) => `${sign}${findings.length}`).join(' ');
    console.log(`  ${rule}: ${ofRule(before).length} → ${ofRule(after).length} (${counts})`);
    for (const { sign, findings } of kinds) {
      for (const finding of shuffled(findings, rule).slice(0, examples)) {
        console.log(`    ${sign} ${placeOf(finding)}\n      ${finding.severity}: ${finding.message}`);
        if (finding.was)
          console.log(`      was ${finding.was.severity}, line ${finding.was.line}: ${finding.was.message}`);
      }
    }
  }
}

const { values, positionals, flags } = parseCommand({ examples: { type: 'string', default: '2' } });
if (positionals.length < 2) fail('Name two commits, such as: main HEAD');
const commits = positionals.slice(0, 2).map(commitOf);
const folders = positionals.slice(2);
const home = process.env.LINT_SITE_SITES;
if (folders.length === 0 && !home)
  fail('Name the folders to audit, or set LINT_SITE_SITES to the folder of the sites.');
const sites = folders.length > 0 ? folders : SITES.map((site) => join(home, site));
const missing = sites.find((site) => !existsSync(site));
if (missing) fail(`There is no folder ${missing}.`);

const scratch = mkdtempSync(join(tmpdir(), 'lint-site-compare-'));
try {
  const commands = commits.map((commit, index) => build(commit, join(scratch, String(index))));
  console.log(`${commits.map((commit) => commit.slice(0, 7)).join(' → ')}: + added, - removed, ~ changed`);
  for (const site of sites) {
    const [before, after] = commands.map((cli) => findingsOf(cli, site, flags));
    printChanges(site, before, after, Number(values.examples));
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
