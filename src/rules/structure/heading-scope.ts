import { groupBy, most, sum } from '../../common/group.js';
import { shorten } from '../../common/text.js';
import { wordsIn } from '../../common/words.js';
import type { Chunk, Section } from '../../ingest/chunks.js';
import { closest, nextElement, previousElement, type Element } from '../../page/dom.js';
import { isWithin, type Range } from '../../page/ranges.js';
import { isBox, titlesBox } from '../../semantics/captions.js';
import { isPrice } from '../../semantics/products.js';
import { titlesTeaser } from '../../semantics/teasers.js';
import { defineRule } from '../define-rule.js';
import { retag } from '../editing/change.js';
import { lengthOf } from '../facts/measures.js';
import { CHUNK_LENGTH, LOSS, lossIf } from '../harm.js';

/** A few sentences are misfiled, and from the second figure on, enough to answer a question of their own. */
const MISFILED = { some: 300, much: 1000 };
const MIN_REPEATS = 3;
const MIN_REPEATED_LENGTH = 200;

const isSection = (chunk: Chunk): chunk is Section => chunk.heading !== undefined && chunk.heading.text !== '';

/** An advertisement or a link's preview between two paragraphs. Its heading is a link, or was picked for its size. */
const isInsert = (outer: Element, { heading }: Section, above: Section): boolean =>
  previousElement(outer)?.name === 'p' &&
  nextElement(outer)?.name === 'p' &&
  (heading.level > above.heading.level + 1 || titlesTeaser(heading.element));

/** The box that a chunk's heading names, where the chunk goes on after it. */
function boxOf(chunk: Section, above: Section): Element | undefined {
  const [, second] = chunk.blocks;
  const last = chunk.blocks.at(-1)!.origin;
  const isTooWide = (outer: Element): boolean => outer.end > last.start || outer.start < above.heading.element.start;
  const box = closest(
    chunk.heading.element.parent,
    (outer) => isTooWide(outer) || isBox(outer) || isInsert(outer, chunk, above),
  );
  // What holds only the heading is a section's title bar.
  return box && !isTooWide(box) && isWithin(second!.origin, box) ? box : undefined;
}

/** The chunks that a box's title opens, each with the section that the box interrupts and the Markdown after it. */
function boxedIn(sections: Section[]): { chunk: Section; above: Section; box: Element; after: Range }[] {
  let above = sections[0]!;
  return sections.slice(1).flatMap((chunk) => {
    const box = chunk.blocks.length > 2 ? boxOf(chunk, above) : undefined;
    if (!box) {
      if (!titlesBox(chunk.heading.element)) above = chunk;
      return [];
    }
    const { start } = chunk.blocks.find(({ origin }) => origin.start >= box.end)!;
    return [{ chunk, above, box, after: { start, end: chunk.end } }];
  });
}

/** A product's box may open the text that reviews it. */
function isAbout(title: string, text: string): boolean {
  const words = wordsIn(title).filter(({ length }) => length > 3);
  const opening = new Set(wordsIn(text.slice(0, MISFILED.much)));
  return words.length > 1 && words.filter((word) => opening.has(word)).length * 2 >= words.length;
}

/** Groups of chunks with one heading path, each of which follows another name of its own level. */
function repeatedIn(sections: Section[]): { parts: Section[]; name: Section }[] {
  const samePaths = groupBy(sections, ({ headings }) => headings.join('\n'));
  if (samePaths.size + MIN_REPEATS > sections.length + 1) return [];
  const names = new Map<Section, Section>();
  const lastNames: (Section | undefined)[] = [];
  for (const section of sections) {
    const { level } = section.heading;
    lastNames.length = level + 1;
    if (samePaths.get(section.headings.join('\n'))!.length === 1) lastNames[level] = section;
    else if (lastNames[level]) names.set(section, lastNames[level]);
  }
  return [...samePaths.values()].flatMap((all) => {
    const parts = all.filter(
      (part) => names.has(part) && !titlesBox(part.heading.element) && !titlesTeaser(part.heading.element),
    );
    const hasOwnNames = new Set(parts.map((part) => names.get(part))).size >= Math.max(MIN_REPEATS, all.length * 0.7);
    return hasOwnNames ? [{ parts, name: names.get(parts[0]!)! }] : [];
  });
}

/** However short, what differs under each price is what it buys. */
const tellsOffersApart = (parts: Section[], name: Section): boolean =>
  isPrice(name.text) && parts.some(({ text }) => text !== parts[0]!.text);

const kettles = (tag: string): string =>
  `<h1>Kettles</h1>\n{text}\n${['Wren', 'Heron', 'Swift'].map((name) => `<h2>${name}</h2>\n<p>One of our kettles.</p>\n<${tag}>Specifications</${tag}>\n{text}`).join('\n')}`;
