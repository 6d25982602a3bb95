import type { Literal, Parent, RootContent } from 'mdast';
import type { Affix, ReducedElement } from '../reduce/tree.js';

export interface InlineMath extends Literal {
  type: 'inlineMath';
}

/** Raw only: blocks between the delimiters of a link or of emphasis, which is not valid Markdown. */
export interface MarkedBlocks extends Parent {
  type: 'markedBlocks';
  affix: Affix;
  children: RootContent[];
}

/** Raw only: a definition, indented behind a colon. */
export interface IndentedDefinition extends Parent {
  type: 'indentedDefinition';
  children: RootContent[];
}

declare module 'mdast' {
  interface Data {
    origin?: ReducedElement;
  }
  interface EmphasisData {
    /** `_` where a `*` would run into the `**` beside it. */
    delimiter?: '_';
  }
  interface PhrasingContentMap {
    inlineMath: InlineMath;
  }
  interface RootContentMap {
    inlineMath: InlineMath;
    markedBlocks: MarkedBlocks;
    indentedDefinition: IndentedDefinition;
  }
}
