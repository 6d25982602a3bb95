// Lines that start with HTML, a component, a shortcode, a comment or JavaScript.
import { cached } from '../../../common/remember.js';
import type { Range } from '../../ranges.js';
import { BLOCK, METADATA, TAGS } from '../../tags.js';
import { holdsCode, isInlineComponent, isLogic } from '../components.js';
import { COMMENTS } from '../inline/markup.js';
import { box, codeBlock, text, title, type Written } from '../nodes.js';
import { literalOf, statementEnd } from '../syntax/script.js';
import { isTemplateTag, tagAt, type Tag } from '../syntax/tags.js';
import { closesFence, writtenIn } from './code.js';
import type { Line } from './line.js';
import type { BlockReader, Start } from './reader.js';

/** No Markdown is read in these, whatever blank lines they hold. */
const VERBATIM = /^(?:pre|script|style|textarea|svg|head)$/;
const LISTING = /^(?:highlight|code(?:block|-toggle)?|mermaid|katex|goat)$/;
const LINE_END = /[ \t]*(?:\r?\n|$)/y;
const STATEMENT =
  /^(?:import\s+(?:["']|(?:type )?(?:[\w$]+, ?)?(?:\{|\* as )|[\w$]+ from ["'])|export (?:(?:const|let|var) [\w${[].*=|default [\w({<]+|(?:async )?function\b|class \w+|\{|\* ))/;

/** Docsy's tabs hold code unless they say otherwise, and Kubernetes' do if they name its language. */
const isCodeTab = ({ name, properties, start }: Tag, source: string): boolean =>
  name === 'tab' &&
  (properties.has('codelang') ||
    (properties.has('lang') && !properties.has('text') && source.startsWith('{{<', start)));

const startsBlock = ({ name }: Tag): boolean =>
  ((TAGS.get(name)?.flags ?? 0) & (BLOCK | METADATA)) !== 0 || name === 'iframe';

/** The `markdown` attribute of MkDocs and kramdown, and MyST's notes in HTML. */
const holdsMarkdown = ({ properties }: Tag): boolean =>
  properties.has('markdown') || (properties.get('class')?.value.startsWith('admonition') ?? false);

/** Adds everything up to an offset as one leaf, in which no Markdown is read. */
function addVerbatim(reader: BlockReader, line: Line, end: number): true {
  const lines = line.skipTo(end);
  reader.startParagraph(lines, 'html');
  reader.close();
  line.dedent(line.indent);
  return true;
}

/** CommonMark's HTML block, which runs to the next blank line. As in MkDocs, its end tag ends it too. */
function readHtmlBlock(reader: BlockReader, line: Line, { name: outer }: Tag): true {
  const { indent } = line;
  const lines = [{ start: line.at, end: line.end }];
  const node = reader.add(box('', line.range));
  reader.fill(node, lines, 'html');
  // A comment or a listing that starts inside it runs to its own end.
  let until = 0;
  const lookAhead = (): void => {
    const { draft } = reader;
    for (const { 1: name, index } of line.rest.matchAll(/<!--|<(pre|script|style)\b/g)) {
      const at = line.at + index;
      until = Math.max(until, name ? (draft.endTagOf(name, at)?.end ?? 0) : draft.scanner.after('-->', at));
    }
  };
  lookAhead();
  reader.verbatim = {
    read() {
      const tag = line.rest[0] === '<' ? tagAt(reader.draft.scanner, line.at) : undefined;
      const isFree = line.at >= until;
      const endsContainer = reader.containers.some(({ fence }) => fence && closesFence(fence, line.rest));
      const startsMarkdown = tag && (holdsMarkdown(tag) || tag.syntax === 'component');
      if (isFree && (line.isBlank || endsContainer || startsMarkdown)) return 'past';
      lines.push(line.remainder);
      lookAhead();
      return isFree && line.indent === indent && line.rest === `</${outer}>` ? 'last' : 'more';
    },
    onClose: () => reader.extend(node, lines.at(-1)!.end),
  };
  return line.finish();
}

/** Notes where an element's children are, and leaves the lists among them at its end tag. */
function trackTag(reader: BlockReader, tag: Tag, endTag: Tag | undefined): void {
  const depths = cached(reader.tagDepths, tag.name, () => []);
  if (tag.kind === 'end') {
    const inside = reader.containers.slice(depths.pop() ?? reader.matched, reader.matched);
    if (inside.every(({ list, node }) => list && node.children.length > 0))
      reader.close(reader.matched - inside.length);
  } else if (endTag && endTag.start > reader.line.end) {
    depths.push(reader.matched);
    reader.indentedUntil = Math.max(reader.indentedUntil, endTag.start);
  }
}

/** Tags that follow each other, and whether they reach the end of a line. */
interface TagRun {
  tags: [Tag, ...Tag[]];
  endsLine: boolean;
}

function tagsFrom({ draft: { scanner } }: BlockReader, first: Tag): TagRun {
  const tags: TagRun['tags'] = [first];
  for (;;) {
    const { end } = tags.at(-1)!;
    const next = tagAt(scanner, end + scanner.match(/[ \t]*/y, end)![0].length);
    if (!next) return { tags, endsLine: scanner.match(LINE_END, end) !== null };
    tags.push(next);
  }
}

function readShortcodeListing(reader: BlockReader, line: Line, tag: Tag, endTag: Tag): true {
  const { source } = reader.draft;
  const { indent } = line;
  const written = /^\S+\s*[\w-]+\s+"?([\w+#-]+)(?=["\s])/.exec(line.rest)?.[1];
  const firstOf = (...names: string[]): Written | undefined =>
    names.map((name) => tag.properties.get(name)).find(Boolean);
  const language = firstOf('lang', 'language', 'codelang')?.value ?? written;
  const file = firstOf('file', 'header', 'name');
  if (file) reader.add(title({ start: tag.start, end: file.end }, [text(file.value, file)]));
  const children = reader.nextSiblings();
  line.skipTo(tag.end);
  const lines = line.skipTo(endTag.start).map(({ start, end }, index) => {
    const spaces = source.slice(start, end).search(/\S|$/);
    return { start: start + (index > 0 ? Math.min(spaces, indent) : 0), end };
  });
  line.skipTo(endTag.end);
  const at = { start: file?.end ?? tag.start, end: endTag.end };
  children.push(codeBlock(writtenIn(reader, lines, tag.end), language, at));
  return true;
}

const endTagFor = ({ draft }: BlockReader, { kind, name, end }: Tag): Tag | undefined =>
  kind === 'start' ? draft.endTagOf(name, end) : undefined;

/** Reads an element or a shortcode that holds no Markdown, up to its end tag. */
function readVerbatim(reader: BlockReader, line: Line, tag: Tag): boolean {
  const endTag = endTagFor(reader, tag);
  if (!endTag || (tag.name === 'svg' && endTag.start < line.end)) return false;
  if (tag.syntax === 'html' ? VERBATIM.test(tag.name) : holdsCode(tag) || /^(?:comment|Head)$/.test(tag.name))
    return addVerbatim(reader, line, endTag.end);
  if (!isTemplateTag(tag) || !(LISTING.test(tag.name) || isCodeTab(tag, reader.draft.source))) return false;
  // A shortcode may stand alone, and the end tag be that of a later one.
  const next = reader.draft.scanner.after(`${line.rest.slice(0, 20).split(tag.name, 1)[0]}${tag.name} `, tag.end);
  return (!next || next > endTag.start) && readShortcodeListing(reader, line, tag, endTag);
}

/** Whether the tags that start a line stand for a block, rather than for words of a paragraph. */
function isBlock(reader: BlockReader, { tags: [tag], endsLine }: TagRun): boolean {
  if (tag.syntax === 'html' && tag.name !== 'template') {
    const wrapsLines = tag.kind === 'end' || (endTagFor(reader, tag)?.start ?? 0) > reader.line.end;
    return startsBlock(tag) || (endsLine && wrapsLines && !reader.paragraph);
  }
  if (isLogic(tag)) return false;
  if (isInlineComponent(tag)) return endsLine && !reader.paragraph;
  return endsLine || tag.kind === 'end' || (endTagFor(reader, tag)?.end ?? 0) >= reader.line.textEnd;
}

const isJsx = ({ syntax, properties }: Tag): boolean =>
  properties.has('classname') ||
  [...properties].some(([name, { isCode }]) => isCode && (name === 'style' || syntax === 'component'));

export const tagLine: Start = (reader, line) => {
  const { draft } = reader;
  const tag = tagAt(draft.scanner, line.at);
  if (!tag || (isTemplateTag(tag) && draft.isLiteral(tag.start))) return false;
  if (readVerbatim(reader, line, tag)) return true;
  // The lines around a loop or a condition are one list, table or paragraph.
  if (isLogic(tag) && (!reader.paragraph || draft.scanner.match(LINE_END, tag.end))) {
    line.skipTo(tag.end);
    line.dedent(line.indent);
    return true;
  }

  const run = tagsFrom(reader, tag);
  const { tags, endsLine } = run;
  draft.isMdx ||= tags.some(isJsx);
  if (!isBlock(reader, run)) return continueWith(reader, line, tags.at(-1)!.end);
  if (
    tag.syntax === 'html' &&
    startsBlock(tag) &&
    !draft.isMdx &&
    tag.start > reader.indentedUntil &&
    !tags.some(holdsMarkdown)
  )
    return readHtmlBlock(reader, line, tag);

  for (const each of tags) trackTag(reader, each, endTagFor(reader, each));
  reader.startParagraph(linesThrough(line, tags.at(-1)!.end), 'tags');
  if (endsLine) reader.close();
  return true;
};

/** Takes the lines up to an offset, and the rest of the last one. */
function linesThrough(line: Line, offset: number): Range[] {
  const lines = line.skipTo(offset);
  lines.at(-1)!.end = line.end;
  line.finish();
  return lines;
}

/** What starts a line of a paragraph may run over several, blank ones too. */
function continueWith(reader: BlockReader, line: Line, end: number): boolean {
  if (end <= line.end) return false;
  reader.addText(linesThrough(line, end));
  return true;
}

export const commentOrExpression: Start = (reader, line) => {
  const { scanner, isMdx } = reader.draft;
  const { rest, at } = line;
  const [opener, closer] = COMMENTS.find(([marks]) => rest.startsWith(marks)) ?? [];
  const isExpression = rest[0] === '{' && (isMdx || /^\{\s*\/\*/.test(rest));
  const end = (opener && scanner.after(closer!, at + 2)) || (isExpression ? scanner.afterExpression(at) : 0);
  if (!end) return false;
  const endsLine = scanner.match(LINE_END, end) !== null;
  const isBlock = opener ? endsLine || !reader.paragraph : endsLine && !reader.paragraph;
  return isBlock ? addVerbatim(reader, line, end) : continueWith(reader, line, end);
};

/** MDX's `import` and `export`. */
export const statement: Start = (reader, line) => {
  const { draft } = reader;
  const isOnTop =
    line.indent === 0 && reader.containers.every(({ continues }, index) => !continues || index >= reader.matched);
  if (reader.paragraph || !(isOnTop || draft.isMdx) || !STATEMENT.test(line.rest)) return false;
  const end = statementEnd(draft.scanner, line.at);
  const code = draft.source.slice(line.at, end);
  // Outside an `.mdx` file, a sentence may start with the same words.
  if (!draft.isMdx && !/["'];?\s*$|^export (?:const|let|var|function)/m.test(code)) return false;
  draft.isMdx = true;
  for (const [, names] of code.matchAll(/^import ([^"']*)/gm))
    for (const name of names!.match(/[\w$]+/g) ?? []) draft.values.set(name, undefined);
  for (const [, name, value] of code.matchAll(/^export \w+ ([\w$]+) ?= ?(.*)/gm))
    draft.values.set(name!, literalOf(value!.replace(/;$/, '')));
  reader.close();
  line.skipTo(end);
  return line.finish();
};
