import { splitFragment } from '../../address/urls.js';
import { isFirstTime } from '../../common/group.js';
import { shortHash } from '../../common/hash.js';
import { shorten } from '../../common/text.js';
import type { IngestedPage } from '../../ingest/ingest.js';
import { NO_CONTENT } from '../../ingest/select/selection.js';
import { anchorNameOf, attribute, isBlank, textOf, type Element } from '../../page/dom.js';
import { climbsAboveRoot, isOnSite, targetResolver } from '../../page/links.js';
import type { Declared } from '../../page/metadata.js';
import type { Page } from '../../page/page.js';
import type { Excerpt, Position } from '../../page/positions.js';
import { isAskedAbout } from './asked-about.js';
import { edgeBlocksOf, type EdgeBlock } from './edge-blocks.js';
import { isGeneratedList } from './generated-list.js';

export interface Spot extends Position {
  excerpt?: Excerpt | undefined;
}

export interface Stated extends Spot {
  value: string;
}

export interface ContentLink extends Position {
  /** Resolved, without its fragment. */
  target: string;
  fragment: string;
  /** It has words of its own, and so sends the reader somewhere. A symbol, a version or an icon says all that it has to. */
  isWorded: boolean;
  /** It may lead to a part of the site above the audited folder, and not to `target`. */
  isAboveRoot: boolean;
  /** The start of its text. */
  quote: string;
}

/** All that site rules know of a page. It crosses threads and is cached, so it is small, plain JSON. */
export interface PageSummary {
  url: string;
  file?: string | undefined;
  kind: Page['kind'];
  /** The `html` element. */
  top: Spot;
  title?: Stated | undefined;
  description?: Stated | undefined;
  canonicals: Stated[];
  /** Meta tags that speak to crawlers, by name. */
  directives: (Stated & { name: string })[];
  headers?: Record<string, string> | undefined;
  /** Every name that a `#fragment` can have, one a line. */
  anchors: string;
  /** The anchors that a draft's build will add: from its titles, for MyST's labels, and others if it has gaps. */
  draftAnchors?: { titles: string[]; labels: string[]; isComplete: boolean } | undefined;
  /** Absent for a page that was skipped. */
  content?: {
    isListing: boolean;
    isGeneratedList: boolean;
    isThread: boolean;
    isAskedAbout: boolean;
    edges: EdgeBlock[];
    /** Read them with `contentLinksOf`. */
    links: { targets: string[]; rows: string };
    chunks: (Position & { hash: string; length: number; heading: string | undefined })[];
  };
}

function spotOf({ lines }: Page, { start, startTagEnd }: Element): Spot {
  const { line, column } = lines.positionOf(start);
  return { line, column, excerpt: lines.excerptOf(start, startTagEnd) };
}

/** Such as `set_size()`, `java.lang` or `HttpDelete`. */
const SYMBOL = /^\S*(?:[_(]|[a-z](?:[A-Z]|\.\w))\S*$/;

/** A symbol and a number are no words. */
function isWorded({ name, children }: Element): boolean {
  const first = children.find((child) => !isBlank(child));
  if (!first || name === 'code' || name === 'tt') return false;
  return first.type === 'text' ? /\p{L}{2}/u.test(first.value) && !SYMBOL.test(first.value) : isWorded(first);
}

/** The distinct links from the content to this site. One string crosses threads faster than thousands of objects. */
function packLinks(page: IngestedPage): { targets: string[]; rows: string } {
  const targetOf = targetResolver(page);
  const targets = new Map<string, number>();
  const seen = new Set<string>();
  let rows = '';
  let hasSuppressions: boolean | undefined;
  for (const element of page.reduction.links) {
    const href = attribute(element, 'href')!;
    // A suppression may cover one copy of a link and not the next.
    if (!isFirstTime(seen, href) && !(hasSuppressions ??= page.source.includes('lint-site-disable'))) continue;
    const [address, fragment = ''] = splitFragment(href);
    const target = targetOf(address);
    if (!target || !isOnSite(page, target)) continue;
    if (!targets.has(target)) targets.set(target, targets.size);
    const { line, column } = page.lines.positionOf(element.start);
    rows += `${targets.get(target)}\t${line}\t${column}\t${isWorded(element) ? 1 : ''}\t${climbsAboveRoot(page, address) ? 1 : ''}\t${shorten(textOf(element))}\t${fragment.replace(/[\t\n\r]/g, '').trimEnd()}\n`;
  }
  return { targets: [...targets.keys()], rows };
}

export function* contentLinksOf({ content }: PageSummary): Generator<ContentLink> {
  for (const row of content?.links.rows.split('\n').slice(0, -1) ?? []) {
    const [index, line, column, worded, above, quote, fragment] = row.split('\t');
    yield {
      target: content!.links.targets[Number(index)]!,
      fragment: fragment!,
      isWorded: worded !== '',
      isAboveRoot: above !== '',
      quote: quote!,
      line: Number(line),
      column: Number(column),
    };
  }
}

/** From this length, a text is a copy under any heading. A shorter one, such as "Deprecated.", is about its heading. */
const MIN_LENGTH_OF_COPY = 400;

/** Two versions of a page differ in their links' addresses, and a print view in its heading. */
function hashOf(text: string, length: number): string {
  const body = length >= MIN_LENGTH_OF_COPY ? text.replace(/^#+ .*\n+/, '') : text;
  return shortHash(body.replace(/\]\([^)\s]*/g, ']('));
}

export const directivesOf = (page: Page): PageSummary['directives'] =>
  [...page.meta.named].flatMap(([name, values]) =>
    /bot/.test(name) ? values.map(({ value, element }) => ({ name, value, ...spotOf(page, element) })) : [],
  );

export function summarisePage(page: IngestedPage): PageSummary {
  const { dom, meta, draft } = page;
  const stated = ({ value, element }: Declared): Stated => ({ value, ...spotOf(page, element) });
  const names = dom.anchors.map((element) =>
    element.id && element.name === 'a' ? `${element.id}\n${attribute(element, 'name') ?? ''}` : anchorNameOf(element),
  );
  return {
    url: page.url,
    file: page.file,
    kind: page.kind,
    top: spotOf(page, dom.html),
    title: meta.title && stated(meta.title),
    description: meta.description && stated(meta.description),
    canonicals: meta.canonicals.map(stated),
    directives: directivesOf(page),
    headers: page.headers,
    anchors: names.join('\n'),
    draftAnchors: draft && {
      titles: draft.titles,
      labels: draft.labels,
      isComplete: draft.gaps.every(({ holds }) => holds === 'block'),
    },
    content:
      page.selection === NO_CONTENT
        ? undefined
        : {
            isListing: page.selection.isListing,
            isGeneratedList: isGeneratedList(page),
            isThread: page.selection.isThread === true,
            isAskedAbout: isAskedAbout(page),
            edges: edgeBlocksOf(page),
            links: packLinks(page),
            chunks: page.chunks.map(({ text, length, blocks, headings }) => ({
              hash: hashOf(text, length),
              heading: headings.at(-1),
              length,
              ...page.lines.positionOf(blocks[0]?.origin.start ?? 0),
            })),
          },
  };
}
