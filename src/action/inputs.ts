import type { Flags } from '../cli/invocation.js';
import { UsageError } from '../common/errors.js';
import { loadConfig } from '../config/load.js';
import { configSchema, type Config } from '../config/schema.js';
import { validate } from '../config/validate.js';

export interface Inputs {
  targets: string[];
  /** The inputs that stand for flags of the command. */
  flags: Partial<Flags>;
  compareWith: string[];
  failsOnVanishedAnchors: boolean;
  wantsComment: boolean;
  name: string;
  token: string;
}

/** An input that was not given is an empty string, which must not replace the config's value. */
const input = (name: string): string | undefined =>
  process.env[`INPUT_${name.toUpperCase().replaceAll('-', '_')}`]?.trim() || undefined;

const linesOf = (name: string): string[] =>
  (input(name) ?? '')
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

function isOn(name: string): boolean {
  const value = input(name)?.toLowerCase() ?? 'false';
  if (value !== 'true' && value !== 'false') throw new UsageError(`The input "${name}" must be true or false.`);
  return value === 'true';
}

function headers(): Record<string, string> {
  const entries = linesOf('headers').map((line, index) => {
    const [, name, value] = /^([^\s:]+)\s*:\s*(.*)$/.exec(line) ?? [];
    // The line is not quoted, since it may be a credential.
    if (!name) throw new UsageError(`Line ${index + 1} of the input "headers" must be a name, a colon and a value.`);
    return [name, value!];
  });
  return Object.fromEntries(entries);
}

export function readInputs(): Inputs {
  const minScore = input('min-score');
  const settings = {
    baseUrl: input('base-url'),
    failOn: input('fail-on') as Config['failOn'],
    minScore: minScore === undefined ? undefined : Number(minScore),
    baseline: input('baseline'),
  };
  validate(configSchema, settings, (key) => `The input "${key.replace(/[A-Z]/g, '-$&').toLowerCase()}"`);
  const inputs = {
    targets: linesOf('target'),
    flags: { ...settings, config: input('config'), header: headers() },
    compareWith: linesOf('compare-with'),
    failsOnVanishedAnchors: isOn('fail-on-vanished-anchors'),
    wantsComment: isOn('comment'),
    name: input('name') ?? '',
    token: input('token') ?? '',
  };
  if (inputs.failsOnVanishedAnchors && input('compare-with') === undefined)
    throw new UsageError('The input "fail-on-vanished-anchors" needs "compare-with": a build of the base branch.');
  return inputs;
}

export async function targetsOf({ targets, flags }: Inputs): Promise<string[]> {
  if (targets.length === 0 && (await loadConfig(flags.config)).config.target === undefined)
    throw new UsageError('The input "target" is empty. Set it to the built folder, or to the URL of a preview.');
  return targets;
}
