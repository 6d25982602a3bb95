import { MarkdownNodeParser } from '@llamaindex/core/node-parser';
import { Document, MetadataMode, type TextNode } from '@llamaindex/core/schema';
import { fenceOrHeading, findHeadingLines } from './heading-lines.js';
import { trimSpan, type Span } from './spans.js';
import type { Piece, Splitter } from './splitter.js';
import { TracedText } from './traced-text.js';

/** Cuts a node's text, given its metadata as the library counts it. The ranges are in that text. */
export type NodeCutter = (text: string, metadata: string) => (Span & { text: string })[];

interface Origin {
  range: Span;
  /** The node's text, before it was trimmed. */
  content: TracedText;
}

const FENCE_OR_HEADING = fenceOrHeading(String.raw`\s`);

/** Runs the MarkdownNodeParser of @llamaindex/core. Its own offsets are wrong for repeated text, so they aren't used. */
export function llamaIndexTsSplitter(cutNode?: NodeCutter): Splitter {
  const parser = new MarkdownNodeParser();
  return (markdown) => {
    const origins = findOrigins(markdown);
    // getNodesFromDocuments would add only those offsets and links between nodes, in quadratic time.
    const nodes = parser.parseNodes([new Document({ text: markdown })]);
    return nodes.flatMap((node, index) => piecesOf(node, origins[index]!, cutNode));
  };
}

function piecesOf(node: TextNode, { range, content }: Origin, cutNode: NodeCutter | undefined): Piece[] {
  const metadata: Piece['metadata'] = node.metadata;
  if (!cutNode || node.text === '') return [{ text: node.text, ...range, metadata }];
  const shift = content.text.length - content.text.trimStart().length;
  return cutNode(node.text, node.getMetadataStr(MetadataMode.EMBED)).map(({ text, start, end }) => {
    const source = content.sourceOf({ start: start + shift, end: end + shift });
    // A section's first chunk takes in the heading's marks, which the library leaves out of the text.
    return { text, start: start === 0 ? range.start : source.start, end: source.end, metadata };
  });
}

/** Where each of the library's nodes comes from: the text before the first heading, then one for each heading. */
function findOrigins(markdown: string): Origin[] {
  const page = trimSpan(markdown, { start: 0, end: markdown.length });
  const headings = findHeadingLines(markdown.slice(page.start, page.end), FENCE_OR_HEADING);
  const startOf = (index: number) => (headings[index] ? page.start + headings[index].start : page.end);

  const origins = headings.map(({ level, end }, index) => {
    const section = { start: startOf(index), end: startOf(index + 1) };
    const titleStart = section.start + level + 1;
    const lineEnd = page.start + end;
    const content = new TracedText(markdown);
    // The title stops at CR, U+2028 or U+2029, and the rest of its line is lost.
    content.copy({ start: titleStart, end: titleStart + /.*/.exec(markdown.slice(titleStart, lineEnd))![0].length });
    content.copy({ start: lineEnd, end: section.end });
    return { range: trimSpan(markdown, section), content };
  });
  if (headings[0]?.start === 0) return origins;

  const range = trimSpan(markdown, { start: page.start, end: startOf(0) });
  const content = new TracedText(markdown);
  content.copy(range);
  return [{ range, content }, ...origins];
}
