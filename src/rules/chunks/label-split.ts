import { groupBy, most, sum } from '../../common/group.js';
import { shorten } from '../../common/text.js';
import { hasWord } from '../../common/words.js';
import type { Chunk } from '../../ingest/chunks.js';
import type { IngestedPage } from '../../ingest/ingest.js';
import type { Span } from '../../ingest/markdown/source-map.js';
import { toText } from '../../ingest/reduce/to-text.js';
import { holdsLink } from '../../ingest/reduce/tree.js';
import { closest, contains, firstClassOf, type Element } from '../../page/dom.js';
import { isBarePrice, isPrice } from '../../semantics/products.js';
import { titlesTeaser } from '../../semantics/teasers.js';
import { defineRule } from '../define-rule.js';
import { LOSS, lossIf } from '../harm.js';
import { andOthers } from '../phrases.js';
import { chunkName } from '../quote.js';

const MAX_LABEL_LENGTH = 80;
const MAX_LABEL_BLOCKS = 6;
const MIN_CARDS = 3;
const MAX_PRODUCT_LENGTH = 1500;

/** A few words that open a card, above its heading. */
interface Label {
  text: string;
  first: Span;
  card: Element;
  /** The chunk that it is filed with, and the one that its heading opens. */
  landing: Chunk;
  own: Chunk;
}

/** It lands with a card like its own. */
const isBesideTwin = ({ landing, own }: Label): boolean => landing.heading!.level === own.heading!.level;

/** A label that is a smaller heading, or a price in a heading, makes a chunk of its own. */
const isSmallHeading = ({ heading, length }: Chunk, level: number): boolean =>
  heading !== undefined && (heading.level > level || isBarePrice(heading.text)) && length < 2 * MAX_LABEL_LENGTH;

const NUMBER = /^\d{1,2}\.?$/;

/** In a grid, a step's number may be a cell of its own, outside the step's box. */
const isStepNumber = (block: Span, { blocks }: Chunk): boolean =>
  block === blocks.at(-1) && block.end - block.start < 5 && NUMBER.test(toText(block.origin));

function labelAbove(own: Chunk, chunks: Chunk[]): Label | undefined {
  const { heading, index } = own;
  const before = chunks[index - 2];
  if (!heading || !before) return undefined;
  const landing = isSmallHeading(before, heading.level) ? chunks[index - 3] : before;
  const opening = landing?.heading?.element;
  if (!opening) return undefined;
  const card = closest(heading.element, ({ parent }) => !parent || contains(parent, opening))!;
  const above = before.blocks
    .slice(-MAX_LABEL_BLOCKS)
    .filter((block) => block.end < own.start && (block.origin.start >= card.start || isStepNumber(block, before)));
  const worded = above.filter(({ origin }) => hasWord(toText(origin)));
  const text = worded.map(({ origin }) => toText(origin)).join(' ');
  const isLabel =
    worded.length > 0 &&
    above.length < MAX_LABEL_BLOCKS &&
    text.length <= MAX_LABEL_LENGTH &&
    !/\p{L}\p{STerm}$/u.test(text);
  return isLabel ? { text, first: worded[0]!, card, landing, own } : undefined;
}

/** A date, a price, a rating or a product's badge is wrong of another card. A kicker or a bare number is only out of place. */
function misleads(labels: Label[], { selection }: IngestedPage): boolean {
  if (selection.isThread || !most(labels, isBesideTwin)) return false;
  const telling = labels.filter(({ text, own }) => !NUMBER.test(text) && !own.heading!.text.includes(text));
  const differ = new Set(telling.map(({ text }) => text)).size > 1;
  if (!differ || telling.length < MIN_CARDS) return false;
  if (most(labels, ({ text, own }) => isPrice(text) || (own.length < MAX_PRODUCT_LENGTH && isPrice(own.text))))
    return true;
  // A teaser's own page answers for it, and a link, or what is left of "1.0 · Source", is no statement.
  return most(
    labels,
    ({ text, first, own }) =>
      /\d/.test(text) && !text.endsWith('·') && !holdsLink(first.origin) && !titlesTeaser(own.heading!.element),
  );
}

