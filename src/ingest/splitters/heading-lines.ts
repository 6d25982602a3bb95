import { endOfLine, type Span } from './spans.js';

interface HeadingLine extends Span {
  level: number;
}

/** Matches a line that starts with three backticks, or with a heading's marks and one of the given spaces. */
export function fenceOrHeading(spaces: string): RegExp {
  const space = `(?:(?!\\n)[${spaces}])`;
  return new RegExp(`${space}*\`\`\`|(#+)${space}`, 'y');
}

/** The lines at which LlamaIndex cuts. Any fence line flips one flag, whatever its length, and `~~~` is text. */
export function findHeadingLines(markdown: string, pattern: RegExp): HeadingLine[] {
  const headings: HeadingLine[] = [];
  let inFence = false;
  for (let start = 0, end = 0; start < markdown.length; start = end + 1) {
    end = endOfLine(markdown, start);
    pattern.lastIndex = start;
    const match = pattern.exec(markdown);
    if (!match) continue;
    const level = match[1]?.length;
    if (level === undefined) inFence = !inFence;
    else if (!inFence) headings.push({ level, start, end });
  }
  return headings;
}
