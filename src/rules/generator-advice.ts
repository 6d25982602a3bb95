import type { Translated } from '../common/wording.js';

/** By generator, then by rule: the setting or the template to change. */
const ADVICE: Record<string, Record<string, Translated>> = {};

export const generatorAdvice = (generator: string | undefined, rule: string): Translated | undefined =>
  ADVICE[generator ?? '']?.[rule];
