import { TAGS, BLOCK } from '../../page/tags.js';
import type { ReducedElement, ReducedNode } from './tree.js';

const isBlockNode = (node: ReducedNode): boolean =>
  node.type === 'element' && (node.tagName === 'marked-blocks' || ((TAGS.get(node.tagName)?.flags ?? 0) & BLOCK) !== 0);

function tableText({ children: rows }: ReducedElement): string {
  // A merged cell stands in several slots, but a reader sees it once.
  const seen = new Set<ReducedNode>();
  const cellText = (cell: ReducedNode): string => (seen.has(cell) ? '' : (seen.add(cell), toText(cell)));
  return rows.map((row) => (row.type === 'element' ? row.children.map(cellText).join('\t').trimEnd() : '')).join('\n');
}

/** The visible text: blocks on their own lines, cells set apart by tabs, and no markup or addresses. */
export function toText(node: ReducedNode): string {
  if (node.type === 'text') return node.value;
  const { tagName, children, properties } = node;
  if (tagName === 'br') return '\n';
  if (tagName === 'table') return tableText(node);
  if (children.some(isBlockNode)) {
    const separator = tagName === 'ul' || tagName === 'ol' || tagName === 'li' ? '\n' : '\n\n';
    return children
      .map(toText)
      .filter((text) => text.trim())
      .join(separator);
  }
  const text = children.map(toText).join('');
  if (isBlockNode(node)) return tagName === 'pre' ? text : text.replace(/ {2,}/g, ' ').trim();
  return properties.affix ? properties.affix[0] + text + properties.affix[1] : text;
}
