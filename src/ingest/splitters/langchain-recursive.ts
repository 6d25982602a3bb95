import { Packer } from './packer.js';
import { lengthOf, collectStripped } from './python-text.js';
import type { Budget } from './settings.js';
import { cutBefore, cutCodePoints, partsOf, type Span } from './spans.js';

const CUTTERS = [cutBefore('\n\n'), cutBefore('\n'), cutBefore(' '), cutCodePoints];

/** LangChain's RecursiveCharacterTextSplitter, in Python. */
export function cutRecursively(text: string, budget: Budget): Span[] {
  const chunks: Span[] = [];
  const packer = new Packer(budget, collectStripped(text, chunks));

  const cut = (span: Span, depth: number) => {
    for (const part of partsOf(span, CUTTERS[depth]!(text.slice(span.start, span.end)))) {
      const length = lengthOf(text.slice(part.start, part.end));
      if (length < budget.size) {
        packer.add(part, length);
        continue;
      }
      packer.flush();
      if (depth + 1 < CUTTERS.length) cut(part, depth + 1);
      else chunks.push(part);
    }
    packer.flush();
  };
  cut({ start: 0, end: text.length }, 0);
  return chunks;
}
