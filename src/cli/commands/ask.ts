import { InvalidArgumentError, type Command } from 'commander';
import { UsageError } from '../../common/errors.js';
import type { ListFlags } from '../ask/question-list.js';
import { addFlags, addOutputFlags, collect, toNumber } from '../flags.js';

function toRate(value: string): number {
  const rate = value.endsWith('%') ? toNumber(value.slice(0, -1)) / 100 : toNumber(value);
  if (rate < 0 || rate > 1) throw new InvalidArgumentError('It must be from 0 to 1, or a percentage such as 80%.');
  return rate;
}

function toCount(value: string): number {
  if (!/^[1-9]\d*$/.test(value)) throw new InvalidArgumentError('It must be a whole number of 1 or more.');
  return Number(value);
}

const LIST_GROUP = 'A list of questions:';

const EXAMPLES = `
This is keyword search (BM25). A search by embeddings will rank differently.

Examples:
  lint-site ask "How do I reset my password?" dist
  lint-site ask --questions questions.csv dist --min-hit-at-5 80%
  lint-site ask --questions questions.csv dist --compare`;

export function addAskCommand(program: Command): void {
  const command = program
    .command('ask')
    .description('show what a keyword search would retrieve, or score a list of questions')
    .usage('<question> <target...> [options]\n       lint-site ask --questions <file> <target...> [options]')
    .argument('[question]')
    .argument('[target...]')
    .optionsGroup(LIST_GROUP)
    .option('--questions <file>', 'questions and the pages that answer them, as CSV or JSON lines')
    .option('--compare', 'rank several splitters and selections')
    .option('--against <flags>', 'compare with these settings, such as "--splitter sentence"; repeatable', collect)
    .option('--min-hit-at-1 <rate>', 'fail when fewer answers come first', toRate)
    .option('--min-hit-at-5 <rate>', 'fail when fewer answers are in the first five', toRate)
    .option('--min-mrr <rate>', 'fail when the mean reciprocal rank is lower', toRate)
    .option('--require-targets', 'fail when a target does not exist');
  addOutputFlags(command, ['pretty', 'json']).option(
    '--top <n>',
    'chunks to show for one question (default: 5)',
    toCount,
  );
  addFlags(command, 'content', 'splitting', 'pages', 'rules')
    .addHelpText('after', EXAMPLES)
    .action(async (first: string | undefined, rest: string[], flags: ListFlags & { top?: number }) => {
      if (flags.questions !== undefined) {
        if (flags.top) throw new UsageError('--top is for one question. A list is scored on the first five chunks.');
        const { askList } = await import('../ask/question-list.js');
        return askList(flags.questions, first === undefined ? [] : [first, ...rest], flags);
      }
      const misplaced = command.options.find(
        (option) => option.helpGroupHeading === LIST_GROUP && option.attributeName() in flags,
      );
      if (misplaced) throw new UsageError(`${misplaced.long} needs a list of questions. Add --questions FILE.`);
      const { askOne } = await import('../ask/one-question.js');
      return askOne(first ?? '', rest, flags);
    });
}
