// Bundles src/ into dist/. Loading a few files instead of hundreds halves the start-up of the command and its workers.
// dist/types is left as it is, unless --types is given.
import { rmSync, writeFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { buildAssets, bundleForNode, keepTogether } from './build/bundles.js';
import { noticesFor } from './build/notices.js';
import { buildTypes } from './build/types.js';

const ENTRIES = {
  cli: 'src/cli/bin.ts',
  index: 'src/index.ts',
  worker: 'src/worker.ts',
  action: 'src/action/main.ts',
};
// These are optional, find their own files on disk, or make objects that users pass to their own copy.
const EXTERNAL = ['@llamaindex/core', 'playwright-core', 'tinypool', 'open'];

for (const path of globSync('dist/*', { ignore: 'dist/types', onlyFiles: false, expandDirectories: false }))
  rmSync(path, { recursive: true });

const bundles = await Promise.all([
  bundleForNode({
    entryPoints: ENTRIES,
    external: EXTERNAL,
    plugins: [keepTogether('src/cli/program.ts', ENTRIES.cli)],
    // Names are kept, for stack traces and profiles.
    minifyWhitespace: true,
    lineLimit: 200,
    // CommonJS dependencies call require() for Node's own modules.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
  }),
  buildAssets(globSync('src/**/*.browser.{ts,tsx,css}')),
]);

const inputs = bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs));
writeFileSync('dist/third-party-licences.txt', `${noticesFor(inputs)}\n`);

if (process.argv.includes('--types')) buildTypes();
