import type { IngestedPage } from '../../ingest/ingest.js';
import { childElements, closest, findElement, type Element } from '../../page/dom.js';
import { measureBlock } from '../../semantics/blocks.js';
import { mainsOf } from '../../semantics/landmarks.js';

/** With more text than this, the tiles are as likely to wait for recommendations. */
const MAX_LENGTH = 1500;
const MIN_TILES = 8;
const TILE = /skeleton|placeholder|shimmer|pulse|product|result/i;

function holdsEmptyTiles(list: Element): boolean {
  if (list.children.length < MIN_TILES) return false;
  const tiles = childElements(list);
  const [first] = tiles;
  if (tiles.length < MIN_TILES || !tiles.every(({ className }) => className === first!.className)) return false;
  const names = [list, first, childElements(first!)[0]].map((element) => element?.className).join(' ');
  if (!TILE.test(names)) return false;
  const { length, images, controls, links } = measureBlock(list);
  return length + images + controls + links === 0;
}

/** On a short page, the empty boxes that a script is to fill with products, posts or results. */
export function emptyTilesOf({ dom, length, selection: { leftOut } }: IngestedPage): Element | undefined {
  if (length > MAX_LENGTH) return undefined;
  const isOwn = (list: Element): boolean =>
    !closest(list, (outer) => (leftOut.get(outer)?.evidence ?? 'guessed') !== 'guessed');
  return findElement(mainsOf(dom)[0] ?? dom.body, (list) => holdsEmptyTiles(list) && isOwn(list));
}
