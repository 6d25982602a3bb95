import { SPACES, strip } from './python-text.js';
import type { Piece } from './splitter.js';

// A line that starts with three backticks, or a heading's marks and the space after them.
const SPACE_IN_LINE = `(?:(?!\\n)[${SPACES}])`;
const FENCE_OR_HEADING = new RegExp(`${SPACE_IN_LINE}*\`\`\`|(#+)${SPACE_IN_LINE}`, 'y');

interface Heading {
  level: number;
  title: string;
}

/** LlamaIndex's MarkdownNodeParser, in Python. A piece's text is exactly as long as its range. */
export function splitLikeLlamaIndex(markdown: string): Piece[] {
  const pieces: Piece[] = [];
  const open: Heading[] = [];
  let sectionStart = 0;
  let inFence = false;

  const closeSection = (sectionEnd: number) => {
    const { start, end } = strip(markdown, { start: sectionStart, end: sectionEnd });
    if (start === end) return;
    const path = open
      .slice(0, -1)
      .map(({ title }) => title)
      .join('/');
    const text = withPlainSpace(markdown.slice(start, end), open.at(-1));
    pieces.push({ text, start, end, metadata: { header_path: path ? `/${path}/` : '/' } });
  };

  for (let lineStart = 0, lineEnd = 0; lineStart < markdown.length; lineStart = lineEnd + 1) {
    lineEnd = markdown.indexOf('\n', lineStart);
    if (lineEnd < 0) lineEnd = markdown.length;
    FENCE_OR_HEADING.lastIndex = lineStart;
    const match = FENCE_OR_HEADING.exec(markdown);
    if (!match) continue;
    const level = match[1]?.length;
    if (level === undefined) inFence = !inFence;
    else if (!inFence) {
      closeSection(lineStart);
      while (open.length > 0 && open.at(-1)!.level >= level) open.pop();
      open.push({ level, title: markdown.slice(lineStart + level + 1, lineEnd) });
      sectionStart = lineStart;
    }
  }
  closeSection(markdown.length);
  return pieces;
}

/** The library writes the heading line again, with U+0020 after the marks. */
function withPlainSpace(text: string, heading: Heading | undefined): string {
  if (!heading || text.length === heading.level || text[heading.level] === ' ') return text;
  return `${text.slice(0, heading.level)} ${text.slice(heading.level + 1)}`;
}
