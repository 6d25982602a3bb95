import { textOf, type Element } from '../../page/dom.js';
import { lacksEndTag, type Page } from '../../page/page.js';
import { parseHtml } from '../../page/parse.js';

/** Until their end tag, everything is their own text, and is never shown as part of the page. */
const READ_AS_TEXT = ['iframe', 'script', 'style', 'textarea', 'title'];
const MIN_LENGTH = 200;

export interface Swallowed {
  element: Element;
  /** How much of the source's text it took. */
  length: number;
}

/** A tag such as `<iframe />` that stays open, so that the markup after it is lost to browsers and pipelines alike. */
export function findSwallowed(page: Page): Swallowed | undefined {
  const { dom, source } = page;
  for (const element of READ_AS_TEXT.flatMap((name) => dom.elements(name))) {
    const { startTagEnd, end } = element;
    if (end - startTagEnd < MIN_LENGTH) continue;
    const isSelfClosed = /["'\s]\/>/.test(source.slice(startTagEnd - 3, startTagEnd));
    if (!isSelfClosed && !lacksEndTag(page, element)) continue;
    const markup = source.slice(startTagEnd, end);
    const { length } = textOf(parseHtml(markup).body);
    if (length >= MIN_LENGTH && /<(?:p|h\d|li|td)\b/i.test(markup)) return { element, length };
  }
  return undefined;
}
