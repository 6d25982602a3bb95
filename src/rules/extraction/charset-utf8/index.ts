import { sum } from '../../../common/group.js';
import type { IngestedPage } from '../../../ingest/ingest.js';
import { attribute, keyword, type Element } from '../../../page/dom.js';
import { defineRule } from '../../define-rule.js';
import { LOSS, lossIf } from '../../harm.js';
import { declareUtf8 } from './fix.js';

const withHead = (head: string): string => `<!doctype html>\n${head}<title>Thé vert</title>\n<h1>Thé vert</h1>`;

const declaresCharset = (meta: Element): boolean =>
  attribute(meta, 'charset') !== undefined ||
  (keyword(meta, 'http-equiv') === 'content-type' && keyword(meta, 'content').includes('charset'));

/** A garbled letter spoils the words around it for a search. */
const REACH = 40;
/** Below this, it is a name or two, and the rest can still be found. */
const MIN_SHARE_AT_RISK = 0.25;

/** How much of the content lies near a letter that is written beyond ASCII, and not as a reference. */
const lengthAtRisk = ({ selection, source }: IngestedPage, letters = /[^\0-\xBF]+/g): number =>
  REACH * sum(selection.roots, ({ start, end }) => source.slice(start, end).match(letters)?.length ?? 0);

