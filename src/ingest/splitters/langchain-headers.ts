import { cutRecursively } from './langchain-recursive.js';
import { NEWER_CHARACTERS, strip } from './python-text.js';
import type { Budget } from './settings.js';
import { endOfLine, type Span } from './spans.js';
import type { Piece } from './splitter.js';
import { TracedText } from './traced-text.js';

type Metadata = Piece['metadata'];

interface Section {
  content: TracedText;
  metadata: Metadata;
}

const UNPRINTABLE = new RegExp(`(?![ -~])[\\p{C}\\p{Z}${NEWER_CHARACTERS}]`, 'gu');
const HEADING = /^#{1,3}(?= |$)/;
const KEYS = ['h1', 'h2', 'h3'];

/**
 * LangChain's MarkdownHeaderTextSplitter, set to cut at `#`, `##` and `###` and to keep the heading lines.
 * With a budget, RecursiveCharacterTextSplitter follows it.
 */
export function splitLikeLangChain(markdown: string, budget: Budget | undefined): Piece[] {
  return findSections(markdown).flatMap(({ content, metadata }) => {
    const { text } = content;
    const spans = budget ? cutRecursively(text, budget) : [{ start: 0, end: text.length }];
    return spans.map((span) => ({ text: text.slice(span.start, span.end), ...content.sourceOf(span), metadata }));
  });
}

function findSections(markdown: string): Section[] {
  const sections: Section[] = [];
  let metadata: Metadata = {};
  let fence: string | undefined;
  let inBlock = false;
  let lastLine = '';

  const startBlock = () => {
    const section = sections.at(-1);
    if (section && continues(section.metadata, metadata, lastLine)) {
      section.content.insert('  \n');
      section.metadata = metadata;
    } else sections.push({ content: new TracedText(markdown), metadata });
  };

  for (let start = 0, end = 0; start <= markdown.length; start = end + 1) {
    end = endOfLine(markdown, start);
    const kept = printableParts(markdown, strip(markdown, { start, end }));
    const line = kept.map((part) => markdown.slice(part.start, part.end)).join('');

    if (fence === undefined) fence = fenceOpenedBy(line);
    else if (line.startsWith(fence)) fence = undefined;

    const level = fence === undefined ? HEADING.exec(line)?.[0].length : undefined;
    if (level) metadata = withHeading(metadata, level, line.slice(level).trim());
    if (line === '' && fence === undefined) {
      inBlock = false;
      continue;
    }

    if (inBlock && !level) sections.at(-1)!.content.insert('\n');
    else startBlock();
    for (const part of kept) sections.at(-1)!.content.copy(part);
    inBlock = true;
    lastLine = line;
  }
  return sections;
}

/** The library deletes what Python can't print: tabs, no-break spaces and joiners too, even in code. */
function printableParts(markdown: string, line: Span): Span[] {
  const parts: Span[] = [];
  let start = line.start;
  for (const match of markdown.slice(line.start, line.end).matchAll(UNPRINTABLE)) {
    const end = line.start + match.index;
    if (start < end) parts.push({ start, end });
    start = end + match[0].length;
  }
  if (start < line.end) parts.push({ start, end: line.end });
  return parts;
}

function fenceOpenedBy(line: string): string | undefined {
  if (line.startsWith('```') && !line.includes('```', 3)) return '```';
  return line.startsWith('~~~') ? '~~~' : undefined;
}

const withHeading = (open: Metadata, level: number, title: string): Metadata => ({
  ...Object.fromEntries(Object.entries(open).filter(([key]) => KEYS.indexOf(key) < level - 1)),
  [`h${level}`]: title,
});

/** Same-named neighbours merge, and so does a heading with the deeper one right after it. */
const continues = (section: Metadata, block: Metadata, lastLine: string): boolean =>
  section === block ||
  KEYS.every((key) => section[key] === block[key]) ||
  (Object.keys(section).length < Object.keys(block).length && lastLine.startsWith('#'));
