import type { Translated } from '../common/wording.js';

/** Why a page that was found is not audited. Each reads well after a count: "12 skipped: …". */
export const SKIP_REASONS = {
  ignored: { en: 'matched by --ignore', fr: 'exclusion par --ignore' },
  language: { en: 'in another language', fr: 'autre langue' },
  robots: { en: 'forbidden by robots.txt', fr: 'interdiction par robots.txt' },
  action: { en: 'link that acts, such as cart or log out', fr: 'lien d’action, tel que panier ou déconnexion' },
  trap: { en: 'endless series of URLs, such as a calendar', fr: 'suite d’URL sans fin, telle qu’un calendrier' },
  duplicate: { en: 'another address of an audited page', fr: 'autre adresse d’une page auditée' },
  elsewhere: { en: 'leads out of the crawl', fr: 'mène hors du périmètre' },
  missing: { en: 'not found (404 or 410)', fr: 'page introuvable (404 ou 410)' },
  'not-html': { en: 'not a web page', fr: 'pas une page web' },
  'max-pages': { en: 'past --max-pages', fr: 'au-delà de --max-pages' },
  interrupted: { en: 'not read before the interruption', fr: 'lecture interrompue' },
} satisfies Record<string, Translated>;

export type SkipReason = keyof typeof SKIP_REASONS;
