// The lines of a sample that a draft marks as taken out or put in. Without the marks, both versions read as one.

export type LineChange = 'removed' | 'added';

/** Expressive Code's `del={1, 4-6}` on the fence. A label may come first. */
const LISTED = /(?<![\w-])(del|ins)=\{(?:(?:"[^"]*"|'[^']*'):)?([\d, -]+)\}/g;
/** Shiki's comment on the line, with a count if it covers the next lines too. */
const COMMENTED = /\[!code (--|\+\+)(?::(\d+))?\]/;

/** By the line's index. It is empty unless a line is taken out. */
export function changedLinesOf(lines: string[], fenceInfo: string): (LineChange | undefined)[] {
  const changes = lines.map((): LineChange | undefined => undefined);
  for (const [, name, list] of fenceInfo.matchAll(LISTED))
    for (const [, first, last = first] of list!.matchAll(/([1-9]\d*)(?: ?- ?(\d+))?/g))
      changes.fill(name === 'del' ? 'removed' : 'added', Number(first) - 1, Number(last));
  let open = { change: undefined as LineChange | undefined, end: 0 };
  for (const [index, line] of lines.entries()) {
    const [, sign, count = 1] = COMMENTED.exec(line) ?? [];
    if (sign) open = { change: sign === '--' ? 'removed' : 'added', end: index + Number(count) };
    if (index < open.end) changes[index] = open.change;
  }
  return changes.includes('removed') ? changes : [];
}