export const charsetUtf8 = defineRule({
  id: 'charset-utf8',
  severity: 'error',
  part: 'extraction',
  isAboutProse: true,
  fixer: 'developer',
  supersedes: ['text-garbled'],
  title: { en: 'The page is not plainly UTF-8', fr: 'La page n’est pas clairement en UTF-8' },
  reason: {
    en: 'Many loaders assume UTF-8, or trust one declaration and not another. When they guess wrong, every accent and quotation mark is garbled.',
    fr: 'Beaucoup d’outils supposent l’UTF-8, ou ne lisent qu’une des déclarations. S’ils se trompent, tous les accents et guillemets sont déformés.',
  },
  advice: {
    en: 'Save and serve pages as UTF-8, with <meta charset="utf-8"> first in <head>.',
    fr: 'Enregistrez et servez les pages en UTF-8, avec <meta charset="utf-8"> en tête de <head>.',
  },
  messages: {
    other: {
      en: 'The page is in {encoding}, so a loader that assumes UTF-8 garbles any character beyond ASCII. Save it as UTF-8 and declare <meta charset="utf-8">.',
      fr: 'La page est en {encoding} : un outil qui suppose l’UTF-8 déforme tout caractère hors ASCII. Enregistrez-la en UTF-8 et déclarez <meta charset="utf-8">.',
    },
    misdeclared: {
      en: 'The page declares {encoding} but its bytes are UTF-8, so "é" is ingested as "Ã©". Declare <meta charset="utf-8">.',
      fr: 'La page déclare {encoding} mais ses octets sont en UTF-8 : « é » est ingéré comme « Ã© ». Déclarez <meta charset="utf-8">.',
    },
    invalid: {
      en: 'The page declares UTF-8 but some of its bytes are not, so those characters are lost. Save it again as UTF-8.',
      fr: 'La page déclare l’UTF-8 mais certains de ses octets n’en sont pas : ces caractères sont perdus. Réenregistrez-la en UTF-8.',
    },
    header: {
      en: 'The Content-Type header says {header} and the page says {meta}, so loaders decode it in different ways. Make both say UTF-8.',
      fr: 'L’en-tête Content-Type indique {header} et la page {meta} : les outils la décodent chacun à sa façon. Indiquez UTF-8 des deux côtés.',
    },
    draft: {
      en: 'This draft is not saved as UTF-8, which generators assume, so its characters beyond ASCII are garbled or stop the build. Save it as UTF-8.',
      fr: 'Ce brouillon n’est pas enregistré en UTF-8, que les générateurs supposent : ses caractères hors ASCII sont déformés ou arrêtent la génération. Enregistrez-le en UTF-8.',
    },
    undeclared: {
      en: 'No meta charset is declared in the first 1,024 bytes, so a loader may read this UTF-8 page as Latin-1. Put <meta charset="utf-8"> first in <head>.',
      fr: 'Aucun meta charset n’est déclaré dans les 1 024 premiers octets : un outil peut lire cette page UTF-8 comme du Latin-1. Mettez <meta charset="utf-8"> en tête de <head>.',
    },
  },
  illustrations: {
    any: ['<meta charset="iso-8859-1">', '<meta charset="utf-8">'],
    undeclared: ['<head>', '<head>\n<meta charset="utf-8">'],
    invalid: ['Caf\uFFFD', 'Café'],
    draft: ['Caf\uFFFD', 'Café'],
    header: ['Content-Type: text/html; charset=iso-8859-1', 'Content-Type: text/html; charset=utf-8'],
  },
  fix: {
    flag: '--fix',
    does: {
      en: '--fix declares the charset of a UTF-8 file. --fix-unsafe also converts other encodings.',
      fr: '--fix déclare l’encodage d’un fichier UTF-8. --fix-unsafe convertit aussi les autres encodages.',
    },
    make: declareUtf8,
  },
  examples: {
    good: [
      { name: 'UTF-8, declared first', html: withHead('<meta charset="utf-8">\n') },
      { name: 'another spelling', html: withHead('<meta charset=UTF8>\n') },
      {
        name: 'the http-equiv form',
        html: withHead('<meta http-equiv="Content-Type" content="text/html; charset=utf-8">\n'),
      },
      { name: 'a byte order mark', html: `\uFEFF${withHead('')}` },
    ],
    bad: [
      { name: 'Latin-1', html: withHead('<meta charset="iso-8859-1">\n'), savedAs: 'latin1', reports: ['other'] },
      { name: 'UTF-8 declared as Latin-1', html: withHead('<meta charset="iso-8859-1">\n'), reports: ['misdeclared'] },
      {
        name: 'Latin-1 declared as UTF-8',
        html: withHead('<meta charset="utf-8">\n'),
        savedAs: 'latin1',
        reports: ['invalid'],
      },
      {
        name: 'a header that disagrees',
        html: withHead('<meta charset="utf-8">\n'),
        headers: { 'content-type': 'text/html; charset=iso-8859-1' },
        reports: ['header'],
      },
      { name: 'no declaration', html: withHead(''), reports: ['undeclared'] },
    ],
  },
  check({ page, report }) {
    const { used, meta, header, byteOrderMark, bytesAreUtf8, bytesAreAscii } = page.encoding;
    if (page.kind === 'fragment') return;
    if (page.kind === 'draft') {
      const start = Math.max(0, page.source.indexOf('\uFFFD'));
      if (!bytesAreUtf8)
        report('draft', { start, end: start + 1 }, {}, { subject: '', chunk: null, explains: [page.dom.body] });
      return;
    }
    const tag = page.dom.elements('meta').find(declaresCharset);
    const place = tag ?? page.dom.head;
    const isGarbledByIt = !bytesAreAscii && (used === 'UTF-8') !== bytesAreUtf8;
    const harm =
      bytesAreAscii || (used === 'UTF-8' && bytesAreUtf8 && (header ?? meta) === (meta ?? header))
        ? 0
        : lengthAtRisk(page);
    // Only a loader that guesses garbles a page that keeps to its declaration.
    const loss = lossIf(harm > 0, isGarbledByIt ? LOSS.grave : LOSS.some);
    const details = { subject: '', chunk: null, harm, loss, explains: isGarbledByIt ? [page.dom.body] : [] };
    // The standard reads the label ISO-8859-1 as windows-1252. Authors know the page by the label that they wrote.
    const label = tag && meta && /([\w-]+)\W*$/.exec(attribute(tag, 'charset') ?? attribute(tag, 'content')!)?.[1];
    const declared = meta ?? header;

    if (header && meta && header !== meta && (header !== 'UTF-8' || !bytesAreUtf8))
      report('header', place, { header, meta: label || meta }, details);
    else if (declared && declared !== 'UTF-8' && bytesAreUtf8 && !bytesAreAscii)
      report('misdeclared', place, { encoding: label || declared }, details);
    else if (used !== 'UTF-8' || (meta && meta !== 'UTF-8'))
      report('other', place, { encoding: (!byteOrderMark && label) || used }, details);
    else if (!bytesAreUtf8) report('invalid', place, {}, details);
    else if (!(meta && tag) && !byteOrderMark) {
      // Without any declaration, browsers and loaders fall back on Windows-1252.
      const atRisk = header || meta || bytesAreAscii ? 0 : lengthAtRisk(page, /[^\0-\xBF\P{L}]+/gu);
      const guessed = { harm: atRisk, loss: lossIf(atRisk > page.length * MIN_SHARE_AT_RISK, LOSS.some) };
      report('undeclared', place, {}, { ...details, ...guessed, subject: 'undeclared', mild: true });
    }
  },
});
