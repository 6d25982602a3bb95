import * as z from 'zod';
import { largest, sum } from '../../common/group.js';
import type { Args, Translated } from '../../common/wording.js';
import { measureText } from '../../common/words.js';
import { UNITS, type Band } from '../../ingest/band.js';
import type { Chunk } from '../../ingest/chunks.js';
import type { IngestedPage } from '../../ingest/ingest.js';
import type { Span } from '../../ingest/markdown/source-map.js';
import { wordsOf } from '../../ingest/reduce/tree.js';
import { isBarePrice, isPrice } from '../../semantics/products.js';
import { defineRule, type Place } from '../define-rule.js';
import { lacksContent } from '../facts/shell.js';
import { CHUNK_LENGTH, LOSS, lossBySize, lossIf, overflows } from '../harm.js';
import { phrase } from '../phrases.js';
import { chunkName } from '../quote.js';
import { cureOf, mixesSubjects } from './long-chunk.js';

/** A chunk of this many lines reads well, even if its length is somewhat off. */
const GOOD_LINES = { min: 10, max: 20 };
const MAX_LISTED = 6;
const MAX_PRICE_TAG = 200;

const bandOptions = z
  .strictObject({
    min: z
      .int()
      .min(0)
      .optional()
      .describe('The smallest good chunk. 500 characters, 10 lines or 125 tokens by default.')
      .meta({ fr: 'Le plus petit fragment correct. Par défaut : 500 caractères, 10 lignes ou 125 jetons.' }),
    max: z
      .int()
      .min(1)
      .optional()
      .describe('The largest good chunk. 1,000 characters, 20 lines or 250 tokens by default.')
      .meta({ fr: 'Le plus grand fragment correct. Par défaut : 1 000 caractères, 20 lignes ou 250 jetons.' }),
    unit: z
      .enum(['characters', 'lines', 'tokens'])
      .optional()
      .describe('What the bounds count. Characters by default.')
      .meta({ fr: 'Ce que comptent les bornes. Par défaut, les caractères.' }),
  })
  .refine(({ min = 0, max = Infinity }) => min <= max, 'min must not be above max');

const isNear = ({ measure }: Chunk, { min, max }: Band): boolean => measure >= min / 2 && measure <= max * 2;

function holdsIdeographs({ text }: Chunk): boolean {
  const { chars, weighted } = measureText(text);
  return weighted > chars;
}

const hasGoodLines = (chunk: Chunk, band: Band): boolean =>
  band.unit === 'characters' && chunk.lines >= GOOD_LINES.min && chunk.lines <= GOOD_LINES.max && isNear(chunk, band);

/** What a size splitter leaves over at the end of a section is not the author's doing. */
function isWholeSection({ chunks, pipeline }: IngestedPage, { heading, index }: Chunk): boolean {
  if (pipeline.splitter.size === undefined) return true;
  const next = chunks[index];
  return (
    pipeline.splitter.headingLevels > 0 &&
    (heading !== undefined || index === 1) &&
    (!next || next.heading !== undefined)
  );
}

function listOthers(chunks: Chunk[], worst: Chunk): string {
  const others = chunks.filter((chunk) => chunk !== worst).map(({ index }) => index);
  return others.slice(0, MAX_LISTED).join(', ') + (others.length > MAX_LISTED ? '…' : '');
}

/** A price in a sentence, such as "Free delivery from £50.", is a slogan's. */
const statesPrice = ({ origin }: Span): boolean => isPrice(wordsOf(origin)) && !/\p{STerm}$/u.test(wordsOf(origin));

/** A product's name and price, in a chunk apart from all that is said of it. The price may be a heading of its own. */
function isPriceTag(chunk: Chunk, { chunks, selection, headings }: IngestedPage): boolean {
  const { heading, index, length, blocks } = chunk;
  if (heading?.level !== 1 || heading !== headings[0] || length >= MAX_PRICE_TAG || selection.isListing) return false;
  const next = chunks[index];
  return (
    next !== undefined &&
    (blocks.some(statesPrice) || (isBarePrice(next.heading?.text ?? '') && next.length < MAX_PRICE_TAG))
  );
}

function placeOf({ blocks: [first] }: Chunk, { dom }: IngestedPage): Place {
  if (!first) return dom.body;
  return first.origin.properties.implied ? { start: first.origin.start, end: first.origin.end } : first.origin.source;
}

