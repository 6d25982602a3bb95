import type { TokenCounter } from '../tokens.js';
import { Packer } from './packer.js';
import { cutSentences } from './punkt.js';
import { collectStripped } from './python-text.js';
import type { Budget } from './settings.js';
import { cutBefore, cutCodePoints, partsOf, type Cutter, type Span } from './spans.js';
import type { Piece } from './splitter.js';

const cutPhrases: Cutter = (text) => Array.from(text.matchAll(/[,.;。？！](?!$)/g), ({ index }) => index + 1);

const CUTTERS = [cutBefore('\n\n\n'), cutSentences, cutPhrases, cutBefore(' '), cutCodePoints];

/** LlamaIndex's SentenceSplitter, in Python. */
export function cutBySentence(text: string, budget: Budget, countTokens: TokenCounter): Span[] {
  if (text === '') return [{ start: 0, end: 0 }];
  const chunks: Span[] = [];
  const packer = new Packer(budget, collectStripped(text, chunks));

  const add = (span: Span) => {
    const part = text.slice(span.start, span.end);
    const tokens = countTokens(part);
    const cuts = tokens > budget.size ? firstCuts(part) : undefined;
    // One character can be over a tiny size. The library fails there; here it is a chunk.
    if (cuts) for (const smaller of partsOf(span, cuts)) add(smaller);
    else packer.add(span, tokens);
  };
  add({ start: 0, end: text.length });
  packer.flush();
  return chunks;
}

function firstCuts(text: string): number[] | undefined {
  for (const cutter of CUTTERS) {
    const cuts = cutter(text);
    if (cuts.length > 0) return cuts;
  }
  return undefined;
}

/**
 * LlamaIndex takes a node's metadata off the size. Where that leaves no room it stops with an error; here the
 * metadata isn't counted then, so that one long heading doesn't end a whole run.
 */
export function budgetBesideMetadata({ size, overlap }: Budget, metadataTokens: number): Budget {
  return { size: metadataTokens < size ? size - metadataTokens : size, overlap };
}

/** SentenceSplitter after MarkdownNodeParser, whose sections are as long as their ranges. */
export function cutSections(sections: Piece[], budget: Budget, countTokens: TokenCounter): Piece[] {
  return sections.flatMap(({ text, start: offset, metadata }) => {
    const room = budgetBesideMetadata(budget, countTokens(`header_path: ${metadata.header_path}`));
    return cutBySentence(text, room, countTokens).map(({ start, end }) => ({
      text: text.slice(start, end),
      start: offset + start,
      end: offset + end,
      metadata,
    }));
  });
}
