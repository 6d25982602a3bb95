// What the components and shortcodes of the common generators show. Of any other, the children and the title are kept.
import type { RootContent } from 'mdast';
import type { Range } from '../ranges.js';
import { hrefOf, srcOf } from './destinations.js';
import type { Draft } from './draft.js';
import { box, codeBlock, positionOf, text, title, UNKNOWN, type Attributes, type Written } from './nodes.js';
import type { Property } from './syntax/attributes.js';
import { stringsIn } from './syntax/script.js';
import { hasTemplate, type Tag } from './syntax/tags.js';

export const CALLOUT_NAME =
  /^(?:note|tip|hint|info|important|warning|caution|danger|error|attention|check|success|seealso|todo)$/i;
const CALLOUT = /^(?:aside|callout|admonition|alert|notice|hint)$/;
const IMAGE = /(?:image|img|picture)(?:zoom)?$|^figure$/;
const INLINE = /^(?:(?:router|nuxt)?link|badge|icon|kbd|tooltip|abbr|term|highlight|tag)$/;
const TAB = /^tab(?:item|panel)?$/;
/** Their `name`, or the words after their own name, are shown. Elsewhere those name an icon or a file to include. */
const NAMED = /(?:field|tab)$|^(?:property|file|folder|details|expand|collapse|accordion|badge|button)$/;
/** What the build puts in their place has no headings. */
const WITHOUT_SECTIONS =
  /icon|video|youtube|vimeo|tweet|gist|instagram|embed|mermaid|toc|cardlist|^code|^(?:br|divider|spacer|newin)$/;
/** Liquid's and Jinja's own tags, which show nothing. */
const LOGIC =
  /^(?:if|els(?:e|if)|elif|unless|case|when|for|break|continue|assign|set|with|capture|raw|liquid|block|macro|import|from|(?:in|de)crement)$/;

const TITLES = ['title', 'label', 'header', 'heading', 'summary', 'tabname', 'question'];
const NAMES = ['name', 'path', 'query', 'body', ''];
const PROSE = ['subtitle', 'description', 'text', 'content', 'message', 'caption'];
const ADDRESSES = ['href', 'to', 'link', 'url'];
const SOURCES = ['src', 'img', 'image_path', 'sources', ''];

/** `Tabs.Tab` and `tab-item` give `tab` and `tabitem`. */
const kindOf = ({ name }: Tag): string =>
  name
    .slice(name.lastIndexOf('.') + 1)
    .toLowerCase()
    .replace(/[-_]/g, '');

const isCallout = (kind: string): boolean => CALLOUT.test(kind) || CALLOUT_NAME.test(kind);

export const isLogic = (tag: Tag): boolean => tag.syntax === 'liquid' && LOGIC.test(tag.name);

export const isInlineComponent = (tag: Tag): boolean => INLINE.test(kindOf(tag));

export const holdsCode = (tag: Tag): boolean => tag.syntax === 'component' && kindOf(tag) === 'codeblock';

export const capitalised = (word: string): string => word.slice(0, 1).toUpperCase() + word.slice(1).toLowerCase();

