import { buildReport } from './build-report.js';
import type { Job } from './page-result.js';
import { readPages, type PagesRead, type RunHooks } from './read-pages.js';
import type { Report } from './report.js';

export interface Audit {
  report: Report;
  /** Holds whatever else the job wanted from each page. */
  read: PagesRead;
}

export async function auditSite(targets: string[], job: Job, hooks?: RunHooks): Promise<Audit> {
  const read = await readPages(
    targets,
    { ...job, wants: { ...job.wants, findings: true, summary: true } },
    'audit',
    hooks,
  );
  return { report: buildReport(read, job.settings), read };
}
