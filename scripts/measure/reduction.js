// Measures reduced HTML against the source's bytes, and checks that it shows the same words as the Markdown.
// Usage: node scripts/measure/reduction.js FOLDER
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import rehypeParse from 'rehype-parse';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { CLI, jsonLines } from '../../test/support/cli.js';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name a folder of pages.');

const parsers = {
  html: unified().use(rehypeParse, { fragment: true }),
  markdown: unified().use(remarkParse).use(remarkGfm),
};
const INLINE = new Set([
  'text',
  'a',
  'code',
  'del',
  'em',
  'span',
  'strong',
  'link',
  'emphasis',
  'delete',
  'inlineCode',
]);

function visibleText(node) {
  const text = node.value ?? node.children?.map(visibleText).join('') ?? '';
  return INLINE.has(node.tagName ?? node.type) && node.type !== 'code' ? text : ` ${text} `;
}

/** Sets, since Markdown repeats a merged cell where HTML has a span. */
const wordsOf = (page, format) => new Set(visibleText(parsers[format].parse(page[format])).match(/[\p{L}\p{N}]+/gu));

const pages = jsonLines(
  execFileSync(process.execPath, [CLI, 'extract', folder, '--format', 'jsonl', '--include', '**'], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  }),
);
const bytes = { source: 0, reduced: 0 };
let same = 0;
for (const page of pages) {
  bytes.source += statSync(page.file).size;
  bytes.reduced += Buffer.byteLength(page.html);
  const [html, markdown] = [wordsOf(page, 'html'), wordsOf(page, 'markdown')];
  const onlyIn = (words, others) => [...words].filter((word) => !others.has(word)).slice(0, 5);
  const differences = { html: onlyIn(html, markdown), markdown: onlyIn(markdown, html) };
  if (differences.html.length + differences.markdown.length === 0) same++;
  else console.log(page.url, JSON.stringify(differences));
}
console.log(`Reduced HTML is ${((100 * bytes.reduced) / bytes.source).toFixed(1)}% of the source's bytes.`);
console.log(`${same} of ${pages.length} pages show the same words as their Markdown.`);
