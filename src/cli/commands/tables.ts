import type { Command } from 'commander';
import { addFlags, addOutputFlags } from '../flags.js';
import { resolveInvocation, type Flags } from '../invocation.js';
import { write } from '../output.js';
import { readForCommand } from '../read.js';

interface TablesFlags extends Flags<'pretty' | 'jsonl' | 'csv'> {
  hidden?: boolean;
}

async function tables(targets: string[], flags: TablesFlags): Promise<void> {
  const invocation = await resolveInvocation(targets, { ...flags, hiddenValues: flags.hidden });
  const { display } = invocation;
  const { pages } = await readForCommand(invocation, { tables: true }, flags.format === 'jsonl' ? 'export' : 'show');
  const found = pages.flatMap(({ url, file, tables: own }) => own!.map((table) => ({ url, file, ...table })));
  const { tablesAsCsv, tablesAsJsonLines, tablesAsText } = await import('../../reporters/tables.js');
  const writers = {
    pretty: () => tablesAsText(found, { ...display, showsXPaths: display.verbose }),
    jsonl: () => tablesAsJsonLines(found),
    csv: () => tablesAsCsv(found, display.locale),
  };
  await write(writers[flags.format](), flags.output);
}

export function addTablesCommand(program: Command): void {
  const command = program
    .command('tables')
    .description('turn tables into named columns, with their XPaths')
    .argument('[target...]');
  addOutputFlags(command, ['pretty', 'jsonl', 'csv']).option('--hidden', 'include hidden values, and mark them');
  addFlags(command, 'content', 'pages').action(tables);
}
