import { rebase, type Alias } from '../../address/base-path.js';
import { pairOff } from '../../common/group.js';
import { BUILT_IN_RULES } from '../../rules/index.js';
import type { Finding } from '../report.js';

/** A finding as two runs can both know it: with no line, wording, host or configured level. */
export interface Sighting {
  page: string;
  rule: string;
  subject: string;
  /** The subject, if it is a path that moved with the site's root. One that starts with a slash does not. */
  movedSubject?: string | undefined;
  /** The subject under which an older release held this finding, with all the page's others of its kind. */
  formerSubject?: string | undefined;
  /** For a finding on a heading: its fault and the text that follows, without the heading's own words. */
  section?: string | undefined;
  /** Absent where the level makes no difference. */
  mild?: boolean | undefined;
}

/** Some baselines hold an empty subject as `/`. */
export const tidySubject = (subject: string): string =>
  subject
    .replace(/https?:\/\/[^/\s]*/g, '')
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^\/$/, '');

export const moveSubject = (subject: string, alias: Alias): string => subject && rebase(subject, [alias]);

/** What only the earlier run has, and what only this one has. A second finding of the same words is another. */
export function compareSightings<A extends Sighting, B extends Sighting>(
  earlier: A[],
  current: B[],
): { gone: A[]; added: B[] } {
  const [gone, added] = [new Set(earlier), new Set(current)];
  // A finding that has become milder is still known. One that has become graver is new.
  for (const mayBeMilder of [false, true]) {
    for (const mayHaveMoved of [true, false]) {
      pairOff(gone, added, (sighting) => {
        const { page, rule, subject, movedSubject = subject, mild } = sighting;
        const isMild = mild && !(mayBeMilder && added.has(sighting as B));
        return `${page}\n${rule}\n${Boolean(isMild)}\n${mayHaveMoved ? movedSubject : subject}`;
      });
    }
  }
  const keyOf = (sighting: Sighting, subject: string): string => `${sighting.page}\n${sighting.rule}\n${subject}`;
  // A heading that was reworded, and is as faulty as before, still has the same text under it.
  const unpaired = (sighting: Sighting): string => (gone.has(sighting as A) ? 'gone' : 'added');
  pairOff(gone, added, (sighting) => keyOf(sighting, sighting.section ?? unpaired(sighting)));
  const left = new Map([...gone].map((sighting) => [keyOf(sighting, sighting.subject), sighting]));
  for (const sighting of added) {
    const former = sighting.formerSubject === undefined ? undefined : left.get(keyOf(sighting, sighting.formerSubject));
    if (!former || (former.mild && !sighting.mild)) continue;
    added.delete(sighting);
    gone.delete(former);
  }
  return { gone: [...gone], added: [...added] };
}

export const formerSubjectOf = ({ rule, messageId }: Finding): string | undefined =>
  BUILT_IN_RULES.find(({ id }) => id === rule)?.formerSubjects?.[messageId];
