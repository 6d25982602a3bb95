import type { Command } from 'commander';
import { withoutPassword } from '../../address/urls.js';
import { UsageError } from '../../common/errors.js';
import { say, type Locale } from '../../common/wording.js';
import type { SiteDiff } from '../../features/diff/index.js';
import type { Snapshot } from '../../features/diff/snapshot.js';
import { describeMissed, leftOutLines } from '../../lint/accounts.js';
import { toJson } from '../../reporters/json.js';
import { oneLine, type Display } from '../../reporters/terminal.js';
import { addFlags, addOutputFlags } from '../flags.js';
import { resolveInvocation, type Flags } from '../invocation.js';
import { asJsonLines, tell, write } from '../output.js';
import { fail, INTERRUPTED, withProgress } from '../progress.js';

const MAX_MARKDOWN_ROWS = 50;

const FORMATS = {
  pretty: async (diff, display) => (await import('../../features/diff/output/pretty.js')).prettyDiff(diff, display),
  json: async (diff) => `${toJson(diff)}\n`,
  markdown: async (diff, { locale, verbose }) =>
    (await import('../../features/diff/output/markdown.js')).markdownDiff(
      diff,
      locale,
      verbose ? Infinity : MAX_MARKDOWN_ROWS,
    ),
} satisfies Record<string, (diff: SiteDiff, display: Display) => Promise<string>>;

interface DiffFlags extends Flags<keyof typeof FORMATS | 'jsonl'> {
  failOnVanishedAnchors?: boolean;
}

const NO_CHUNKS = {
  en: 'The new side gave no content, so nothing is written: it would empty the index. If scripts build the pages, add --render.',
  fr: 'La nouvelle version n’a donné aucun contenu. Rien n’est écrit, car l’index serait vidé. Si des scripts construisent les pages, ajoutez --render.',
};

async function writeOperations(
  old: Snapshot,
  current: Snapshot,
  file: string | undefined,
  locale: Locale,
): Promise<void> {
  if (current.pages.every(({ chunks }) => chunks.length === 0)) {
    tell(say(NO_CHUNKS, locale));
    return fail();
  }
  const [{ updateBetween }, { describeUpdate }] = await Promise.all([
    import('../../features/diff/operations.js'),
    import('../../features/diff/output/update.js'),
  ]);
  const update = await updateBetween(old, current);
  await write(asJsonLines(update.operations), file);
  for (const line of describeUpdate(update, locale)) tell(oneLine(line));
  if (update.emptied.length > 0) fail();
}

async function diff(oldTarget: string, newTarget: string, flags: DiffFlags): Promise<void> {
  if (oldTarget === '-' && newTarget === '-')
    throw new UsageError('Standard input (-) can be only one side of a diff. Save the other to a file.');
  const { settings, configFile, display } = await resolveInvocation([oldTarget, newTarget], flags);
  const [{ diffSites }, { readSide }, { describeMisses, describeSplitters }] = await Promise.all([
    import('../../features/diff/index.js'),
    import('../../features/diff/read-side.js'),
    import('../../features/diff/output/doubts.js'),
  ]);
  // Like an export, a diff is never cut short in silence. What is new is told by the old side, not by a baseline.
  const job = {
    configFile,
    settings: {
      ...settings,
      maxPages: settings.maxPages ?? Number.MAX_SAFE_INTEGER,
      baseline: undefined,
      target: undefined,
    },
  };
  async function read(target: string): Promise<Snapshot> {
    const side = await withProgress(settings.locale, (hooks) => readSide([target], job, hooks));
    const { report } = side;
    const missed = report?.missed.length ? [describeMissed(report, display.verbose)] : [];
    for (const line of report ? [...leftOutLines(report, display.verbose), ...missed] : [])
      tell(oneLine(`[${withoutPassword(target)}] ${line}`));
    return side;
  }

  const old = await read(oldTarget);
  if (process.exitCode === INTERRUPTED) return;
  const current = await read(newTarget);
  const mismatch = describeSplitters(old, current, settings.locale);
  if (mismatch) tell(mismatch);
  const misses = describeMisses(old, current, settings.locale);
  for (const line of misses) tell(oneLine(line));
  if (misses.length > 0 || [old, current].some(({ missed }) => missed.length > 0)) fail();
  if (flags.format === 'jsonl') await writeOperations(old, current, flags.output, settings.locale);
  if (flags.format === 'jsonl' && !flags.failOnVanishedAnchors) return;
  const result = await diffSites(old, current, settings);
  if (flags.format !== 'jsonl') await write(await FORMATS[flags.format](result, display), flags.output);
  if (flags.failOnVanishedAnchors && result.vanishedAnchors.length > 0) fail();
}

export function addDiffCommand(program: Command): void {
  const command = program
    .command('diff')
    .description('show the chunks, anchors and findings that changed between two versions of a site')
    .argument('<old>', 'a build, a URL, or a .jsonl export of chunks')
    .argument('<new>', 'the same, after the change');
  addOutputFlags(command, [...Object.keys(FORMATS), 'jsonl']).option(
    '--fail-on-vanished-anchors',
    'exit with 1 if an anchor vanished',
  );
  addFlags(command, 'content', 'splitting', 'pages', 'rules').action(diff);
}
