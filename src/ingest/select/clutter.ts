import { sum } from '../../common/group.js';
import { contains, isHeading, keyword, textOf, type Document } from '../../page/dom.js';
import { findGrids, gridShare } from './listing.js';
import { isAmongParagraphs, linkShare, openingHeading, proseShare, weightOf, type Block } from './outline.js';
import type { Furniture } from './selection.js';
import { namedAs, type Survey } from './survey.js';

const HEADINGS: [Furniture, RegExp][] = [
  [
    'related',
    /^(?:related\b|you (?:may|might) (?:also|like)|recommended (?:for|posts|articles|products)|recently viewed|read next|keep reading)/i,
  ],
  [
    'related',
    /^(?:more|similar|recent|latest|popular|other) (?:from|like|blog|posts|articles|news|stories|items|products|threads)\b/i,
  ],
  ['related', /^(?:à lire aussi|lire aussi|sur le même sujet|articles? (?:similaires?|liés?)|vous aimerez)/i],
  ['comments', /^(?:leave a (?:reply|comment)|customer reviews|laisser un commentaire)/i],
  ['share', /^(?:share this|partager)/i],
  ['form', /^(?:subscribe|abonnez-vous)/i],
];
/** Parts of a list, a table or a text, which go or stay with the whole. */
const PART = /^(?:t[rdh]|tbody|thead|d[td]|li|p|h\d|summary|caption|figcaption)$/;

function announcedAs(block: Block): Furniture | undefined {
  const heading = isHeading(block.element) ? undefined : openingHeading(block);
  if (!heading || heading.length > 60) return undefined;
  const text = textOf(heading.element);
  return HEADINGS.find(([, pattern]) => pattern.test(text))?.[0];
}

function isProductPage(dom: Document): boolean {
  const type = dom.elements('meta').find((meta) => keyword(meta, 'property') === 'og:type');
  if (type && /product(?:\.item)?$/.test(keyword(type, 'content'))) return true;
  const cartButtons = dom
    .elements('button')
    .filter((button) => /^(?:add to (?:cart|bag|basket)|ajouter au panier)/i.test(textOf(button)));
  return cartButtons.length === 1 || cartButtons.length === 2;
}

/** Leaves out what a template puts after the content under a heading or a name of its own. */
export function leaveOutAppendices(survey: Survey, dom: Document): void {
  const { top } = survey;
  const { prose } = top;
  const total = weightOf(top);
  survey.sweep(top, (block) => {
    const rest = prose - block.prose;
    const isMinor = weightOf(block) < total * 0.3;
    if (namedAs(block)?.kind === 'comments' && namedAs(block)?.strength === 'wordy')
      return isMinor || (rest > 200 && isProductPage(dom)) ? 'comments' : undefined;
    return isMinor && rest > 600 && block.codeBlocks + block.headerCells === 0 ? announcedAs(block) : undefined;
  });
}

function weightBefore(title: Block, root: Block): number {
  let weight = 0;
  for (let at = title; at !== root && at.parent; at = at.parent) {
    weight += sum(at.parent.children.slice(0, at.index), weightOf);
  }
  return weight;
}

/** Leaves out the widgets that a template scatters through the content. */
export function leaveOutClutter(survey: Survey, root: Block, dom: Document): void {
  const { title } = survey;
  const total = weightOf(root);
  const grids = new Set(findGrids(root));
  const isCatalogue = linkShare(root) > 0.35 || proseShare(root) < 0.2 || gridShare(root, [...grids]) > 0.4;
  const isProduct = grids.size > 0 && isProductPage(dom);
  const opens = title && contains(root.element, title.element) && weightBefore(title, root) < total * 0.2;
  const contentStart = opens ? title.element.start : 0;
  const middle = root.element.start + (root.element.end - root.element.start) * 0.6;

  const judge = (block: Block): Furniture | 'content' | undefined => {
    const { element } = block;
    if (grids.has(block) && isCatalogue && !isProduct) return 'content';
    if (block.length === 0 || weightOf(block) > total * 0.22 || block.codeBlocks + block.headerCells > 0)
      return undefined;
    if (grids.has(block) && (isProduct || element.start > middle)) return 'related';
    const named = namedAs(block);
    if (named?.strength === 'wordy' && named.kind !== 'sidebar') return named.kind;
    const isSectionHeader = named?.kind === 'banner' && block.headings > 0;
    if (named?.strength === 'weak' && !isSectionHeader && proseShare(block) <= 0.5 && block.length < root.length / 4)
      return named.kind;
    if (element.end <= contentStart && block.prose === 0 && (block.images === 0 || block.links > 1))
      return block.links > 0 ? 'menu' : 'boilerplate';
    if (element.name === 'form' && block.controls > 0 && block.prose === 0) return 'form';
    if (isCatalogue || PART.test(element.name)) return undefined;
    return block.links >= 3 && linkShare(block) > 0.8 && !isAmongParagraphs(block) ? 'menu' : undefined;
  };
  survey.sweep(root, judge);
}

/** Templates repeat a block for each screen size, and carousels clone their slides. */
export function leaveOutCopies(survey: Survey, root: Block): void {
  const seen = new Map<string, Block>();
  survey.sweep(root, (block) => {
    const { element } = block;
    if (/^(?:blockquote|table|pre|dl)$/.test(element.name)) return 'content';
    if (block.children.length > 0 || block.length < 25) return undefined;
    const text = textOf(element);
    const first = seen.get(text);
    if (first) return first.parent === block.parent ? undefined : 'boilerplate';
    seen.set(text, block);
    return undefined;
  });
}

/** Even among an author's own markup, a run of links that is named as furniture is furniture. */
export function leaveOutNamedLinks(survey: Survey, root: Block): void {
  const total = weightOf(root);
  survey.sweep(root, (block) => {
    if (block.links < 2 || linkShare(block) < 0.6 || block.headings > 1 || weightOf(block) > total / 2)
      return undefined;
    return /toc|contents/i.test(block.element.className + block.element.id) ? undefined : namedAs(block)?.kind;
  });
}
