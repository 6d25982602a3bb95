// A template may lay the same things out twice, such as a table for wide screens and cards for narrow ones.
import { wordsIn } from '../../common/words.js';
import { textOf } from '../../page/dom.js';
import type { Block } from '../../semantics/blocks.js';
import { isNarrowOnly, isWideOnly } from '../../semantics/visibility.js';
import { THRESHOLDS } from './thresholds.js';

/** Every figure, and nearly every word: a layout may have a button or a label of its own. */
function saysAllOf(block: Block, other: Block): boolean {
  const said = new Set(wordsIn(textOf(block.element)));
  const words = [...new Set(wordsIn(textOf(other.element)))];
  const missing = words.filter((word) => !said.has(word));
  return missing.length <= words.length * THRESHOLDS.maxOwnWordsOfCopy && !missing.some((word) => /\d/.test(word));
}

/** Of two layouts that say the same, the narrow one is the copy. */
export function isCopyForOtherScreen(block: Block): boolean {
  const { element, parent, index, length } = block;
  const isNarrow = element.className !== '' && isNarrowOnly(element);
  if (length < THRESHOLDS.minCopyLength || (!isNarrow && !isWideOnly(element))) return false;
  const twin = [index - 1, index + 1]
    .map((at) => parent!.children[at])
    .find((other) => other && other.length > 0 && (isNarrow ? isWideOnly : isNarrowOnly)(other.element));
  return twin !== undefined && saysAllOf(twin, block) && (isNarrow || !saysAllOf(block, twin));
}
