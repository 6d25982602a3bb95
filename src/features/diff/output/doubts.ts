import { decodeEscapes } from '../../../address/urls.js';
import { firstFew } from '../../../common/text.js';
import { say, type Locale, type Translated } from '../../../common/wording.js';
import type { SplitterName } from '../../../ingest/splitters/splitter.js';
import { unlinkedPages } from '../lost-pages.js';
import type { Snapshot } from '../snapshot.js';

const TEXTS = {
  splitters: {
    en: 'The old side was cut with --splitter {old} and the new one with --splitter {current}, so most chunks change.',
    fr: 'L’ancienne version est découpée avec --splitter {old} et la nouvelle avec --splitter {current} : la plupart des fragments changent.',
  },
  partial: {
    en: 'The new side is an export that missed pages, so the run does not pass. Export it again.',
    fr: 'La nouvelle version est un export auquel il manque des pages : l’exécution échoue. Refaites l’export.',
  },
  unlinked: {
    en: '{count} {count|page is|pages are} behind a symlink that leads nowhere, so the run does not pass. Repair or remove the link: {urls}',
    fr: '{count} {count|page est|pages sont} derrière un lien symbolique cassé : l’exécution échoue. Réparez ou supprimez le lien ({urls})',
  },
} satisfies Record<string, Translated>;

/** An export does not name its splitter, but each of these keys is in the metadata of one alone. */
const SPLITTER_KEYS = {
  context: 'sections',
  header_path: 'llamaindex',
  Header_1: 'llamaindex-ts',
  h1: 'langchain-headers',
} satisfies Record<string, SplitterName>;

const splitterOf = ({ pages }: Snapshot): SplitterName | undefined =>
  Object.entries(SPLITTER_KEYS).find(([key]) =>
    pages.some(({ chunks }) => chunks.some(({ metadata }) => key in metadata)),
  )?.[1];

/** Nothing if the two sides were cut by the same splitter, as far as they tell. */
export function describeSplitters(before: Snapshot, after: Snapshot, locale: Locale): string | undefined {
  const [old, current] = [splitterOf(before), splitterOf(after)];
  return old && current && old !== current ? say(TEXTS.splitters, locale, { old, current }) : undefined;
}

/** The new side's misses that reading it could not tell of. */
export function describeMisses(old: Snapshot, current: Snapshot, locale: Locale): string[] {
  const unlinked = unlinkedPages(old, current).map(decodeEscapes);
  return [
    current.isFailedExport ? say(TEXTS.partial, locale) : [],
    unlinked.length > 0 ? say(TEXTS.unlinked, locale, { count: unlinked.length, urls: firstFew(unlinked) }) : [],
  ].flat();
}
