import * as z from 'zod';
import { FETCH_LENGTH } from '../../common/limits.js';
import { shorten } from '../../common/text.js';
import { defineRule } from '../define-rule.js';
import { isGeneratedList } from '../facts/generated-list.js';
import { lengthOf, percentOf } from '../facts/measures.js';
import { LOSS, lossIf } from '../harm.js';
import { phrase } from '../phrases.js';

const FROM_HEADING = { en: ', with all from "{heading}" on', fr: ', dont tout ce qui suit « {heading} »' };
/** Losing less is losing a page's last few paragraphs, which does not call for splitting it. */
const MIN_LOST_SHARE = 0.1;

export const pageSize = defineRule({
  id: 'page-size',
  severity: 'warn',
  part: 'access',
  title: { en: 'The page is too long to fetch', fr: 'La page est trop longue pour un agent' },
  reason: {
    en: 'An agent reads a page in one request, and its fetch tool cuts the text at about 100,000 characters. Some cut sooner.',
    fr: 'Un agent lit une page en une requête, et son outil coupe le texte vers 100 000 caractères. Certains coupent plus tôt.',
  },
  advice: {
    en: 'Split the page by subject, into pages of under 50,000 characters.',
    fr: 'Répartissez la page par sujet, en pages de moins de 50 000 caractères.',
  },
  options: z.strictObject({
    max: z
      .int()
      .min(1)
      .default(FETCH_LENGTH.cut)
      .describe('The length at which fetch tools cut, in characters. A page over half of it gets an info.'),
  }),
  messages: {
    cut: {
      en: 'The page’s Markdown has {length} characters, and fetch tools cut at about {max}, so an agent misses the last {percent}%{from}. Split it into pages by subject.',
      fr: 'Le Markdown de la page compte {length} caractères, et les outils de lecture coupent vers {max} : un agent en manque les derniers {percent} %{from}. Répartissez-la en pages par sujet.',
    },
    long: {
      en: 'The page’s Markdown has {length} characters. Most fetch tools read up to {max}, but some cut sooner. Split it by subject before it grows.',
      fr: 'Le Markdown de la page compte {length} caractères. La plupart des outils en lisent {max}, mais certains coupent plus tôt. Répartissez-la par sujet avant qu’elle ne s’allonge.',
    },
  },
  illustrations: {
    any: ['/manual: 240,000 characters', '/manual/install: 30,000 characters\n/manual/settings: 45,000 characters'],
  },
  examples: {
    good: [{ name: 'a long guide', html: `<h1>Kettles</h1>\n${'{text}\n'.repeat(60)}` }],
    bad: [
      { name: 'a manual on one page', html: `<h1>Kettles</h1>\n${'{text}\n'.repeat(200)}`, reports: ['cut'] },
      { name: 'a very long guide', html: `<h1>Kettles</h1>\n${'{text}\n'.repeat(100)}`, reports: ['long'] },
    ],
  },
  check({ page, options: { max }, report }) {
    // Addresses are left out, as their length depends on the host that the page was read from.
    const lengthTo = (end: number): number => lengthOf(page, { start: 0, end });
    const length = lengthTo(page.markdown.text.length);
    if (length <= max / 2 || isGeneratedList(page)) return;
    const place = page.headings[0] ?? page.dom.body;
    const details = { subject: '', chunk: null };
    const lost = length - max;
    if (lost <= 0) return report('long', place, { length, max }, { ...details, mild: true, harm: 0 });
    const mild = lost < length * MIN_LOST_SHARE;
    const firstLost = page.headings.find(({ block }) => block && lengthTo(block.start) >= max);
    const from = firstLost ? phrase(FROM_HEADING, { heading: shorten(firstLost.text, 40) }) : '';
    const percent = Math.max(1, percentOf(lost, length));
    report(
      'cut',
      place,
      { length, max, percent, from },
      { ...details, mild, loss: lossIf(!mild, LOSS.much), harm: lost },
    );
  },
});
