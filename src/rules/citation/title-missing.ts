import { escapeText } from 'entities/escape';
import { defineRule } from '../define-rule.js';
import { putInHead } from '../editing/change.js';
import { LOSS } from '../harm.js';

/** A shorter page is a stub that no answer cites. */
const MIN_LENGTH = 200;

export const titleMissing = defineRule({
  id: 'title-missing',
  severity: 'error',
  part: 'citation',
  loss: LOSS.some,
  isAboutProse: true,
  fixer: 'developer',
  isAboutTemplate: true,
  title: { en: 'The page has no title', fr: 'La page n’a pas de titre' },
  reason: {
    en: 'The title is stored with every chunk, and names the source when an answer cites it.',
    fr: 'Le titre accompagne chaque fragment, et nomme la source quand une réponse la cite.',
  },
  advice: {
    en: 'Give each page a <title> that says what it is about.',
    fr: 'Donnez à chaque page un <title> qui dit de quoi elle parle.',
  },
  messages: {
    missing: {
      en: 'There is no <title>, so this page’s chunks are stored and cited without a name. Add one to <head>.',
      fr: 'Il n’y a pas de <title> : les fragments de cette page sont stockés et cités sans nom. Ajoutez-en un dans <head>.',
    },
    empty: {
      en: 'The <title> is empty, so this page’s chunks are stored and cited without a name. Say in it what the page is about.',
      fr: 'Le <title> est vide : les fragments de cette page sont stockés et cités sans nom. Indiquez-y le sujet de la page.',
    },
  },
  examples: {
    good: [{ name: 'a title', html: '<!doctype html>\n<title>Descaling a kettle</title>\n<h1>Descaling</h1>' }],
    bad: [
      { name: 'no title', html: '<!doctype html>\n<h1>Descaling</h1>', reports: ['missing'] },
      { name: 'an empty title', html: '<!doctype html>\n<title> </title>\n<h1>Descaling</h1>', reports: ['empty'] },
      {
        name: 'only the title of a drawing',
        html: '<!doctype html>\n<h1>Descaling</h1>\n<svg><title>A kettle</title></svg>',
        reports: ['missing'],
      },
    ],
  },
  check({ page, report }) {
    const { title } = page.meta;
    if (title?.value) return;
    const edits = putInHead(page, `<title>${escapeText(page.headings[0]?.text || '…')}</title>`, title?.element);
    report(
      title ? 'empty' : 'missing',
      title ?? page.dom.head,
      {},
      { subject: '', edits, ...(page.length < MIN_LENGTH && { loss: LOSS.none }) },
    );
  },
});
