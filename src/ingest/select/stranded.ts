import { lastIndexAtMost } from '../../common/sorted.js';
import type { Element } from '../../page/dom.js';
import { holderOf, isWithin, outermost, startOf } from '../../page/ranges.js';
import type { Block } from '../../semantics/blocks.js';
import { announcedBy, isContentsTitle } from '../../semantics/lexicon/boilerplate.js';
import { INSIDE, isHeadingPassage, levelOf, type Passage } from './passages.js';
import type { Scope } from './scope.js';
import type { Omission } from './selection.js';
import { THRESHOLDS } from './thresholds.js';

const LISTS = new Set<Omission['kind']>(['related', 'comments', 'contents', 'form', 'share']);

/** Whether a heading is all that is left of the box that it shared with a section. A picture counts. */
function holdsOnly(heading: Block, section: Element): boolean {
  let box = heading;
  while (box.parent && !isWithin(section, box.element)) box = box.parent;
  return box.length === heading.length && box.images === heading.images;
}

/** A heading whose whole section has gone would be a chunk by itself, or name the next text wrongly. */
export function strandedHeadings(passages: Passage[], { title, leftOut }: Scope): [Passage, Omission][] {
  const gone = outermost([...leftOut.keys()]);
  const kept = passages.filter(({ setting }) => !holderOf(gone, setting.block.element));
  return kept.flatMap((heading, index): [Passage, Omission][] => {
    const { block, inside } = heading.setting;
    const next = kept[index + 1];
    if (block.length !== heading.length || block.element === title || inside & INSIDE.grid) return [];
    if (isContentsTitle(heading.text) && (!next || next.setting.block.links < THRESHOLDS.minContentsLinks))
      return [[heading, { kind: 'contents', evidence: 'guessed' }]];
    if (!isHeadingPassage(heading) || (next && levelOf(next) > levelOf(heading))) return [];
    const kind = announcedBy(heading.text);
    if (kind && block.parent!.children.at(-1) === block && block.parent!.images === 0)
      return [[heading, { kind, evidence: 'named' }]];
    const section = gone[lastIndexAtMost(gone, block.element.start, startOf) + 1];
    const omission = section && section.end <= (next?.setting.block.element.start ?? Infinity) && leftOut.get(section);
    return omission && LISTS.has(omission.kind) && holdsOnly(block, section) ? [[heading, omission]] : [];
  });
}
