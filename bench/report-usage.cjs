// Preloaded into each timed process, to report what all its threads used.
const { writeSync } = require('node:fs');

if (require('node:worker_threads').isMainThread) {
  process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));
}
