import type { TokenCounter } from '../tokens.js';
import type { Budget } from './settings.js';
import { trimSpan, type Span } from './spans.js';

interface Step extends Span {
  /** How many tokens come before it. */
  position: number;
  tokens: number;
}

// No token runs across these boundaries, so the counts of the parts add up to the count of the whole.
const WORD = /[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]|\s+(?!\S)|\s/gu;
/** A longer word is cut up, so that windows are nearly full in any script. */
const LONGEST_STEP_TOKENS = 16;

/** A window of tokens that slides over the text: the budget of a hosted service, whose exact cuts aren't published. */
export function cutTokenWindows(text: string, { size, overlap }: Budget, countTokens: TokenCounter): Span[] {
  const steps = findSteps(text, Math.min(size, LONGEST_STEP_TOKENS), countTokens);
  const tokensIn = (first: number, last: number) =>
    steps[last]!.position + steps[last]!.tokens - steps[first]!.position;
  const windowOf = (first: number, last: number) =>
    trimSpan(text, { start: steps[first]!.start, end: steps[last]!.end });
  const isOver = ({ start, end }: Span) => countTokens(text.slice(start, end)) > size;

  const chunks: Span[] = [];
  for (let first = 0, next = 0; next < steps.length;) {
    let last = next;
    while (last + 1 < steps.length && tokensIn(first, last + 1) <= size) last++;
    // Trimming can add a token: a word often costs more without the space before it.
    while (first < last && isOver(windowOf(first, last))) {
      if (last > next) last--;
      else first++;
    }
    const chunk = windowOf(first, last);
    if (chunk.start < chunk.end && chunk.end > (chunks.at(-1)?.end ?? 0)) chunks.push(chunk);
    next = last + 1;
    while (first < next && tokensIn(first, last) > overlap) first++;
  }
  return chunks;
}

function findSteps(text: string, maxTokens: number, countTokens: TokenCounter): Step[] {
  const steps: Step[] = [];
  let position = 0;
  const add = (start: number, end: number) => {
    const word = text.slice(start, end);
    const tokens = countTokens(word);
    let middle = (start + end) >>> 1;
    if (text.codePointAt(middle - 1)! > 0xffff) middle++;
    if (start < middle && middle < end && Math.max(tokens, countTokens(word.trim())) > maxTokens) {
      add(start, middle);
      add(middle, end);
    } else {
      steps.push({ start, end, position, tokens });
      position += tokens;
    }
  };
  for (const { index, 0: word } of text.matchAll(WORD)) add(index, index + word.length);
  return steps;
}