const message = (found: Translated, cure: Translated): Translated => ({
  en: `${found.en} ${cure.en}`,
  fr: `${found.fr} ${cure.fr}`,
});

const SMALL = {
  en: 'Chunk {chunk} has only {size} {unit} (aim for {min}–{max}), which leaves little for a question to match{others}.',
  fr: 'Le fragment {chunk} ne compte que {size} {unit} (visez {min} à {max}), ce qui laisse peu de prise à une question{others}.',
};
const LARGE = {
  en: 'Chunk {chunk} has {size} {unit} (aim for {min}–{max}), so {harm}.',
  fr: 'Le fragment {chunk} compte {size} {unit} (visez {min} à {max}) : {harm}.',
};
const WEIGHTED = { en: 'characters, at three for each ideograph', fr: 'caractères, à trois par idéogramme' };
const SAME_FOR = {
  en: '; the same goes for {count|chunk|chunks} {listed}',
  fr: ' ; de même pour {count|le fragment|les fragments} {listed}',
};
const BLURS = { en: 'its subjects blur into one embedding', fr: 'ses sujets se confondent dans un seul vecteur' };
const OVERFLOWS = {
  en: 'an embedding model, which reads 8,192 tokens, never sees its end',
  fr: 'un modèle de plongement, qui lit 8 192 jetons, n’en voit jamais la fin',
};

const OVERFLOWS_WITH_ADDRESSES = {
  en: 'with its link and image addresses it passes the 8,192 tokens that an embedding model reads, and its end is lost',
  fr: 'avec les adresses de ses liens et de ses images, il dépasse les 8 192 jetons que lit un modèle de plongement, et sa fin est perdue',
};

function harmOf(chunk: Chunk): Translated {
  if (!overflows(chunk)) return BLURS;
  const isMuchAddresses = chunk.length < Math.min(CHUNK_LENGTH.readable, chunk.chars * 0.8);
  return isMuchAddresses ? OVERFLOWS_WITH_ADDRESSES : OVERFLOWS;
}

