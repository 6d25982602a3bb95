import { escapeAttribute, escapeText } from 'entities/escape';
import { attribute } from '../../page/dom.js';
import { TAGS, VOID } from '../../page/tags.js';
import type { ReducedElement, ReducedNode } from './tree.js';

/** Elements whose source is another element than the one that they are written as. */
const hasOwnTag = ({ tagName, properties, source }: ReducedElement): boolean =>
  !properties.implied && tagName !== 'br' && (tagName !== 'tr' || source.name === 'tr');

class HtmlWriter {
  private readonly writtenCells = new Set<ReducedNode>();
  /** How many slots each merged cell covers, since one that is drawn with a `div` has no `colspan`. */
  private readonly columns = new Map<ReducedNode, number>();

  constructor(private readonly keptAttributes: string[]) {}

  children({ children, tagName }: ReducedElement): string {
    if (tagName === 'tr')
      for (const [x, cell] of children.entries())
        if (cell === children[x - 1]) this.columns.set(cell, (this.columns.get(cell) ?? 1) + 1);
    const inner = children.map((child) => this.node(child, children.length === 1 && tagName !== 'root'));
    return inner.join(tagName === 'root' ? '\n' : '');
  }

  private attributes(node: ReducedElement): string {
    const { properties, source, tagName } = node;
    const values = new Map<string, string | number | undefined>();
    if (hasOwnTag(node))
      for (const name of this.keptAttributes) values.set(name, attribute(source, name)?.trim() || undefined);
    for (const name of ['href', 'src', 'alt', 'start'] as const)
      if (properties[name] !== undefined) values.set(tagName === 'li' ? 'value' : name, properties[name]);
    if (hasOwnTag(node) && (tagName === 'td' || tagName === 'th')) {
      for (const name of ['colspan', 'rowspan'])
        values.set(name, attribute(source, name) === '1' ? undefined : attribute(source, name));
      values.set('colspan', values.get('colspan') ?? this.columns.get(node));
    }
    let html = '';
    for (const [name, value] of values) if (value !== undefined) html += ` ${name}="${escapeAttribute(String(value))}"`;
    return html;
  }

  private node(node: ReducedNode, isOnlyChild: boolean): string {
    if (node.type === 'text') return escapeText(node.value);
    const { properties } = node;
    let { tagName } = node;
    if (tagName === 'td' || tagName === 'th') {
      if (properties.implied || this.writtenCells.has(node)) return '';
      this.writtenCells.add(node);
    }
    if (tagName === 'marked-blocks' || (tagName === 'p' && properties.implied && isOnlyChild))
      return this.children(node);

    let inner = this.children(node);
    if (tagName === 'math') inner = `<mtext>${inner}</mtext>`;
    if (tagName === 'player') {
      tagName = node.source.name;
      // A frame's content is raw text, in which references are not decoded.
      inner = tagName === 'iframe' ? properties.title!.replaceAll('<', ' ') : escapeText(properties.title!);
    }
    const startTag = `<${tagName}${this.attributes(node)}>`;
    return (TAGS.get(tagName)?.flags ?? 0) & VOID ? startTag : `${startTag}${inner}</${tagName}>`;
  }
}

/** The reduced tree as HTML, with only the attributes that carry meaning and those that were asked for. */
export const toHtml = (tree: ReducedElement, keptAttributes: string[]): string =>
  new HtmlWriter(keptAttributes.map((name) => name.toLowerCase())).children(tree);
