import type { Root as HastRoot } from 'hast';
import type { Root } from 'mdast';
import rehypeRemark from 'rehype-remark';
import { unified, type Plugin } from 'unified';
import type { ReducedElement } from '../reduce/tree.js';
import { convertChildren, handlers, type State } from './handlers.js';
import type { Markdown } from './source-map.js';
import { MarkdownWriter } from './writer.js';

declare module 'unified' {
  interface CompileResultMap {
    Markdown: Markdown;
  }
}

/**
 * rehype-remark deep-copies and minifies its input, then walks its output to tidy it. `reduce` has done that work, so
 * it is handed an empty root, and the real tree is converted inside the root's handler.
 */
let handedOver: { tree: ReducedElement; mdast?: Root } | undefined;

function root(state: State): undefined {
  handedOver!.mdast = { type: 'root', children: convertChildren(state, handedOver!.tree) };
}

const markdownCompiler: Plugin<[{ raw: boolean }], Root, Markdown> = function ({ raw }) {
  this.compiler = (tree) => new MarkdownWriter(raw).write((tree as Root).children);
};

const converter = unified().use(rehypeRemark, { handlers, nodeHandlers: { root } }).freeze();
const compilers = {
  careful: unified().use(markdownCompiler, { raw: false }),
  raw: unified().use(markdownCompiler, { raw: true }),
};

export function toMdast(tree: ReducedElement): Root {
  const conversion: typeof handedOver = (handedOver = { tree });
  try {
    converter.runSync({ type: 'root', children: [] } satisfies HastRoot);
  } finally {
    handedOver = undefined;
  }
  return conversion.mdast!;
}

export const toMarkdown = (tree: ReducedElement, raw: boolean): Markdown =>
  compilers[raw ? 'raw' : 'careful'].stringify(toMdast(tree));
