import type { IngestedPage } from '../../../ingest/ingest.js';
import type { Omission } from '../../../ingest/select/selection.js';
import { attribute, childElements, closest, findElement, NOT_PROSE, textOf, type Element } from '../../../page/dom.js';
import { lacksEndTag } from '../../../page/page.js';
import type { Range } from '../../../page/ranges.js';
import { holdsAtLeast, linkShare, measureBlock, proseShare, type Block } from '../../../semantics/blocks.js';
import { isContentLandmark, isMain } from '../../../semantics/landmarks.js';
import { suspicionOf } from '../../../semantics/lexicon/boilerplate.js';
import { findGrids, gridShare, isTeaser } from '../../../semantics/teasers.js';
import { isHidden } from '../../../semantics/visibility.js';
import { omissionsOf } from './omissions.js';

/** Three sentences or so. Less is a caption, a notice or a call to action. */
const MIN_PROSE = 200;
/** After `<main>`, a short text with links is as often a call to action. */
const MIN_TEXT_AFTER = { plain: 350, linked: 1000 };
const MIN_NOTE = 20;
/** Below this, the model is as sure as it gets. Above the second, it could as well have kept the block. */
const DOUBT = { some: 0.12, much: 0.25 };
/** These hold prose on any site, and nobody misses it. */
const ORDINARY = new Set<Omission['kind']>(['comments', 'copy', 'contents', 'excluded']);
const FRAME = new Set<Omission['kind']>(['menu', 'banner', 'footer']);
const SMALL_PRINT = /cookie|privacy|copyright|©|all rights reserved|newsletter|subscri|confidentialité|abonne/i;

/** A text of the author's, rather than teasers, small print or a pitch. */
function isRealProse(block: Block): boolean {
  const { prose, length, element } = block;
  if (prose < MIN_PROSE || proseShare(block) < 0.5 || linkShare(block) > 0.3 || isTeaser(block)) return false;
  return gridShare(block, findGrids(block)) < 0.5 && (length > MIN_PROSE * 10 || !SMALL_PRINT.test(textOf(element)));
}

const isInContent = (element: Element): boolean => closest(element, isContentLandmark) !== undefined;

function isOrdinary(element: Element, { kind, doubt }: Omission): boolean {
  // A signature or an author's note says by its name what it is.
  if (ORDINARY.has(kind) || (kind === 'boilerplate' && (doubt === undefined || suspicionOf(element)))) return true;
  return doubt === undefined ? FRAME.has(kind) && !isInContent(element) : doubt < DOUBT.some;
}

/** Plain text in the author's own landmark, with nothing to press. */
export function isLikelyContent({ element, links, controls, prose }: Block, { kind, doubt }: Omission): boolean {
  if (controls > 0 || !isInContent(element)) return false;
  return doubt === undefined ? links === 0 : doubt > DOUBT.much && prose > MIN_PROSE * 3 && !FRAME.has(kind);
}

/** A text with its own heading that follows `<main>`, such as a shop's buying guide. */
export function textsAfterMain({ selection: { roots, leftOut } }: IngestedPage): Block[] {
  const blocks: Block[] = [];
  for (let inner = closest(roots.at(-1), isMain); inner?.parent && inner.name !== 'body'; inner = inner.parent) {
    for (const element of childElements(inner.parent)) {
      if (element.start < inner.end || element.end - element.start < MIN_TEXT_AFTER.plain || leftOut.has(element))
        continue;
      if (element.name === 'aside' || NOT_PROSE.has(element.name) || isHidden(element) || suspicionOf(element))
        continue;
      const block = measureBlock(element, leftOut);
      const isLong = block.prose >= MIN_TEXT_AFTER[block.links > 0 ? 'linked' : 'plain'];
      if (isLong && block.headings > 0 && block.controls === 0 && isRealProse(block)) blocks.push(block);
    }
  }
  return blocks;
}

/** Where another tag ends `<main>` early: that tag, and the place of the author's own `</main>`. */
export function earlyEndOfMain(page: IngestedPage): { tag: Range; meant: number } | undefined {
  const main = closest(page.selection.roots.at(-1), isMain);
  if (main?.name !== 'main' || !lacksEndTag(page, main)) return undefined;
  const further = page.source.slice(main.end).search(/<\/main\s*>/i);
  if (further < 0) return undefined;
  const start = page.source.indexOf('</', main.end);
  return { tag: { start, end: page.source.indexOf('>', start) + 1 }, meant: main.end + further };
}

const isNoteMark = (link: Element): boolean =>
  closest(link.parent, ({ name }) => name !== 'span')?.name === 'sup' ||
  findElement(link, ({ name }) => name === 'sup') !== undefined;

/** The notes that the content's marks lead to, where they stand after the content, or in a footer or a side column. */
export function notesLeftOut({ dom, selection, reduction }: IngestedPage): Element[] {
  const names = new Set(
    reduction.links.flatMap((link) =>
      attribute(link, 'href')![0] === '#' && isNoteMark(link) ? attribute(link, 'href')!.slice(1) : [],
    ),
  );
  if (names.size === 0) return [];
  const isLeftOut = (element: Element): boolean =>
    /^(?:footer|sidebar)$/.test(selection.leftOut.get(element)?.kind ?? '');
  const isAway = (note: Element): boolean =>
    note.start > selection.roots.at(-1)!.end || closest(note, isLeftOut) !== undefined;
  return dom.anchors.filter((note) => names.has(note.id) && isAway(note) && holdsAtLeast(note, MIN_NOTE));
}

/** The blocks with real prose that a name or a guess left out. */
export function proseLeftOut(page: IngestedPage): { block: Block; omission: Omission }[] {
  return omissionsOf(page).flatMap(({ element, omission }) => {
    if (omission.evidence === 'declared' || element.end - element.start < MIN_PROSE || isOrdinary(element, omission))
      return [];
    const block = measureBlock(element, page.selection.leftOut);
    return isRealProse(block) ? { block, omission } : [];
  });
}
