import { sum } from '../../common/group.js';
import { cached, rememberByText } from '../../common/remember.js';
import { wordsIn } from '../../common/words.js';
import { attribute, isHeading, type Element } from '../../page/dom.js';
import type { Page } from '../../page/page.js';
import type { Boilerplate } from '../../platforms/platform.js';
import { linkShare, proseShare, type Block } from '../../semantics/blocks.js';
import { wordsInName } from '../../semantics/lexicon/boilerplate.js';
import { isPrice } from '../../semantics/products.js';
import { INSIDE, STRENGTHS, type Passage, type Setting } from './passages.js';
import type { Scope } from './scope.js';
import { THRESHOLDS } from './thresholds.js';

/** What the model has learnt of words, from -1 (boilerplate) to 1 (content). */
export interface WordWeights {
  /** In classes and ids. */
  names: Map<string, number>;
  /** At the start of a passage. */
  words: Map<string, number>;
  /** In the heading above a passage. */
  headings: Map<string, number>;
}

/** How far along the text a passage's surroundings reach, in characters and in passages. */
const REACH = { length: 3000, passages: 4 };
const TAGS = ['p', 'ul', 'li', 'div', 'a', 'span'];
const KINDS: Boilerplate[] = ['menu', 'banner', 'footer', 'sidebar', 'comments', 'related', 'form'];
const FLAGS = Object.values(INSIDE);
/** Where a template names its parts, besides classes and ids. Sites whose classes only style name them for their tests. */
const NAMING = ['data-testid', 'itemprop', 'role', 'aria-label'];

export const firstWordsOf = (text: string): string[] =>
  text
    .slice(0, 40)
    .toLowerCase()
    .match(/[a-z]+|[$€£©]/g) ?? [];

export function namesOf(element: Element): string[] {
  const names = [element.className, element.id, element.name.includes('-') ? element.name : ''];
  if (element.attributes.length > 0) for (const name of NAMING) names.push(attribute(element, name) ?? '');
  return names.filter(Boolean);
}

function meanWeight(words: string[], weights: Map<string, number>): number {
  let total = 0;
  let known = 0;
  for (const word of words) {
    const weight = weights.get(word);
    if (weight === undefined) continue;
    total += weight;
    known++;
  }
  return total / Math.sqrt(known || 1);
}

const nameWeighers = new Map<WordWeights, (name: string) => number>();

const nameWeigherFor = (weights: WordWeights): ((name: string) => number) =>
  cached(nameWeighers, weights, () =>
    rememberByText((name) => meanWeight([...new Set(wordsInName(name))], weights.names)),
  );

/** Running totals, so that any stretch of passages is summed at once. */
function totalsOf(
  passages: Passage[],
  valueOf: (passage: Passage, index: number) => number,
): (from?: number, to?: number) => number {
  const { length } = passages;
  const totals = new Float64Array(length + 1);
  for (let index = 0; index < length; index++) totals[index + 1] = totals[index]! + valueOf(passages[index]!, index);
  return (from = 0, to = length) =>
    totals[Math.max(0, Math.min(to, length))]! - totals[Math.max(0, Math.min(from, length))]!;
}

const blocksAround = ({ outer, branch }: Setting): (Block | undefined)[] => [
  outer?.block,
  outer?.outer?.block,
  outer?.outer?.outer?.block,
  branch,
];

const near = (length: number): number => Math.max(-REACH.length, Math.min(REACH.length, length));

/** The weights of the names on a block and above it, below the title's own ancestors: the nearest, the lowest, the highest. */
function nameWeightsWith(weights: WordWeights): (setting: Setting) => number[] {
  const weigh = nameWeigherFor(weights);
  const known = new Map<Block, number[]>();
  function weightsOf(block: Block, branch: Block): number[] {
    return cached(known, block, () => {
      const [nearest = 0, lowest = 0, highest = 0] = block === branch ? [] : weightsOf(block.parent!, branch);
      const own = block.parent ? sum(namesOf(block.element), weigh) : 0;
      return [own || nearest, Math.min(own, lowest), Math.max(own, highest)];
    });
  }
  return ({ block, branch }) => weightsOf(block, branch);
}

