import { collapseSpace } from '../common/text.js';
import { resolveUrl } from '../address/urls.js';
import { attribute, closest, keyword, textOf, type Document, type Element } from './dom.js';

/** A value, with the element that gave it. */
export interface Declared {
  value: string;
  element: Element;
}

/** What a page says about itself. An empty tag gives an empty value; a missing one gives nothing. */
export interface Metadata {
  title?: Declared;
  description?: Declared;
  keywords?: Declared;
  /** A `<summary>` that stands for the page, not for a `<details>`. */
  summary?: Declared;
  generator?: Declared;
  language?: string;
  /** Each `<meta name>` that has content, by lower-case name, such as `robots` or `googlebot`. */
  named: Map<string, Declared[]>;
  /** As written. */
  canonicals: Declared[];
  alternates: { language: string; url: string; element: Element }[];
  /** Where a `<meta http-equiv="refresh">` sends the reader, resolved. */
  refresh?: string;
}

/** Past this, a refresh is a timer on a real page, not a redirect. */
const MAX_REDIRECT_SECONDS = 10;

const declared = (element: Element, value: string): Declared => ({ element, value: collapseSpace(value).trim() });

export const hasRel = (element: Element, name: string): boolean => keyword(element, 'rel').split(/\s+/).includes(name);

function refreshTarget(meta: Element, base: string, canonical: Declared | undefined): string | undefined {
  const match = /^\s*([\d.]+)\s*[;,]\s*(?:url\s*=\s*)?['"]?([^'"]+)/i.exec(attribute(meta, 'content') ?? '');
  const target = match && Number(match[1]) <= MAX_REDIRECT_SECONDS ? resolveUrl(match[2]!, base) : undefined;
  // In a `noscript` it leads to a notice about scripts, unless the page names the same address as its own.
  const isForAll = !closest(meta, ({ name }) => name === 'noscript');
  return isForAll || (canonical && resolveUrl(canonical.value, base) === target) ? target : undefined;
}

export function readMetadata(dom: Document, base: string): Metadata {
  const metadata: Metadata = { named: new Map(), canonicals: [], alternates: [] };
  for (const meta of dom.elements('meta')) {
    const name = keyword(meta, 'name');
    if (name) {
      const values = metadata.named.get(name) ?? [];
      values.push(declared(meta, attribute(meta, 'content') ?? ''));
      metadata.named.set(name, values);
    }
  }
  for (const name of ['description', 'keywords', 'generator'] as const) {
    const values = metadata.named.get(name);
    metadata[name] = values?.find(({ value }) => value) ?? values?.[0];
  }

  for (const element of dom.elements('link')) {
    const href = attribute(element, 'href');
    if (href === undefined) continue;
    if (hasRel(element, 'canonical')) metadata.canonicals.push(declared(element, href));
    const language = attribute(element, 'hreflang')?.trim();
    const url = language && hasRel(element, 'alternate') && resolveUrl(href, base);
    if (url) metadata.alternates.push({ language, url, element });
  }

  const title = dom
    .elements('title')
    .find((element) => !closest(element, ({ name }) => name === 'svg' || name === 'math'));
  if (title) metadata.title = declared(title, textOf(title));
  const summary = dom.elements('summary').find((element) => !closest(element, ({ name }) => name === 'details'));
  if (summary) metadata.summary = declared(summary, textOf(summary));
  metadata.language = (attribute(dom.html, 'lang') ?? attribute(dom.html, 'xml:lang'))?.trim();
  for (const meta of dom.elements('meta'))
    if (keyword(meta, 'http-equiv') === 'refresh')
      metadata.refresh ??= refreshTarget(meta, base, metadata.canonicals[0]);
  return metadata;
}
