export const LOCALES = ['en', 'fr'] as const;
export type Locale = (typeof LOCALES)[number];

/**
 * A text in every language of the reports. Each stands beside the code that says it, not in one catalogue, so that a
 * rule is one file and the compiler finds a missing language. Usage errors are in English, like the flags they name.
 */
export type Translated = Record<Locale, string>;
/** Users' own rules may be written in one language. */
export type Wording = Translated | string;
export type Args = Record<string, string | number | Translated>;

const PLACEHOLDER = /\{(\w+)(?:\|([^|{}]*)\|([^|{}]*))?\}/g;

/** Groups thousands without Intl, which takes longer to start than a small audit takes to run. */
export function formatNumber(value: number, locale: Locale): string {
  const [whole = '', fraction] = String(value).split('.');
  const grouped = whole.replace(/\B(?=(\d{3})+$)/g, locale === 'fr' ? '\u202F' : ',');
  return fraction ? grouped + (locale === 'fr' ? ',' : '.') + fraction : grouped;
}

const isSingular = (count: number, locale: Locale): boolean => (locale === 'fr' ? count < 2 : count === 1);

/** Fills `{name}` with an argument, and `{name|one|many}` with the form that agrees with it. */
export function say(wording: Wording, locale: Locale, args: Args = {}): string {
  const template = typeof wording === 'string' ? wording : wording[locale];
  return template.replace(PLACEHOLDER, (placeholder, name: string, one?: string, many?: string) => {
    const value = Object.hasOwn(args, name) ? args[name] : undefined;
    if (value === undefined) return placeholder;
    if (one !== undefined && many !== undefined) return isSingular(Number(value), locale) ? one : many;
    // Users' own rules may pass anything, null included.
    if (typeof value === 'object') return value?.[locale] ?? JSON.stringify(value);
    return typeof value === 'number' ? formatNumber(value, locale) : value;
  });
}
