import { CI_REPORTERS } from './ci/index.js';
import { changesSince } from './digest/changes.js';
import { jsonReport } from './json.js';
import type { Reporter } from './reporter.js';
import { wrap } from './terminal.js';

/** Each is loaded only when it is asked for. */
export const REPORTERS = {
  async pretty(report, { display, previous }) {
    const text = (await import('./pretty/index.js')).prettyReport(report, display);
    const changes = changesSince(previous, report);
    return changes ? `${text}${wrap(changes.sentence, display.lineWidth).join('\n')}\n` : text;
  },
  json: (report, { previous }) => jsonReport(report, changesSince(previous, report)),
  html: async (report, { previous }) =>
    (await import('./html/index.js')).htmlReport(report, changesSince(previous, report)),
  markdown: async (report, { display, previous }) =>
    (await import('./markdown.js')).markdownReport(report, changesSince(previous, report), display.verbose),
  csv: async (report, { previous }) => (await import('./csv.js')).csvReport(report, changesSince(previous, report)),
  ...CI_REPORTERS,
} satisfies Record<string, Reporter>;

export type ReportFormat = keyof typeof REPORTERS;
