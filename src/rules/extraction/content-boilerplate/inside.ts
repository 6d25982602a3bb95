import type { Translated } from '../../../common/wording.js';
import type { IngestedPage } from '../../../ingest/ingest.js';
import type { DropKind } from '../../../ingest/reduce/tree.js';
import { attribute, closest, previousElement, textOf, walk, type Element } from '../../../page/dom.js';
import { holderOf, isWithin, outermost } from '../../../page/ranges.js';
import { linkShare, measureBlock } from '../../../semantics/blocks.js';
import { landmarkKind, mainsOf } from '../../../semantics/landmarks.js';
import { suspicionOf } from '../../../semantics/lexicon/boilerplate.js';
import { articlesMatter, readCarefully, selectsArticle } from '../../facts/articles.js';

/** Bylines, notes, footers and comments are left out as well, but they are the page's own. */
const NAMES: Partial<Record<DropKind, Translated>> = {
  menu: { en: 'The menu', fr: 'Le menu' },
  share: { en: 'The share bar', fr: 'Le bloc de partage' },
  banner: { en: 'The banner', fr: 'Le bandeau' },
  related: { en: 'The list of other pages', fr: 'Le bloc de suggestions' },
  form: { en: 'The form', fr: 'Le formulaire' },
};
const MIN_LENGTH = 15;
const MIN_UNMARKED_MENU = { length: 500, links: 20, share: 0.8 };

export interface Piece {
  element: Element;
  kind: DropKind;
  name: Translated;
  text: string;
  container: Element;
}

/** What a plain selection takes for the content: the user's own selector, else the article, else the main landmark. */
function containersOf(page: IngestedPage): Element[] {
  if (page.pipeline.select !== 'auto' && !selectsArticle(page)) return outermost(page.selection.roots);
  const { markdown, headings } = readCarefully(page);
  const hearts = [headings[0]?.element, markdown.blocks[markdown.blocks.length >> 1]?.origin];
  const holdsContent = (element: Element): boolean => hearts.some((heart) => heart && isWithin(heart, element));
  const articles = articlesMatter(page) ? outermost(page.dom.elements('article')).filter(holdsContent) : [];
  return articles.length > 0 ? articles : mainsOf(page.dom).filter(holdsContent).slice(0, 1);
}

/** The selection also leaves blocks out on a guess. An author is told only about those that say what they are. */
function declaresItself(element: Element, kind: DropKind): boolean {
  if (landmarkKind(element) === kind) return true;
  // A section that a menu points at is often named after that menu.
  if (kind === 'menu' && linkShare(measureBlock(element)) < 0.3) return false;
  const named = suspicionOf(element);
  return named?.kind === kind && (named.strength === 'firm' || named.strength === 'overlay');
}

/** A page's own table of contents belongs with it. */
function leadsAway(menu: Element): boolean {
  let away = 0;
  walk(menu, (element) => {
    const href = element.name === 'a' ? attribute(element, 'href') : undefined;
    if (href) away += href.includes('#') ? -1 : 1;
  });
  return away > 0;
}

/** Selection believes an author who puts a list of links in `main`. Above the title, a long one is a menu all the same. */
function menusAboveTitle({ headings, selection }: IngestedPage): Element[] {
  const title = headings.find(({ level }) => level === 1);
  if (!title?.block || title.block.start < MIN_UNMARKED_MENU.length) return [];
  const root = holderOf(selection.roots, title.element);
  const menus: Element[] = [];
  for (let inner = title.element; root && inner !== root; inner = inner.parent!)
    for (let above = previousElement(inner); above; above = previousElement(above)) {
      const block = measureBlock(above, selection.leftOut);
      if (
        !selection.leftOut.has(above) &&
        block.links >= MIN_UNMARKED_MENU.links &&
        linkShare(block) > MIN_UNMARKED_MENU.share
      )
        menus.push(above);
    }
  return menus;
}

/** The boilerplate that lies inside what a plain selection takes for the content. */
export function boilerplateInside(page: IngestedPage): Piece[] {
  const { dom, pipeline } = page;
  const { leftOut, roots } = (pipeline.raw || selectsArticle(page) ? readCarefully(page) : page).selection;
  const unmarked = menusAboveTitle(page);
  if (leftOut.size + dom.elements('nav').length + unmarked.length === 0) return [];
  const containers = containersOf(page);
  // A menu may stand in the container but beside the content that was chosen.
  const menus = dom.elements('nav').filter((nav) => !roots.some((root) => isWithin(nav, root) || isWithin(root, nav)));
  const kinds = new Map([
    ...[...menus, ...unmarked].map((menu) => [menu, 'menu'] as const),
    ...Array.from(leftOut, ([element, { kind }]) => [element, kind] as const),
  ]);
  const candidates = [...kinds].flatMap(([element, kind]) => {
    const container = holderOf(containers, element);
    if (!container || container === element || !NAMES[kind]) return [];
    return unmarked.includes(element) || declaresItself(element, kind) ? element : [];
  });

  return outermost(candidates.sort((a, b) => a.start - b.start)).flatMap((element) => {
    const kind = kinds.get(element)!;
    if (closest(element, (outer) => leftOut.get(outer)?.kind === 'excluded')) return [];
    // Teasers in articles of their own are article-extra's finding.
    if (dom.elements('article').some((article) => isWithin(article, element))) return [];
    const text = kind === 'menu' && !leadsAway(element) ? '' : textOf(element);
    return text.length < MIN_LENGTH
      ? []
      : { element, kind, name: NAMES[kind]!, text, container: holderOf(containers, element)! };
  });
}