/** The words of a property. Of JavaScript, only those of a piece of JSX can be known. */
function wordsOf(property: Property | undefined): Written | undefined {
  if (!property) return undefined;
  const { value: written, isCode } = property;
  if (isCode && !/^\s*\(?\s*</.test(written)) return undefined;
  const value = written.replace(isCode ? /<[^<>]*>|\{[^{}]*\}/g : /\{[{%][^{}]*\}\}?/g, isCode ? '' : UNKNOWN).trim();
  return value ? { ...property, value } : undefined;
}

const firstOf = ({ properties }: Tag, names: string[]): Written | undefined =>
  names.map((name) => wordsOf(properties.get(name))).find(Boolean);

/** The value of an attribute, as far as it is known before the build. */
export function attributeValue(name: string, property: Property | undefined): string | undefined {
  if (!property) return undefined;
  const { value, isCode } = property;
  if (name === 'src') return isCode ? stringsIn(value)[0] : srcOf(value);
  if (name === 'alt' || name === 'title') return wordsOf(property)?.value ?? (isCode ? UNKNOWN : '');
  if (isCode || value.includes('${') || hasTemplate(value)) return undefined;
  return name === 'href' ? hrefOf(value) : value;
}

const attributeAmong = ({ properties }: Tag, name: string, names: string[]): string | undefined =>
  attributeValue(name, names.map((other) => properties.get(other)).find(Boolean));

/** Nextra lists the labels on the group, and Docusaurus may. */
function readTabLabels({ properties }: Tag): string[] {
  const list = (properties.get('items') ?? properties.get('values'))?.value ?? '';
  const labelled = list.match(/(?<=\blabel["']?: ?)(?:"[^"]*"|'[^']*')/g);
  const isCode = /^\s*\[/.test(list);
  return (labelled ? stringsIn(labelled.join()) : isCode ? stringsIn(list) : list.split(',')).reverse();
}

/** What an API reference shows beside a parameter's name. */
function factsOfField(tag: Tag): string {
  const preset = tag.properties.get('default')?.value;
  const flags = ['required', 'deprecated'].filter((name) =>
    /^(?:|true)$/.test(tag.properties.get(name)?.value ?? 'false'),
  );
  return [firstOf(tag, ['type'])?.value, ...flags, preset && `default: ${preset}`].filter(Boolean).join(', ');
}

function titleOf(tag: Tag, kind: string, draft: Draft): Written | undefined {
  const listed = TAB.test(kind) ? draft.tabLabels.pop() : undefined;
  const own = firstOf(tag, NAMED.test(kind) || isCallout(kind) ? [...TITLES, ...NAMES] : TITLES);
  const type = firstOf(tag, ['type']);
  const facts = kind.endsWith('field') ? factsOfField(tag) : '';
  if (own) return facts ? { ...own, value: `${own.value} (${facts})` } : own;
  const at = { start: tag.start, end: tag.start + 1 + tag.name.length };
  if (TAB.test(kind)) return listed ? { ...at, value: listed } : firstOf(tag, ['value']);
  const callout = CALLOUT.test(kind) ? (type ?? firstOf(tag, ['style', 'color']))?.value : kind;
  return callout && CALLOUT_NAME.test(callout) ? { ...at, value: capitalised(callout) } : undefined;
}

function elementOf(tag: Tag, kind: string, isBlock: boolean): [tagName: string, attributes: Attributes] {
  const value = (...names: string[]): string | undefined => attributeAmong(tag, '', names);
  if (holdsCode(tag)) return ['pre', { 'data-language': value('language', 'lang') }];
  if (kind === 'heading' && /^h[1-6]$/.test(value('as') ?? '')) return [value('as')!, { id: value('id') }];
  if (kind === 'kbd') return ['kbd', {}];
  if (IMAGE.test(kind) || kind === 'frame') return [isBlock ? 'figure' : 'span', {}];
  const href = attributeAmong(tag, 'href', ADDRESSES);
  if (!isBlock) return href ? ['a', { href }] : ['span', {}];
  return ['div', isCallout(kind) ? { class: 'admonition' } : {}];
}

/** What a component's properties show, in source order. */
function shownBy(tag: Tag, kind: string, isBlock: boolean, draft: Draft): RootContent[] {
  const shown: RootContent[] = [];
  const code = tag.properties.get('code');
  const isImage = IMAGE.test(kind) && SOURCES.some((name) => tag.properties.has(name));
  if (isImage) {
    const alt = attributeAmong(tag, 'alt', ['alt', 'caption', 'title']);
    shown.push(box('img', tag, [], { src: attributeAmong(tag, 'src', SOURCES), alt }));
  }
  const label = isImage || holdsCode(tag) ? undefined : titleOf(tag, kind, draft);
  // On a word of a sentence, a title is a tooltip.
  if (label && (isBlock || tag.kind === 'empty')) {
    const href = isBlock ? attributeAmong(tag, 'href', ADDRESSES) : undefined;
    const words = text(label.value, label);
    // Like a link of HTML, it starts at its tag.
    const at = href ? { start: tag.start, end: label.end } : label;
    shown.push(isBlock ? title(at, [href ? box('a', at, [words], { href }) : words]) : words);
    draft.facts.titles.push(label.value);
  }
  for (const name of PROSE) {
    const prose = wordsOf(tag.properties.get(name));
    const tagName = !isBlock ? 'span' : name === 'caption' ? 'figcaption' : 'p';
    if (prose && (isBlock || tag.kind === 'empty')) shown.push(box(tagName, prose, [text(prose.value, prose)]));
  }
  if (code && !code.isCode && isBlock) shown.push(codeBlock(code, attributeAmong(tag, '', ['lang', 'language']), code));
  return shown.sort((a, b) => a.position!.start.offset! - b.position!.start.offset!);
}

/** The nodes for one tag of a component or a shortcode. Its offsets are those of the source. */
export function componentNodes(tag: Tag, isBlock: boolean, draft: Draft): RootContent[] {
  const kind = kindOf(tag);
  const [tagName, attributes] = elementOf(tag, kind, isBlock);
  const node = (part: 'start' | 'end', at: Range): RootContent => ({
    type: 'draftTag',
    kind: part,
    tagName,
    component: tag.name,
    attributes,
    position: positionOf(at),
  });
  if (tag.kind === 'end') return [node('end', tag)];
  if (kind === 'tabs') draft.tabLabels = readTabLabels(tag);
  const id = attributeAmong(tag, 'id', ['id']);
  if (id) draft.facts.titles.push(id);
  const shown = shownBy(tag, kind, isBlock, draft);
  if (tag.kind === 'start') return [node('start', tag), ...shown];

  if (isBlock && (shown.length === 0 || kind.startsWith('include')))
    draft.addGap(WITHOUT_SECTIONS.test(kind) ? 'block' : 'sections', tag);
  else if (shown.length === 0 && tag.syntax !== 'component' && !kind.includes('icon')) return [text(UNKNOWN, tag)];
  return [node('start', tag), ...shown, node('end', { start: tag.end, end: tag.end })];
}
