import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { lacks } from './needs.js';

const onPath = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

const browserPath =
  process.env.LINT_SITE_BROWSER || ['chromium', 'chromium-browser', 'google-chrome'].map(onPath).find(Boolean);

/** For `describe.skipIf`. */
export const skipBrowser = lacks(browserPath);

export async function launchBrowser() {
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath: browserPath });
}
