import { UsageError } from '../../common/errors.js';
import { splitLikeLlamaIndex } from './llamaindex.js';
import { checkSplitOptions } from './settings.js';
import type { SplitOptions, Splitter } from './splitter.js';

export { checkSplitOptions, describeSplitter } from './settings.js';

export async function loadSplitter(options: SplitOptions): Promise<Splitter> {
  checkSplitOptions(options);
  if (options.splitter !== 'llamaindex') throw new UsageError(`The ${options.splitter} splitter is not available.`);
  return splitLikeLlamaIndex;
}
