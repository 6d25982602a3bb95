import { isLoopback } from '../../address/urls.js';
import { FETCH_LENGTH } from '../../common/limits.js';
import { isLlmsTxt } from '../../sources/site-files/llms-txt.js';
import { defineRule } from '../define-rule.js';
import { reportListFaults } from './list-faults.js';

const site = (llmsTxt: string) => ({ 'care.html': '<h1>Care</h1>', 'llms.txt': llmsTxt });

export const llmsTxtInvalid = defineRule({
  id: 'llms-txt-invalid',
  severity: 'warn',
  part: 'access',
  fixer: 'developer',
  title: { en: 'llms.txt is faulty', fr: 'llms.txt est défectueux' },
  reason: {
    en: 'A site needs no llms.txt, but agents that find one take it as the list of what to read.',
    fr: 'Un site peut se passer de llms.txt, mais les agents qui en trouvent un le prennent pour la liste de ce qu’il faut lire.',
  },
  advice: {
    en: 'Start with "# Name", then list pages that exist as "- [name](url)" under "##" headings.',
    fr: 'Commencez par « # Nom », puis listez des pages existantes sous la forme « - [nom](url) », sous des titres « ## ».',
  },
  messages: {
    noTitle: {
      en: 'llms.txt does not start with an H1, its one required part, so parsers reject it. Start it with "# " and the site’s name.',
      fr: 'llms.txt ne commence pas par un H1, sa seule partie obligatoire : les analyseurs le rejettent. Commencez-le par « # » suivi du nom du site.',
    },
    noLink: {
      en: '{count} {count|item is not a Markdown link|items are not Markdown links} ("{detail}"), so parsers skip {count|it|them}. Write "- [name](url)".',
      fr: '{count} {count|élément n’est pas un lien Markdown|éléments ne sont pas des liens Markdown} (« {detail} ») : les analyseurs {count|l’ignorent|les ignorent}. Écrivez « - [nom](url) ».',
    },
    tooLong: {
      en: 'This index has {length} characters, and fetch tools cut at about {max}, some sooner, so agents can miss its last links. Move each large section to an llms.txt of its own, and link to those.',
      fr: 'Cet index compte {length} caractères, et les outils de lecture coupent vers {max}, certains plus tôt : les agents peuvent en manquer les derniers liens. Donnez à chaque grande section son propre llms.txt, et listez ceux-ci.',
    },
    local: {
      en: '{count} {count|link leads|links lead} to a local address, such as {target}, which no agent can reach. Set the site’s URL before you build it.',
      fr: '{count} {count|lien mène|liens mènent} à une adresse locale, comme {target}, qu’aucun agent ne peut atteindre. Indiquez l’URL du site avant de le générer.',
    },
    dead: {
      en: 'llms.txt lists {target}, which does not exist, so an agent that follows it reads nothing. Correct the link, or remove it.',
      fr: 'llms.txt liste {target}, qui n’existe pas : un agent qui suit ce lien ne lit rien. Corrigez-le, ou retirez-le.',
    },
  },
  illustrations: {
    any: ['{site}\n- /{path}-2019', '# {site}\n- [{title}](/{path})'],
    tooLong: ['- [{title}](/guides/{path})\n…', '- [Guides](/guides/llms.txt)'],
  },
  examples: {
    good: [
      {
        name: 'links and notes',
        files: site('# Kettles\n\n## Guides\n\n- [Care](care.html): descaling\n- Updated with each release'),
      },
    ],
    bad: [
      { name: 'no H1', files: site('## Guides\n\n- [Care](care.html)'), reports: ['noTitle'] },
      {
        name: 'a bare address',
        files: site('# Kettles\n\n## Guides\n\n- Care: https://example.com/care.html'),
        reports: ['noLink'],
      },
      {
        name: 'a build with no site URL',
        files: site('# Kettles\n\n## Guides\n\n- [Care](http://localhost:4321/care.html)'),
        reports: ['local'],
      },
      { name: 'a missing page', files: site('# Kettles\n\n## Guides\n\n- [Care](care.md)'), reports: ['dead'] },
      {
        name: 'more than one fetch reads',
        files: site(`# Kettles\n\n## Guides\n\n${'- [Care](care.html)\n'.repeat(5100)}`),
        reports: ['tooLong'],
      },
    ],
  },
  checkSite(context) {
    for (const index of context.site.read.facts.llmsTxts) {
      const { url, file, length, links } = index;
      // Only the name llms.txt promises the proposal's shape.
      reportListFaults(context, isLlmsTxt(url) ? index : { ...index, problems: [] }, links);
      // A site that is served on a local address may well link to it.
      const local = isLoopback(url) ? [] : links.filter((link) => isLoopback(link.url));
      if (local[0])
        context.report(
          'local',
          { url, file, line: local[0].line },
          { count: local.length, target: local[0].url },
          { subject: 'local' },
        );
      if (length <= FETCH_LENGTH.safe) continue;
      const harm = Math.max(0, length - FETCH_LENGTH.cut);
      context.report('tooLong', { url, file }, { length, max: FETCH_LENGTH.cut }, { mild: harm === 0, harm });
    }
  },
});