export const chunkSize = defineRule({
  id: 'chunk-size',
  severity: 'warn',
  part: 'chunks',
  isAboutProse: true,
  title: { en: 'Chunks are too small or too large', fr: 'Des fragments sont trop petits ou trop grands' },
  reason: {
    en: 'A tiny chunk has too few words to be found or to answer from. A huge one mixes subjects, matches each of them weakly, and may be cut off by the embedding model.',
    fr: 'Un fragment minuscule a trop peu de mots pour être trouvé ou servir de réponse. Un fragment énorme mêle les sujets, répond mal à chacun, et risque d’être tronqué par le modèle de vectorisation.',
  },
  advice: {
    en: 'Merge short sections, and divide long ones with subheadings, so that each covers one subject.',
    fr: 'Fusionnez les sections courtes et divisez les longues par des sous-titres, pour que chacune traite d’un seul sujet.',
  },
  options: bandOptions,
  formerSubjects: { large: 'large', terms: 'large', deep: 'large', solid: 'large', plain: 'large' },
  messages: {
    small: message(SMALL, {
      en: 'Merge it with chunk {neighbour}, or say more in it.',
      fr: 'Fusionnez-le avec le fragment {neighbour}, ou étoffez-le.',
    }),
    lone: message(SMALL, {
      en: 'Say a few sentences under its heading.',
      fr: 'Ajoutez quelques phrases sous son titre.',
    }),
    large: message(LARGE, {
      en: 'Divide it with subheadings, such as before "{words}".',
      fr: 'Divisez-le par des intertitres, par exemple avant « {words} ».',
    }),
    terms: message(LARGE, {
      en: 'It defines {count} terms, from "{words}" on: give each, or each group, a heading.',
      fr: 'Il définit {count} termes, à partir de « {words} » : donnez un titre à chacun, ou à chaque groupe.',
    }),
    deep: message(LARGE, {
      en: 'The splitter cuts at no deeper heading, so divide it into several sections of its own level.',
      fr: 'Le découpage ne coupe à aucun titre plus profond : divisez-le en plusieurs sections de son niveau.',
    }),
    plain: message(LARGE, {
      en: 'Its text is in one <pre>, where a splitter sees no titles. Write them as headings, with a block for each section.',
      fr: 'Son texte est dans un seul <pre>, où le découpage ne voit aucun titre. Faites-en de vrais titres, avec un bloc par section.',
    }),
    solid: message(LARGE, {
      en: 'Break its long list, table or paragraph into parts with their own headings.',
      fr: 'Divisez sa longue liste, son tableau ou son paragraphe en parties dotées de leurs propres titres.',
    }),
  },
  illustrations: {
    any: ['<p>{long}</p>\n<p>{long}</p>', '<p>{long}</p>\n<h2>{section}</h2>\n<p>{long}</p>'],
    small: ['<p>{text}</p>\n<h2>{section}</h2>\n<p>{short}</p>', '<p>{text}</p>\n<p>{short}</p>'],
  },
  examples: {
    good: [
      { name: 'sections of a good size', html: '<h1>Kettles</h1>\n{text}\n<h2>Care</h2>\n{text}' },
      { name: 'a short page that is one chunk', html: '<h1>Opening hours</h1>\n<p>Every day, from nine to five.</p>' },
      {
        name: 'a list of ordinary length',
        html: `<h1>Kettles</h1>\n{text}\n<h2>Parts</h2>\n<ul>${'<li>A part of the kettle, with its price</li>'.repeat(10)}</ul>`,
      },
    ],
    bad: [
      {
        name: 'a section of one line',
        html: '<h1>Kettles</h1>\n{text}\n<h2>Care</h2>\n<p>Rinse it.</p>',
        reports: ['small'],
      },
      {
        name: 'a long section with no subheading',
        html: '<h1>Kettles</h1>\n{text}\n{text}\n{text}\n{text}',
        reports: ['large'],
      },
    ],
  },
  check({ page, report, isSuperseded }) {
    if (lacksContent(page)) return;
    const {
      chunks,
      selection,
      pipeline: { band },
    } = page;
    const argsOf = (chunk: Chunk): Args => ({
      chunk: chunkName(chunk),
      size: chunk.measure,
      min: band.min,
      max: band.max,
      unit: band.unit === 'characters' && holdsIdeographs(chunk) ? WEIGHTED : UNITS[band.unit],
    });
    const off = chunks.filter((chunk) => chunk.size !== 'ok' && !hasGoodLines(chunk, band));

    for (const chunk of off) {
      if (chunk.size !== 'large' || (selection.isListing && chunk.length < CHUNK_LENGTH.harmless / 2)) continue;
      const [messageId, args] = cureOf(page, chunk);
      report(
        messageId,
        placeOf(chunk, page),
        { ...argsOf(chunk), ...args, harm: harmOf(chunk) },
        {
          chunk,
          loss: lossIf(mixesSubjects(page, chunk), lossBySize(chunk)),
          mild: isNear(chunk, band),
          cause: overflows(chunk) ? 'overflowing' : 'large',
          subject: `large: ${chunk.headings.slice(-2).join(' > ')}`,
        },
      );
    }

    // Headings that shred a section leave its introduction small too, and a stranded image is a chunk by itself.
    const isExplained = ({ heading, images, index }: Chunk): boolean =>
      [heading ?? images[0], chunks[index]?.heading].some((place) => place && isSuperseded(place));
    const small = off.filter((chunk) => chunk.size === 'small' && !isExplained(chunk) && isWholeSection(page, chunk));
    if (small.length === 0 || chunks.length === 1 || selection.isListing) return;
    const priceTag = small.find((chunk) => isPriceTag(chunk, page));
    const worst = priceTag ?? largest(small, ({ measure }) => -measure);
    const [before, after] = [chunks[worst.index - 2], chunks[worst.index]];
    // A heading above its first subheading belongs with what follows, and a merge must not make a chunk too large.
    const opensNext = after && (!before || (after.heading?.level ?? 0) > (worst.heading?.level ?? 0));
    const neighbour = opensNext ? after : before!;
    const listed = listOthers(small, worst);
    report(
      worst.blocks.length > 1 &&
        (!priceTag || neighbour.blocks.length > 1) &&
        neighbour.measure + worst.measure <= band.max
        ? 'small'
        : 'lone',
      placeOf(worst, page),
      {
        ...argsOf(worst),
        neighbour: chunkName(neighbour),
        others: listed && phrase(SAME_FOR, { count: small.length - 1, listed }),
      },
      {
        chunk: worst,
        loss: lossIf(priceTag, LOSS.much),
        mild: small.every((chunk) => isNear(chunk, band)),
        cause: 'small',
        subject: 'small',
        harm: priceTag ? priceTag.length + neighbour.length : sum(small, ({ length }) => length),
      },
    );
  },
});
