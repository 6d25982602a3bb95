import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const onPath = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

const browserPath =
  process.env.LINT_SITE_BROWSER || ['chromium', 'chromium-browser', 'google-chrome'].map(onPath).find(Boolean);

/** For `describe.skipIf`. In CI a missing browser is a failure. */
export const skipBrowser = !browserPath && process.env.CI !== 'true';

export async function launchBrowser() {
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath: browserPath });
}
