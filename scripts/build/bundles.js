import { readFileSync, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { build } from 'esbuild';
import { noticesFor } from './notices.js';

/** Bundles code for Node into dist/. What is loaded with `import()` gets a file of its own. */
export const bundleForNode = (options) =>
  build({
    outdir: 'dist',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    metafile: true,
    ...options,
  });

/**
 * esbuild makes a file for each set of importers, which would cut an audit's code into ninety. When all our modules
 * import `core`, it and all that it needs have the same importers, and stay in one. `launcher` must run before it.
 */
export const keepTogether = (core, launcher) => ({
  name: 'keep-together',
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) =>
      path === resolve(launcher)
        ? undefined
        : {
            contents: readFileSync(path, 'utf8').replace(
              /^(?:#!.*\n)?/,
              (shebang) => `${shebang}import ${JSON.stringify(resolve(core))};`,
            ),
            loader: 'ts',
          },
    ),
});

/** Bundles `*.browser.*` files into dist/assets/. */
export const bundleForBrowser = (paths, options) =>
  build({
    entryPoints: paths.map((path) => ({ in: path, out: basename(path).split('.')[0] })),
    outdir: 'dist/assets',
    bundle: true,
    minify: true,
    target: 'es2022',
    metafile: true,
    ...options,
  });

/** Reports embed these files and are passed on, so each carries the notices of the packages in it. */
export async function buildAssets(paths) {
  const result = await bundleForBrowser(paths);
  for (const [file, { inputs }] of Object.entries(result.metafile.outputs)) {
    const notices = noticesFor(Object.keys(inputs));
    if (notices) writeFileSync(file, `/*!\n${notices.replaceAll('\r', '')}\n*/\n${readFileSync(file, 'utf8')}`);
  }
  return result;
}
