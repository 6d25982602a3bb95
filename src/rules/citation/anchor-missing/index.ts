import { groupBy } from '../../../common/group.js';
import { lastIndexAtMost } from '../../../common/sorted.js';
import { shorten } from '../../../common/text.js';
import type { IngestedPage } from '../../../ingest/ingest.js';
import type { Heading } from '../../../ingest/outline.js';
import { holdsLink, wordsOf } from '../../../ingest/reduce/tree.js';
import { announcedBy } from '../../../semantics/lexicon/boilerplate.js';
import { titlesTeaser } from '../../../semantics/teasers.js';
import { defineRule } from '../../define-rule.js';
import { idChooser } from '../../editing/change.js';
import { addToAttribute } from '../../editing/markup.js';
import { lengthOf } from '../../facts/measures.js';
import { lacksContent } from '../../facts/shell.js';
import { isPageOfTeasers } from '../../facts/teasers.js';
import { LOSS, lossIf } from '../../harm.js';
import { addAnchor } from './fix.js';

/** In characters. */
const LONG_PAGE = 6000;
const FIRST_SCREENS = 2000;
const MIN_SECTION = 600;
const MAX_LINK_LINE = 120;
const MIN_LINKS = 3;

/** The index of the next heading in the Markdown that is not passed over. */
function indexAfter({ headings }: IngestedPage, { element }: Heading, isPassed: (next: Heading) => boolean): number {
  let next = lastIndexAtMost(headings, element.start, (heading) => heading.element.start) + 1;
  while (headings[next] && (!headings[next]!.block || isPassed(headings[next]!))) next++;
  return next;
}

/** The text under an h2 that a citation could reach by no anchor of a subheading either. */
function sectionLengthOf(page: IngestedPage, heading: Heading): number {
  const { headings, markdown } = page;
  const { block } = heading;
  const next = indexAfter(page, heading, ({ level, anchor }) => level > 2 && !anchor);
  return block ? lengthOf(page, { start: block.end, end: headings[next]?.block!.start ?? markdown.text.length }) : 0;
}

/** Page builders put a section's anchor in an empty element of its own, between the heading and what follows. */
function hasAnchorJustBelow({ anchors, locator }: IngestedPage, { element }: Heading): boolean {
  const next = locator.blockFrom(element.end)?.origin.start ?? 0;
  const anchor = anchors[lastIndexAtMost(anchors, element.end, (one) => one.element.start) + 1];
  return anchor !== undefined && anchor.element.end <= next;
}

/** Cards or links that lead to other pages, which an answer would cite instead. */
function leadsElsewhere(page: IngestedPage, heading: Heading): boolean {
  const end = page.headings[indexAfter(page, heading, (next) => next.level > 2)]?.block!.start;
  const blocks = page.locator.blocksIn({ start: heading.block!.end + 1, end: end ?? page.markdown.text.length });
  const links = blocks.filter(({ origin }) => holdsLink(origin) && wordsOf(origin).length < MAX_LINK_LINE);
  return links.length >= MIN_LINKS && links.length * 3 >= blocks.length;
}

/** A heading that only groups its subheadings is in a chunk that no answer cites. */
const hasOwnText = ({ locator }: IngestedPage, { element }: Heading): boolean =>
  !/^h\d$/.test(locator.blockFrom(element.end)?.origin.tagName ?? '');

