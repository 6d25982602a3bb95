import { decodeEscapes } from '../../../address/urls.js';
import { sum } from '../../../common/group.js';
import { firstFew } from '../../../common/text.js';
import { say, type Locale, type Translated } from '../../../common/wording.js';
import type { IndexUpdate } from '../operations.js';

const TEXTS = {
  total: {
    en: '{upserts} {upserts|chunk|chunks} to upsert ({tokens} {tokens|token|tokens}), {deletes} to delete.',
    fr: '{upserts} {upserts|fragment|fragments} à écrire ({tokens} {tokens|jeton|jetons}), {deletes} à supprimer.',
  },
  kept: {
    en: '{count} {count|page was|pages were} not read on the new side, so {count|its|their} chunks stay: {urls}',
    fr: '{count} {count|page n’a pas été lue|pages n’ont pas été lues} dans la nouvelle version : {count|ses|leurs} fragments restent ({urls})',
  },
  emptied: {
    en: '{count} {count|page has|pages have} lost all content, so the run does not pass. To delete a page’s chunks, remove it, mark it noindex or leave it out with --ignore: {urls}',
    fr: '{count} {count|page a|pages ont} perdu tout contenu : l’exécution échoue. Pour supprimer les fragments d’une page, retirez-la, marquez-la noindex ou écartez-la avec --ignore ({urls})',
  },
  moved: {
    en: 'The old side is at {old} and the new one at {current}, so every chunk is replaced. Give both the same --base-url to keep them.',
    fr: 'L’ancienne version est à {old} et la nouvelle à {current} : tous les fragments sont remplacés. Pour les garder, donnez aux deux la même --base-url.',
  },
} satisfies Record<string, Translated>;

/** What to tell a person of the operations that a program gets. */
export function describeUpdate({ operations, kept, emptied, roots }: IndexUpdate, locale: Locale): string[] {
  const upserts = operations.filter((operation) => operation.op === 'upsert');
  const totals = {
    upserts: upserts.length,
    tokens: sum(upserts, ({ tokens }) => tokens!),
    deletes: operations.length - upserts.length,
  };
  const listing = (text: Translated, urls: string[]): string | [] =>
    urls.length > 0 ? say(text, locale, { count: urls.length, urls: firstFew(urls.map(decodeEscapes)) }) : [];
  return [
    roots ? say(TEXTS.moved, locale, { old: roots[0], current: roots[1] }) : [],
    listing(TEXTS.emptied, emptied),
    listing(TEXTS.kept, kept),
    say(TEXTS.total, locale, totals),
  ].flat();
}
