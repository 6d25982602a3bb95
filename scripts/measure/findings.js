// What the scripts that judge rules share: running an audit, and choosing findings at random.
import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';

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

/** The script's own arguments, and after `--` those for the audit. */
export function parseCommand(options) {
  const args = process.argv.slice(2);
  const flags = args.includes('--') ? args.splice(args.indexOf('--')).slice(1) : [];
  return { ...parseArgs({ args, options, allowPositionals: true }), flags };
}

/** Findings that were added or removed, or whose level, place or words changed. */
export function changesBetween(before, after) {
  const [old, current] = [before, after].map((findings) => new Map(findings.map((one) => [one.fingerprint, one])));
  const gist = ({ severity, line, column, message }) => `${severity} ${line} ${column} ${message}`;
  return [
    ...before
      .filter(({ fingerprint }) => !current.has(fingerprint))
      .map((finding) => ({ ...finding, kind: 'removed' })),
    ...after.flatMap((finding) => {
      const was = old.get(finding.fingerprint);
      return was && gist(was) === gist(finding) ? [] : { ...finding, was, kind: was ? 'changed' : 'added' };
    }),
  ];
}