const withNote = (title: string, after: string): string =>
  `<h1>Kettles</h1>\n{text}\n<h2>Descaling</h2>\n{text}\n<div class="note">${title}<p>Unplug it first.</p></div>\n${after}`;

export const headingScope = defineRule({
  id: 'heading-scope',
  severity: 'warn',
  part: 'structure',
  isAboutProse: true,
  supersedes: ['heading-order'],
  title: { en: 'Text is filed under the wrong heading', fr: 'Du texte est classé sous le mauvais titre' },
  reason: {
    en: 'To a splitter, a heading names all that follows it, and ends the sections of its own level. A chunk then loses the name of its subject, and questions that use that name miss it.',
    fr: 'Pour un découpeur, un titre nomme tout ce qui le suit et ferme les sections de son niveau. Un fragment perd alors le nom de son sujet, et les questions qui emploient ce nom le manquent.',
  },
  advice: {
    en: 'Give a note or an advertisement a paragraph for its title, and put a part’s heading one level below the name that it belongs to.',
    fr: 'Titrez une note ou une publicité par un paragraphe, et placez le titre d’une partie un niveau sous le nom dont elle dépend.',
  },
  messages: {
    box: {
      en: '"{text}" is the title of a box, but the {length} characters after the box are filed under it, though they go on with "{section}". Make it a paragraph, and style it with a class.',
      fr: '« {text} » est le titre d’un encadré, mais les {length} caractères qui suivent l’encadré sont classés dessous, alors qu’ils poursuivent « {section} ». Faites-en un paragraphe, mis en forme par une classe.',
    },
    repeated: {
      en: '"{text}" is an h{level} {count} times, like the names that it belongs to, such as "{section}". Its chunks have the same heading path, without those names. Make each an h{deeper}.',
      fr: '« {text} » est {count} fois un h{level}, comme les noms dont il dépend, tel « {section} ». Ses fragments ont le même chemin de titres, sans ces noms. Faites de chacun un h{deeper}.',
    },
  },
  illustrations: {
    box: [
      '<div class="note"><h3>{short}</h3>…</div>\n<p>{text}</p>',
      '<div class="note"><p class="title">{short}</p>…</div>\n<p>{text}</p>',
    ],
    repeated: ['<h2>{section}</h2>\n<h2>{short}</h2>', '<h2>{section}</h2>\n<h3>{short}</h3>'],
  },
  examples: {
    good: [
      { name: 'a note whose title is a paragraph', html: withNote('<p class="title">Note</p>', '{text}{text}') },
      { name: 'a note that ends its section', html: withNote('<h2>Note</h2>', '<h2>Repair</h2>\n{text}') },
      { name: 'parts one level below their names', html: kettles('h3') },
    ],
    bad: [
      { name: 'a note in the middle of a section', html: withNote('<h2>Note</h2>', '{text}{text}'), reports: ['box'] },
      { name: 'parts at the level of their names', html: kettles('h2'), reports: ['repeated'] },
    ],
  },
  check({ page, report }) {
    const sections = page.chunks.filter(isSection);
    // In a thread, a member's name heads each post.
    if (sections.length < 2 || page.selection.isListing || page.selection.isThread) return;
    for (const { chunk, above, box, after } of boxedIn(sections)) {
      const { heading } = chunk;
      const length = lengthOf(page, after);
      if (length < MISFILED.some || isAbout(heading.text, page.markdown.text.slice(after.start, after.end))) continue;
      // "Summary" is no loss, and "Note" below a section's name is no lie.
      const losesName = !chunk.headings.includes(above.heading.text) && above.heading.text.includes(' ');
      const isShortOnceJoined = page.chunks[chunk.index - 2]!.length + chunk.length < CHUNK_LENGTH.harmless;
      report(
        'box',
        heading,
        { text: shorten(heading.text, 40), length, section: shorten(above.heading.text, 40) },
        {
          harm: length,
          loss: lossIf((losesName || !isBox(box)) && length >= MISFILED.much, LOSS.some),
          edits: isShortOnceJoined && !heading.element.holdsBlock && retag(page, heading.element, 'p'),
        },
      );
    }
    for (const { parts, name } of repeatedIn(sections)) {
      const { heading } = parts[0]!;
      const { text, level } = heading;
      if (level === 6) continue;
      report(
        'repeated',
        heading,
        {
          text: shorten(text, 40),
          level,
          deeper: level + 1,
          count: parts.length,
          section: shorten(name.heading.text, 40),
        },
        {
          harm: sum(parts, ({ length }) => length),
          loss: lossIf(
            most(parts, ({ length }) => length >= MIN_REPEATED_LENGTH) || tellsOffersApart(parts, name),
            LOSS.some,
          ),
        },
      );
    }
  },
});