const endsInLinkToRest = ({ markdown }: IngestedPage, { block }: Heading, length: number): boolean =>
  length < LONG_PAGE / 3 &&
  /\[(?:read more|full story|continue reading|lire la suite)/i.test(
    markdown.text.slice(block!.end, block!.end + length * 2),
  );

export const anchorMissing = defineRule({
  id: 'anchor-missing',
  severity: 'warn',
  part: 'citation',
  isAboutProse: true,
  title: { en: 'A section has no anchor', fr: 'Une section n’a pas d’ancre' },
  reason: {
    en: 'An answer cites a chunk by the nearest anchor. Without one on the section, the link opens somewhere above it and the reader has to search.',
    fr: 'Une réponse cite un fragment par l’ancre la plus proche. Si la section n’en a pas, le lien s’ouvre plus haut et le lecteur doit chercher.',
  },
  advice: {
    en: 'Give each h2 a short id that will not change.',
    fr: 'Donnez à chaque h2 un id court, qui ne changera pas.',
  },
  messages: {
    missing: {
      en: 'The h2 "{text}" has no anchor, so a citation can’t link to its section. Add id="{name}".',
      fr: 'Le h2 « {text} » n’a pas d’ancre : une citation ne peut pas mener à sa section. Ajoutez id="{name}".',
    },
  },
  fix: {
    flag: '--fix',
    does: { en: '--fix gives the heading an id.', fr: '--fix donne un id au titre.' },
    make: addAnchor,
  },
  examples: {
    good: [
      { name: 'the page’s subtitle', html: '<h1>Kettles</h1>\n<h2 class="subtitle">A short guide</h2>\n{text}' },
      { name: 'an id on the heading', html: '<h1>Kettles</h1>\n<h2 id="care">Care</h2>\n{text}' },
      {
        name: 'an anchor just before',
        html: '<h1>Kettles</h1>\n{text}\n<p><a name="care"></a></p>\n<h2>Care</h2>\n{text}',
      },
      { name: 'an anchor inside', html: '<h1>Kettles</h1>\n<h2><a id="care"></a>Care</h2>\n{text}' },
      {
        name: 'an id on the section that it opens',
        html: '<h1>Kettles</h1>\n<section id="care"><header><h2>Care</h2></header>{text}</section>',
      },
    ],
    bad: [
      { name: 'a bare h2', html: '<h1>Kettles</h1>\n<h2>Care</h2>\n{text}', reports: ['missing'] },
      {
        name: 'the id belongs to an earlier heading',
        html: '<h1>Kettles</h1>\n<section id="care"><h2>Care</h2>{text}<h2>Repair</h2>{text}</section>',
        reports: ['missing'],
      },
    ],
  },
  check({ page, report, isSuperseded }) {
    // Generators give a draft's headings their ids.
    if (page.kind === 'draft') return;
    const bare = page.headings.filter(({ level, anchor, text }) => level === 2 && !anchor && text);
    if (bare.length === 0 || lacksContent(page)) return;

    const idFor = idChooser(page);
    const uses = groupBy(bare, ({ text }) => text);
    for (const heading of bare) {
      const isSubtitle = /sub-?(?:title|head)|tagline/i.test(heading.element.className) && page.headings[1] === heading;
      if (titlesTeaser(heading.element) || isSubtitle || isSuperseded(heading)) continue;
      const { element, text, block } = heading;
      const name = idFor(text);
      const harm = sectionLengthOf(page, heading);
      // Near the top, the page's own address shows the section.
      const isOutOfSight = block !== undefined && lengthOf(page, { start: 0, end: block.start }) > FIRST_SCREENS;
      const isRealSection =
        harm >= MIN_SECTION &&
        hasOwnText(page, heading) &&
        page.length >= LONG_PAGE &&
        !page.selection.isThread &&
        !isPageOfTeasers(page) &&
        !hasAnchorJustBelow(page, heading) &&
        !announcedBy(text) &&
        // A label that heads several boxes names no section.
        uses.get(text)!.length === 1 &&
        !endsInLinkToRest(page, heading, harm) &&
        !leadsElsewhere(page, heading);
      report(
        'missing',
        heading,
        { text: shorten(text), name },
        {
          harm,
          loss: lossIf(isOutOfSight && isRealSection, LOSS.slight),
          edits: !element.id && [addToAttribute(page.source, element, 'id', name)],
        },
      );
    }
  },
});
