import { setImmediate as nextTurn } from 'node:timers/promises';
import { workerData } from 'node:worker_threads';
import { answersTask } from './features/ask/answers.js';
import { brokenChunksTask } from './features/chunks/broken.js';
import { chunksTask } from './features/chunks/export.js';
import { lacksContentTask } from './features/chunks/run-record.js';
import { extractTask, funnelTask } from './features/extract/task.js';
import { documentTask } from './features/llms/task.js';
import { tablesTask } from './features/tables/task.js';
import { overviewTask } from './lint/overview.js';
import { lintTask, summaryTask } from './lint/tasks.js';
import type { PageSource } from './page/source.js';
import type { PageResult } from './run/page-result.js';
import { createPipeline, type Pipeline } from './run/pipeline.js';
import type { SentJob } from './run/pool.js';

/** Every task that a command may ask of a worker. */
const TASKS = [
  lintTask,
  summaryTask,
  overviewTask,
  chunksTask,
  brokenChunksTask,
  lacksContentTask,
  extractTask,
  funnelTask,
  tablesTask,
  answersTask,
  documentTask,
];

async function start({ tasks: sent, settings, configFile, purpose }: SentJob): Promise<Pipeline> {
  const tasks = Object.fromEntries(
    sent.map(({ key, id, options }) => [key, TASKS.find((task) => task.id === id)!(options as never)]),
  );
  const config = configFile ? (await (await import('./config/load.js')).loadConfig(configFile)).config : {};
  return createPipeline({ tasks, purpose, settings: { ...settings, customRules: config.customRules ?? [] } });
}

// The pool hears of a thread that throws, but would wait for ever for one that a custom rule makes exit.
process.once('exit', () => {
  throw new Error('its thread exited');
});

const [, job] = workerData as [unknown, SentJob];
const pipeline = start(job);

/** JSON's strings take half the memory once parsed. But it would drop a chunk's `tokens`, which `diff` fills in later. */
const answersInJson = job.tasks.every(({ id }) => id !== chunksTask.id);

export default async function processPages(sources: PageSource[]): Promise<PageResult[] | string> {
  const results: PageResult[] = [];
  for (const source of sources) results.push(await (await pipeline).process(source));
  // A custom rule may have left work that ends the thread. If it answered first, the next page would get the blame.
  if (job.configFile) await nextTurn();
  return answersInJson ? JSON.stringify(results) : results;
}
