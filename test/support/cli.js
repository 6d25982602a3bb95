import { spawn, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

// Root may write to any file, unless it gives up that capability.
const ordinary = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-all'] : [];

export const canObeyModes = () =>
  ordinary.length === 0 || spawnSync(ordinary[0], [...ordinary.slice(1), 'true']).status === 0;

/** Runs the built command. It is asynchronous, so that a server in the test's process can answer it. */
export function lintSiteCli(args, { input = '', env = {}, cwd, obeysModes = false } = {}) {
  const [command, ...words] = [...(obeysModes ? ordinary : []), process.execPath, CLI, ...args];
  const child = spawn(command, words, {
    cwd,
    env: { ...process.env, FORCE_COLOR: undefined, ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  child.stdin.end(input);
  return new Promise((resolve) => child.on('close', (status) => resolve({ status, ...output })));
}

export const jsonLines = (text) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
