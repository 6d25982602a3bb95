import { groupBy, largest, sum } from '../../../common/group.js';
import { shorten } from '../../../common/text.js';
import { describeElement, findElement } from '../../../page/dom.js';
import { defineRule } from '../../define-rule.js';
import { examplePage } from '../../example-page.js';
import { lacksContent } from '../../facts/shell.js';
import { editionOf, placeIn } from '../../facts/site-pages.js';
import { LOSS, lossIf } from '../../harm.js';
import { andOthers } from '../../phrases.js';
import { boilerplateInside, type Piece } from './inside.js';

/** In characters. A pager or a one-line notice changes no answer. */
const MIN_HARMFUL = { inside: 1000, repeated: 300, apart: 120 };
const MANY_COPIES = 50;

/** A list of related pages, or controls that filter the content, belong where they are. */
const isForeign = ({ kind, element }: Piece): boolean =>
  kind !== 'related' && (kind === 'form' || !findElement(element, ({ name }) => name === 'input' || name === 'select'));

/** On most of a small site's pages, or on a good part of a large one's. */
const isSiteWide = (count: number, pages: number): boolean =>
  (count >= 3 && count * 2 > pages) || (count >= 10 && count * 5 > pages);

const shareBar =
  '<div class="share"><a href="https://social.example/share">Share this page</a> <a href="mailto:?body=kettles">Send it by email</a></div>';
const offer = '<p>Join our club today, and get ten per cent off your first kettle as well as free delivery.</p>';
const site = (ending: string): Record<string, string> =>
  Object.fromEntries(
    ['Kettles', 'Teapots', 'Cups'].map((name) => [`${name.toLowerCase()}.html`, `<h1>${name}</h1>\n{text}\n${ending}`]),
  );

export const contentBoilerplate = defineRule({
  id: 'content-boilerplate',
  severity: 'warn',
  part: 'extraction',
  isAboutProse: true,
  fixer: 'developer',
  title: { en: 'Boilerplate is inside the content', fr: 'L’habillage du site est dans le contenu' },
  reason: {
    en: 'Menus, share bars and notices that are ingested with the text put the same words into every page’s chunks, which then match questions that they can’t answer.',
    fr: 'Les menus, boutons de partage et avis ingérés avec le texte mettent les mêmes mots dans les fragments de chaque page, qui remontent alors pour des questions auxquelles ils ne répondent pas.',
  },
  advice: {
    en: 'In the template, keep only the title and the text inside <article>, and put the rest around it in <nav>, <aside> or <footer>.',
    fr: 'Dans le gabarit, ne gardez dans <article> que le titre et le texte, et placez le reste autour, dans <nav>, <aside> ou <footer>.',
  },
  messages: {
    inside: {
      en: '{name} "{words}"{others} is inside {container}, so a simpler pipeline that selects that ingests {length} characters that are not content. Move it outside.',
      fr: '{name} « {words} »{others} se trouve dans {container} : une chaîne plus simple qui sélectionne cet élément ingère {length} caractères étrangers au contenu. Sortez-le de là.',
    },
    repeated: {
      en: 'The paragraph "{words}"{others} is in the content of {count} pages, so it is ingested {count} times and blurs their chunks. Move it to a <footer> or an <aside> outside the content.',
      fr: 'Le paragraphe « {words} »{others} figure dans le contenu de {count} pages : il est ingéré {count} fois et brouille leurs fragments. Placez-le dans un <footer> ou un <aside>, hors du contenu.',
    },
  },
  illustrations: { any: ['<article>\n<div>{menu}</div>', '<nav>{menu}</nav>\n<article>'] },
  examples: {
    good: [
      {
        name: 'a share bar after the article',
        html: examplePage(`<main>\n<article><h1>Kettles</h1>{text}</article>\n${shareBar}\n</main>`),
      },
      {
        name: 'the page’s own table of contents',
        html: '<h1>Kettles</h1>\n<nav><a href="#care">Care and cleaning</a> <a href="#repair">Repair</a></nav>\n{text}',
      },
      { name: 'a byline', html: '<h1>Kettles</h1>\n{text}\n<footer>Written by the workshop, in May.</footer>' },
      { name: 'what you exclude', html: `<h1>Kettles</h1>\n{text}\n${shareBar}`, config: { exclude: ['.share'] } },
      { name: 'a short line on every page', files: site('<p>See also the price list.</p>') },
    ],
    bad: [
      { name: 'a share bar in the article', html: `<h1>Kettles</h1>\n{text}\n${shareBar}`, reports: ['inside'] },
      {
        name: 'a menu in the article, under a plain pipeline',
        html: '<nav><a href="/">The kettle shop</a> <a href="/prices.html">Prices</a></nav>\n<h1>Kettles</h1>\n{text}',
        config: { select: 'article', raw: true },
        reports: ['inside'],
      },
      { name: 'an offer on every page', files: site(offer), reports: ['repeated', 'repeated', 'repeated'] },
    ],
  },
  check({ page, report }) {
    const pieces = boilerplateInside(page);
    if (pieces.length === 0 || lacksContent(page)) return;
    const worst = largest(pieces, ({ text }) => text.length);
    const length = sum(pieces, ({ text }) => text.length);
    const { name } = worst.container;
    const container = name === 'article' || name === 'main' ? `<${name}>` : describeElement(worst.container);
    report(
      'inside',
      worst,
      { name: worst.name, words: shorten(worst.text, 40), others: andOthers(pieces.length), container, length },
      {
        cause: container,
        subject: '',
        chunk: null,
        harm: length,
        loss: lossIf(isForeign(worst) && length >= MIN_HARMFUL.inside && length * 10 > page.length, LOSS.some),
      },
    );
  },
  checkSite({ site: { pages }, report }) {
    for (const edition of groupBy(pages, editionOf).values()) {
      const counts = new Map<string, number>();
      for (const { content } of edition)
        for (const hash of new Set(content?.edges.map((block) => block.hash)))
          counts.set(hash, (counts.get(hash) ?? 0) + 1);

      for (const page of edition) {
        const repeated = page.content?.edges.filter(({ hash }) => isSiteWide(counts.get(hash)!, edition.length)) ?? [];
        const length = sum(repeated, (block) => block.length);
        // A page that is little else is a copy, which is content-duplicate's finding.
        if (length === 0 || length > 0.8 * sum(page.content!.chunks, (chunk) => chunk.length)) continue;
        const block = largest(repeated, ({ hash }) => counts.get(hash)!);
        const count = counts.get(block.hash)!;
        const chunk = page.content!.chunks.findLast(({ line }) => line <= block.line);
        // A section of its own blurs no other, and only crowds the results when there are many.
        const isApart = chunk?.heading !== undefined && length * 2 > chunk.length;
        const isHarmful = isApart
          ? count >= MANY_COPIES && length >= MIN_HARMFUL.apart
          : length >= MIN_HARMFUL.repeated;
        report(
          'repeated',
          placeIn(page, block),
          { words: block.words, others: andOthers(repeated.length), count },
          {
            cause: 'repeated',
            subject: 'repeated',
            harm: length,
            loss: lossIf(isHarmful, LOSS.much),
          },
        );
      }
    }
  },
});