/** One row of numbers for each passage in doubt, by its index. They tell of it and of what surrounds it in the scope. */
export function featuresOf(
  page: Page,
  { top, title, isProduct }: Scope,
  passages: Passage[],
  weights: WordWeights,
): Map<number, number[]> {
  const declared = new Set(wordsIn(`${page.meta.title?.value} ${page.meta.description?.value}`));
  const titleIndex = Math.max(
    0,
    passages.findIndex(({ setting }) => setting.block.element.start >= (title?.start ?? 0)),
  );
  const lengthIn = totalsOf(passages, ({ length }) => length);
  const proseIn = totalsOf(passages, ({ prose }) => prose);
  const linkedIn = totalsOf(passages, ({ linked }) => linked);
  const teasersIn = totalsOf(passages, ({ setting, length }) =>
    setting.inside & (INSIDE.teaser | INSIDE.grid) ? length : 0,
  );
  const believedIn = totalsOf(passages, ({ isBelieved, length }) => (isBelieved ? length : 0));
  const pricesIn = totalsOf(passages, ({ text, length }) =>
    Number(length < THRESHOLDS.maxLabelLength && isPrice(text)),
  );
  const [allText, allProse] = [top.length || 1, top.prose || 1];
  const ofPage = [
    Number(isProduct),
    Number(title !== undefined),
    allText,
    proseShare(top),
    linkShare(top),
    teasersIn() / allText,
    believedIn() / allText,
    pricesIn(),
    pricesIn(titleIndex - 3, titleIndex + 6),
  ];
  const nameWeightsOf = nameWeightsWith(weights);
  const rows = new Map<number, number[]>();
  const headingWeights = new Map<Passage, number>();
  let headingIndex = 0;

  for (const [index, { setting, length, linked, text, repeats, isBelieved }] of passages.entries()) {
    const { block, outer, branch, inside, named } = setting;
    const { element } = block;
    if (isHeading(element)) headingIndex = index;
    if (isBelieved) continue;
    const words = firstWordsOf(text);
    const heading = passages[headingIndex]!;
    const [from, to] = [index - REACH.passages, index + REACH.passages + 1];
    const row = [
      length,
      linked / length,
      block.links,
      block.images,
      block.controls,
      repeats,
      isHeading(element) ? Number(element.name[1]) : 0,
      Number(/\d/.test(text)),
      Number(/[.!?。]$|[a-z][.,] /.test(text)),
      pricesIn(index, index + 1),
      pricesIn(from, to),
      meanWeight(words, weights.words),
      sum(words, (word) => Number(declared.has(word))),
      cached(headingWeights, heading, () => meanWeight(firstWordsOf(heading.text), weights.headings)),
      Number(heading.isBelieved),
      near(lengthIn(headingIndex, index)),
      index - titleIndex,
      near(lengthIn(titleIndex, index)),
      proseIn(titleIndex, index),
      teasersIn(titleIndex, index) / (lengthIn(titleIndex, index) || 1),
      near(proseIn(index + 1)),
      near(lengthIn(index + 1)),
      near(believedIn(index + 1)),
      lengthIn(0, index) / allText,
      proseIn(0, index) / allProse,
      lengthIn(index - 1, index),
      lengthIn(index + 1, index + 2),
      proseIn(from, index),
      proseIn(index + 1, to),
      linkedIn(from, to) / lengthIn(from, to),
      teasersIn(from, to) / lengthIn(from, to),
      inside & (INSIDE.grid | INSIDE.teaser) ? (isProduct ? -2 : teasersIn() / allText) : -1,
      named?.kind === 'comments' ? branch.prose / allProse : -1,
      STRENGTHS.indexOf(named?.strength ?? ''),
      KINDS.indexOf(named?.kind ?? 'share'),
      TAGS.indexOf(element.name),
      setting.depth,
      setting.twins,
      outer?.twins ?? 0,
      outer?.outer?.twins ?? 0,
      outer?.outer?.outer?.twins ?? 0,
      branch.length / (branch.parent ?? branch).length,
      (branch.parent?.prose ?? 0) - branch.prose,
    ].concat(ofPage, nameWeightsOf(setting));
    for (const around of blocksAround(setting)) {
      if (around?.parent) {
        const { headings, images, controls, links } = around;
        row.push(
          around.length,
          around.length / allText,
          around.prose / allProse,
          linkShare(around),
          proseShare(around),
          headings,
          images,
          controls,
          around.length / (links + 1),
        );
      } else row.push(0, 0, 0, 0, 0, 0, 0, 0, 0);
    }
    for (const flag of FLAGS) row.push(Math.sign(inside & flag));
    rows.set(index, row);
  }
  return rows;
}
