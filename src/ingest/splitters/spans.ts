/** A part of a text, in UTF-16 units. */
export interface Span {
  start: number;
  end: number;
}

export function trimSpan(text: string, { start, end }: Span, space = /\s/): Span {
  while (start < end && space.test(text[start]!)) start++;
  while (end > start && space.test(text[end - 1]!)) end--;
  return { start, end };
}

export function endOfLine(text: string, lineStart: number): number {
  const end = text.indexOf('\n', lineStart);
  return end < 0 ? text.length : end;
}

/** A way to cut a text. It gives the offsets of its cuts in order, all inside the text. */
export type Cutter = (text: string) => number[];

export const cutBefore =
  (separator: string): Cutter =>
  (text) => {
    const cuts: number[] = [];
    for (let at = text.indexOf(separator); at >= 0; at = text.indexOf(separator, at + separator.length)) {
      if (at > 0) cuts.push(at);
    }
    return cuts;
  };

export const cutCodePoints: Cutter = (text) => {
  const cuts: number[] = [];
  for (let at = 1; at < text.length; at++) if (text.codePointAt(at - 1)! <= 0xffff) cuts.push(at);
  return cuts;
};

/** The parts of a span, given cuts that count from its start. */
export function* partsOf({ start, end }: Span, cuts: number[]): Generator<Span> {
  let from = start;
  for (const cut of cuts) {
    yield { start: from, end: start + cut };
    from = start + cut;
  }
  yield { start: from, end };
}
