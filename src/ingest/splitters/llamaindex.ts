import { fenceOrHeading, findHeadingLines } from './heading-lines.js';
import { SPACES, strip } from './python-text.js';
import type { Piece } from './splitter.js';

const FENCE_OR_HEADING = fenceOrHeading(SPACES);

interface Heading {
  level: number;
  title: string;
  /** Its ancestors' titles. Sections share these strings, so a long title is never copied. */
  path: string;
}

/** LlamaIndex's MarkdownNodeParser, in Python. A piece's text is exactly as long as its range. */
export function splitLikeLlamaIndex(markdown: string): Piece[] {
  const pieces: Piece[] = [];
  const open: Heading[] = [];
  let sectionStart = 0;

  const closeSection = (sectionEnd: number) => {
    const { start, end } = strip(markdown, { start: sectionStart, end: sectionEnd });
    if (start === end) return;
    const path = open.at(-1)?.path ?? '/';
    const text = withPlainSpace(markdown.slice(start, end), open.at(-1));
    pieces.push({ text, start, end, metadata: { header_path: path === '//' ? '/' : path } });
  };

  for (const { level, start, end } of findHeadingLines(markdown, FENCE_OR_HEADING)) {
    closeSection(start);
    while (open.length > 0 && open.at(-1)!.level >= level) open.pop();
    const parent = open.at(-1);
    open.push({
      level,
      title: markdown.slice(start + level + 1, end),
      path: parent ? `${parent.path}${parent.title}/` : '/',
    });
    sectionStart = start;
  }
  closeSection(markdown.length);
  return pieces;
}

/** The library writes the heading line again, with U+0020 after the marks. */
function withPlainSpace(text: string, heading: Heading | undefined): string {
  if (!heading || text.length === heading.level || text[heading.level] === ' ') return text;
  return `${text.slice(0, heading.level)} ${text.slice(heading.level + 1)}`;
}
