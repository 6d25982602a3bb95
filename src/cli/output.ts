import { createWriteStream, fstatSync, statSync } from 'node:fs';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Chalk, supportsColor } from 'chalk';
import { messageOf, UsageError } from '../common/errors.js';
import { replaceFile } from '../common/replace-file.js';
import { printable } from '../common/text.js';
import type { Locale } from '../common/wording.js';
import { breakCommands, withoutCommands } from '../reporters/ci/workflow-commands.js';
import { toJson } from '../reporters/json.js';
import type { Display } from '../reporters/terminal.js';

const LINE_WIDTH = { min: 60, max: 120, piped: 110 };
const BATCH_LENGTH = 32_000;

/** Colour is for terminals, unless FORCE_COLOR asks for it. chalk does not know NO_COLOR. */
export function displayFor(file: string | undefined, locale: Locale, verbose = false): Display {
  const { env, stdout } = process;
  const isWanted = file === undefined && !env.NO_COLOR && (stdout.isTTY || env.FORCE_COLOR !== undefined);
  const columns = file === undefined && stdout.isTTY && stdout.columns ? stdout.columns : LINE_WIDTH.piped;
  return {
    locale,
    verbose,
    style: new Chalk({ level: isWanted && supportsColor ? supportsColor.level : 0 }),
    lineWidth: Math.max(LINE_WIDTH.min, Math.min(LINE_WIDTH.max, columns)),
  };
}

const isInJob = (): boolean => process.env.GITHUB_ACTIONS === 'true';

/** A pipe to the runner looks like any other, so only a regular file is known not to be the log. */
function mayReachJobLog(file: string | undefined): boolean {
  if (!isInJob()) return false;
  const stats = file === undefined ? fstatSync(process.stdout.fd) : statSync(file, { throwIfNoEntry: false });
  return stats !== undefined && !stats.isFile();
}

function* guarded(parts: Iterable<string>): Generator<string> {
  for (const part of parts) yield withoutCommands(part);
}

/** Each write costs a system call, so it holds many lines. */
function* inBatches(parts: Iterable<string>): Generator<string> {
  let batch = '';
  for (const part of parts) {
    batch += part;
    if (batch.length < BATCH_LENGTH) continue;
    yield batch;
    batch = '';
  }
  yield batch;
}

/** A device or a pipe can't be replaced. `/dev/stdout` may lead to a file that the shell holds open. */
export const isStream = (file: string): boolean =>
  /^\/(?:dev\/(?:std|fd\/)|proc\/)/.test(file) || statSync(file, { throwIfNoEntry: false })?.isFile() === false;

/** A signal ends the process as usual, but only once the half-written copy is removed. */
async function replaceUnlessStopped(file: string, parts: Iterable<string>): Promise<void> {
  const controller = new AbortController();
  const stop = (signal: NodeJS.Signals): void => controller.abort(signal);
  process.once('SIGINT', stop).once('SIGTERM', stop);
  try {
    await replaceFile(file, parts, controller.signal);
  } finally {
    process.off('SIGINT', stop).off('SIGTERM', stop);
    if (controller.signal.aborted) process.kill(process.pid, controller.signal.reason as NodeJS.Signals);
  }
}

/** Says something on standard error. */
export function tell(message: string): void {
  process.stderr.write(`${printable(isInJob() ? breakCommands(message) : message)}\n`);
}

/**
 * Writes a result to a file or to standard output, in whole lines at a time if it may be too large for one string.
 * It issues no workflow command in a GitHub job's log, unless it is made of our own.
 */
export async function write(
  result: string | Iterable<string>,
  file?: string,
  { isWorkflowCommands = false } = {},
): Promise<void> {
  const given = typeof result === 'string' ? [result] : result;
  try {
    const parts = inBatches(!isWorkflowCommands && mayReachJobLog(file) ? guarded(given) : given);
    if (file === undefined) return await pipeline(Readable.from(parts), process.stdout, { end: false });
    await (isStream(file)
      ? pipeline(Readable.from(parts), createWriteStream(file))
      : replaceUnlessStopped(file, parts));
  } catch (error) {
    // The reader has seen enough, as with `| head`.
    if ((error as NodeJS.ErrnoException).code === 'EPIPE') return;
    throw new UsageError(`Cannot write to ${file ?? 'standard output'}: ${messageOf(error)}.`, { cause: error });
  }
}

export function* asJsonLines(rows: Iterable<unknown>): Generator<string> {
  for (const row of rows) yield `${toJson(row)}\n`;
}
