import { pathOf, splitFragment } from '../../address/urls.js';
import { sum } from '../../common/group.js';
import { attribute, closest, textOf, type Element } from '../../page/dom.js';
import type { Page } from '../../page/page.js';
import { platformOf } from '../../platforms/recognise.js';
import { landmarkKind, mainsOf } from '../landmarks.js';
import { isAside, proseLength } from './prose.js';

/** Pages that are followed for their links, but neither judged nor exported. */
export type Role = 'redirect' | 'error' | 'search' | 'index' | 'all-in-one' | 'noindex';

const NAME = /([^/]*?)(?:\/index)?(?:\.x?html?|\.php)?\/?$/i;
const GENERATED_INDEX =
  /^(?:genindex(?:-.+)?|py-modindex|modindex|bookindex|index-all|indexall|allclasses(?:-\w+)?|ix\d+)$/;
const ERROR_NAME = /^(?:40[034]|410|50[0x]|not[-_]found)$/;
const ERROR_LABEL =
  /^\W*(?:(?:error |erreur )?(?:40[034]|410|50[03])\W*)?(?:(?:page |document )?not found|page (?:introuvable|non trouvée)|(?:error |erreur )?404(?: error)?)\W*$/i;
const ERROR_TEXT =
  /not (?:be )?found|(?:can.?t|cannot|could.?n.?t|could not) (?:be found|find)|(?:n.t|not|no longer) exist|went wrong|server error|forbidden|introuvable|existe (?:pas|plus)|nicht gefunden|no encontrada/i;
const SEARCH_LABEL = /^(?:search|recherche|suche|r[ée]sultats de (?:la )?recherche|suchergebnisse)/i;
const RESULTS_LABEL =
  /\b(?:search results|results for|you searched for|r[ée]sultats (?:de (?:la )?recherche|pour)|suchergebnisse)/i;
const ALL_IN_ONE = /^(?:all|print|print_page|all-in-one|single-?page|one-?page)$/;
const MIN_ALL_IN_ONE_HEADINGS = 40;
/** A stub, an error or a search form says little. More text than this is a page about the subject. */
const MAX_STUB_LENGTH = 300;
/** An index's entries may have a line of description each. */
const MAX_PROSE_PER_LINK = 200;

const bodyOf = ({ dom }: Page): Element => mainsOf(dom)[0] ?? dom.body;

const inContent = ({ dom }: Page, ...names: string[]): Element[] =>
  names.flatMap((name) => dom.elements(name)).filter((element) => !closest(element, isAside));

const saysLittle = (page: Page): boolean =>
  proseLength(bodyOf(page), MAX_STUB_LENGTH) <= MAX_STUB_LENGTH && page.dom.elements('pre').length === 0;

/** What the page calls itself: its first heading, and its title without the site's name. */
function labelsOf({ dom, meta }: Page): string[] {
  const [heading] = dom.elements('h1');
  return [heading ? textOf(heading) : '', meta.title?.value.split(/ [|–—·-] /)[0] ?? ''];
}

function isErrorPage(page: Page, name: string): boolean {
  const isLabelled = labelsOf(page).some((label) => ERROR_LABEL.test(label));
  return (
    (isLabelled || ERROR_NAME.test(name)) && saysLittle(page) && (isLabelled || ERROR_TEXT.test(textOf(bodyOf(page))))
  );
}

function isSearchPage(page: Page, name: string, query: string): boolean {
  const isNamed = /^(?:search|searchresults?|recherche|suche)$/.test(name);
  const term = /(?:^|&)(?:s|q|query|recherche)=([^&]*)/.exec(query)?.[1];
  if (!isNamed && term === undefined) return false;
  const labels = labelsOf(page);
  if (term !== undefined && labels.some((label) => RESULTS_LABEL.test(label))) return true;
  if (!isNamed && !labels.some((label) => SEARCH_LABEL.test(label))) return false;
  // A field in the header is every page's, unless it holds what was searched for.
  const holdsTerm = (input: Element): boolean =>
    attribute(input, 'value') === new URLSearchParams(`q=${term}`).get('q');
  if (term && page.dom.elements('input').some(holdsTerm)) return true;
  const isOwnField = (input: Element): boolean =>
    !closest(input, (around) => isAside(around) && landmarkKind(around) !== 'form');
  const hasResults = page.dom.anchors.some(
    (element) => /search[-_]?results/i.test(element.id) && !closest(element, isAside),
  );
  return saysLittle(page) && (hasResults || page.dom.elements('input').some(isOwnField));
}

/** It is made of links, with no paragraphs to speak of. */
function isListOfLinks(page: Page): boolean {
  const links = inContent(page, 'a').length;
  const allowed = links * MAX_PROSE_PER_LINK;
  const prose = proseLength(bodyOf(page), allowed);
  const inParagraphs = sum(inContent(page, 'p', 'pre'), (paragraph) => proseLength(paragraph, allowed));
  return prose <= allowed && inParagraphs <= Math.max(MAX_STUB_LENGTH, prose / 4);
}

function mayBeAllInOne({ dom }: Page, name: string): boolean {
  const headingCount = dom.elements('h1').length + dom.elements('h2').length + dom.elements('h3').length;
  return (
    ALL_IN_ONE.test(name) &&
    (headingCount >= MIN_ALL_IN_ONE_HEADINGS || (name === 'print' && dom.elements('h1').length > 2))
  );
}

export const isNoindex = ({ meta }: Page): boolean =>
  meta.named.get('robots')?.some(({ value }) => /\b(?:noindex|none)\b(?<!:\s*none)/i.test(value)) ?? false;

/**
 * What the page is, if it is not content. Its name only says what to look for, and in doubt it is content.
 * Only the other pages can confirm `all-in-one`.
 */
export function roleOf(page: Page): Role | undefined {
  if (page.kind === 'draft') return undefined;
  const { refresh } = page.meta;
  const [path = '', query = ''] = pathOf(page.url).split('?');
  const name = NAME.exec(path)![1]!.toLowerCase();

  if (refresh && splitFragment(refresh)[0] !== page.url && saysLittle(page)) return 'redirect';
  if (isErrorPage(page, name)) return 'error';
  if (isSearchPage(page, name, query) || platformOf(page)?.searchPages?.test(path)) return 'search';
  if (GENERATED_INDEX.test(name) && isListOfLinks(page)) return 'index';
  if (!page.isOriginal && mayBeAllInOne(page, name)) return 'all-in-one';
  return isNoindex(page) ? 'noindex' : undefined;
}