const cards = (labels: string[], write: (label: string, heading: string) => string): string =>
  `<h1>Releases</h1>\n{text}\n${labels.map((label, index) => `<div class="release">${write(`<p>${label}</p>`, `<h2>Version ${index + 1}</h2>`)}{text}</div>`).join('\n')}`;
const DATES = ['4 May 2025', '9 June 2025', '2 July 2025', '8 August 2025'];

export const labelSplit = defineRule({
  id: 'label-split',
  severity: 'warn',
  part: 'chunks',
  isAboutProse: true,
  fixer: 'developer',
  title: {
    en: 'A label above a heading lands in the chunk before',
    fr: 'Une mention placée avant un titre tombe dans le fragment précédent',
  },
  reason: {
    en: 'A chunk starts at a heading. A date, a rating or a badge above the heading ends the chunk before, and is read as a fact about the wrong thing.',
    fr: 'Un fragment commence à un titre. Une date, une note ou un badge placé avant le titre termine le fragment précédent, et passe pour un fait sur un autre sujet.',
  },
  advice: {
    en: 'Put the label after its heading in the markup. CSS can still show it first.',
    fr: 'Placez la mention après son titre dans le code. Le CSS peut toujours l’afficher en premier.',
  },
  messages: {
    above: {
      en: '"{label}"{others} stands above its heading, so it ends chunk {from} and is missing from chunk {to}. Move it below the heading: CSS can still show it first.',
      fr: '« {label} »{others} précède son titre : cette mention termine le fragment {from} et manque au fragment {to}. Placez-la après le titre : le CSS peut toujours l’afficher en premier.',
    },
    heading: {
      en: '"{label}"{others} is a small heading above its own title, so it is filed under chunk {from} and is missing from chunk {to}. Make it a paragraph below the title: CSS can still show it first.',
      fr: '« {label} »{others} est un petit titre placé avant son propre titre : cette mention est classée sous le fragment {from} et manque au fragment {to}. Faites-en un paragraphe après le titre : le CSS peut toujours l’afficher en premier.',
    },
  },
  illustrations: { any: ['<p>{short}</p>\n<h2>{section}</h2>', '<h2>{section}</h2>\n<p>{short}</p>'] },
  examples: {
    good: [
      { name: 'a date below each heading', html: cards(DATES, (label, heading) => heading + label) },
      {
        name: 'a short paragraph that ends each section',
        html: `<h1>Releases</h1>\n${DATES.map((date, index) => `<h2>Version ${index + 1}</h2>{text}<p>${date}</p>`).join('\n')}`,
      },
    ],
    bad: [
      {
        name: 'a date above each heading',
        html: cards(DATES, (label, heading) => label + heading),
        reports: ['above'],
      },
      {
        name: 'a date as a smaller heading',
        html: cards(DATES, (label, heading) => label.replaceAll('p>', 'h3>') + heading),
        reports: ['heading'],
      },
    ],
  },
  check({ page, report }) {
    const { chunks } = page;
    if (chunks.length < MIN_CARDS) return;
    const found = chunks.flatMap((chunk) => labelAbove(chunk, chunks) ?? []);
    for (const labels of groupBy(
      found,
      ({ card, own }) => `${card.name}.${firstClassOf(card)} ${own.heading!.level}`,
    ).values()) {
      // The first card's label lands in the text above the cards, and is counted apart.
      if (labels.length + Number(labels.every(isBesideTwin)) < MIN_CARDS) continue;
      // Headings that all say "Note" or "Types" are the labels, and what stands above them the names.
      if (new Set(labels.map(({ own }) => own.heading!.text)).size * 2 <= labels.length) continue;
      const { text, first, landing, own } = labels.find(isBesideTwin) ?? labels[0];
      report(
        /^h\d$/.test(first.origin.tagName) ? 'heading' : 'above',
        first.origin.properties.implied ? { start: first.origin.start, end: first.origin.end } : first.origin.source,
        { label: shorten(text, 40), others: andOthers(labels.length), from: chunkName(landing), to: chunkName(own) },
        {
          chunk: landing,
          harm: sum(labels, (label) => label.own.length),
          loss: lossIf(misleads(labels, page), LOSS.some),
        },
      );
    }
  },
});
