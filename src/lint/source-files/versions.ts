// The latest release of a manual has no version in its URLs, so a page's path alone would lead to the wrong source.
import type { Page } from '../../page/page.js';
import { PLATFORMS } from '../../platforms/index.js';

const SCHEMES = PLATFORMS.flatMap(({ versions }) => versions ?? []);

/** `''` for the unreleased version, and nothing for a page that states none. */
export function versionOfPage({ meta: { named } }: Page): string | undefined {
  const scheme = SCHEMES.find(({ meta }) => named.has(meta));
  const version = scheme && named.get(scheme.meta)![0]!.value;
  return scheme && version === scheme.unreleased ? '' : version;
}

export const versionOfSource = (path: string): string =>
  SCHEMES.map(({ inPath }) => inPath.exec(path)?.[1]).find(Boolean) ?? '';
