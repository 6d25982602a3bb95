// Builds the Action in the runner's temporary folder, so that nothing in the workspace changes.
// It runs before anything is installed, and on whatever Node the job has, so it is plain JavaScript.
import { spawnSync } from 'child_process';
import { createHash } from 'crypto';
import * as fs from 'fs';
import { join } from 'path';
import { fileURLToPath } from 'url';

const SOURCES = ['src', 'scripts/build.js', 'package-lock.json', 'tsconfig.json'];

const project = fileURLToPath(new URL('../..', import.meta.url));
const manifest = JSON.parse(fs.readFileSync(join(project, 'package.json'), 'utf8'));

function stop(message) {
  console.log(`::error title=lint-site::${message}`);
  process.exit(2);
}

/** `engines` lists `^major.minor.0` and `>=major`. */
function isSupported(version) {
  const [major, minor] = version.split('.').map(Number);
  return manifest.engines.node.split('||').some((range) => {
    const [first, second = 0] = range.match(/\d+/g).map(Number);
    return major === first ? minor >= second : major > first && range.includes('>=');
  });
}

/** The packages that the sources import. The test and lint tools, which are most of the download, are left out. */
function packagesImported(folder) {
  const code = fs
    .readdirSync(folder, { recursive: true })
    .filter((path) => /\.(?:js|tsx?)$/.test(path))
    .map((path) => fs.readFileSync(join(folder, path), 'utf8'))
    .join('\n');
  const all = Object.entries({ ...manifest.dependencies, ...manifest.devDependencies });
  return Object.fromEntries(all.filter(([name]) => new RegExp(`(?:from |import |import\\()'${name}['/]`).test(code)));
}

function build(folder) {
  fs.rmSync(folder, { recursive: true, force: true });
  for (const path of SOURCES) fs.cpSync(join(project, path), join(folder, path), { recursive: true });
  const pruned = {
    ...manifest,
    dependencies: packagesImported(folder),
    devDependencies: {},
    peerDependencies: {},
    peerDependenciesMeta: {},
  };
  fs.writeFileSync(join(folder, 'package.json'), JSON.stringify(pruned));
  const install =
    'npm ci --include=dev --include=optional --ignore-scripts --prefer-offline --no-audit --no-fund --loglevel=error';
  for (const command of [install, 'node scripts/build.js']) {
    // On Windows, npm is a script that only a shell can start.
    if (spawnSync(command, { cwd: folder, shell: true, stdio: 'inherit' }).status !== 0)
      stop(`Cannot install lint-site: "${command}" failed. The log above says why.`);
  }
}

if (!isSupported(process.versions.node))
  stop(
    `lint-site needs Node ${manifest.engines.node}, and this job has ${process.versions.node}. ` +
      'Add actions/setup-node with node-version: 24 before this step.',
  );

const { RUNNER_TEMP, GITHUB_OUTPUT } = process.env;
const folder = join(RUNNER_TEMP, `lint-site-${createHash('sha256').update(project).digest('hex').slice(0, 8)}`);
const entry = join(folder, 'dist', 'action.js');
// A job that audits twice builds once.
if (!fs.existsSync(entry)) build(folder);
fs.appendFileSync(GITHUB_OUTPUT, `entry=${entry}\n`);
