import { most, sum } from '../../../common/group.js';
import { shorten } from '../../../common/text.js';
import { isBarePrice } from '../../../semantics/products.js';
import { defineRule } from '../../define-rule.js';
import { LOSS, lossIf } from '../../harm.js';
import { restyleHeadings } from './fix.js';
import { restyled, stylingRuns } from './styling-runs.js';

const MAX_SHRED = 70;
const MIN_SHREDS = 4;

const cards = (title: (name: string) => string): string =>
  `<h1>Kettles</h1>\n{text}\n<h2>What customers say</h2>\n${['A baker', 'A teacher', 'A nurse'].map((name) => `<div class="card">${title(name)}<p>It boils quickly.</p></div>`).join('\n')}`;

export const headingOveruse = defineRule({
  id: 'heading-overuse',
  severity: 'warn',
  part: 'chunks',
  isAboutProse: true,
  supersedes: ['heading-order', 'anchor-missing', 'chunk-size'],
  fixer: 'developer',
  title: { en: 'Headings used as styling shred the content', fr: 'Des titres décoratifs émiettent le contenu' },
  reason: {
    en: 'A splitter cuts at every heading. Headings on cards, names and labels make a run of chunks that are each too small to answer anything.',
    fr: 'Un découpeur coupe à chaque titre. Des titres posés sur des cartes, des noms ou des étiquettes produisent une suite de fragments trop petits pour répondre à quoi que ce soit.',
  },
  advice: {
    en: 'Keep headings for sections. For the same look without a cut, use a paragraph with a class such as h3-like.',
    fr: 'Réservez les titres aux sections. Pour le même rendu sans coupure, utilisez un paragraphe avec une classe telle que h3-like.',
  },
  messages: {
    run: {
      en: '{count} h{level} headings in a row, from "{first}" to "{last}", cut this part into chunks of about {length} characters, too small to answer a question. Make each one <p class="h{level}-like">.',
      fr: '{count} titres h{level} à la suite, de « {first} » à « {last} », découpent ce passage en fragments d’environ {length} caractères, trop petits pour répondre à une question. Remplacez chacun par <p class="h{level}-like">.',
    },
  },
  fix: {
    flag: '--fix-unsafe',
    does: {
      en: '--fix-unsafe turns each heading of the run into a paragraph with a class such as h5-like.',
      fr: '--fix-unsafe remplace chaque titre de la suite par un paragraphe avec une classe telle que h5-like.',
    },
    make: restyleHeadings,
  },
  examples: {
    good: [
      { name: 'names styled by a class', html: cards((name) => `<p class="h5-like">${name}</p>`) },
      {
        name: 'deep headings over real sections',
        html: '<h1>Kettles</h1>\n<h2>Care</h2>\n<h3>Parts</h3>\n<h4>Lid</h4>\n{text}\n<h4>Spout</h4>\n{text}\n<h4>Base</h4>\n{text}',
      },
      {
        name: 'short entries of a reference',
        html: `<h1>API</h1>\n${['boil', 'pour', 'rinse'].map((name) => `<h2 id="${name}"><code>${name}()</code></h2><p>Returns nothing.</p>`).join('\n')}`,
      },
    ],
    bad: [{ name: 'a heading on each card', html: cards((name) => `<h5>${name}</h5>`), reports: ['run'] }],
  },
  check({ page, report }) {
    for (const run of stylingRuns(page)) {
      const { heading } = run[0]!;
      const { level } = heading;
      const first = shorten(heading.text, 40);
      const harm = sum(run, ({ length }) => length);
      const length = Math.round(sum(run.slice(0, -1), (chunk) => chunk.length) / (run.length - 1));
      // A card or a short section still says something under its heading. A label's value is a word or two.
      const isShredded = length < MAX_SHRED && run.length >= MIN_SHREDS && most(run, ({ blocks }) => blocks.length > 1);
      // A price that is a heading leaves the name above it in the chunk of another price.
      const arePrices = most(run, (section) => isBarePrice(section.heading.text));
      const loss = lossIf(arePrices || (isShredded && !page.selection.isListing), LOSS.much);
      report(
        'run',
        heading,
        { count: run.length, level, first, last: shorten(run.at(-1)!.heading.text, 40), length },
        { harm, loss, edits: restyled(page, run), explains: run.map((section) => section.heading) },
      );
    }
  },
});
