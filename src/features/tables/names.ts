import { attribute, childElements, idFinder, type Element } from '../../page/dom.js';
import type { Page } from '../../page/page.js';
import type { Reader } from './reader.js';
import type { SourceTable } from './source-table.js';

/** A longer `summary` describes the table instead of naming it. */
const MAX_SUMMARY = 120;

/** Gives each name once: a second `Price` is `Price (2)`, and a missing third name is `Column 3`. */
export function uniqueNames(names: string[], noun: string): string[] {
  const written = new Set(names);
  const lastNumbers = new Map<string, number>();
  const taken = new Set<string>();
  return names.map((name, index) => {
    const base = name || `${noun} ${index + 1}`;
    let unique = base;
    let number = lastNumbers.get(base) ?? 1;
    while (taken.has(unique) || (unique !== name && written.has(unique))) unique = `${base} (${++number})`;
    lastNumbers.set(base, number);
    taken.add(unique);
    return unique;
  });
}

function figureCaptionOf({ parent }: Element): Element | undefined {
  const figure = [parent, parent?.parent].find((ancestor) => ancestor?.name === 'figure');
  return figure && childElements(figure).find(({ name }) => name === 'figcaption');
}

/** Names a page's tables as a screen reader would, and otherwise by the heading above them. */
export function tableNamer(
  { dom }: Page,
  reader: Reader,
): (table: SourceTable, heading: Element | undefined) => string {
  const withId = idFinder(dom);
  const labelById = (id: string): string => reader.label(withId(id));

  return ({ element, title }, heading) => {
    const summary = attribute(element, 'summary') ?? '';
    const name =
      title ||
      attribute(element, 'aria-labelledby')?.match(/\S+/g)?.map(labelById).join(' ').trim() ||
      attribute(element, 'aria-label')?.trim() ||
      reader.label(figureCaptionOf(element)) ||
      (summary.length <= MAX_SUMMARY && summary.trim()) ||
      reader.label(heading);
    return name.replace(/\s+/g, ' ');
  };
}
