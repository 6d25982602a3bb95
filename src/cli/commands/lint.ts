import type { Command } from 'commander';
import { auditSite, DEFAULT_BASELINE } from '../../audit/audit-site.js';
import { requirePages } from '../../audit/read-pages.js';
import { say } from '../../common/wording.js';
import { addFlags } from '../flags.js';
import { resolveInvocation } from '../invocation.js';
import { tell } from '../output.js';
import { fail, withProgress } from '../progress.js';
import { addReportFlags, planReports, type ReportFlags } from '../reports.js';

interface LintFlags extends ReportFlags {
  updateBaseline?: boolean;
}

const RECORDED = {
  en: 'Recorded {count} {count|finding|findings} in {file}. With --baseline {file}, only new ones fail a run.',
  fr: '{count} {count|problème enregistré|problèmes enregistrés} dans {file}. Avec --baseline {file}, seuls les nouveaux font échouer l’audit.',
};

async function lint(named: string[], flags: LintFlags): Promise<void> {
  const { targets, settings, configFile } = await resolveInvocation(named, flags);
  const { locale, baseline: file = DEFAULT_BASELINE } = settings;
  const { updateBaseline } = flags;
  const reports = await planReports(flags, settings);
  const job = { settings, configFile, wants: reports.wants, updateBaseline };
  const { report, read } = await withProgress(locale, (hooks) => auditSite(targets, job, hooks));

  // With no page read, the report still says why each one was not.
  if (read.pages.length > 0 || read.unreadable.length > 0 || read.partial) await reports.write(report);
  requirePages(read);
  if (updateBaseline) tell(say(RECORDED, locale, { count: report.summary.known, file }));
  if (!report.summary.passed) fail();
}

export function addLintCommand(program: Command): void {
  const command = program.command('lint', { isDefault: true }).description('audit pages (the default command)');
  addReportFlags(command.argument('[target...]'));
  addFlags(command, 'content', 'splitting', 'pages', 'rules', 'gate')
    .optionsGroup('Passing and failing:')
    .option('--update-baseline', `record today's findings in the baseline (default: ${DEFAULT_BASELINE})`)
    .action(lint);
}
