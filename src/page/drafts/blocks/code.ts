import type { Range } from '../../ranges.js';
import { box, codeBlock, formula, text, title, type Written } from '../nodes.js';
import { attributeListAt, propertiesIn } from '../syntax/attributes.js';
import type { Line } from './line.js';
import type { BlockReader, Start } from './reader.js';

export function writtenIn(reader: BlockReader, lines: Range[], empty: number): Written {
  const value = lines.map(({ start, end }) => reader.draft.source.slice(start, end)).join('\n');
  return { value, start: lines[0]?.start ?? empty, end: lines.at(-1)?.end ?? empty };
}

/** Takes the lines after this one as they are, up to the one that `closes`. */
export function readUntil(
  reader: BlockReader,
  indent: number,
  closes: (line: Line) => boolean,
  onClose: (body: Written, end: number) => void,
): true {
  const lines: Range[] = [];
  const opened = reader.line.textEnd;
  let end = opened;
  reader.close();
  reader.verbatim = {
    read(line) {
      if (!line.isBlank) end = line.textEnd;
      if (closes(line)) return 'last';
      line.dedent(indent);
      lines.push(line.remainder);
      return 'more';
    },
    onClose() {
      const body = writtenIn(reader, lines, opened);
      body.end = Math.min(body.end, end);
      body.start = Math.min(body.start, end);
      onClose(body, end);
    },
  };
  return reader.line.finish();
}

/** Whether the text is a fence of the same mark, and at least as long. */
export const closesFence = (fence: string, text: string): boolean =>
  text.startsWith(fence) && text.replaceAll(fence[0]!, '') === '';

interface Listing {
  start: number;
  indent: number;
  language: string | undefined;
  caption?: Written | undefined;
  /** What follows the fence on its line. */
  info?: string;
  /** A first line that is written among the options, as a CSV table's header is. */
  header?: string | undefined;
}

/** Reads a listing, or a formula if its language is `math`. */
export function readListing(reader: BlockReader, listing: Listing, closes: (line: Line) => boolean): true {
  const { start, indent, language, caption, info, header } = listing;
  // The caption is written inside the fence's first line, and siblings must stay in source order.
  const from = caption?.end ?? start;
  if (caption) reader.add(title({ start, end: from }, [text(caption.value, caption)]));
  const children = reader.nextSiblings();
  return readUntil(reader, indent, closes, (code, end) => {
    const at = { start: from, end };
    if (header) code.value = `${header}\n${code.value.trimStart()}`;
    children.push(language === 'math' ? formula(code.value, at, 'div') : codeBlock(code, language, at, info));
  });
}

/** Liquid takes it away before the fence is read. */
const END_OF_RAW = / ?\{%-? ?endraw ?-?%\}$/;

export const fenceCloser =
  (reader: BlockReader, fence: string, indent: number) =>
  (line: Line): boolean =>
    (!reader.isIndented || line.indent === indent) && closesFence(fence, line.rest.replace(END_OF_RAW, ''));

/** The `title="a.js"` of most generators, VitePress's `[a.js]`, or the plain words that Mintlify takes. */
function captionOf(reader: BlockReader, info: string, offset: number): Written | undefined {
  const properties = propertiesIn(info, offset);
  const named = properties.get('title') ?? properties.get('filename') ?? properties.get('tab');
  if (named) return named.value ? named : undefined;
  const isGrouped = reader.tagDepths.get('CodeGroup')?.length;
  const found = (isGrouped ? /^\S+ +([^\s={][^={]*?)(?= *$| +\{| +\w+=)/d : / \[([^[\]]+)\]/d).exec(info.slice(0, 200));
  const [start = 0, end = 0] = found?.indices![1] ?? [];
  return found ? { value: found[1]!, start: offset + start, end: offset + end } : undefined;
}

export const fencedCode: Start = (reader, line) => {
  const fence = /^(?:`{3,}(?!.*`)|~{3,})/.exec(line.rest)?.[0];
  if (!fence) return false;
  const { at: start, indent } = line;
  line.skip(fence.length);
  const { rest: info } = line;
  const language = /^(?:\{ ?\.?(?=[a-z]))?([\w+#.-]+)(?![\w+#.=-])/i.exec(info)?.[1]?.replace(/-vue$/, '');
  const caption = info.includes(' ') || info.includes('=') ? captionOf(reader, info, line.at) : undefined;
  const id = attributeListAt(info.slice(Math.max(0, info.indexOf('{'))))?.id;
  if (id) reader.add(box('a', { start, end: start }, [], { id }));
  return readListing(reader, { start, indent, language, caption, info }, fenceCloser(reader, fence, indent));
};

export function indentedCode(reader: BlockReader, line: Line): void {
  const lines: Range[] = [];
  let length = 0;
  const read = (): 'more' | 'past' => {
    if (!line.isBlank && line.indent < 4) return 'past';
    line.dedent(4);
    lines.push(line.remainder);
    if (!line.isBlank) length = lines.length;
    return 'more';
  };
  read();
  const children = reader.nextSiblings();
  const onClose = (): void => {
    const code = writtenIn(reader, lines.slice(0, length), 0);
    children.push(codeBlock(code, undefined, code));
  };
  reader.verbatim = { read, onClose };
}

/** A formula on lines of its own, where `=` or `-` underlines no heading. */
export const mathBlock: Start = (reader, line) => {
  const [opener, environment] = /^(?:\$\$(?!.*\$\$)|\\\[$|\\begin(\{[a-z]+\*?\}))/.exec(line.rest) ?? [];
  if (!opener) return false;
  const { scanner } = reader.draft;
  const start = line.at;
  const end = scanner.after(environment ? `\\end${environment}` : opener.replace('[', ']'), start + 2);
  // A paragraph of prose shows that the opener was never closed.
  if (!end || /\n\r?\n(?:#+ |\p{L}+ \p{L}+ )/u.test(scanner.text.slice(start, Math.min(end, start + 2000))))
    return false;
  reader.close();
  const tex = line.skipTo(end).map((range) => scanner.text.slice(range.start, range.end).replace(/^[\s>]+/, ''));
  reader.add(formula((environment ? tex.join(' ') : tex.join(' ').slice(2, -2)).trim(), { start, end }, 'div'));
  return /^\([^()]+\)$/.test(line.rest) ? line.finish() : true;
};
