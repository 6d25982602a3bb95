import { lastIndexAtMost } from '../../../common/sorted.js';
import { attribute, closest, findFrom, isBlank, isBlock, isHeading, textOf, type Element } from '../../../page/dom.js';
import { isWithin } from '../../../page/ranges.js';
import { anchorAbove, isGeneratedName, type Anchor } from '../../outline.js';
import { isLabel, type Block } from './blocks.js';

/** Such as "[123]". */
const MAX_MARK_LENGTH = 5;

/** A footnote's mark has an anchor only so that the note can link back. */
function isMark({ element, name }: Anchor): boolean {
  if (isBlock(element)) return false;
  const link = findFrom(element, (inner) => inner.name === 'a');
  const href = link && attribute(link, 'href');
  return href?.startsWith('#') === true && href !== `#${name}` && textOf(element).length <= MAX_MARK_LENGTH;
}

/** A paragraph may be a title, and an empty element a marker, for what comes after it. */
const isContainer = (element: Element): boolean =>
  isBlock(element) && element.name !== 'p' && !isHeading(element) && !element.children.every(isBlank);

const isReachable = (anchor: Anchor | undefined): anchor is Anchor => anchor !== undefined && !anchor.isShadowed;

/** Finds the anchors that chunks cite. */
export class AnchorFinder {
  private readonly anchors: Anchor[];
  /** Those that an author gave to a place. */
  private readonly named: Anchor[];

  constructor(
    anchors: Anchor[],
    private readonly blocks: Block[],
  ) {
    this.anchors = anchors.filter(isReachable);
    this.named = this.anchors.filter((anchor) => !isGeneratedName(anchor.name) && !isMark(anchor));
  }

  /** The anchor of what a chunk opens with: a heading, a term or any other block. `body` is its first below any headings. */
  opening(first: Block, body: Block): Anchor | undefined {
    const anchor = body.section?.heading.anchor;
    if (isReachable(anchor) && body.section!.heading.block!.start >= first.start) return anchor;
    let last = first;
    while (isLabel(last) && this.blocks[last.index + 1]?.kind === 'term' && last.index - first.index < 8)
      last = this.blocks[last.index + 1]!;
    const nearestOf = (own: Anchor[]): Anchor | undefined => anchorAbove(own, first.origin.start) ?? own[0];
    const named = nearestOf(this.between(this.named, first, last));
    if (named || (last.kind !== 'term' && last.kind !== 'heading')) return named;
    return nearestOf(this.between(this.anchors, first, last).filter((own) => !isMark(own)));
  }

  /** For a chunk that opens with none: that of the term that it goes on defining, one further in, or one above. */
  nearest(first: Block, last: Block): Anchor | undefined {
    for (let outer = first.definition; outer; outer = outer.outer) {
      const anchor = this.opening(outer.term, outer.term);
      if (anchor) return anchor;
    }
    while (last.index > first.index && last.section !== first.section) last = this.blocks[last.index - 1]!;
    // A link with no anchor opens at the first block.
    const inside = first.index > 0 ? this.between(this.named, first, last)[0] : undefined;
    if (inside) return inside;
    const heading = first.section?.path.findLast(({ anchor }) => isReachable(anchor));
    const above = anchorAbove(this.named, first.origin.start);
    const isNearer = above && above.element.start >= (heading?.element.end ?? 0);
    return isNearer && this.reaches(above, first) ? above : heading?.anchor;
  }

  /** The anchor of a term, a table, a box or a section that has ended would name the wrong thing. */
  private reaches({ element }: Anchor, block: Block): boolean {
    // One in an earlier row often opens a group of rows, as an index's letter does.
    if (element.end > block.origin.start || (block.kind === 'row' && isWithin(element, block.group!.origin)))
      return true;
    if ((closest(element, isContainer)?.end ?? Infinity) <= block.origin.start) return false;
    const section = this.blocks[lastIndexAtMost(this.blocks, element.start, ({ origin }) => origin.end) + 1]?.section;
    return !section || block.section?.path.includes(section.heading) === true;
  }

  /** Those that lead into a run of blocks. */
  private between(anchors: Anchor[], first: Block, last: Block): Anchor[] {
    const countBefore = (offset: number): number =>
      lastIndexAtMost(anchors, offset - 1, ({ element }) => element.start) + 1;
    return anchors.slice(countBefore(this.blocks[first.index - 1]?.origin.end ?? 0), countBefore(last.origin.end));
  }
}
