import { existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { cutsOf } from '../../address/base-path.js';
import { decodeEscapes, pathOf, resolveUrl, withoutQuery } from '../../address/urls.js';
import { cached } from '../../common/remember.js';
import { attribute } from '../../page/dom.js';
import type { Page } from '../../page/page.js';
import { idsInScript, idsInStyles } from '../../rules/editing/ids-in-use.js';
import { contentLinksOf } from '../../rules/facts/page-summary.js';
import { textOfFile } from '../../sources/local/file-kinds.js';
import type { AuditedPage } from '../tasks.js';

const ASSET = /\.(?:css|[cm]?js)$/i;
const IMPORT = /(?:@import\s+(?:url\(\s*)?["']?|\b(?:import|from)\s*\(?\s*["'])([^"')\s;]+)/g;

const importsIn = (code: string): string[] => Array.from(code.matchAll(IMPORT), ([, reference]) => reference!);

const foldersFrom = (folder: string): string[] =>
  dirname(folder) === folder ? [folder] : [folder, ...foldersFrom(dirname(folder))];

/** A path from the site's root may start at any folder above the file, and under any base path. */
function fileAt(reference: string, from: string): string | undefined {
  const address = withoutQuery(reference.trim());
  if (!ASSET.test(address)) return undefined;
  const folder = dirname(from);
  const paths = /^(?:\/|https?:)/i.test(address)
    ? cutsOf(pathOf(resolveUrl(address, '/') ?? '/')).map(({ path }) => path)
    : [];
  const candidates =
    paths.length > 0
      ? paths.flatMap((path) => foldersFrom(folder).map((root) => join(root, decodeEscapes(path))))
      : [join(folder, decodeEscapes(address))];
  return candidates.find((file) => existsSync(file) && statSync(file).isFile());
}

/** Which page a draft's link leads to is up to the generator, so a link to an anchor counts for every draft. */
const fragmentsIn = (pages: AuditedPage[]): Set<string> =>
  new Set(
    pages.flatMap(({ summary }) => Array.from(contentLinksOf(summary), ({ fragment }) => decodeEscapes(fragment))),
  );

/**
 * Gives a function from a local page to the ids that other files may look for: its style sheets and scripts, or for a
 * draft, the links of all the pages.
 */
export function linkedIdFinder(pages: AuditedPage[]): (page: Page) => Set<string> {
  let fragments: Set<string> | undefined;
  const assets = new Map<string, { ids: string[]; imports: string[] }>();

  function read(file: string) {
    const code = textOfFile(file) ?? '';
    const ids = /\.css$/i.test(file) ? idsInStyles(code) : idsInScript(code);
    return { ids: [...new Set(ids)], imports: importsIn(code).flatMap((reference) => fileAt(reference, file) ?? []) };
  }

  return ({ dom, source, file, kind }) => {
    if (kind === 'draft') return (fragments ??= fragmentsIn(pages));
    const references = [
      // A style sheet may be preloaded, and only then put to use.
      ...dom.elements('link').map((link) => attribute(link, 'href')),
      ...dom.elements('script').map((script) => attribute(script, 'src')),
      ...[...dom.elements('style'), ...dom.elements('script')].flatMap(({ start, end }) =>
        importsIn(source.slice(start, end)),
      ),
    ];
    // A set's loop also takes what is added to it on the way.
    const files = new Set(
      references.flatMap((reference) => (reference && file && fileAt(reference, resolve(file))) || []),
    );
    for (const asset of files) for (const imported of cached(assets, asset, read).imports) files.add(imported);
    return new Set([...files].flatMap((asset) => assets.get(asset)!.ids));
  };
}
