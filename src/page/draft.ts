import type { Nodes, Root } from 'hast';
import type { Root as MarkdownRoot } from 'mdast';
import rehypeStringify from 'rehype-stringify';
import remarkFrontmatter from 'remark-frontmatter';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import { isMap, isScalar, isSeq, parseDocument } from 'yaml';
import { attribute, walk, type Document, type Element } from './dom.js';
import { parseHtml } from './parse.js';

const processor = unified()
  .use(remarkParse)
  .use(remarkFrontmatter, ['yaml', 'toml'])
  .use(remarkGfm)
  .use(remarkRehype, { allowDangerousHtml: true, clobberPrefix: '' })
  .use(rehypeStringify, { allowDangerousHtml: true });

/** Carries an element's place in the Markdown file through the HTML. */
const PLACE = 'data-draft-place';
/** The heading id of Docusaurus, Hugo, MkDocs and Pandoc. */
const EXPLICIT_ID = /\s*\{:?\s*#([^\s}]+)\s*\}\s*$/;

function readFrontMatter({ children: [first] }: MarkdownRoot): Map<string, string> {
  const matter = first && 'value' in first && /^(?:yaml|toml)$/.test(first.type) ? first : undefined;
  // The few top-level strings wanted from TOML read the same in YAML.
  const yaml =
    matter?.type === 'yaml' ? matter.value : (matter?.value.split(/^\[/m)[0]!.replace(/^(\w+)\s*=/gm, '$1: ') ?? '');
  const { contents } = parseDocument(yaml, { schema: 'failsafe', uniqueKeys: false });
  const wordsOf = (node: unknown): string =>
    isSeq(node) ? node.items.map(wordsOf).join(', ') : isScalar(node) ? String(node.value) : '';
  return new Map(
    isMap(contents) ? contents.items.map(({ key, value }) => [wordsOf(key).toLowerCase(), wordsOf(value)]) : [],
  );
}

function markPlaces(node: Nodes): void {
  const { start, end } = node.position ?? {};
  if (node.type === 'element' && start && end) node.properties[PLACE] = `${start.offset} ${end.offset}`;
  const last = node.type === 'element' && /^h[1-6]$/.test(node.tagName) ? node.children.at(-1) : undefined;
  const id = last?.type === 'text' ? EXPLICIT_ID.exec(last.value) : null;
  if (id && node.type === 'element' && last?.type === 'text') {
    node.properties.id = id[1];
    last.value = last.value.slice(0, id.index);
  }
  if ('children' in node) node.children.forEach(markPlaces);
}

const element = (tagName: string, properties: Record<string, string>, text = ''): Root['children'][number] => ({
  type: 'element',
  tagName,
  properties,
  children: text ? [{ type: 'text', value: text }] : [],
});

/** Moves every offset from the generated HTML to the Markdown file. Raw HTML and text are looked up in order. */
function movePlaces(dom: Document, html: string, markdown: string): void {
  let cursor = 0;
  const find = (text: string, limit: number): number => {
    const at = markdown.slice(cursor, Math.min(limit, cursor + 5000) + text.length).indexOf(text);
    return at < 0 ? -1 : (cursor += at);
  };

  const move = (node: Element, limit: number): void => {
    const place = attribute(node, PLACE)?.split(' ').map(Number);
    const startTag = html.slice(node.start, node.startTagEnd);
    if (place) cursor = place[0]!;
    else if (startTag) find(startTag, limit);
    node.start = cursor;
    node.startTagEnd = place ? place[1]! : cursor + startTag.length;
    if (!place && markdown.startsWith(startTag, cursor)) cursor += startTag.length;
    for (const child of node.children) {
      if (child.type === 'element') move(child, place?.[1] ?? limit);
      else {
        const words = child.value.trim().split('\n', 1)[0]!;
        const found = words !== '' && find(words, place?.[1] ?? limit) >= 0;
        child.start = cursor;
        child.end = found ? (cursor += words.length) : cursor + 1;
      }
    }
    node.end = place ? (cursor = place[1]!) : Math.max(cursor, node.start + 1);
  };
  walk(dom.head, (child) => void (child.start = child.startTagEnd = child.end = 0));
  move(dom.body, markdown.length);
  dom.body.start =
    dom.body.startTagEnd =
    dom.head.start =
    dom.head.startTagEnd =
    dom.head.end =
    dom.html.startTagEnd =
    dom.html.start =
      0;
  dom.body.end = dom.html.end = markdown.length;
  let from = 0;
  for (const comment of dom.comments) {
    const firstLine = `<!--${comment.value.split(/\r?\n/, 1)[0]}`;
    comment.start = Math.max(from, markdown.indexOf(firstLine, from));
    comment.end = from = comment.start + firstLine.length;
  }
}

/** Reads a Markdown draft as the page that it will become. Offsets point into the Markdown. */
export function parseDraft(markdown: string): Document {
  const mdast = processor.parse(markdown);
  const matter = readFrontMatter(mdast);
  const tree = processor.runSync(mdast);
  markPlaces(tree);

  const title = matter.get('title');
  const metas = ['description', 'keywords', 'summary'].flatMap((name) =>
    matter.get(name) ? element('meta', { name, content: matter.get(name)! }) : [],
  );
  const head: Root = { type: 'root', children: [...(title ? [element('title', {}, title)] : []), ...metas] };
  // Generators make the h1 from the title when the text has none.
  const hasH1 = mdast.children.some(
    (node) => (node.type === 'heading' && node.depth === 1) || (node.type === 'html' && /<h1\b/i.test(node.value)),
  );
  if (title && !hasH1) tree.children.unshift(element('h1', { [PLACE]: '0 3' }, title));

  const language = (matter.get('lang') ?? matter.get('language'))?.replace(/[^\w-]/g, '');
  const html = `<html${language ? ` lang="${language}"` : ''}>${processor.stringify(head)}<body>${processor.stringify(tree)}`;
  const dom = parseHtml(html);
  movePlaces(dom, html, markdown);
  return dom;
}
