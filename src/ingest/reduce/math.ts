import { collapseSpace } from '../../common/text.js';
import { attribute, findElement, isBlank, keyword, textOf, type Element } from '../../page/dom.js';

const grouped = (tex = ''): string => (tex.length === 1 ? tex : `{${tex}}`);

const NOTATIONS = new Map<string, (parts: string[]) => string>([
  ['mfrac', ([top, bottom]) => `\\frac{${top ?? ''}}{${bottom ?? ''}}`],
  ['msqrt', (parts) => `\\sqrt{${parts.join(' ')}}`],
  ['mroot', ([base, degree]) => `\\sqrt[${degree ?? ''}]{${base ?? ''}}`],
  ...['msup', 'mover'].map((name) => [name, ([base, up]: string[]) => `${grouped(base)}^${grouped(up)}`] as const),
  ...['msub', 'munder'].map((name) => [name, ([base, down]: string[]) => `${grouped(base)}_${grouped(down)}`] as const),
  ...['msubsup', 'munderover'].map(
    (name) => [name, ([base, down, up]: string[]) => `${grouped(base)}_${grouped(down)}^${grouped(up)}`] as const,
  ),
  ['mfenced', (parts) => `(${parts.join(', ')})`],
  ['mtable', (rows) => `\\begin{matrix} ${rows.join(' \\\\ ')} \\end{matrix}`],
  ['mtr', (cells) => cells.join(' & ')],
  ['semantics', ([presentation]) => presentation ?? ''],
]);

function toTex(element: Element): string {
  const parts = element.children
    .filter((child) => !isBlank(child))
    .map((child) => (child.type === 'text' ? child.value.trim() : toTex(child)));
  return NOTATIONS.get(element.name.replace(/^\w+:/, ''))?.(parts) ?? parts.filter(Boolean).join(' ');
}

/** A `<math>` element as TeX: its author's own where the page has it. */
export function mathText(math: Element): string {
  const annotation = findElement(
    math,
    (element) => element.name.endsWith('annotation') && keyword(element, 'encoding').endsWith('tex'),
  );
  const written = toTex(math);
  // `alttext` is TeX on many sites, but on some only a word such as "formula".
  const alt = attribute(math, 'alttext') ?? '';
  const altIsWhole =
    !/^\p{L}{4,}[\p{L} ]*$/u.test(alt) && (written.match(/\d+/g) ?? []).every((number) => alt.includes(number));
  return collapseSpace((annotation && textOf(annotation)) || (altIsWhole && alt) || written).trim();
}

/** The TeX that MathJax would typeset, from `\(…\)`, `\[…\]` or `$…$`. */
export function delimitedTex(element: Element): string | undefined {
  return /^(?:\\[([]|\$\$?)(.+?)(?:\\[)\]]|\$\$?)$/.exec(textOf(element))?.[1]?.trim();
}
