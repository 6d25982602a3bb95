import { say } from '../common/wording.js';
import { configSchema, type Settings } from '../config/schema.js';
import { checkSplitOptions } from '../ingest/splitters/index.js';
import { matcherFor } from '../page/query.js';
import { TEXTS } from './texts.js';
import type { Choices, Problem } from './view.js';

const asNumber = (value: string): number | undefined => (value === '' ? undefined : Number(value));

const READERS: Record<keyof Choices, (value: string) => unknown> = {
  splitter: (value) => value,
  chunkSize: asNumber,
  chunkOverlap: asNumber,
  select: (value) => value.trim() || 'auto',
  maxHeadingLevel: asNumber,
  raw: (value) => value === 'true',
};
const NAMES = Object.keys(READERS) as (keyof Choices)[];

export function choicesOf({ splitter, chunkSize, chunkOverlap, select, maxHeadingLevel, raw }: Settings): Choices {
  return { splitter, chunkSize, chunkOverlap, select, maxHeadingLevel, raw };
}

function passes(check: () => unknown): boolean {
  try {
    check();
    return true;
  } catch {
    return false;
  }
}

/** The settings with the switches that a query sets. A switch wins over the config's overrides too. */
export function applyChoices(settings: Settings, query: URLSearchParams): Settings | Problem {
  const refuse = (choice: keyof Choices): Problem => {
    const wordings: Partial<Record<keyof Choices, typeof TEXTS.badChoice>> = {
      select: TEXTS.badSelector,
      chunkSize: TEXTS.badSize,
      chunkOverlap: TEXTS.badOverlap,
    };
    const args = { name: choice, selector: query.get('select') ?? '' };
    return { problem: say(wordings[choice] ?? TEXTS.badChoice, settings.locale, args), choice };
  };

  const chosen: Partial<Choices> = {};
  for (const name of NAMES.filter((key) => query.has(key))) {
    const parsed = configSchema.shape[name].safeParse(READERS[name](query.get(name)!));
    if (!parsed.success) return refuse(name);
    Object.assign(chosen, { [name]: parsed.data });
  }
  const overrides = settings.overrides.map((override) => ({
    ...override,
    select: chosen.select ?? override.select,
    maxHeadingLevel: chosen.maxHeadingLevel ?? override.maxHeadingLevel,
  }));
  const applied = { ...settings, ...chosen, overrides };
  if (applied.select !== 'auto' && !passes(() => matcherFor(applied.select))) return refuse('select');
  return passes(() => checkSplitOptions(applied)) ? applied : refuse('chunkOverlap');
}
