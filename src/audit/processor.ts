import { availableParallelism } from 'node:os';
import type { PageSource } from '../sources/page-source.js';
import type { Job, PageResult } from './page-result.js';
import { createPipeline, type Pipeline } from './pipeline.js';
import type { Pool } from './pool.js';

/** Below both, starting workers takes longer than the work that they would share. */
const LARGE_RUN = { pages: 100, bytes: 3_000_000 };
const MAX_DEFAULT_WORKERS = 8;

/** Sends each page to this thread's pipeline or, once the run proves large, to workers. */
export class Processor {
  private pipeline: Promise<Pipeline> | undefined;
  private pool: Promise<Pool> | undefined;
  private readonly workers: number;
  private pages = 0;
  private bytes = 0;

  constructor(private readonly job: Job) {
    const { workers, customRules } = job.settings;
    const canSendRules = customRules.length === 0 || job.configFile !== undefined;
    this.workers = canSendRules ? (workers ?? Math.min(availableParallelism(), MAX_DEFAULT_WORKERS)) : 1;
  }

  /** Says how many pages have been found. */
  expect(pages: number): void {
    this.pages = pages;
  }

  async process(source: PageSource): Promise<PageResult> {
    this.bytes += source.bytes.length;
    const isLarge =
      this.job.settings.workers !== undefined || this.pages >= LARGE_RUN.pages || this.bytes >= LARGE_RUN.bytes;
    if (this.workers > 1 && this.pages > 1 && isLarge)
      this.pool ??= import('./pool.js').then(({ Pool }) => new Pool(this.job, this.workers));
    if (this.pool) return (await this.pool).process(source);
    const result = await (await (this.pipeline ??= createPipeline(this.job))).process(source);
    // A result's strings are slices of the page's source, and would keep all of it in memory.
    return this.pages > 1 ? structuredClone(result) : result;
  }

  async close(): Promise<void> {
    await (await this.pool)?.close();
  }
}
