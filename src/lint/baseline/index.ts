import { nameUnder } from '../../address/base-path.js';
import { pageNameOf, withoutPageEnding } from '../../address/identity.js';
import { allRules } from '../../config/plan.js';
import type { Settings } from '../../config/schema.js';
import { pageUnreadable } from '../../rules/access/page-unreadable.js';
import { buildReport } from '../build-report.js';
import { coverageOf } from '../compare/coverage.js';
import { compareSightings, formerSubjectOf, moveSubject, tidySubject, type Sighting } from '../compare/sightings.js';
import type { Report } from '../report.js';
import type { AuditRead } from '../tasks.js';
import { align } from './align.js';
import { readBaseline, writeBaseline } from './file.js';

/**
 * Reads the baseline, so that a bad one is refused before any page is read. Gives the function that builds a report
 * without the known findings and, for an update, first makes all of them known.
 */
export function openBaseline(
  file: string,
  settings: Settings,
  isUpdate: boolean,
): (read: AuditRead) => Promise<Report> {
  const recorded = readBaseline(file, isUpdate);
  return async (read) => {
    const { baseline, alias } = align(recorded, read.facts);
    const nameOf = (url: string): string => nameUnder(pageNameOf(url), alias);
    const records = isUpdate && read.pages.length > 0;
    let found: Sighting[] = [];
    let gone: Sighting[] = [];

    const report = buildReport(read, settings, (findings) => {
      // A page that was not read has not been checked, whatever a baseline says.
      const sightings = findings
        .filter(({ finding }) => finding.rule !== pageUnreadable.id)
        .map((item) => {
          const { url, rule } = item.finding;
          const subject = tidySubject(item.finding.subject);
          return {
            page: nameOf(url),
            rule,
            subject,
            movedSubject: moveSubject(subject, alias),
            formerSubject: formerSubjectOf(item.finding),
            mild: item.mild,
            item,
          };
        });
      const compared = compareSightings(baseline.entries, sightings);
      [found, gone] = [sightings, compared.gone];
      const added = new Set(records ? [] : compared.added);
      return sightings.filter((sighting) => !added.has(sighting)).map(({ item }) => item);
    });
    if (!records) return report;

    const pages = new Set(baseline.entries.map(({ page }) => page));
    const earlier = { root: withoutPageEnding(baseline.root), pages, listsEveryPage: false };
    const { checked } = coverageOf(report, nameOf, earlier, allRules(settings));
    // Whatever kept a page from being read may have changed what the others answered.
    const mayDrop = report.summary.missed === 0 && !report.summary.interrupted;
    const kept = gone.filter(({ page, rule }) => !mayDrop || !checked(page, rule));
    await writeBaseline(file, { ...baseline, entries: [...found, ...kept] });
    return report;
  };
}
