import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { formatNumber, say, type Args, type Locale, type Wording } from '../../common/wording.js';

export const LocaleContext = createContext<Locale>('en');

export interface Words {
  locale: Locale;
  t: (wording: Wording, args?: Args) => string;
  number: (value: number) => string;
  percent: (share: number) => string;
}

/** French sets some signs off with a space, at which a line must not break. */
const keepSignsAttached = (text: string): string => text.replace(/(?<=«) | (?=[»:;?!])/g, '\u00A0');

export function useWords(): Words {
  const locale = useContext(LocaleContext);
  return {
    locale,
    t: (wording, args) =>
      locale === 'fr' ? keepSignsAttached(say(wording, locale, args)) : say(wording, locale, args),
    number: (value) => formatNumber(value, locale),
    percent: (share) =>
      `${share > 0 && share < 0.005 ? '<1' : Math.round(share * 100)}${locale === 'fr' ? '\u202F' : ''}%`,
  };
}

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
