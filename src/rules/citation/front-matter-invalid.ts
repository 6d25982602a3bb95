import { shorten } from '../../common/text.js';
import { defineRule } from '../define-rule.js';

const draft = (matter: string): Record<string, string> => ({ 'tea.md': `${matter}\n\nWarm the pot first.` });

export const frontMatterInvalid = defineRule({
  id: 'front-matter-invalid',
  severity: 'error',
  part: 'citation',
  title: { en: 'The front matter is not valid', fr: 'L’en-tête du brouillon n’est pas valide' },
  reason: {
    en: 'A generator stops at front matter that it cannot parse, or builds the page without its title and description.',
    fr: 'Un générateur s’arrête sur un en-tête (front matter) illisible, ou produit la page sans son titre ni sa description.',
  },
  advice: {
    en: 'Correct the line. A value that holds a colon, or starts with a sign such as @ or [, needs quotes.',
    fr: 'Corrigez la ligne. Une valeur qui contient un deux-points, ou commence par un signe tel que @ ou [, demande des guillemets.',
  },
  messages: {
    syntax: {
      en: 'The front matter is not valid {language} ({reason}), so the build fails or the page loses its title and description. Correct this line. Most often, a value with a colon or another sign needs quotes.',
      fr: 'L’en-tête n’est pas du {language} valide ({reason}) : la génération échoue, ou la page perd son titre et sa description. Corrigez cette ligne. Le plus souvent, une valeur avec un deux-points ou un autre signe demande des guillemets.',
    },
    unclosed: {
      en: 'The front matter never ends, so the build fails or shows it as text. Repeat this line after its last setting.',
      fr: 'L’en-tête ne se termine pas : la génération échoue, ou l’affiche comme du texte. Répétez cette ligne après son dernier réglage.',
    },
  },
  illustrations: {
    syntax: ['title: Tea: a guide', 'title: "Tea: a guide"'],
    unclosed: ['---\ntitle: Tea', '---\ntitle: Tea\n---'],
  },
  examples: {
    good: [
      { name: 'a quoted colon', files: draft('---\ntitle: "Tea: a guide"\n---') },
      { name: 'prose between two rules', files: draft('---\n\nA word before we start\n\n---') },
    ],
    bad: [
      { name: 'a colon in a value', files: draft('---\ntitle: Tea: a guide\n---'), reports: ['syntax'] },
      { name: 'TOML without quotes', files: draft('+++\ntitle = Tea\n+++'), reports: ['syntax'] },
      { name: 'no closing line', files: draft('---\ntitle: Tea'), reports: ['unclosed'] },
    ],
  },
  check({ page, report }) {
    const fault = page.draft?.frontMatterFault;
    if (!fault) return;
    const { language, reason } = fault;
    const args = { language, reason: shorten(reason ?? '', 100) };
    report(reason ? 'syntax' : 'unclosed', fault, args, { subject: '', chunk: null });
  },
});
