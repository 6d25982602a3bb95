// Component libraries such as Radix and Headless UI build a closed panel only when a reader opens it.
import { groupBy } from '../../common/group.js';
import { isQuestion } from '../../common/text.js';
import { hasWord } from '../../common/words.js';
import type { IngestedPage } from '../../ingest/ingest.js';
import { attribute, closest, findFrom, isHeading, keyword, textOf, type Element } from '../../page/dom.js';
import { parseHtml } from '../../page/parse.js';
import { holderOf } from '../../page/ranges.js';
import { isHidden } from '../../semantics/visibility.js';

/** Of an empty panel, of a question's button, and of the wrappers and icons between two questions. */
const MAX_MARKUP = 4000;
const EMBEDDED = /^(?:img|svg|video|iframe|canvas|template|input|select)$/;

const isSmall = ({ start, end }: Element): boolean => end - start < MAX_MARKUP;

const isEmpty = (panel: Element): boolean =>
  isSmall(panel) && !hasWord(textOf(panel)) && !findFrom(panel, ({ name }) => EMBEDDED.test(name));

const isInContent = ({ selection: { roots, leftOut } }: IngestedPage, element: Element): boolean =>
  holderOf(roots, element) !== undefined && !closest(element.parent, (outer) => leftOut.has(outer) || isHidden(outer));

const elementWithId = ({ dom }: IngestedPage): ((id: string | undefined) => Element | undefined) => {
  const byId = groupBy(dom.anchors, ({ id }) => id);
  return (id) => (id ? byId.get(id)?.[0] : undefined);
};

/** On a page of cards, a section that is no question is a filter. */
const isFilter = ({ selection }: IngestedPage, panel: Element, title: Element): boolean =>
  selection.isListing && keyword(panel, 'role') === 'region' && !isQuestion(textOf(title));

/** The tabs and titles whose panels are there, but empty. A copy for another screen may have the text. */
function titlesOfEmptyPanels(page: IngestedPage): Element[] {
  const panels = page.dom.withRole.filter((panel) => /^(?:tabpanel|region)$/.test(keyword(panel, 'role')));
  if (!panels.some(isEmpty)) return [];
  const withId = elementWithId(page);
  const titled = panels.flatMap((panel) => {
    const title = withId(attribute(panel, 'aria-labelledby'));
    return title && isSmall(title) && hasWord(textOf(title)) && !isFilter(page, panel, title) ? { panel, title } : [];
  });
  return [...groupBy(titled, ({ title }) => textOf(title)).values()].flatMap((copies) =>
    copies.every(({ panel }) => isEmpty(panel))
      ? (copies.find(({ panel }) => isInContent(page, panel))?.title ?? [])
      : [],
  );
}

/** A row of questions to put to a chatbot is made of buttons too, but they open nothing and head nothing. */
const opensAnswer = (button: Element): boolean =>
  isSmall(button) &&
  (keyword(button, 'aria-expanded') === 'false' ||
    (closest(button, isHeading) ?? findFrom(button, isHeading)) !== undefined) &&
  isQuestion(textOf(button).replace(/[\s+▾▼]+$/, ''));

/** Questions in a row, with no panel between them. */
function questionsWithoutPanels(page: IngestedPage): Element[] {
  const questions = page.dom.elements('button').filter((button) => opensAnswer(button) && isInContent(page, button));
  if (questions.length < 2) return [];
  const withId = elementWithId(page);
  const lacksAnswer = questions.slice(0, -1).map((question, index) => {
    const gap = page.source.slice(question.end, questions[index + 1]!.start);
    const panel = withId(attribute(question, 'aria-controls'));
    return gap.length < MAX_MARKUP && (!panel || isEmpty(panel)) && !hasWord(textOf(parseHtml(gap).body));
  });
  // Nothing marks where the last one's answer would end, so it goes by the one before.
  return questions.filter((_, index) => lacksAnswer[index] ?? lacksAnswer[index - 1]);
}

/** The content's tabs, accordion titles and questions whose text is not in the HTML. */
export const titlesWithoutText = (page: IngestedPage): Element[] =>
  [...new Set([...titlesOfEmptyPanels(page), ...questionsWithoutPanels(page)])].sort((a, b) => a.start - b.start);
