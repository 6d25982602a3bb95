import { CI_REPORTERS } from './ci/index.js';
import type { Reporter } from './reporter.js';

/** Each is loaded only when it is asked for. */
export const REPORTERS = {
  pretty: async (report, { display }) => (await import('./pretty/index.js')).prettyReport(report, display),
  json: (report) =>
    `${JSON.stringify({ ...report, pages: report.pages.map((page) => ({ ...page, overview: undefined })) })}\n`,
  ...CI_REPORTERS,
} satisfies Record<string, Reporter>;

export type ReportFormat = keyof typeof REPORTERS;
