import { groupBy, sum } from '../../common/group.js';
import type { Page } from '../../page/page.js';
import { featuresOf, type WordWeights } from './features.js';
import trained from './model.json' with { type: 'json' };
import { INSIDE, type Passage } from './passages.js';
import type { Scope } from './scope.js';

/** A full binary tree, level by level. A row goes right where its feature is above the threshold. */
type Tree = [features: number[], thresholds: number[], leaves: number[]];

/** Boosted trees that tell content from boilerplate. `npm run train` makes them. */
export interface Model extends WordWeights {
  trees: Tree[];
}

type StoredModel = Record<keyof WordWeights, Record<string, number>> & { trees: unknown };

/** How often what the markup vouches for is labelled as content. */
const BELIEVED = 0.9;

export const modelFrom = ({ names, words, headings, trees }: StoredModel): Model => ({
  names: new Map(Object.entries(names)),
  words: new Map(Object.entries(words)),
  headings: new Map(Object.entries(headings)),
  trees: trees as Tree[],
});

export const MODEL = modelFrom(trained);

function probabilityOf(trees: Tree[], row: number[]): number {
  let logOdds = 0;
  for (const tree of trees) {
    const features = tree[0];
    const thresholds = tree[1];
    let node = 0;
    while (node < features.length) node = 2 * node + (row[features[node]!]! > thresholds[node]! ? 2 : 1);
    logOdds += tree[2][node - features.length]!;
  }
  return 1 / (1 + Math.exp(-logOdds));
}

/** The cards of one grid go or stay together, and so do the comments of one thread. */
const isOneOfMany = ({ isCopy, setting: { inside, named } }: Passage): boolean =>
  !isCopy && ((inside & (INSIDE.grid | INSIDE.teaser)) !== 0 || named?.kind === 'comments');

/** How likely each passage is to be content. */
export function judgePassages(page: Page, scope: Scope, passages: Passage[], model: Model): number[] {
  const rows = featuresOf(page, scope, passages, model);
  const probabilities = passages.map(({ isBelieved, isCopy }, index) =>
    isBelieved ? BELIEVED : isCopy ? 0 : probabilityOf(model.trees, rows.get(index)!),
  );
  for (const indexes of groupBy(passages.keys(), (index) => passages[index]!.setting.slot).values()) {
    const mean = sum(indexes, (index) => probabilities[index]!) / indexes.length;
    for (const index of indexes) if (isOneOfMany(passages[index]!)) probabilities[index] = mean;
  }
  return probabilities;
}
