// Times an export with `sections` against one with the default splitter, as whole processes.
// Usage: node bench/export.js SITE... [--rounds 5]
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { CLI } from '../test/support/cli.js';
import { compare, judge, measure, printRuns } from './measure.js';

const { values, positionals: sites } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string', default: '5' } },
});
if (sites.length === 0) throw new Error('Name a site.');

for (const site of sites) {
  const times = { default: [], sections: [] };
  const exporting = (name, flags) => async () => {
    // An export that failed would look fast.
    const result = await measure([CLI, 'chunks', site, '--format', 'jsonl', ...flags], { statuses: [0] });
    times[name].push(result.cpu);
    return result;
  };
  const runs = { default: exporting('default', []), sections: exporting('sections', ['--splitter', 'sections']) };
  printRuns(await compare(runs, Number(values.rounds)));
  // The two runs of a round share the machine's load.
  const ratios = times.sections.map((cpu, round) => cpu / times.default[round]).sort((a, b) => a - b);
  judge(`times the default’s CPU time on ${basename(site)}`, ratios[ratios.length >> 1], { atMost: 1 });
}
