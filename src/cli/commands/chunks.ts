import type { Command } from 'commander';
import { sum } from '../../common/group.js';
import { say } from '../../common/wording.js';
import { createPlanner } from '../../config/plan.js';
import { brokenChunksTask } from '../../features/chunks/broken.js';
import { chunksTask } from '../../features/chunks/export.js';
import { lacksContentTask, recordOf } from '../../features/chunks/run-record.js';
import { EMBEDDING_LIMIT } from '../../ingest/tokens.js';
import { lintTask } from '../../lint/tasks.js';
import { wordPageFindings } from '../../lint/wording.js';
import { TEXTS } from '../../reporters/texts.js';
import { addFlags, addOutputFlags } from '../flags.js';
import { resolveInvocation, type Flags, type Invocation } from '../invocation.js';
import { asJsonLines, tell } from '../output.js';
import { withProgress } from '../progress.js';
import { readForCommand, tellLeftOut, writePages } from '../read.js';

const EXPORT_TEXTS = {
  exported: {
    en: 'Exported {chunks} {chunks|chunk|chunks} from {pages} {pages|page|pages}.',
    fr: '{chunks} {chunks|fragment exporté|fragments exportés}, de {pages} {pages|page|pages}.',
  },
  oversized: {
    en: '{oversized} {oversized|is|are} over the {limit} tokens that common embedding models take.',
    fr: '{oversized} {oversized|dépasse|dépassent} les {limit} jetons qu’acceptent les modèles de vectorisation courants.',
  },
  broken: {
    en: '{broken} {broken|has|have} a part of a code block, or table rows without their header.',
    fr: '{broken} {broken|contient|contiennent} un bloc de code incomplet, ou des lignes de tableau sans leur en-tête.',
  },
  useSections: { en: '--splitter sections avoids that.', fr: '--splitter sections évite cela.' },
  lowerSize: { en: 'Lower --chunk-size.', fr: 'Réduisez --chunk-size.' },
};

async function exportChunks(invocation: Invocation, file: string | undefined): Promise<void> {
  const { locale, splitter } = invocation.settings;
  const tasks = { chunks: chunksTask({ tokens: true }), broken: brokenChunksTask(), lacksContent: lacksContentTask() };
  const read = await readForCommand(invocation, tasks, 'export');
  const { pages } = read;
  const chunks = pages.flatMap((page) => page.chunks);
  const run = recordOf(read);
  if (read.partial || run?.missed) for (const chunk of chunks) chunk.isPartial = true;
  if (run && chunks[0]) Object.assign(chunks[0], { run });
  if (!(await writePages(asJsonLines(chunks), read, { file, locale, isExport: true }))) return;

  const oversized = chunks.filter(({ tokens }) => tokens! > EMBEDDING_LIMIT).length;
  const broken = sum(pages, (page) => page.broken);
  const remedy = splitter === 'sections' ? EXPORT_TEXTS.lowerSize : EXPORT_TEXTS.useSections;
  const sentences = [
    EXPORT_TEXTS.exported,
    oversized > 0 ? EXPORT_TEXTS.oversized : [],
    broken > 0 ? EXPORT_TEXTS.broken : [],
    oversized + broken > 0 ? remedy : [],
  ].flat();
  const counts = { chunks: chunks.length, pages: pages.length, oversized, broken, limit: EMBEDDING_LIMIT };
  tell(sentences.map((sentence) => say(sentence, locale, counts)).join(' '));
}

async function showChunks(invocation: Invocation, file: string | undefined): Promise<void> {
  const { settings, display } = invocation;
  const { band } = createPlanner(settings).base;
  const read = await readForCommand(
    invocation,
    { chunks: chunksTask({ tokens: band.unit === 'tokens' }), lint: lintTask() },
    'show',
  );
  const { prettyChunks } = await import('../../features/chunks/output.js');
  await writePages(
    prettyChunks(
      read.pages.map((page) => ({ ...page, findings: wordPageFindings(page, page.lint.findings, settings) })),
      band,
      display,
    ),
    read,
    { file, locale: settings.locale },
  );
}

async function shareChunks({ targets, settings, display }: Invocation, file: string | undefined): Promise<void> {
  const [{ openSite }, { processPages, sortOutPages }, { staticPreview }] = await Promise.all([
    import('../../preview/site/open-site.js'),
    import('../../preview/site/process-pages.js'),
    import('../../preview/static-preview.js'),
  ]);
  const site = await withProgress(settings.locale, (hooks) => openSite(targets, settings, hooks));
  try {
    const read = sortOutPages(site, await processPages(site, site.listing.pages, settings, {}));
    tellLeftOut(read, display);
    const urls = read.pages.map(({ url }) => url);
    const { parts, note } = await staticPreview(site, urls, settings);
    if ((await writePages(parts, read, { file, locale: settings.locale })) && note) tell(note);
  } finally {
    await site.close();
  }
}

const WRITERS = { pretty: showChunks, jsonl: exportChunks, html: shareChunks };

export function addChunksCommand(program: Command): void {
  const command = program
    .command('chunks')
    .description('show or export the chunks that a splitter makes')
    .argument('[target...]');
  addFlags(addOutputFlags(command, Object.keys(WRITERS)), 'content', 'splitting', 'pages', 'rules').action(
    async (targets: string[], flags: Flags<keyof typeof WRITERS>) => {
      const invocation = await resolveInvocation(targets, flags);
      await WRITERS[flags.format](invocation, flags.output);
      if (invocation.settings.splitter === 'tokens') tell(say(TEXTS.approximate, invocation.settings.locale));
    },
  );
}
