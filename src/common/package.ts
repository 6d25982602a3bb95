import { createRequire } from 'node:module';
import manifest from '../../package.json' with { type: 'json' };

export const VERSION: string = manifest.version;

/** The path of a built file, such as `worker.js` or `assets/report.js`, wherever the package is installed. */
export const builtFile = (name: string): string => createRequire(import.meta.url).resolve(`#dist/${name}`);
