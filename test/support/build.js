import { execFileSync } from 'node:child_process';

/** The command line, the workers and the browser code are tested as they ship. */
export function setup() {
  execFileSync(process.execPath, ['scripts/build.js'], { stdio: 'inherit' });
}
