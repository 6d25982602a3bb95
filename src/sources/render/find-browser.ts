import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'microsoft-edge'];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_PROGRAMS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

/** The user's Chromium: `$LINT_SITE_BROWSER` if it is set, or else the first on the PATH or in the usual places. */
export function findBrowser(): string | undefined {
  const { LINT_SITE_BROWSER: chosen, PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  const onPath = (command: string) =>
    PATH.split(delimiter)
      .filter(Boolean)
      .map((folder) => join(folder, command));
  if (chosen) return [chosen, ...onPath(chosen)].find(existsSync);
  return [
    ...COMMANDS.flatMap(onPath),
    ...MAC_APPS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...[PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA].flatMap((folder) =>
      folder ? WINDOWS_PROGRAMS.map((program) => join(folder, program)) : [],
    ),
  ].find(existsSync);
}
