import type { Command } from 'commander';
import { auditSite } from '../../audit/audit-site.js';
import { requirePages } from '../../audit/read-pages.js';
import { addFlags } from '../flags.js';
import { resolveInvocation } from '../invocation.js';
import { fail, withProgress } from '../progress.js';
import { addReportFlags, planReports, type ReportFlags } from '../reports.js';

async function lint(named: string[], flags: ReportFlags): Promise<void> {
  const { targets, settings, configFile } = await resolveInvocation(named, flags);
  const reports = await planReports(flags, settings);
  const job = { settings, configFile, wants: reports.wants };
  const { report, read } = await withProgress(settings.locale, (hooks) => auditSite(targets, job, hooks));

  // With no page read, the report still says why each one was not.
  if (read.pages.length > 0 || read.unreadable.length > 0 || read.partial) await reports.write(report);
  requirePages(read);
  if (!report.summary.passed) fail();
}

export function addLintCommand(program: Command): void {
  const command = program.command('lint', { isDefault: true }).description('audit pages (the default command)');
  addReportFlags(command.argument('[target...]'));
  addFlags(command, 'content', 'splitting', 'pages', 'rules', 'gate').action(lint);
}
