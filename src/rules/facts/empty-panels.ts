// Component libraries such as Radix and Headless UI build a closed panel only when a reader opens it.
import { groupBy } from '../../common/group.js';
import { isQuestion } from '../../common/text.js';
import { hasWord } from '../../common/words.js';
import type { IngestedPage } from '../../ingest/ingest.js';
import {
  attribute,
  closest,
  findFrom,
  hasAttribute,
  idFinder,
  isHeading,
  keyword,
  previousElement,
  textOf,
  type Element,
  type WithId,
} from '../../page/dom.js';
import { parseHtml } from '../../page/parse.js';
import { holderOf } from '../../page/ranges.js';
import { holdsReference, measureBlock } from '../../semantics/blocks.js';
import { isPrice } from '../../semantics/products.js';
import { isListing } from '../../semantics/teasers.js';
import { isHidden } from '../../semantics/visibility.js';

/** Of an empty panel, of its title, and of the wrappers and icons between two titles. */
const MAX_MARKUP = 4000;
const EMBEDDED = /^(?:img|svg|video|iframe|canvas|template|input|select)$/;
const DEMO_OR_FILTER = /(?<![a-z])(?:preview|demo|playground|filters?|filtres?)(?![a-z])/i;

const isSmall = ({ start, end }: Element): boolean => end - start < MAX_MARKUP;

const isEmpty = (panel: Element): boolean =>
  isSmall(panel) && !hasWord(textOf(panel)) && !findFrom(panel, ({ name }) => EMBEDDED.test(name));

const labelOf = (title: Element): string => textOf(title).replace(/[\s+▾▼]+$/, '');

const withRole = ({ dom }: IngestedPage, role: string): Element[] =>
  dom.withRole.filter((element) => keyword(element, 'role') === role);

function holdsText(panel: Element): boolean {
  const block = measureBlock(panel);
  return holdsReference(block) || ((block.prose > 0 || isPrice(textOf(panel))) && !isListing(block));
}

/** The open tab shows what the closed ones would hold: a text, rather than a chart or more teasers. */
function tabsOfEmptyPanels(page: IngestedPage, withId: WithId): Element[] {
  const [tabs, panels] = [withRole(page, 'tab'), withRole(page, 'tabpanel')];
  const groups = groupBy(panels.keys(), (index) => panels[index]!.parent).values();
  return [...groups].flatMap((group) => {
    const empty = group.filter((index) => isEmpty(panels[index]!));
    if (empty.length === 0 || !group.some((index) => holdsText(panels[index]!))) return [];
    const byOrder = tabs.length === panels.length ? tabs : [];
    return empty.flatMap((index) => withId(attribute(panels[index]!, 'aria-labelledby')) ?? byOrder[index] ?? []);
  });
}

const titlesOfEmptyRegions = (page: IngestedPage, withId: WithId): Element[] =>
  withRole(page, 'region')
    .filter(isEmpty)
    .flatMap((region) => withId(attribute(region, 'aria-labelledby')) ?? [])
    .filter((title) => keyword(title, 'aria-expanded') === 'false');

/** A row of questions to put to a chatbot is made of buttons too, but they open nothing and head nothing. */
function isAccordionTitle(button: Element): boolean {
  const isClosed = keyword(button, 'aria-expanded') === 'false';
  const isTitle = isSmall(button) && (closest(button, isHeading) ?? findFrom(button, isHeading)) !== undefined;
  const isNamed = /accordion/i.test(button.className + keyword(button, 'aria-controls'));
  return (
    (isClosed && (isTitle || isNamed)) || ((isClosed || isTitle) && isSmall(button) && isQuestion(labelOf(button)))
  );
}

/** An accordion's titles in a row, with no panel between them. */
function titlesWithoutPanels(page: IngestedPage, withId: WithId): Element[] {
  const titles = [...page.dom.elements('button'), ...withRole(page, 'button').filter(({ name }) => name !== 'button')]
    .filter(isAccordionTitle)
    .sort((a, b) => a.start - b.start);
  const lacksText = titles.slice(0, -1).map((title, index) => {
    const [from, to] = [title.end, titles[index + 1]!.start];
    const panel = withId(attribute(title, 'aria-controls'));
    const isNear = from <= to && to - from < MAX_MARKUP;
    return isNear && (!panel || isEmpty(panel)) && !hasWord(textOf(parseHtml(page.source.slice(from, to)).body));
  });
  // Nothing marks where the last one's panel would end, so it goes by the one before.
  const lacksPanel = (title: Element): boolean => !withId(attribute(title, 'aria-controls'));
  return titles.filter((title, index) => lacksText[index] ?? (lacksText[index - 1] && lacksPanel(title)));
}

function isDemoOrFilter(box: Element): boolean {
  const title = previousElement(box);
  const heading = title && isHeading(title) && isSmall(title) ? textOf(title) : '';
  return DEMO_OR_FILTER.test(`${box.className} ${keyword(box, 'aria-label')} ${heading.includes(' ') ? '' : heading}`);
}

/** Whether a title is the content's own. On a page of cards, one that is no question is a filter's. */
function opensContent({ selection: { roots, leftOut, isListing: hasCards } }: IngestedPage, title: Element): boolean {
  const isTab = keyword(title, 'role') === 'tab';
  const root = holderOf(roots, title);
  const isAway = (outer: Element): boolean =>
    outer === root || (leftOut.has(outer) && !isTab) || isHidden(outer) || isDemoOrFilter(outer);
  return (
    root !== undefined &&
    isSmall(title) &&
    hasWord(labelOf(title)) &&
    !hasAttribute(title, 'aria-haspopup') &&
    (!hasCards || isQuestion(labelOf(title))) &&
    closest(title, isAway) === root
  );
}

/** The content's tabs, accordion titles and questions whose text is not in the HTML. */
export function titlesWithoutText(page: IngestedPage): Element[] {
  const withId = idFinder(page.dom);
  const found = new Set(
    [tabsOfEmptyPanels, titlesOfEmptyRegions, titlesWithoutPanels]
      .flatMap((find) => find(page, withId))
      .filter((title) => opensContent(page, title)),
  );
  if (found.size === 0) return [];
  // A copy for another screen has the same title, and may have the text.
  const others = [...page.dom.elements('summary'), ...page.dom.elements('button'), ...withRole(page, 'tab')];
  const hasText = (title: Element): boolean => {
    const panel = withId(attribute(title, 'aria-controls'));
    return title.name === 'summary' || (panel !== undefined && !isEmpty(panel));
  };
  const answered = new Set(others.filter((title) => isSmall(title) && hasText(title)).map(labelOf));
  return [...found].filter((title) => !answered.has(labelOf(title))).sort((a, b) => a.start - b.start);
}
