// What customers ask about is often a few words in a form or a widget, which no extractor takes for content.
import { groupBy, most } from '../../../common/group.js';
import { hasWord } from '../../../common/words.js';
import type { IngestedPage } from '../../../ingest/ingest.js';
import type { Omission } from '../../../ingest/select/selection.js';
import {
  attribute,
  childElements,
  closest,
  findFrom,
  keyword,
  nextElement,
  textOf,
  type Element,
} from '../../../page/dom.js';
import { holderOf, isWithin } from '../../../page/ranges.js';
import { measureBlock } from '../../../semantics/blocks.js';
import { isContactFact, isOffer, isPrice, isRating } from '../../../semantics/products.js';
import { isHidden } from '../../../semantics/visibility.js';
import { omissionsOf } from './omissions.js';

const VARIANT = /colou?r|size|flavou?r|material|finish|variant|swatch|attribute|couleur|taille|parfum/i;
const PROMPT = /^(?:choose|select|pick|choisi|sélection|-)/i;
/** Of fields, and of each one's choices: each is sought in the whole text. */
const MAX_COMPARED = 20;
const MIN_REVIEWS = 1000;
const MAX_FACT = 120;
const MAX_FACT_MARKUP = 3000;
/** What these hold is about other pages, or is said elsewhere. */
const OTHERS = new Set<Omission['kind'] | undefined>(['related', 'copy', 'contents', 'excluded', 'footer']);

const isInContent = ({ selection }: IngestedPage, element: Element): boolean =>
  holderOf(selection.roots, element) !== undefined &&
  !closest(element, (outer) => OTHERS.has(selection.leftOut.get(outer)?.kind));

const namesVariant = (field: Element): boolean =>
  VARIANT.test(`${field.id} ${field.className} ${keyword(field, 'name')} ${keyword(field, 'aria-label')}`);

function labelOf(radio: Element): string {
  const label = [closest(radio, ({ name }) => name === 'label'), nextElement(radio)].find(
    (near) => near?.name === 'label',
  );
  return label ? textOf(label) : '';
}

/** A product's colours or sizes, where only a field names them. */
export function choicesLeftOut(page: IngestedPage): { field: Element; names: string[] } | undefined {
  const { dom, markdown } = page;
  const isChoice = (field: Element): boolean => namesVariant(field) && isInContent(page, field);
  const radios = dom.elements('input').filter((input) => keyword(input, 'type') === 'radio' && isChoice(input));
  const said = markdown.text.toLowerCase();
  return [
    ...dom
      .elements('select')
      .filter(isChoice)
      .map((field) => ({ field, names: childElements(field).map(textOf) })),
    ...[...groupBy(radios, (radio) => attribute(radio, 'name')).values()].map((group) => ({
      field: group[0]!,
      names: group.map(labelOf),
    })),
  ]
    .map(({ field, names }) => ({
      field,
      names: [...new Set(names)].filter((name) => hasWord(name) && !PROMPT.test(name)),
    }))
    .slice(0, MAX_COMPARED)
    .find(
      ({ names }) =>
        names.length > 1 && most(names.slice(0, MAX_COMPARED), (name) => !said.includes(name.toLowerCase())),
    );
}

/** Unlike the comments under an article, a product's reviews answer questions about it. */
export function reviewsLeftOut(page: IngestedPage): { element: Element; length: number } | undefined {
  return omissionsOf(page)
    .filter(({ element, omission }) => omission.kind === 'comments' && isInContent(page, element))
    .map(({ element }) => ({ element, length: measureBlock(element).prose }))
    .find(({ length }) => length >= MIN_REVIEWS);
}

/** The smallest element that a guess left out with a price, a rating, an offer or a contact, where no chunk has any. */
export function factLeftOut(page: IngestedPage): Element | undefined {
  const { isThread } = page.selection;
  const { blocks } = page.markdown;
  // Beside an article or a thread, they are advertisements.
  if (isThread || blocks.length === 0 || page.meta.named.get('og:type')?.[0]?.value === 'article') return undefined;
  const text = { start: blocks[0]!.origin.start, end: blocks.at(-1)!.origin.end };
  const gone = omissionsOf(page)
    .filter(({ omission }) => omission.evidence !== 'declared' && omission.kind !== 'comments')
    .filter(
      ({ element }) =>
        element.end - element.start < MAX_FACT_MARKUP && isWithin(element, text) && isInContent(page, element),
    )
    .map(({ element }) => ({ element, words: textOf(element) }));
  for (const states of [isPrice, isRating, isOffer, isContactFact]) {
    const found = gone.find(({ words }) => states(words));
    if (!found || states(page.markdown.text)) continue;
    const line = findFrom(found.element, (inner) => !inner.holdsBlock && states(textOf(inner)));
    if (line && textOf(line).length < MAX_FACT && !closest(line, isHidden)) return line;
  }
  return undefined;
}
