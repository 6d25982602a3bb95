// MyST's directives, labels and comments.
import type { Range } from '../../ranges.js';
import { CALLOUT_NAME } from '../components.js';
import { srcOf } from '../destinations.js';
import { box, comment, text, type Written } from '../nodes.js';
import { fenceCloser, readListing, readUntil } from './code.js';
import { addCalloutTitle, groupOf } from './containers.js';
import type { Line } from './line.js';
import type { BlockReader, Start } from './reader.js';
import { listToTable } from './tables.js';

/** Their argument is a language. */
const LISTING = /^(?:code(?:-block|-cell)?|sourcecode|ipython)$/;
/** Their body is not Markdown either, and is in this language. R Markdown and Quarto name theirs in braces. */
const LANGUAGES = new Map([
  ...'math mermaid graphviz uml r python julia bash sql ojs'.split(' ').map((name) => [name, name] as const),
  ...['doctest', 'testcode', 'jupyter-execute'].map((name) => [name, 'python'] as const),
  ...['testoutput', 'parsed-literal', 'productionlist'].map((name) => [name, ''] as const),
  ['csv-table', 'csv'],
  ['eval-rst', 'rst'],
]);
/** Their body is settings, not content. */
const GENERATED =
  /^(?:toctree|tableofcontents|contents|literalinclude|include|bibliography|index|meta|raw|highlight|youtube|glue.*|auto.*)$/;
const ADDS_SECTIONS = /^(?:include$|eval-rst$|auto|glossary$|bibliography$)/;
/** Their argument is a class, a layout or a target, not a title. */
const UNTITLED = /^(?:grid(?:-item)?|div|container|only|ifconfig|card-carousel|figure-md|button-.*|tab-set.*)$/;
const VERSIONS = new Map([
  ['versionadded', 'Added in version'],
  ['versionchanged', 'Changed in version'],
  ['deprecated', 'Deprecated since version'],
]);

const OPTION = /\r?\n([ \t>]*):([\w-]+):(?:[ \t]+(.*)|(?=\r?\n|$))(?:\r?\n\1[ \t]+[^\s:].*)*/dy;
const YAML_RULE = /\r?\n[ \t>]*---[ \t]*(?=\r?\n|$)/y;
const YAML_OPTION = /\r?\n([ \t>]*)(?:([\w-]+):[ \t]*(.*)|(?!---|```|:::)\S.*)/dy;

/** Takes the lines of options under a directive's first line. */
function readOptions({ draft: { scanner } }: BlockReader, line: Line): Map<string, Written> {
  const options = new Map<string, Written>();
  const rule = scanner.match(YAML_RULE, line.end);
  let at = line.end + (rule?.[0].length ?? 0);
  for (let option; (option = scanner.match(rule ? YAML_OPTION : OPTION, at)); at += option[0].length) {
    const value = groupOf(option, 3, 0);
    if (option[2] && value) options.set(option[2], value);
  }
  line.skipTo(at + ((rule && scanner.match(YAML_RULE, at)?.[0].length) ?? 0));
  return options;
}

function addLabel(reader: BlockReader, label: Written): void {
  // Sphinx compares labels in lower case.
  reader.draft.facts.labels.push(label.value.toLowerCase());
  reader.add(box('a', label, [], { id: label.value }));
}

export const directive: Start = (reader, line) => {
  const match = /^(`{3,}|~{3,}|:{3,}) ?\{([a-z][\w:.+-]*)\}[ \t]*(.*)/di.exec(line.rest);
  if (!match) return false;
  const { range: at, indent } = line;
  const [fence, type, argument] = [match[1]!, groupOf(match, 2, at.start)!, groupOf(match, 3, at.start)!];
  const name = type.value.toLowerCase();
  const options = readOptions(reader, line);
  const label = options.get('name') ?? options.get('label') ?? (name === 'figure-md' ? argument : undefined);
  if (label?.value) addLabel(reader, { value: label.value, start: at.start, end: at.start });
  // A domain's directive, such as `py:function`, makes an anchor.
  if (ADDS_SECTIONS.test(name) || name.includes(':')) reader.draft.addGap('sections', at);
  else if (GENERATED.test(name)) reader.draft.addGap('block', at);

  const closes = fenceCloser(reader, fence, indent);
  if (LISTING.test(name) || LANGUAGES.has(name)) {
    const language = LANGUAGES.get(name) ?? argument.value;
    const caption = options.get('caption') ?? (name === 'csv-table' && argument.value ? argument : undefined);
    const header = options.get('header')?.value;
    return readListing(reader, { start: at.start, indent, language, caption, header }, closes);
  }
  if (name === 'raw' && argument.value === 'html') {
    const node = reader.add(box('', at));
    return readUntil(reader, indent, closes, (html, end) => {
      reader.fill(node, [html], 'html');
      reader.extend(node, end);
    });
  }
  if (GENERATED.test(name)) return readUntil(reader, indent, closes, () => {});
  openDirective(reader, at, fence, type, argument, options);
  return line.finish();
};

function openDirective(
  reader: BlockReader,
  at: Range,
  fence: string,
  type: Written,
  argument: Written,
  options: Map<string, Written>,
): void {
  const name = type.value.toLowerCase();
  const isPicture = name === 'image' || name === 'figure';
  const isCallout = CALLOUT_NAME.test(name) || name === 'admonition';
  const node = box(/^(?:image|figure)/.test(name) ? 'figure' : 'div', at, [], isCallout ? { class: 'admonition' } : {});
  const onClose =
    name === 'list-table' ? () => listToTable(node, Number(options.get('header-rows')?.value ?? 0)) : undefined;
  reader.open({ node, fence, isDirective: !/^(?:only|ifconfig)$/.test(name), onClose });
  if (isPicture) reader.add(box('img', at, [], { src: srcOf(argument.value), alt: options.get('alt')?.value }));
  else if (VERSIONS.has(name)) {
    reader.startLabelled(text(`${VERSIONS.get(name)} `, type), argument);
    reader.close();
  } else if (CALLOUT_NAME.test(name)) {
    // What follows the name of a note is the start of its text.
    addCalloutTitle(reader, type, { start: 0, end: 0 });
    if (argument.value) reader.startParagraph([argument]);
  } else if (!UNTITLED.test(name)) addCalloutTitle(reader, undefined, argument);
}

/** `(name)=` */
export const label: Start = (reader, line) => {
  const value = /^\(([^()]+)\)=$/.exec(line.rest)?.[1];
  if (!value) return false;
  addLabel(reader, { value, ...line.range });
  return line.finish();
};

/** A comment, a break between cells, and the marks between a card's header, body and footer. */
export const hiddenLine: Start = (reader, line) => {
  if (!/^(?:%|\+\+\+(?: |$)|\^\^\^$)/.test(line.rest) || !reader.draft.isMyst) return false;
  reader.add(comment(line.rest.slice(1), line.range));
  return line.finish();
};

/** `:name: value`, an item of a field list. */
export const field: Start = (reader, line) => {
  if (!/^:[^\s:`][^:`]{0,60}:(?: |$)/.test(line.rest) || !(reader.draft.isMyst || line.rest === ':orphan:'))
    return false;
  // Above everything else, such as `:orphan:`, it is a setting.
  if (reader.root.children.length > 0) reader.startParagraph([{ start: line.at + 1, end: line.end }]);
  return line.finish();
};
