// Nothing can be escaped inside a code span, so one that would turn its line into another block gives way to its text.
import type { PhrasingContent } from 'mdast';
import { isAttention, settleAttention } from './attention.js';
import { codeSpan } from './escape.js';

/** In a link that opens a paragraph, this would end the label of a definition. */
const ENDS_LABEL = /^[^[\]]*\]:/;

/** Says whether it changed anything. */
function uncode(nodes: PhrasingContent[], startsLine: boolean, inLabel: boolean): boolean {
  let changed = false;
  for (let index = 0; index < nodes.length; index++) {
    const node = nodes[index]!;
    if (node.type === 'inlineCode') {
      const isFirst = index === 0 ? startsLine : nodes[index - 1]!.type === 'break';
      // LlamaIndex takes any line that starts with three backticks for a fence.
      const isFence = isFirst && node.value.includes('``') && codeSpan(node.value).startsWith('```');
      if (!isFence && !(inLabel && ENDS_LABEL.test(node.value))) continue;
      nodes[index] = { type: 'text', value: node.value };
      changed = true;
    } else if (node.type === 'link' || isAttention(node)) {
      const isLabel = inLabel || (startsLine && index === 0 && node.type === 'link');
      changed = uncode(node.children, false, isLabel) || changed;
    }
  }
  return changed;
}

/** Text has other edges than code, so the emphasis around it is settled again. */
export function settleLineStarts(paragraph: PhrasingContent[]): PhrasingContent[] {
  while (uncode(paragraph, true, false)) paragraph = settleAttention(paragraph);
  return paragraph;
}
