import type { Root as HastRoot } from 'hast';
import type { Root } from 'mdast';
import rehypeRemark from 'rehype-remark';
import { unified, type Plugin } from 'unified';
import { cached } from '../../common/remember.js';
import type { ReducedElement } from '../reduce/tree.js';
import { convertChildren, handlersFor, type State } from './handlers.js';
import type { Markdown } from './source-map.js';
import { MarkdownWriter } from './writer.js';

declare module 'unified' {
  interface CompileResultMap {
    Markdown: Markdown;
  }
}

const markdownCompiler: Plugin<[{ raw: boolean }], Root, Markdown> = function ({ raw }) {
  this.compiler = (tree) => new MarkdownWriter(raw).write((tree as Root).children);
};

const compilers = {
  careful: unified().use(markdownCompiler, { raw: false }),
  raw: unified().use(markdownCompiler, { raw: true }),
};

/**
 * rehype-remark deep-copies and minifies its input, then walks its output to tidy it. `reduce` has done that work, so
 * it is run once, on an empty root, for the state that converts trees. That dispatches, and writes text, emphasis, line
 * breaks and rules. `handlers` does the rest.
 */
function startConverter(raw: boolean): State {
  let converter: State | undefined;
  const root = (state: State): undefined => void (converter = state);
  unified()
    .use(rehypeRemark, { handlers: handlersFor(raw), nodeHandlers: { root } })
    .runSync({ type: 'root', children: [] } satisfies HastRoot);
  return converter!;
}

const converters = new Map<boolean, State>();

export const toMdast = (tree: ReducedElement, raw = false): Root => ({
  type: 'root',
  children: convertChildren(cached(converters, raw, startConverter), tree),
});

export const toMarkdown = (tree: ReducedElement, raw: boolean): Markdown =>
  compilers[raw ? 'raw' : 'careful'].stringify(toMdast(tree, raw));
