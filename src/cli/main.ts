import { inspect } from 'node:util';
import { CommanderError } from 'commander';
import { UsageError } from '../common/errors.js';
import { tell } from './output.js';
import { INTERRUPTED } from './progress.js';
import { createProgram } from './program.js';
import { tuneV8 } from './tune-v8.js';

const CANNOT_RUN = 2;

tuneV8();

// `write` reports what fails on standard output. Unheard, the stream's error would end the process with a stack.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

try {
  await createProgram().parseAsync();
} catch (error) {
  const isHelp = error instanceof CommanderError && error.exitCode === 0;
  if (error instanceof UsageError || error instanceof CommanderError) {
    // The value of a misspelt option may be a credential.
    const message = error.message.replace(/^error: /, '').replace(/^(unknown option '[^=]*)=.*'/s, "$1'");
    if (!isHelp) tell(`lint-site: ${message.replace(/\s*\n\s*/g, ' ')}`);
  } else tell(`lint-site failed. Please report this:\n${inspect(error)}`);
  if (!isHelp && process.exitCode !== INTERRUPTED) process.exitCode = CANNOT_RUN;
}
