import { InvalidArgumentError, type Command } from 'commander';
import { auditSite } from '../../audit/audit-site.js';
import { requirePages } from '../../audit/read-pages.js';
import { REPORTERS, type ReportFormat } from '../../reporters/index.js';
import { addFlags, addOutputFlags } from '../flags.js';
import { resolveInvocation, type Flags } from '../invocation.js';
import { displayFor, write } from '../output.js';
import { fail, withProgress } from '../progress.js';

interface Destination {
  format: ReportFormat;
  file: string | undefined;
}

interface LintFlags extends Flags<ReportFormat> {
  report?: Destination[];
}

const FORMATS = Object.keys(REPORTERS);

function addReport(value: string, earlier: Destination[] = []): Destination[] {
  const [, format = '', file] = /^([^=]*)=(.+)$/.exec(value) ?? [];
  if (!FORMATS.includes(format))
    throw new InvalidArgumentError(`Write FORMAT=FILE, where FORMAT is one of ${FORMATS.join(', ')}.`);
  return [...earlier, { format: format as ReportFormat, file }];
}

async function lint(named: string[], flags: LintFlags): Promise<void> {
  const { targets, settings, configFile } = await resolveInvocation(named, flags);
  const destinations = [{ format: flags.format, file: flags.output }, ...(flags.report ?? [])];
  const { report, read } = await withProgress(settings.locale, (hooks) =>
    auditSite(targets, { settings, configFile, wants: {} }, hooks),
  );

  // With no page read, the report still says why each one was not.
  if (read.pages.length > 0 || read.unreadable.length > 0 || read.partial) {
    for (const { format, file } of destinations) {
      const context = { display: displayFor(file, settings.locale, flags.verbose), sourceFiles: settings.sourceFiles };
      await write(await REPORTERS[format](report, context), file);
    }
  }
  requirePages(read);
  if (!report.summary.passed) fail();
}

export function addLintCommand(program: Command): void {
  const command = program
    .command('lint', { isDefault: true })
    .description('audit pages (the default command)')
    .argument('[target...]');
  addOutputFlags(command, FORMATS).option(
    '--report <format=file>',
    'also write this format to a file; repeatable',
    addReport,
  );
  addFlags(command, 'content', 'splitting', 'pages', 'rules', 'gate').action(lint);
}
