import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import type { Document, Element } from './dom.js';
import { RAW_TEXT } from './tags.js';
import { createElement, TreeBuilder, type TagState } from './tree-builder.js';

/** Turns htmlparser2's tokens into calls on the tree builder. */
class TokenReader implements TokenizerCallbacks {
  readonly tree = new TreeBuilder();
  private tag: TagState = this.tree.tag('html');
  private element: Element = createElement(this.tag, 0);
  private attributes: string[] | undefined;
  private attributeName = '';
  private attributeValue = '';
  private nextAmpersand = -1;

  constructor(
    private readonly source: string,
    private readonly isXhtml: boolean,
  ) {}

  /** One search a reference, instead of a look at each character of the page. */
  private holdsAmpersand(start: number, end: number): boolean {
    if (this.nextAmpersand < start) {
      const found = this.source.indexOf('&', start);
      this.nextAmpersand = found < 0 ? this.source.length : found;
    }
    return this.nextAmpersand < end;
  }

  /** Start tags come in runs, and an end tag nearly always ends the open element. Comparing is cheaper than a look-up. */
  private tagAt(start: number, end: number, likely: TagState): TagState {
    const { source } = this;
    const { name } = likely;
    let isSame = end - start === name.length;
    for (let index = 0; isSame && index < name.length; index++)
      isSame = source.charCodeAt(start + index) === name.charCodeAt(index);
    return isSame ? likely : this.tree.tag(source.slice(start, end));
  }

  ontext(start: number, end: number): void {
    const text = this.source.slice(start, end);
    const encoded = this.holdsAmpersand(start, end) && !(this.tree.currentTag.flags & RAW_TEXT);
    this.tree.text(encoded ? decodeHTML(text) : text, start, end);
  }

  onopentagname(start: number, end: number): void {
    this.tag = this.tagAt(start, end, this.tag);
    this.element = createElement(this.tag, start - 1);
    this.attributes = undefined;
  }

  onattribname(start: number, end: number): void {
    const { source } = this;
    if (end - start === 5 && source.startsWith('class', start)) this.attributeName = 'class';
    else if (end - start === 4 && source.startsWith('href', start)) this.attributeName = 'href';
    else this.attributeName = source.slice(start, end).toLowerCase();
    this.attributeValue = '';
  }

  onattribdata(start: number, end: number): void {
    const value = this.source.slice(start, end);
    this.attributeValue = this.holdsAmpersand(start, end) ? decodeHTMLAttribute(value) : value;
  }

  onattribend(): void {
    const { element, attributeName: name, attributeValue: value } = this;
    if (name === 'class') element.className ||= value;
    else if (name === 'id') element.id ||= value;
    else if (this.attributes) this.attributes.push(name, value);
    else element.attributes = this.attributes = [name, value];
  }

  onopentagend(end: number): void {
    this.element.startTagEnd = end + 1;
    this.tree.startTag(this.element, this.tag, false);
  }

  onselfclosingtag(end: number): void {
    const { name } = this.tag;
    this.element.startTagEnd = end + 1;
    this.tree.startTag(
      this.element,
      this.tag,
      this.isXhtml || this.tree.inForeignContent || name === 'svg' || name === 'math',
    );
  }

  onclosetag(start: number, end: number): void {
    const { source } = this;
    const tagEnd = source.charCodeAt(end) === 0x3e ? end + 1 : source.indexOf('>', end) + 1 || source.length;
    this.tree.endTag(this.tagAt(start, end, this.tree.currentTag), start - 2, tagEnd);
  }

  oncomment(start: number, end: number, closerLength: number): void {
    this.tree.comment(this.source.slice(start, end - closerLength), this.source.lastIndexOf('<', start - 1), end + 1);
  }

  oncdata(start: number, end: number, closerLength: number): void {
    this.tree.text(this.source.slice(start, end - closerLength), start, end);
  }

  ondeclaration(): void {
    this.tree.isFragment = false;
  }

  /** Whether the next start tag can't open raw text. To a browser, a frame that `noscript` holds ends with it. */
  isInForeignContext(): boolean {
    const { element, source, tree } = this;
    return (
      tree.inForeignContent ||
      (element.name === 'noscript' &&
        tree.currentTag === this.tag &&
        /^\s*<iframe/i.test(source.slice(element.startTagEnd, element.startTagEnd + 100)))
    );
  }

  // References are decoded above, and HTML has no processing instructions.
  onattribentity(): void {}
  ontextentity(): void {}
  onprocessinginstruction(): void {}
  onend(): void {}
}

export function parseHtml(source: string, isXhtml = false): Document {
  const reader = new TokenReader(source, isXhtml);
  const tokenizer = new Tokenizer({ decodeEntities: false, recognizeSelfClosing: isXhtml }, reader);
  // In HTML, `<![CDATA[` opens a comment that ends at the first `>`, but the tokenizer would read on to `]]>`.
  tokenizer.write(isXhtml || !source.includes('[CDATA[') ? source : source.replaceAll('<![CDATA[', '<!-CDATA['));
  tokenizer.end();
  return reader.tree.finish(source.length);
}
