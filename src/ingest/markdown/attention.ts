import type { Delete, Emphasis, PhrasingContent, Strong } from 'mdast';

type Attention = Emphasis | Strong | Delete;
type Edge = 'space' | 'punctuation' | 'word';
/** What lies just outside a run of phrasing. `stars` is the `**` of a strong parent. */
type Outside = Edge | 'stars';

export const isAttention = (node: PhrasingContent): node is Attention =>
  node.type === 'emphasis' || node.type === 'strong' || node.type === 'delete';

function classify(code: number): Edge {
  if (code === 0x20) return 'space';
  if ((code >= 0x61 && code <= 0x7a) || (code >= 0x41 && code <= 0x5a)) return 'word';
  const character = String.fromCharCode(code);
  return /\s/.test(character) ? 'space' : /[\p{P}\p{S}]/u.test(character) ? 'punctuation' : 'word';
}

/** The first (0) or last (-1) character of a node, not counting emphasis delimiters, which may yet be removed. */
function edgeOf(node: PhrasingContent, side: 0 | -1): Edge {
  if (isAttention(node)) return edgeOf(node.children.at(side)!, side);
  if (node.type === 'text') return classify(node.value.charCodeAt(side === 0 ? 0 : node.value.length - 1));
  return node.type === 'break' ? 'space' : 'punctuation';
}

/** CommonMark's flanking rule, for one end of an emphasis. */
function flanks(node: Attention, side: 0 | -1, outside: Outside, underscore: boolean): boolean {
  const inside = edgeOf(node, side);
  if (inside === 'space') return false;
  return outside !== 'word' || (!underscore && inside === 'word' && !isAttention(node.children.at(side)!));
}

/** Most lines and links are one text or one code span. */
export const isSettled = (nodes: PhrasingContent[]): boolean =>
  nodes.length === 1 && (nodes[0]!.type === 'text' || nodes[0]!.type === 'inlineCode');

function append(nodes: PhrasingContent[], node: PhrasingContent): void {
  const last = nodes.length > 0 ? nodes[nodes.length - 1] : undefined;
  if ((node.type === 'text' || node.type === 'inlineCode') && last?.type === node.type) last.value += node.value;
  else nodes.push(node);
}

/**
 * Markdown can't mark every span: in `**note:**text` the stars stay stars. Such emphasis gives way to its text,
 * which a retriever reads better than the character references that could force it.
 */
export function settleAttention(
  nodes: PhrasingContent[],
  before: Outside = 'space',
  after: Outside = 'space',
  settled: PhrasingContent[] = [],
): PhrasingContent[] {
  for (let index = 0; index < nodes.length; index++) {
    const node = nodes[index]!;
    if (node.type === 'link' && !isSettled(node.children))
      node.children = settleAttention(node.children, 'punctuation', 'punctuation');
    if (!isAttention(node)) {
      append(settled, node);
      continue;
    }
    const previous = settled.at(-1);
    const next = nodes[index + 1];
    const left = previous ? edgeOf(previous, -1) : before;
    const right = next ? edgeOf(next, 0) : after;
    const holdsStrong = node.children[0]!.type === 'strong' || node.children.at(-1)!.type === 'strong';
    const underscore = node.type === 'emphasis' && (left === 'stars' || right === 'stars' || holdsStrong);

    if (
      !(previous && isAttention(previous)) &&
      flanks(node, 0, left, underscore) &&
      flanks(node, -1, right, underscore)
    ) {
      if (underscore) node.data = { delimiter: '_' };
      const edge = node.type === 'strong' ? 'stars' : 'punctuation';
      node.children = settleAttention(node.children, edge, edge);
      settled.push(node);
    } else settleAttention(node.children, left, right, settled);
  }
  return settled;
}
