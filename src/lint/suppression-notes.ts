import { groupBy } from '../common/group.js';
import { nearestOf } from '../common/nearest.js';
import { shorten } from '../common/text.js';
import { allRules } from '../config/plan.js';
import type { Settings } from '../config/schema.js';
import type { Note } from '../sources/site-read.js';
import type { AuditedPage } from './tasks.js';

const MAX_NOTES = 5;

const TEXTS = {
  rule: {
    en: '{place} switches off "{name}", which is not a rule ({pages} {pages|page|pages}). Did you mean "{nearest}"?',
    fr: '{place} désactive « {name} », qui n’est pas une règle ({pages} {pages|page|pages}). Vouliez-vous dire « {nearest} » ?',
  },
  directive: {
    en: '{place} has the comment "{name}", which does nothing ({pages} {pages|page|pages}). Write lint-site-disable, lint-site-disable-next or lint-site-enable.',
    fr: '{place} contient le commentaire « {name} », qui est sans effet ({pages} {pages|page|pages}). Écrivez lint-site-disable, lint-site-disable-next ou lint-site-enable.',
  },
  attribute: {
    en: '{place} has the attribute {name}, which does nothing ({pages} {pages|page|pages}). Write data-lint-site-disable.',
    fr: '{place} porte l’attribut {name}, qui est sans effet ({pages} {pages|page|pages}). Écrivez data-lint-site-disable.',
  },
};

function wordingFor(name: string): Note['wording'] {
  if (/^\[(?:data-)?lint-site-/.test(name)) return TEXTS.attribute;
  return name.startsWith('lint-site-') ? TEXTS.directive : TEXTS.rule;
}

/** A misspelt suppression switches nothing off, and its author should learn why. */
export function suppressionNotes(pages: AuditedPage[], settings: Settings): Note[] {
  const ids = allRules(settings).map(({ id }) => id);
  const mistakes = pages.flatMap(({ url, file, lint }) =>
    lint.suppressions.flatMap(({ rules, line }) =>
      rules.filter((name) => !ids.includes(name)).map((name) => ({ name, url, place: `${file ?? url}:${line}` })),
    ),
  );
  return [...groupBy(mistakes, ({ name }) => name)].slice(0, MAX_NOTES).map(([written, uses]) => {
    const name = shorten(written);
    return {
      wording: wordingFor(name),
      args: {
        name,
        place: uses[0].place,
        pages: new Set(uses.map(({ url }) => url)).size,
        nearest: nearestOf(name, ids),
      },
    };
  });
}
