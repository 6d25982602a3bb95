// Sentence starts as NLTK's Punkt finds them with no training, which is how LlamaIndex runs it: `Dr.` ends a sentence.
import { NEWER_CHARACTERS, SPACES, strip } from './python-text.js';
import type { Cutter } from './spans.js';

const SPACE = `[${SPACES}]`;
const NON_SPACE = `[^${SPACES}]`;
const PUNCTUATION = String.raw`[)";}\]*:@'({\[‘’“”«»?!]`;
const DASHES_OR_DOTS = String.raw`-{2,}|\.{2,}|(?:\.${SPACE}){2,}\.`;
const STOP = `${SPACE}|$|${PUNCTUATION}|${DASHES_OR_DOTS}`;
const LONE_CHARACTER = '[("`{\\[:;&#*@)}\\]\\-,]';
const KNOWN = `(?![${NEWER_CHARACTERS}])`;

const CANDIDATE = new RegExp(`[.?!](?=(${PUNCTUATION}|(${SPACE}+)${NON_SPACE}+))`, 'g');
const TOKEN = new RegExp(`${DASHES_OR_DOTS}|${LONE_CHARACTER}|${NON_SPACE}+?(?=,?(?:${STOP}))`, 'g');
const CLOSERS = new RegExp(`["')\\]}‘’“”«»]+(?:${SPACE}+|(?=--)|$)`, 'y');
const INITIAL = new RegExp(String.raw`^${KNOWN}[\p{L}\p{Nl}\p{No}_]\.$`, 'u');
const NUMBER = new RegExp(String.raw`^-?[.,]?(?=\p{Nd})(?:${KNOWN}[\p{Nd},.\-])+$`, 'u');
// U+0295 was a lower-case letter until Unicode 17.
const CONTINUATION = new RegExp(String.raw`^(?:[;:,.!?]$|${KNOWN}[\p{Lowercase}\u0295])`, 'u');
const UPPER_CASE = new RegExp(String.raw`^${KNOWN}\p{Uppercase}`, 'u');
const WORD_SEPARATOR = /[\t-\r ]/;

interface Candidate {
  wordStart: number;
  mark: number;
  tail: string;
  nextStart: number;
}

export const cutSentences: Cutter = (text) => {
  const { end } = strip(text, { start: 0, end: text.length });
  const cuts: number[] = [];
  for (const { wordStart, mark, tail, nextStart } of findCandidates(text)) {
    if (!holdsBreak(text.slice(wordStart, mark + 1) + tail)) continue;
    // Closing quotes and brackets stay with the sentence that they close.
    CLOSERS.lastIndex = nextStart;
    const start = CLOSERS.test(text) ? CLOSERS.lastIndex : nextStart;
    if (start < end) cuts.push(start);
  }
  return cuts;
};

/** The marks that may end a sentence. Of those in one word, only the last counts, and one that opens the word. */
function findCandidates(text: string): Candidate[] {
  const candidates: Candidate[] = [];
  for (const { index: mark, 1: tail = '', 2: gap = '' } of text.matchAll(CANDIDATE)) {
    const previous = candidates.at(-1);
    const floor = previous?.mark ?? 0;
    let separator = mark - 1;
    while (separator > floor && !WORD_SEPARATOR.test(text[separator]!)) separator--;
    const wordStart = separator > floor ? separator + 1 : (previous?.wordStart ?? 0);
    if (previous && previous.mark > wordStart) candidates.pop();
    candidates.push({ wordStart, mark, tail, nextStart: mark + 1 + gap.length });
  }
  return candidates;
}

function holdsBreak(context: string): boolean {
  const tokens = context.split('\n').flatMap((line) => line.match(TOKEN) ?? []);
  return tokens.some((next, index) => index > 0 && endsSentence(tokens[index - 1]!, next));
}

function endsSentence(token: string, next: string): boolean {
  if (token === '?' || token === '!') return true;
  if (!token.endsWith('.') || token.endsWith('..')) return false;
  if (INITIAL.test(token)) return !CONTINUATION.test(next) && !UPPER_CASE.test(next);
  return !(NUMBER.test(token) && CONTINUATION.test(next));
}
