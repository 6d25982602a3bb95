// Word writes a list as paragraphs, each with its bullet or number as text.
import { findElement, textOf, type Element } from '../page/dom.js';
import { styleOf } from './styles.js';

export interface WordItem {
  element: Element;
  level: number;
  marker: Element | undefined;
  /** Its number, if Markdown can write it. */
  number: number | undefined;
  /** Any other marker that the text may refer to, such as `(b)`, `II.` or `4.1`. */
  label: string | undefined;
}

const LIST_STYLE = /mso-list\s*:\s*l\d+\s+level(\d)/i;
const MARKER = /^(?:[^\p{L}\p{N}]|[a-zØü]|\(?\w{1,4}(?:\.\d+)*[.)]|\d+(?:\.\d+)+)$/u;

export function wordItemOf(element: Element | undefined): WordItem | undefined {
  if (element?.name !== 'p') return undefined;
  const level = LIST_STYLE.exec(styleOf(element))?.[1];
  if (!level && !element.className.startsWith('MsoList')) return undefined;
  // The marker is the first span, however many wrap it.
  const marker = findElement(element, (inner) => inner.name === 'span' && MARKER.test(textOf(inner)));
  const sign = marker && textOf(element).startsWith(textOf(marker)) ? textOf(marker) : '';
  if (!level && !sign) return undefined;
  const number = /^\d+[.)]$/.test(sign) ? Number.parseInt(sign, 10) : undefined;
  return {
    element,
    level: Number(level ?? 1),
    marker: sign ? marker : undefined,
    number,
    label: number === undefined && /\w./.test(sign) ? sign : undefined,
  };
}
