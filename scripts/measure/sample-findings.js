// Prints a seeded random sample of each rule's findings, with the HTML around each, to be read and judged.
// Usage: npx tsx scripts/measure/sample-findings.js FOLDER|REPORT.json... [--rules A,B] [--count N] [--seed S]
//        [--context CHARACTERS] [--info] [--spread] [-- FLAGS FOR THE AUDIT]
// --info samples infos too. --spread draws from each folder and message in turn, which brings up the rare kinds.
import { readFileSync } from 'node:fs';

import { groupBy } from '../../src/common/group.ts';
import { printable } from '../../src/common/text.ts';
import { decodePage } from '../../src/page/decode.ts';
import { CLI } from '../../test/support/cli.js';
import { findingsOf, parseCommand, placeOf, shuffled } from './findings.js';

const {
  values,
  positionals: targets,
  flags,
} = parseCommand({
  rules: { type: 'string' },
  count: { type: 'string', default: '20' },
  seed: { type: 'string', default: '1' },
  context: { type: 'string', default: '400' },
  info: { type: 'boolean' },
  spread: { type: 'boolean' },
});
if (targets.length === 0) throw new Error('Name one or more folders of pages, or JSON reports.');

function htmlAround({ file, line, column }) {
  const { text } = decodePage(readFileSync(file));
  const breaks = [...text.matchAll(text.includes('\n') ? /\n/g : /\r/g)];
  const at = (line > 1 ? breaks[line - 2].index + 1 : 0) + column - 1;
  const size = Number(values.context);
  const [before, after] = [text.slice(0, at).slice(-size * 20), text.slice(at, at + size * 20)].map((html) =>
    printable(html.replace(/\s+/g, ' ')),
  );
  return `${before.slice(-size / 4)}▶${after.slice(0, size * 0.75)}`;
}

function takingTurns(findings) {
  const groups = [...groupBy(findings, ({ target, messageId }) => `${target} ${messageId}`).values()];
  return groups
    .flatMap((group) => group.map((finding, turn) => ({ finding, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ finding }) => finding);
}

const findings = targets
  .flatMap((target) => findingsOf(CLI, target, flags).map((finding) => ({ ...finding, target })))
  .filter(
    ({ rule, severity }) => (values.rules?.split(',').includes(rule) ?? true) && (values.info || severity !== 'info'),
  );

for (const [rule, all] of [...groupBy(findings, (finding) => finding.rule)].sort(([a], [b]) => a.localeCompare(b))) {
  const ordered = shuffled(all, values.seed);
  const sample = (values.spread ? takingTurns(ordered) : ordered).slice(0, Number(values.count));
  console.log(`\n## ${rule}: ${sample.length} of ${all.length}`);
  for (const [index, finding] of sample.entries()) {
    console.log(`\n${index + 1}. ${finding.severity} ${placeOf(finding)}\n   ${printable(finding.message)}`);
    if (finding.file) console.log(`   ${htmlAround(finding)}`);
  }
}
