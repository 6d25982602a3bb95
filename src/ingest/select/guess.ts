import { groupBy, largest, sum } from '../../common/group.js';
import type { Element } from '../../page/dom.js';
import type { Page } from '../../page/page.js';
import { holderOf, outermost, type Range } from '../../page/ranges.js';
import { linkShare, type Block } from '../../semantics/blocks.js';
import { sortedPassagesOf } from './believed.js';
import { neededBy } from './belonging.js';
import { judgePassages, type Model } from './model.js';
import { namedAs } from './named.js';
import { INSIDE, type Passage } from './passages.js';
import type { Scope } from './scope.js';
import { leaveOut, type Omission } from './selection.js';
import { sparedIn } from './spared.js';
import { strandedHeadings } from './stranded.js';
import { THRESHOLDS } from './thresholds.js';

type Dropped = Range & { block: Block };

const FLOW = /^(?:p|h\d|[oud]l|pre|table|blockquote|figure)$/;

/** A paragraph, heading or list with no class, beside the sentences of a text. */
function isBareText({ element, parent }: Block): boolean {
  return !element.className && FLOW.test(element.name) && parent !== undefined && parent.prose > 0;
}

/** What a block that the model took for boilerplate looks most like, by its longest passage. */
function kindOf(block: Block, { setting, isCopy }: Passage, title: Element | undefined): Omission['kind'] {
  const kind = namedAs(block)?.kind ?? setting.named?.kind;
  if (kind) return kind;
  if (isCopy) return 'copy';
  if (setting.inside & INSIDE.aside) return 'sidebar';
  if (setting.inside & INSIDE.teaser) return 'related';
  if (setting.inside & INSIDE.form || (block.controls > 0 && block.prose === 0)) return 'form';
  if (setting.inside & INSIDE.footer) return 'footer';
  if (linkShare(block) > THRESHOLDS.linkListShare) return 'menu';
  return title && block.element.end <= title.start ? 'banner' : 'boilerplate';
}

/** The probability below which a passage goes. It is lower where the model is in doubt about much of the text. */
function cutOf(passages: Passage[], probabilities: number[]): number {
  const most = THRESHOLDS.minProbability;
  const expected = (index: number): number => passages[index]!.length * probabilities[index]!;
  let allowed = sum(passages.keys(), expected) * THRESHOLDS.maxExpectedLoss;
  const doubtful = [...passages.keys()].filter((index) => probabilities[index]! < most && !passages[index]!.isBelieved);
  const last = doubtful
    .sort((a, b) => probabilities[a]! - probabilities[b]!)
    .find((index) => (allowed -= expected(index)) < 0);
  return last === undefined ? most : probabilities[last]!;
}

/** The blocks that gain most by going, given what dropping each passage would gain. */
function blocksToDrop(top: Block, passages: Passage[], gainOf: (passage: Passage, index: number) => number): Dropped[] {
  const gains = new Map(passages.map((passage, index) => [passage.setting.block, gainOf(passage, index)]));
  const wholes = new Set(passages.flatMap(({ setting: { block }, length }) => (length === block.length ? block : [])));
  const chosen = new Set<Block>();

  /** The gain of dropping the whole block, and that of the best choice among it and its parts. */
  function choose(block: Block): { whole: number; best: number } {
    let whole = gains.get(block) ?? 0;
    let best = 0;
    for (const child of wholes.has(block) ? [] : block.children) {
      const part = choose(child);
      whole += part.whole;
      best += part.best;
    }
    const net = whole - THRESHOLDS.costOfDrop;
    if (block === top || net < best || net <= 0 || isBareText(block)) return { whole, best };
    chosen.add(block);
    return { whole, best: net };
  }

  choose(top);
  return outermost(
    [...chosen].map((block) => ({ start: block.element.start, end: block.element.end, block })).reverse(),
  );
}

/** Leaves out the blocks whose passages the model takes, all together, for boilerplate. */
function leaveOutByModel(page: Page, scope: Scope, passages: Passage[], model: Model): void {
  const { top, title, leftOut } = scope;
  const probabilities = judgePassages(page, scope, passages, model);
  const cut = cutOf(passages, probabilities);
  const spared = sparedIn(scope, passages, new Set(passages.filter((_, index) => probabilities[index]! >= cut)));
  const gainOf = (passage: Passage, index: number): number =>
    passage.isBelieved || spared.has(passage) ? -Infinity : passage.length * (cut - probabilities[index]!);

  const proposed = blocksToDrop(top, passages, gainOf);
  const needed = neededBy(({ setting }) => !holderOf(proposed, setting.block.element), passages, scope);
  for (const passage of needed) spared.add(passage);
  const dropped = needed.length > 0 ? blocksToDrop(top, passages, gainOf) : proposed;
  const byBlock = groupBy(passages.keys(), (index) => holderOf(dropped, passages[index]!.setting.block.element)?.block);
  for (const { block } of dropped) {
    const own = byBlock.get(block)!;
    const doubt = sum(own, (index) => passages[index]!.length * probabilities[index]!) / block.length;
    const kind = kindOf(
      block,
      largest(
        own.map((index) => passages[index]!),
        ({ length }) => length,
      ),
      title,
    );
    leaveOut(block, { kind, evidence: block.element.name === 'aside' ? 'declared' : 'guessed', doubt }, leftOut);
  }
}

export function leaveOutGuessed(page: Page, scope: Scope, model: Model): void {
  const passages = sortedPassagesOf(page, scope);
  if (!passages.every(({ isBelieved }) => isBelieved)) leaveOutByModel(page, scope, passages, model);
  for (const [{ setting }, omission] of strandedHeadings(passages, scope))
    leaveOut(setting.block, omission, scope.leftOut);
}
