import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { CLI } from '../support/cli.js';

/** Starts the built command, and gives its address once it listens. */
export async function startPreview(args, { input = '' } = {}) {
  const child = spawn(process.execPath, [CLI, 'preview', ...args]);
  const closed = once(child, 'close');
  let stderr = '';
  child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
  child.stdin.end(input);
  const [output] = await Promise.race([once(child.stdout.setEncoding('utf8'), 'data'), closed]);
  if (typeof output !== 'string') throw new Error(`The preview did not start: ${stderr}`);
  return {
    url: output.trim(),
    /** Presses Ctrl-C, and gives the exit status. */
    async stop() {
      child.kill('SIGINT');
      return (await closed)[0];
    },
  };
}
