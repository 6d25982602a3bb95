import { InvalidArgumentError, type Command } from 'commander';
import type { Wants } from '../audit/page-result.js';
import type { Report } from '../audit/report.js';
import type { Settings } from '../config/schema.js';
import { REPORTERS, type ReportFormat } from '../reporters/index.js';
import { addOutputFlags } from './flags.js';
import type { Flags } from './invocation.js';
import { displayFor, write } from './output.js';

interface Destination {
  format: ReportFormat;
  file: string | undefined;
}

export interface ReportFlags extends Flags<ReportFormat> {
  report?: Destination[];
}

/** The reports that a run was asked for. */
export interface Reports {
  /** What they need from each page. */
  wants: Wants;
  write: (report: Report) => Promise<void>;
}

const FORMATS = Object.keys(REPORTERS);

function addReport(value: string, earlier: Destination[] = []): Destination[] {
  const [, format = '', file] = /^([^=]*)=(.+)$/.exec(value) ?? [];
  if (!FORMATS.includes(format))
    throw new InvalidArgumentError(`Write FORMAT=FILE, where FORMAT is one of ${FORMATS.join(', ')}.`);
  return [...earlier, { format: format as ReportFormat, file }];
}

export function addReportFlags(command: Command): Command {
  return addOutputFlags(command, FORMATS).option(
    '--report <format=file>',
    'also write this format to a file; repeatable',
    addReport,
  );
}

/** Called before the audit, so that wrong usage is refused before any work is done. */
export async function planReports(flags: ReportFlags, { locale, sourceFiles }: Settings): Promise<Reports> {
  const destinations = [{ format: flags.format, file: flags.output }, ...(flags.report ?? [])];
  return {
    wants: {},
    async write(report) {
      for (const { format, file } of destinations) {
        await write(
          await REPORTERS[format](report, { display: displayFor(file, locale, flags.verbose), sourceFiles }),
          file,
        );
      }
    },
  };
}
