import { lastIndexAtMost } from '../../common/sorted.js';
import type { Element } from '../../page/dom.js';
import { holderOf, isWithin, outermost, startOf } from '../../page/ranges.js';
import { holdsAtLeast, type Block } from '../../semantics/blocks.js';
import { announcedBy, isContentsTitle } from '../../semantics/lexicon/boilerplate.js';
import { INSIDE, isHeadingPassage, levelOf, type Passage } from './passages.js';
import type { Scope } from './scope.js';
import type { Omission } from './selection.js';
import { THRESHOLDS } from './thresholds.js';

const TEASERS = new Set<Omission['kind']>(['related', 'sidebar']);
const LISTS = new Set<Omission['kind']>([...TEASERS, 'comments', 'contents', 'form', 'share']);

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
    if (!isHeadingPassage(heading)) return [];
    const headsNext = next !== undefined && levelOf(next) > levelOf(heading);
    const kind = headsNext ? undefined : announcedBy(heading.text);
    if (kind && block.parent!.children.at(-1) === block && block.parent!.images === 0)
      return [[heading, { kind, evidence: 'named' }]];
    const section = gone[lastIndexAtMost(gone, block.element.start, startOf) + 1];
    const omission = section && section.end <= (next?.setting.block.element.start ?? Infinity) && leftOut.get(section);
    if (!omission || !LISTS.has(omission.kind) || !holdsOnly(block, section)) return [];
    // A title shares its box with a share bar or a contents list, and still heads what follows the box.
    const isOfTeasers = TEASERS.has(omission.kind) && holdsAtLeast(section, THRESHOLDS.fewSentences);
    return !headsNext || isOfTeasers ? [[heading, omission]] : [];
  });
}
