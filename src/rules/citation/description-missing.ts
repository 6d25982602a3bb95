import type { IngestedPage } from '../../ingest/ingest.js';
import { keyword, type Element } from '../../page/dom.js';
import { defineRule } from '../define-rule.js';
import { putInHead } from '../editing/change.js';
import { isAskedAbout } from '../facts/asked-about.js';
import { boldHeadings } from '../facts/bold-headings.js';
import { LOSS, lossIf } from '../harm.js';

/** A shorter page is its own summary. */
const MIN_LENGTH = 2000;

/** One chunk needs no summary of the others. Bold titles will cut it, once they are made headings. */
const staysWhole = (page: IngestedPage): boolean =>
  page.chunks.length === 1 && boldHeadings(page, page.chunks[0]!).length === 0;

/** Many loaders fall back on it. */
const isSocialSummary = (meta: Element): boolean =>
  keyword(meta, 'property') === 'og:description' && keyword(meta, 'content') !== '';

const withHead = (head: string): string => `<!doctype html>\n<title>Descaling</title>\n${head}<h1>Descaling</h1>`;

export const descriptionMissing = defineRule({
  id: 'description-missing',
  severity: 'warn',
  part: 'citation',
  isAboutProse: true,
  fixer: 'developer',
  isAboutTemplate: true,
  title: { en: 'The page has no description', fr: 'La page n’a pas de description' },
  reason: {
    en: 'Pipelines store the description with each chunk, where it tells a retriever what the whole page is about.',
    fr: 'Les chaînes d’ingestion stockent la description avec chaque fragment : elle indique au moteur le sujet de la page entière.',
  },
  advice: {
    en: 'Have the template write <meta name="description"> from a sentence or two about each page.',
    fr: 'Faites écrire au gabarit un <meta name="description"> à partir d’une ou deux phrases propres à chaque page.',
  },
  messages: {
    missing: {
      en: 'There is no meta description, so the chunks carry no summary of the page. Add <meta name="description" content="…"> to <head>.',
      fr: 'Il n’y a pas de méta-description : les fragments ne portent aucun résumé de la page. Ajoutez <meta name="description" content="…"> dans <head>.',
    },
    empty: {
      en: 'The meta description is empty, so the chunks carry no summary of the page. Write a sentence or two in it.',
      fr: 'La méta-description est vide : les fragments ne portent aucun résumé de la page. Écrivez-y une ou deux phrases.',
    },
  },
  examples: {
    good: [
      { name: 'a description', html: withHead('<meta name="description" content="How to descale a kettle.">\n') },
      { name: 'a name in capitals', html: withHead('<meta NAME="Description" content="How to descale a kettle.">\n') },
    ],
    bad: [
      { name: 'no description', html: withHead(''), reports: ['missing'] },
      { name: 'an empty one', html: withHead('<meta name="description" content="">\n'), reports: ['empty'] },
    ],
  },
  check({ page, report }) {
    const { description } = page.meta;
    if (description?.value) return;
    const { selection, length, dom } = page;
    report(
      description ? 'empty' : 'missing',
      description ?? dom.head,
      {},
      {
        subject: '',
        loss: lossIf(
          length >= MIN_LENGTH &&
            !staysWhole(page) &&
            isAskedAbout(page) &&
            !selection.isThread &&
            !dom.elements('meta').some(isSocialSummary),
          LOSS.slight,
        ),
        edits: putInHead(page, '<meta name="description" content="…">', description?.element),
      },
    );
  },
});
