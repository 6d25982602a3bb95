import { attribute, findElement, type Element } from '../page/dom.js';

const LANGUAGE_CLASS =
  /(?:^|\s)(?:language-|lang-|mw-highlight-lang-|highlight-(?:source-)?|brush:\s*|sourceCode\s+|src-)([\w+#.-]+)/;
const NO_LANGUAGE = new Set(['default', 'none', 'plaintext', 'nohighlight', 'undefined', 'fallback']);
/** Highlighters name the language on a wrapper up to this far out, past their line-number table. */
const REACH = 8;
/** A wrapper that holds much else is the page's layout, where `lang-fr` is a human language. */
const MAX_WRAPPED_NODES = 9;

function ownLanguage(element: Element): string | undefined {
  // Confluence keeps SyntaxHighlighter's `brush: sh` in an attribute.
  const names = attribute(element, 'data-syntaxhighlighter-params') ?? element.className;
  const byClass = names ? LANGUAGE_CLASS.exec(names)?.[1] : undefined;
  // GitHub and GitLab use `lang`, which two letters would make a human language.
  const byLang = element.name === 'pre' ? /^[a-z][\w+#]{2,}$/.exec(attribute(element, 'lang') ?? '')?.[0] : undefined;
  return attribute(element, 'data-language') ?? attribute(element, 'data-lang') ?? byClass ?? byLang;
}

const isWrapper = ({ name, parent, children }: Element): boolean =>
  parent?.parent !== undefined &&
  children.length <= MAX_WRAPPED_NODES &&
  name !== 'main' &&
  name !== 'article' &&
  name !== 'section';

export function languageOf(block: Element): string | undefined {
  const inner = block.children
    .slice(0, 4)
    .find((child): child is Element => child.type === 'element' && (child.name === 'code' || child.name === 'pre'));
  const code = inner?.name === 'pre' ? findElement(inner, ({ name }) => name === 'code') : inner;
  let language = (code && ownLanguage(code)) ?? ownLanguage(block);
  for (
    let outer = block.parent, reach = 0;
    !language && outer && isWrapper(outer) && reach < REACH;
    outer = outer.parent, reach++
  )
    language = ownLanguage(outer);
  return language && !NO_LANGUAGE.has(language) && /^[\w+#.-]+$/.test(language) ? language : undefined;
}
