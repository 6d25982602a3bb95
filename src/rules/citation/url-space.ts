import { shorten } from '../../common/text.js';
import { defineRule } from '../define-rule.js';
import { replaceInTag } from '../editing/change.js';
import { unusualAddresses } from '../facts/addresses.js';
import { LOSS, lossIf } from '../harm.js';

const ENCODED_SPACE = /%20|(?<=\p{L})\+(?=\p{L})/u;

export const urlSpace = defineRule({
  id: 'url-space',
  severity: 'error',
  part: 'citation',
  title: { en: 'A URL has a space in it', fr: 'Une URL contient une espace' },
  reason: {
    en: 'In Markdown and in a chat answer, a link ends at the first space. Encoded spaces are often decoded on the way, and then break too.',
    fr: 'En Markdown comme dans une réponse de chatbot, un lien s’arrête à la première espace. Les espaces encodées sont souvent décodées en route, et cassent à leur tour.',
  },
  advice: {
    en: 'Name files and pages with hyphens, and redirect the old addresses.',
    fr: 'Nommez les fichiers et les pages avec des traits d’union, et redirigez les anciennes adresses.',
  },
  messages: {
    raw: {
      en: 'The path "{path}" has a space, where a Markdown link or a citation ends. Rename it "{better}" and redirect the old address.',
      fr: 'Le chemin « {path} » contient une espace, où s’arrête un lien Markdown ou une citation. Renommez-le « {better} » et redirigez l’ancienne adresse.',
    },
    elsewhere: {
      en: 'The path "{path}" has a space, where a Markdown link ends. It is on another site, so write each space as %20 unless a form with hyphens exists.',
      fr: 'Le chemin « {path} » contient une espace, où s’arrête un lien Markdown. Il est sur un autre site : écrivez chaque espace %20, sauf s’il existe une forme à traits d’union.',
    },
    wrapped: {
      en: 'The path "{path}" was broken by a run of spaces, as when a line is wrapped, so the link leads nowhere. Write "{better}".',
      fr: 'Le chemin « {path} » est coupé par une suite d’espaces, comme après un retour à la ligne : le lien ne mène nulle part. Écrivez « {better} ».',
    },
    encoded: {
      en: 'The path "{path}" has an encoded space, which breaks the link when a model decodes it. Rename it "{better}" and redirect the old address.',
      fr: 'Le chemin « {path} » contient une espace encodée, qui casse le lien quand un modèle la décode. Renommez-le « {better} » et redirigez l’ancienne adresse.',
    },
  },
  illustrations: { any: ['/{path} 2.pdf', '/{path}-2.pdf'] },
  examples: {
    good: [
      { name: 'hyphens', html: '<a href="/guides/kettle-care.pdf">The guide</a>' },
      {
        name: 'spaces around the value, or in a query',
        html: '<a href=" /guides/ ">Guides</a>, <a href="/find?q=kettle care">more</a>',
      },
      { name: 'a plus that is no space', html: '<a href="/languages/c++/">C++</a>' },
      {
        name: 'not a web address',
        html: '<a href="tel:+1 555 0100">Call</a> or <a href="mailto:shop@example.com?subject=A kettle">write</a>',
      },
      { name: 'another site’s encoded space', html: '<a href="https://example.org/kettle%20care">Their guide</a>' },
    ],
    bad: [
      {
        name: 'an address that was wrapped',
        html: '<a href="/guides/kettle-\n    care.pdf">The guide</a>',
        reports: ['wrapped'],
      },
      { name: 'a space in a link', html: '<a href="/guides/kettle care.pdf">The guide</a>', reports: ['raw'] },
      {
        name: 'a space in another site’s image',
        html: '<img src="https://example.org/copper kettle.jpg" alt="A kettle">',
        reports: ['elsewhere'],
      },
      {
        name: 'an encoded space in the page’s own URL',
        html: '<h1>Care</h1>',
        url: 'https://example.com/kettle%20care',
        reports: ['encoded'],
      },
    ],
  },
  check({ page, report }) {
    for (const { path, element, isOnSite } of unusualAddresses(page)) {
      const isRaw = path.includes(' ');
      if (!isRaw && !(isOnSite && ENCODED_SPACE.test(path))) continue;
      const isWrapped = element !== undefined && path.includes('   ');
      const better = isWrapped
        ? path.replace(/ {3,}/g, '')
        : path.replace(/-?(?: |%20)(?:[- ]|%20)*|(?<=\p{L})\+(?=\p{L})/gu, '-');
      const messageId = isWrapped ? 'wrapped' : !isRaw ? 'encoded' : isOnSite ? 'raw' : 'elsewhere';
      // A new name would break the link until the file has it too.
      const mended = messageId === 'elsewhere' ? path.replaceAll(' ', '%20') : isWrapped ? better : undefined;
      const edits = element && mended !== undefined ? replaceInTag(page, element, path, mended) : undefined;
      // Links and citations have the space encoded. Only an address that was wrapped leads nowhere.
      const loss = lossIf(isWrapped, LOSS.some);
      report(
        messageId,
        element ?? page.dom.html,
        { path: shorten(path, 90), better: shorten(better, 90) },
        { mild: !isRaw, cause: messageId, subject: path, loss, edits, ...(!element && { chunk: null }) },
      );
    }
  },
});
