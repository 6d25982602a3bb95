import { most } from '../../../common/group.js';
import { rememberLast } from '../../../common/remember.js';
import { lastIndexAtMost } from '../../../common/sorted.js';
import { shorten } from '../../../common/text.js';
import { wordsIn } from '../../../common/words.js';
import type { Chunk, Image } from '../../../ingest/chunks.js';
import { chunkAt, type IngestedPage } from '../../../ingest/ingest.js';
import type { Heading } from '../../../ingest/outline.js';
import { childElements, closest, contains } from '../../../page/dom.js';
import { isDecorative, isIcon, statedSizes } from '../../../semantics/icons.js';
import { fileNameOf } from '../../../semantics/media.js';
import { isPrice } from '../../../semantics/products.js';
import { titlesTeaser } from '../../../semantics/teasers.js';
import { defineRule } from '../../define-rule.js';
import { LOSS, lossIf } from '../../harm.js';
import { chunkName } from '../../quote.js';
import { isSizedHeading, stylingRuns } from '../heading-overuse/styling-runs.js';
import { moveImageBelowHeading } from './fix.js';

/** A date, a category or a credit may stand beside a card's image. */
const MAX_LABEL_LENGTH = 60;
const MAX_CARD_LENGTH = 1500;
const STOCK_PICTURE = /illustration|(?:shutter|i|adobe[-_ ]?)stock|unsplash|pexels|getty|resource[-_ ]card/i;
const PERSON = /^(?:\p{Lu}[\p{L}'.-]+ ){1,2}\p{Lu}[\p{L}'-]+$/u;
const LINK = /(?<!!)\[[^[\]]*\]\(/;

/** How much of a stretch of the Markdown is words, not images or addresses. */
function wordsLength({ markdown }: IngestedPage, start: number, end: number): number {
  if (end - start > 4000) return end - start;
  return markdown.text.slice(start, end).replace(/!\[(?:\\.|[^\]\\])*\]|\]?\([^\s]*\)|[\s[*]/g, '').length;
}

function repeats(description: string, title: string): boolean {
  const described = wordsIn(description);
  return most(wordsIn(title), (word) => described.includes(word));
}

/** One word, such as "Overview", is in an alt by chance. */
const namesItem = (title: string): boolean => wordsIn(title).length > 1;

/** The heading that the image introduces: the two open the same box, or the alt repeats it. Only a label stands between. */
function headingBelow(page: IngestedPage, { element, span, alt }: Image, outline: Heading[]): Heading | undefined {
  const at = lastIndexAtMost(outline, span.start, ({ block }) => block!.start);
  const heading = outline[at + 1];
  if (!heading || wordsLength(page, span.end, heading.block!.start) > MAX_LABEL_LENGTH) return undefined;
  if (at < 0 && heading.level === 1) return heading;
  const box = closest(element, (outer) => contains(outer, heading.element))!;
  const boxStart = page.locator.blockFrom(box.start)!.start;
  const opensBox =
    (outline[at]?.block!.start ?? -1) < boxStart && wordsLength(page, boxStart, span.start) <= MAX_LABEL_LENGTH / 2;
  const above = outline[at]?.text ?? '';
  return opensBox || (repeats(alt, heading.text) && !repeats(alt, above) && namesItem(heading.text))
    ? heading
    : undefined;
}

function captionOffset(page: IngestedPage, { element }: Image): number | undefined {
  const figure = closest(element, ({ name }) => name === 'figure');
  const caption = figure && childElements(figure).find(({ name }) => name === 'figcaption');
  const block = caption && page.locator.blockFrom(caption.start);
  return block && block.origin.start < caption.end ? block.start : undefined;
}

/** The chunks of the image and of its text, unless some chunk holds both. */
function apart(page: IngestedPage, { span }: Image, textOffset: number): [image: Chunk, text: Chunk] | undefined {
  const earlier = chunkAt(page, Math.min(span.start, textOffset))!;
  return earlier.end > Math.max(span.start, textOffset)
    ? undefined
    : [chunkAt(page, span.start)!, chunkAt(page, textOffset)!];
}

const runsByChunk = rememberLast(
  (page: IngestedPage) => new Map(stylingRuns(page).flatMap((run) => run.map(({ index }) => [index, run] as const))),
);

/** Whether the picture is of the product or the person below, and lands with another. A thumbnail or a stock photo misleads nobody. */
function showsItsSubject(
  { alt, src, element: picture }: Image,
  { text, level, element }: Heading,
  [landing, own]: [Chunk, Chunk],
  page: IngestedPage,
): boolean {
  // A drawing of no stated size is usually a card's icon.
  const mayBeIcon = /\.svg(?:\?|$)/i.test(src) && statedSizes(picture).length === 0;
  if (landing.heading?.level !== level || mayBeIcon || page.selection.isThread) return false;
  if (STOCK_PICTURE.test(`${alt} ${fileNameOf(src)}`)) return false;
  // A teaser's picture is a thumbnail, unless it shows the product that the title names.
  const shows = (title: string): boolean => repeats(`${alt} ${fileNameOf(src)}`, title);
  const isProduct = ({ text, length }: Chunk): boolean => length < MAX_CARD_LENGTH && isPrice(text);
  if (isProduct(own) && isProduct(landing))
    return !shows(landing.heading.text) && (shows(text) || !titlesTeaser(element));
  // Testimonials and the like: a described picture in each of a few small cards, whose titles lead nowhere.
  const run = runsByChunk(page).get(own.index);
  if (run && isSizedHeading(page, run[0]!) && wordsIn(alt).length > 2 && !titlesTeaser(element) && !LINK.test(own.text))
    return true;
  // A person, an event or a place: the photograph is said to be of it, and of nothing in the chunk where it lands.
  return (
    namesItem(text) &&
    alt.includes(text) &&
    (alt !== text || (PERSON.test(text) && PERSON.test(landing.heading.text))) &&
    !shows(landing.heading.text) &&
    /\.jpe?g/i.test(src) &&
    !titlesTeaser(element)
  );
}

export const imageSplit = defineRule({
  id: 'image-split',
  severity: 'warn',
  part: 'chunks',
  isAboutProse: true,
  supersedes: ['chunk-size'],
  fixer: 'developer',
  title: { en: 'An image is cut from its text', fr: 'Une image est séparée de son texte' },
  reason: {
    en: 'A chunk starts at a heading, so an image placed above its heading ends the chunk before. An answer then shows it with the wrong text.',
    fr: 'Un fragment commence à un titre : une image placée au-dessus de son titre termine donc le fragment précédent. Une réponse l’affiche alors avec le mauvais texte.',
  },
  advice: {
    en: 'Put the image after its heading in the markup (CSS can still show it first), or make the heading a styled paragraph.',
    fr: 'Placez l’image après son titre dans le code (le CSS peut toujours l’afficher avant), ou remplacez le titre par un paragraphe stylé.',
  },
  messages: {
    card: {
      en: 'The image "{image}" lands in chunk {from}, but its text is in chunk {to}. Move it below the heading, or make the heading <p class="h{level}-like">.',
      fr: 'L’image « {image} » tombe dans le fragment {from}, mais son texte est dans le fragment {to}. Placez-la sous le titre, ou remplacez le titre par <p class="h{level}-like">.',
    },
    hero: {
      en: 'The image "{image}" comes before the h1, so it lands in chunk {from}, apart from its text in chunk {to}. Move it below the h1.',
      fr: 'L’image « {image} » précède le h1 : elle tombe dans le fragment {from}, loin de son texte, qui est dans le fragment {to}. Placez-la sous le h1.',
    },
    caption: {
      en: 'The image "{image}" lands in chunk {from}, but its caption is in chunk {to}. Use no heading in the figure, and keep its section short enough for one chunk.',
      fr: 'L’image « {image} » tombe dans le fragment {from}, mais sa légende est dans le fragment {to}. Ne mettez pas de titre dans la figure, et gardez sa section assez courte pour un seul fragment.',
    },
  },
  illustrations: { any: ['<img alt="{picture}">\n<h2>{section}</h2>', '<h2>{section}</h2>\n<img alt="{picture}">'] },
  fix: {
    flag: '--fix-unsafe',
    does: { en: '--fix-unsafe moves the image below its heading.', fr: '--fix-unsafe place l’image sous son titre.' },
    make: moveImageBelowHeading,
  },
  examples: {
    good: [
      {
        name: 'the image follows its heading',
        html: '<h1>Kettles</h1>\n{text}\n<div><h2>Copper</h2><img src="copper.jpg" alt="A copper kettle">{text}</div>',
      },
      {
        name: 'an image that closes its own section',
        html: '<h1>Kettles</h1>\n{text}\n<img src="range.jpg" alt="Three kettles">\n<h2>Care</h2>\n{text}',
      },
      {
        name: 'decoration',
        html: '<h1>Kettles</h1>\n{text}\n<div><img src="wave.png" alt=""><h2>Care</h2>{text}</div>',
      },
      {
        name: 'an icon',
        html: '<h1>Kettles</h1>\n{text}\n<div><img src="drop.svg" alt="Water" width="24" height="24"><h2>Care</h2>{text}</div>',
      },
    ],
    bad: [
      {
        name: 'a gallery above the h1',
        html: '<img src="a.jpg" alt="Front"><img src="b.jpg" alt="Side">\n<h1>Kettles</h1>\n{text}',
        reports: ['hero'],
      },
      {
        name: 'the image opens a card',
        html: '<h1>Kettles</h1>\n{text}\n<div><img src="copper.jpg" alt="A copper kettle"><h2>Copper</h2>{text}</div>',
        reports: ['card'],
      },
      {
        name: 'a hero image above the h1',
        html: '<img src="range.jpg" alt="Three kettles">\n<h1>Kettles</h1>\n{text}',
        reports: ['hero'],
      },
      {
        name: 'a heading in the caption',
        html: '<h1>Kettles</h1>\n{text}\n<figure><img src="copper.jpg" alt="A copper kettle"><figcaption><h2>Copper</h2></figcaption></figure>',
        reports: ['caption'],
      },
    ],
  },
  check({ page, report }) {
    if (page.images.length === 0 || page.chunks.length < 2) return;
    const outline = page.headings.filter(({ startsLine }) => startsLine);
    let reported: Heading | undefined;
    for (const image of page.images) {
      if (isDecorative(image.element) || isIcon(image.element)) continue;
      const caption = captionOffset(page, image);
      const below = headingBelow(page, image, outline);
      const fromCaption = caption === undefined ? undefined : apart(page, image, caption);
      const heading = fromCaption || (caption !== undefined && below?.level !== 1) ? undefined : below;
      const chunks = fromCaption ?? (heading && apart(page, image, heading.block!.start));
      // A gallery above one heading is one defect.
      if (!chunks || (heading && heading === reported)) continue;
      reported = heading;

      const args = {
        image: shorten(image.alt || fileNameOf(image.src)),
        from: chunkName(chunks[0]),
        to: chunkName(chunks[1]),
        level: heading?.level ?? 0,
      };
      // A caption that is a heading is a teaser's title.
      const isMisleading = heading
        ? heading.level > 1 && showsItsSubject(image, heading, chunks, page)
        : chunks[1].heading?.block?.start !== caption && page.pipeline.splitter.size !== undefined;
      report(!heading ? 'caption' : heading.level === 1 ? 'hero' : 'card', image, args, {
        chunk: chunks[0],
        harm: chunks[1].length,
        loss: lossIf(isMisleading, LOSS.some),
      });
    }
  },
});
