import type { Range } from '../../../page/ranges.js';
import { escapeLineStart } from '../../markdown/escape.js';
import { marginOf, type Block } from './blocks.js';
import { Introductions } from './introductions.js';
import { TableParts, type Opening } from './table-parts.js';

/** Takes off the indentation of the lists that a text starts inside, which Markdown would read as code. */
function dedent(text: string): string {
  const [, quote = '', indent = ''] = /^((?:> )*)( *)/.exec(text)!;
  let width = indent.length;
  if (width === 0) return text;
  return text.replace(/(?<![^\n])((?:> )*)( *)(?=[^\n])/g, (_, marks: string, spaces: string) => {
    width = marks === quote ? Math.min(width, spaces.length) : 0;
    return marks + spaces.slice(width);
  });
}

/** Writes stretches of a page's Markdown so that each can be read alone. */
export class ExcerptWriter {
  private readonly tables: TableParts;
  private readonly introductions: Introductions;

  /** What is added to a stretch takes no more than `maxAdded` characters, unless cutting the stretch would shorten it. */
  constructor(
    private readonly text: string,
    blocks: Block[],
    private readonly maxAdded: number,
  ) {
    this.tables = new TableParts(text, blocks, maxAdded);
    this.introductions = new Introductions(text, blocks);
  }

  /** `first` and `last` are the blocks that the stretch starts and ends in. */
  write(range: Range, first: Block, last: Block): { text: string; repeated: Range[] } {
    let body = this.text.slice(range.start, range.end);
    // With nothing under it, a heading is only a line of text.
    if (last.kind === 'heading' && last.start >= range.start) {
      const at = last.start - range.start;
      body = body.slice(0, at) + escapeLineStart(body.slice(at).replace(/^ ?#+ /, ''));
    }
    const [opening, closing] = [this.opening(range, first), this.closing(range.end, last)];
    let spare = this.maxAdded - opening.text.length - closing.length;
    if (spare < 0 && !opening.shrinks) return { text: body, repeated: [] };
    if (range.start > first.start && first.kind !== 'code' && first.kind !== 'row') body = escapeLineStart(body);
    let text = dedent(opening.text + body + closing);
    const { repeated } = opening;
    for (const introduction of this.introductions.around(range.start, first)) {
      const words = this.text.slice(introduction.start, introduction.end).replace(/^[ >]+|\\?\s+$/g, '');
      const paragraph = `${escapeLineStart(words)}\n\n`;
      if ((spare -= paragraph.length) < 0) break;
      text = paragraph + text;
      repeated.unshift(introduction);
    }
    return { text, repeated };
  }

  private closingFence({ end }: Block): string {
    return this.text.slice(this.text.lastIndexOf('\n', end - 1) + 1, end);
  }

  private opening(range: Range, block: Block): Opening {
    if (block.kind === 'row') return this.tables.opening(range, block);
    const isInside = range.start > block.start;
    const margin = isInside && this.text[range.start - 1] !== '\n' ? marginOf(this.text, block) : '';
    const fence =
      block.kind === 'code' && isInside ? `${this.closingFence(block)}${block.origin.properties.language ?? ''}\n` : '';
    return { text: fence + margin, repeated: [] };
  }

  private closing(end: number, block: Block): string {
    if (end >= block.end) return '';
    if (block.kind === 'code') return `\n${this.closingFence(block)}`;
    return block.kind === 'row' && !this.text.endsWith(' |', end) ? ' |' : '';
  }
}
