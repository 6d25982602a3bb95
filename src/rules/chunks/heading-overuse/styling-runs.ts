import { largest, most } from '../../../common/group.js';
import { rememberLast } from '../../../common/remember.js';
import { isQuestion } from '../../../common/text.js';
import type { Section } from '../../../ingest/chunks.js';
import type { IngestedPage } from '../../../ingest/ingest.js';
import type { Heading } from '../../../ingest/outline.js';
import { closest, contains, findElement, firstClassOf, type Element } from '../../../page/dom.js';
import { hintsOf, SECTION } from '../../../semantics/lexicon/hints.js';
import { titlesTeaser } from '../../../semantics/teasers.js';
import { retag } from '../../editing/change.js';
import type { Edit } from '../../editing/edits.js';
import { addToAttribute } from '../../editing/markup.js';

const MIN_RUN = 3;
const TINY_LENGTH = 250;
/** A card's heading, with its picture and a quotation or a blurb. */
const CARD_LENGTH = 400;
/** A heading and a value, such as "Weight" and "2 kg". */
const LABEL_LENGTH = 60;

/** The largest element that holds this heading and not its neighbour. */
const boxOf = (heading: Element, neighbour: Element): Element =>
  closest(heading, ({ parent }) => !parent || contains(parent, neighbour))!;

function areCards(headings: Element[]): boolean {
  const boxes = headings.map((heading, index) => boxOf(heading, headings[index + 1] ?? headings[index - 1]!));
  const kinds = new Set(boxes.map((box) => `${box.name}.${firstClassOf(box)}`));
  // Some generators wrap each heading alone, and leave its text outside.
  const holdsText = (box: Element, index: number): boolean =>
    box !== headings[index] &&
    findElement(box, (inner) => inner.name === 'p' || inner.name === 'img' || inner.name === 'blockquote') !==
      undefined;
  const isSection = (box: Element): boolean =>
    (box.name === 'section' && !box.className) || (hintsOf(box) & SECTION) !== 0;
  return (
    kinds.size <= (headings[0]!.name === 'h2' ? 1 : 1 + boxes.length / 3) &&
    !boxes.some(isSection) &&
    boxes.every((box, index) => holdsText(box, index) || box.end - headings[index]!.end > 60)
  );
}

/** Numbered steps, questions, versions and API entries are sections however short they are. */
const namesSection = ({ text, element }: Heading): boolean =>
  /^(?:v?\d+\.|step \d|étape \d)|\w\(/i.test(text) ||
  isQuestion(text) ||
  findElement(element, ({ name }) => name === 'code' || name === 'tt') !== undefined;

/** A deep heading far below the one before it was picked for the size of its letters. */
export function isSizedHeading({ chunks }: IngestedPage, { heading: { level }, index }: Section): boolean {
  return level >= 4 && level - (chunks[index - 2]?.heading?.level ?? level) > 1;
}

function isStyling(page: IngestedPage, run: Section[]): boolean {
  const headings = run.map(({ heading }) => heading);

  const areProcedures = most(run, ({ text }) => /^1\. /m.test(text));
  if (
    areProcedures ||
    most(headings, namesSection) ||
    (page.selection.isListing && most(headings, ({ element }) => titlesTeaser(element)))
  )
    return false;

  const { level } = headings[0]!;
  const isPickedForSize = isSizedHeading(page, run[0]!);
  // The last chunk runs on into whatever follows the run.
  const longest = largest(run.slice(0, -1), ({ length }) => length).length;
  if (areCards(headings.map(({ element }) => element)))
    return (
      isPickedForSize ||
      !most(headings, ({ anchor }) => anchor) ||
      run.every(({ images }, index) => images.length > 0 || index === run.length - 1)
    );
  if (longest >= TINY_LENGTH) return false;
  if (isPickedForSize) return true;
  const areLabels = longest < LABEL_LENGTH && run.length > MIN_RUN;
  return !most(headings, ({ anchor }) => anchor) && (level >= 5 || (level >= 3 && areLabels));
}

function findRuns(page: IngestedPage): Section[][] {
  const runs: Section[][] = [];
  let run: Section[] = [];
  const endRun = (): void => {
    if (run.length >= MIN_RUN && isStyling(page, run)) runs.push(run);
    run = [];
  };
  for (const chunk of page.chunks) {
    if (chunk.heading?.level !== run[0]?.heading.level) endRun();
    if (!chunk.heading || chunk.heading.level === 1) continue;
    const isTiny = chunk.length < CARD_LENGTH;
    if (isTiny || run.length > 0) run.push(chunk as Section);
    if (!isTiny) endRun();
  }
  endRun();
  return runs;
}

/** Runs of tiny chunks whose headings serve as styling. */
export const stylingRuns = rememberLast(findRuns);

/** Makes each heading of a run a paragraph that keeps its look and its id. */
export function restyled(page: IngestedPage, run: Section[]): Edit[] | undefined {
  const edits = run.map(({ heading: { element, level } }) => {
    // A paragraph can't hold a block.
    const tags = element.name === `h${level}` && !element.holdsBlock ? retag(page, element, 'p') : undefined;
    return tags && [...tags, addToAttribute(page.source, element, 'class', `h${level}-like`)];
  });
  return edits.every((own) => own !== undefined) ? edits.flat() : undefined;
}
