// What the scripts that judge rules share: running an audit, and choosing findings at random.
import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';

/** The findings of a build of the command on a folder, or those of a JSON report that was saved earlier. */
export function findingsOf(cli, target, flags = []) {
  const json = target.endsWith('.json')
    ? readFileSync(target, 'utf8')
    : execFileSync(process.execPath, [cli, 'lint', target, '--format', 'json', '--fail-on', 'never', ...flags], {
        encoding: 'utf8',
        maxBuffer: Infinity,
        stdio: ['ignore', 'pipe', 'inherit'],
      });
  return JSON.parse(json).findings;
}

/** A seeded order in which a finding keeps its rank when others come and go. */
export const shuffled = (findings, seed) =>
  findings
    .map((finding) => ({ finding, rank: hash('sha256', `${seed} ${finding.fingerprint}`) }))
    .sort((a, b) => (a.rank < b.rank ? -1 : 1))
    .map(({ finding }) => finding);

export const placeOf = ({ file, url, line, column }) => `${file ?? url}:${line}:${column}`;
