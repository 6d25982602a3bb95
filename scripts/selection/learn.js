// Learns the selection model from labelled passages.
import { groupBy, sum } from '../../src/common/group.js';
import { cached } from '../../src/common/remember.js';
import { featuresOf, firstWordsOf, namesOf } from '../../src/ingest/select/features.js';
import { modelFrom } from '../../src/ingest/select/model.js';
import { isHeading } from '../../src/page/dom.js';
import { wordsInName } from '../../src/semantics/lexicon/boilerplate.js';
import { boost } from './boosting.js';

const BOOSTING = {
  trees: 150,
  depth: 5,
  rate: 0.13,
  penalty: 1,
  minWeight: 0.1,
  share: 0.5,
};
const FOLDS = 4;
/** A word on fewer pages says more of those sites than of the web, and a weak one says nothing. */
const WORD = { minPages: 6, minWeight: 0.24, doubt: 6 };

/** Each page has one vote on each word: how much more of what the word marks is content than is usual. */
function weighWords(examples, wordsOf) {
  const votes = examples.flatMap(({ passages, labels }) => {
    const uses = new Map();
    for (const [index, words] of wordsOf(passages).entries())
      for (const word of new Set(words)) cached(uses, word, () => []).push(index);
    const size = (index) => Math.sqrt(passages[index].length);
    return [...uses].map(([word, indexes]) => ({
      word,
      share: sum(indexes, (index) => size(index) * labels[index]) / sum(indexes, size),
    }));
  });
  const usual = sum(votes, ({ share }) => share) / votes.length;
  const weights = [...groupBy(votes, ({ word }) => word)]
    .filter(([, own]) => own.length >= WORD.minPages)
    .map(([word, own]) => [
      word,
      Math.round((20 * sum(own, ({ share }) => share - usual)) / (own.length + WORD.doubt)) / 10,
    ]);
  return Object.fromEntries(
    weights.filter(([, weight]) => Math.abs(weight) >= WORD.minWeight).sort(([a], [b]) => (a < b ? -1 : 1)),
  );
}

function namesAbove({ setting: { block, branch } }) {
  const words = [];
  for (let at = block; at && at !== branch.parent; at = at.parent)
    words.push(...namesOf(at.element).flatMap(wordsInName));
  return words;
}

function headingsAbove(passages) {
  let words = [];
  return passages.map(({ setting, text }) => (words = isHeading(setting.block.element) ? firstWordsOf(text) : words));
}

const weightsFrom = (examples) => ({
  names: weighWords(examples, (passages) => passages.map(namesAbove)),
  words: weighWords(examples, (passages) => passages.map(({ text }) => firstWordsOf(text))),
  headings: weighWords(examples, headingsAbove),
});

/** Pages count alike, as they do in the score, and within a page each passage by its words. */
function growTrees(examples, rowsByPage) {
  const data = { rows: [], labels: [], weights: [], groups: [] };
  for (const [page, { passages, words, wanted, labels }] of examples.entries()) {
    const total = Math.max(wanted.length, sum(words, ({ length }) => length) / 3);
    for (const [index, row] of rowsByPage[page]) {
      if (passages[index].isCopy) continue;
      data.rows.push(row);
      data.labels.push(labels[index]);
      data.weights.push(Math.min(0.2, words[index].length / total));
      data.groups.push(page);
    }
  }
  return boost(data, BOOSTING);
}

/** A page's words are weighed without that page, as they will be for one that the model has never seen. */
export function learn(examples) {
  const foldWeights = Array.from({ length: FOLDS }, (_, fold) =>
    modelFrom(weightsFrom(examples.filter((_example, index) => index % FOLDS !== fold))),
  );
  const rows = examples.map(({ page, scope, passages }, index) =>
    featuresOf(page, scope, passages, foldWeights[index % FOLDS]),
  );
  return { ...weightsFrom(examples), trees: growTrees(examples, rows) };
}
