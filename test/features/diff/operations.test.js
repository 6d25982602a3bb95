import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resolveSettings } from '../../../src/config/settings.js';
import { chunksTask } from '../../../src/features/chunks/export.js';
import { updateBetween } from '../../../src/features/diff/operations.js';
import { readSide } from '../../../src/features/diff/read-side.js';
import { SPLITTER_NAMES } from '../../../src/ingest/splitters/splitter.js';
import { readPages } from '../../../src/run/read-pages.js';
import { makeFolder } from '../../support/folder.js';
import { applied, entryOf } from '../../support/index-entries.js';
import { paragraph, prose, wholePage } from '../../support/prose.js';
import { runs } from '../../support/runs.js';

const block = fc.oneof(
  fc
    .tuple(
      fc.integer({ min: 2, max: 3 }),
      fc.constantFrom('Care', 'Options', 'Lid'),
      fc.constantFrom('', 'care', 'options', 'options-1'),
    )
    .map(([level, text, id]) => `<h${level}${id && ` id="${id}"`}>${text}</h${level}>`),
  fc
    .tuple(fc.nat(6), fc.integer({ min: 10, max: 640 }))
    .map(([seed, length]) => `<p>${prose(seed).slice(0, length)}</p>`),
  fc
    .nat(40)
    .map(
      (rows) =>
        `<table><tr><th>Model</th><th>Price</th></tr>${'<tr><td>Copper</td><td>40</td></tr>'.repeat(rows)}</table>`,
    ),
  fc.constantFrom(
    `<pre>${'kettle --boil\n'.repeat(60)}</pre>`,
    `<dl><dt id="pour">pour</dt><dd>${prose(1)}</dd></dl>`,
    '<p id="note"><a href="a.html">Kettles</a> <img src="k.png" alt="A kettle"></p>',
    '<p lang="fr">Rincez-la trois fois.</p>',
  ),
);
const page = fc.record({
  title: fc.constantFrom('Kettles', 'Teapots'),
  head: fc.constantFrom('', '<link rel="canonical" href="/b/">', '<meta name="keywords" content="tea">'),
  blocks: fc.array(block, { maxLength: 10 }),
});
const path = fc.constantFrom('a.html', 'b/index.html', 'b/c.html');
const edit = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.tuple(fc.nat(9), fc.nat(2), fc.array(block, { maxLength: 2 })).map(
      ([at, count, added]) =>
        (old) =>
          old && { ...old, blocks: old.blocks.toSpliced(at, count, ...added) },
    ),
  },
  fc.constant((old) => old && { ...old, blocks: old.blocks.toReversed() }),
  page.map(
    ({ title, head }) =>
      (old) =>
        old && { ...old, title, head },
  ),
  fc.option(page, { freq: 2 }).map((other) => () => other),
);

const folderOf = (site) =>
  makeFolder({
    'index.html': wholePage(`<h1>Home</h1>${paragraph(0)}`),
    ...Object.fromEntries(
      Object.entries(site)
        .filter(([, own]) => own)
        .map(([name, own]) => [name, wholePage(`<h1>Kettles</h1>\n${own.blocks.join('\n')}`, own)]),
    ),
  });

test.each(SPLITTER_NAMES)('with %s, the old export and the operations give the new export', (splitter) =>
  fc.assert(
    fc.asyncProperty(
      fc.dictionary(path, page, { minKeys: 2 }),
      fc.array(fc.tuple(path, edit), { minLength: 1, maxLength: 4 }),
      fc.boolean(),
      async (site, edits, isOldSaved) => {
        const edited = edits.reduce((pages, [name, change]) => ({ ...pages, [name]: change(pages[name]) }), site);
        const settings = resolveSettings({
          splitter,
          chunkSize: 400,
          chunkOverlap: 0,
          baseUrl: 'https://example.com/',
        });
        const job = { settings, tasks: { chunks: chunksTask({ tokens: true }) }, purpose: 'export' };
        const folders = [site, edited].map(folderOf);
        const [before, after] = await Promise.all(
          folders.map(async (folder) => (await readPages([folder], job)).pages.flatMap(({ chunks }) => chunks)),
        );
        const saved = join(
          makeFolder({ 'old.jsonl': before.map((chunk) => JSON.stringify(chunk)).join('\n') }),
          'old.jsonl',
        );
        const sides = await Promise.all(
          [isOldSaved ? saved : folders[0], folders[1]].map((side) => readSide([side], { settings })),
        );

        const { operations } = await updateBetween(...sides);
        expect(applied(before, operations)).toEqual(new Map(after.map(entryOf)));
        expect(new Set(operations.map(({ id }) => id)).size).toBe(operations.length);
        const old = new Map(before.map(entryOf));
        for (const operation of operations) expect(entryOf(operation)[1]).not.toEqual(old.get(operation.id));
      },
    ),
    runs(12),
  ),
);
