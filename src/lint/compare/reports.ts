import { aliasBetween, nameUnder, type Alias } from '../../address/base-path.js';
import { pageNameOf } from '../../address/identity.js';
import { decodeEscapes, pathOf } from '../../address/urls.js';
import type { AnyRule } from '../../rules/define-rule.js';
import { fingerprinter } from '../fingerprint.js';
import type { Finding, Report } from '../report.js';
import { coverageOf } from './coverage.js';
import { compareSightings, formerSubjectOf, moveSubject, tidySubject } from './sightings.js';

/** What changed since an earlier report. */
export interface Comparison {
  /** The current report's findings that the earlier one lacks. */
  added: Finding[];
  /** The earlier report's findings that were looked for again, and are gone. */
  fixed: Finding[];
  /** The earlier report's findings that this run could not look for. */
  unchecked: Finding[];
  /** The earlier report's pages that no longer exist. Their findings are in no list. */
  removedPages: string[];
}

/** A report, with the names that its pages share with the other's. */
export interface NamedReport {
  report: Report;
  nameOf: (url: string) => string;
}

/** A page's URL depends on the folder that was audited. A file that both runs read shows how to name all from the outer one. */
export function namedAlike(previous: Report, current: Report): [NamedReport, NamedReport] {
  const earlier = new Map(previous.pages.map(({ file, url }) => [file, url]));
  const shared = current.pages.find(({ file }) => file !== undefined && earlier.has(file));
  const { from, to } = shared
    ? aliasBetween(pathOf(earlier.get(shared.file)!), pathOf(shared.url))
    : { from: '/', to: '/' };
  const named = (report: Report, alias: Alias): NamedReport => ({
    report,
    nameOf: (url) => nameUnder(pageNameOf(url), alias),
  });
  const outer = decodeEscapes(from.length > to.length ? from : to);
  return [
    named(previous, { from: decodeEscapes(from), to: outer }),
    named(current, { from: decodeEscapes(to), to: outer }),
  ];
}

/** Older reports hold a subject only inside a fingerprint. Those that are still found are read back from that. */
function subjectsIn(previous: NamedReport, current: NamedReport): Map<string, string> {
  const urls = new Map(previous.report.findings.map(({ url }) => [previous.nameOf(url), url]));
  const nextFingerprint = fingerprinter();
  return new Map(
    current.report.findings.flatMap((finding) =>
      [finding.subject, formerSubjectOf(finding) ?? []]
        .flat()
        .map((subject) => [
          nextFingerprint(finding.rule, urls.get(current.nameOf(finding.url)) ?? finding.url, subject),
          subject,
        ]),
    ),
  );
}

function sightingsOf({ report, nameOf }: NamedReport, other: Report, subjects?: Map<string, string>) {
  const known = new Set(other.known);
  const root = pathOf(report.root);
  return report.findings
    .filter(({ fingerprint }) => !known.has(fingerprint))
    .map((finding) => {
      const { url, rule, fingerprint } = finding;
      const subject = tidySubject(finding.subject ?? subjects?.get(fingerprint) ?? fingerprint);
      return {
        page: nameOf(url),
        rule,
        subject,
        movedSubject: moveSubject(subject, { from: root, to: '/' }),
        formerSubject: formerSubjectOf(finding),
        section: finding.sectionHash && `${finding.messageId} ${finding.sectionHash}`,
        finding,
      };
    });
}

export function compareReports(previous: NamedReport, current: NamedReport, rules: AnyRule[]): Comparison {
  const { gone, added } = compareSightings(
    sightingsOf(previous, current.report, subjectsIn(previous, current)),
    sightingsOf(current, previous.report),
  );
  const pages = new Map(previous.report.pages.map(({ url }) => [previous.nameOf(url), url]));
  const earlier = { root: previous.nameOf(previous.report.root), pages: new Set(pages.keys()), listsEveryPage: true };
  const { checked, isGone } = coverageOf(current.report, current.nameOf, earlier, rules);
  const left = gone.filter(({ page }) => !(pages.has(page) && isGone(page)));
  return {
    added: added.map(({ finding }) => finding),
    fixed: left.filter(({ page, rule }) => checked(page, rule)).map(({ finding }) => finding),
    unchecked: left.filter(({ page, rule }) => !checked(page, rule)).map(({ finding }) => finding),
    removedPages: [...pages].filter(([name]) => isGone(name)).map(([, url]) => url),
  };
}

/** The earlier score, unless it was computed in another way. */
export const comparableScore = (previous: Report, { summary }: Report): number | undefined =>
  previous.summary.scoring === summary.scoring ? previous.summary.score : undefined;
