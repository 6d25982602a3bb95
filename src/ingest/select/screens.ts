// A template may lay the same things out twice, once for wide screens and once for narrow ones.
import { groupBy } from '../../common/group.js';
import { isNegation, wordsIn } from '../../common/words.js';
import { attribute, textOf, walk } from '../../page/dom.js';
import type { Block } from '../../semantics/blocks.js';
import { isNarrowOnly, isWideOnly } from '../../semantics/visibility.js';
import { THRESHOLDS } from './thresholds.js';

/** Its words, those of its pictures and its links' addresses. */
function termsOf({ element }: Block): Map<string, string[]> {
  const texts = [textOf(element)];
  const addresses = new Set<string>();
  walk(element, (inner) => {
    if (inner.name === 'img') texts.push(attribute(inner, 'alt') ?? '');
    else if (inner.name === 'a') addresses.add(attribute(inner, 'href') ?? '');
  });
  return groupBy([...wordsIn(texts.join(' ')), ...addresses], (term) => term);
}

/** Each term as often, and no further "not", which may turn a sentence round. */
const hasAllOf = (terms: Map<string, string[]>, others: Map<string, string[]>): boolean =>
  [...others].every(([term, uses]) => uses.length <= (terms.get(term)?.length ?? 0)) &&
  [...terms].every(([term, uses]) => !isNegation(term) || uses.length === others.get(term)?.length);

/** Whether the layout beside it says all that it does. Of two that say the same, the narrow one is the copy. */
export function isCopyForOtherScreen(block: Block): boolean {
  const { element, parent, index, length } = block;
  if (length < THRESHOLDS.minCopyLength || element.className === '') return false;
  const isNarrow = isNarrowOnly(element);
  if (!isNarrow && !isWideOnly(element)) return false;
  const twin = [index - 1, index + 1]
    .map((at) => parent!.children[at])
    .find((other) => other && other.length > 0 && (isNarrow ? isWideOnly : isNarrowOnly)(other.element));
  if (!twin) return false;
  const [own, others] = [termsOf(block), termsOf(twin)];
  return hasAllOf(others, own) && (isNarrow || !hasAllOf(own, others));
}
