import { groupBy, sum } from '../../../common/group.js';
import { isNegation, phrasesIn, wordsIn } from '../../../common/words.js';
import type { IngestedPage } from '../../../ingest/ingest.js';
import { closest, hasAttribute, textOf } from '../../../page/dom.js';
import { pointsToMarkdown } from '../../../semantics/agent-hint.js';
import {
  lengthOfWords,
  markShared,
  PHRASE_WORDS,
  replacementsIn,
  textFrom,
  type Section,
  type SectionedText,
  type Word,
} from './compare.js';
import { linesOf, type Line } from './lines.js';

/** A section, and how many of its characters are at fault. */
export interface Difference {
  section: Section;
  length: number;
}

/** How a twin has come apart from its page. */
export interface Drift {
  /** It is not this page's text at all. */
  isOther: boolean;
  missing: Difference[];
  /** Sections of the page, each with the twin's line that says otherwise. */
  stale: (Difference & { line: Line })[];
  /** Sections of the twin that the page lacks. */
  extra: Difference[];
}

/** Less than a sentence is a label, a date or a byline, which templates add. */
const MIN_LENGTH = 40;
/** A paragraph, which counts even where most of its section is there. */
const MIN_PARAGRAPH_LENGTH = 150;
const MAX_SHARE_OF_OTHER = 0.2;
/** A value that the build fills in, a formula that it typesets, or an emoji or a key that it draws. */
const BUILT_VALUE = /\{[{%\w]|%\w+%|\$[^$]*[\\^_]|:[\w+-]+:|<[A-Z]|\[\[|\+\+\w|<!--|--8<--|\[!code /;
/** Generators take their orders out of code, such as `// highlight-next-line`. */
const COMMENT = /^(?:\/[/*]|#|<!--)/;
/** The build puts a file's text in its place. */
const INCLUDES = /^\s*(?:<<<|<[A-Z]|\{[{%]|--8<--|`{3,}.*\bfile=)/;
const ONLY_LINKS = /^(?:[^[\p{L}]|\[(?:[^[\]]|\[[^[\]]*\])*\]\([^()]*\))*$/u;
const TEASER = /^#+ \[.*\]\([^#)]*\)$/;
const FOR_AGENTS = /\b(?:agents?|LLMs?|AI|sitemap)\b/i;

/** Authors mark what they keep out of the Markdown on purpose. */
function withoutIgnored(lines: Line[], { source, locator }: IngestedPage): Line[] {
  if (!source.includes('data-markdown-ignore')) return lines;
  return lines.filter(({ start, text }) => {
    const [block] = locator.blocksIn({ start, end: start + text.length });
    return !closest(block?.origin.source, (element) => hasAttribute(element, 'data-markdown-ignore'));
  });
}

/** What an author wrote, as against lists of links, hints for agents, and the output that a build prints with no language. */
function isWritten({ kind, text, fence }: Line): boolean {
  if (kind === 'code') return fence!.language !== '';
  return kind !== 'markup' && !ONLY_LINKS.test(text) && !pointsToMarkdown(text);
}

/** The lines of which most is not in the other text. A few odd words in a line come from the dialect. */
function ownLinesOf({ words }: Section, counts: (line: Line) => boolean): Word[] {
  return [...groupBy(words, ({ line }) => line)].flatMap(([line, all]) => {
    const own = all.filter(({ isShared }) => !isShared);
    const length = lengthOfWords(own);
    return (length * 2 > lengthOfWords(all) || length >= MIN_PARAGRAPH_LENGTH) && counts(line) ? own : [];
  });
}

const linesIn = ({ words }: Section): Line[] => [...new Set(words.map(({ line }) => line))];

const withoutNegations = ({ words }: Line): string => words.filter((word) => !isNegation(word)).join(' ');

/** A small change that says much: a twin's line of code that the page has in another form, or a sentence reversed. */
function changedLineIn(own: Section, twin: Section): Line | undefined {
  if ([own, twin].every(({ words }) => words.every(({ isShared }) => isShared))) return undefined;
  const onlyIn = (section: Section, other: Section): Line[] => {
    const known = new Set(linesIn(other).map(({ words }) => words.join('')));
    return linesIn(section).filter((line) => !known.has(line.words.join('')));
  };
  const current = onlyIn(own, twin);
  const sentences = new Set(current.filter(({ kind }) => kind === 'prose').map(withoutNegations));
  const codeWords = new Set(current.flatMap(({ kind, words }) => (kind === 'code' ? words : [])));
  return onlyIn(twin, own)
    .filter(isWritten)
    .find((line) =>
      line.kind === 'code'
        ? !COMMENT.test(line.plain) && !BUILT_VALUE.test(line.text) && line.words.some((word) => codeWords.has(word))
        : sentences.has(withoutNegations(line)),
    );
}

const shareOf = ({ words }: Pick<SectionedText, 'words'>): number =>
  words.filter(({ isShared }) => isShared).length / (words.length || 1);

/** Our selection may have dropped what the twin has kept, so the whole page has its say. */
function isElsewhereIn(page: IngestedPage): (line: Line) => boolean {
  let shown: Set<string> | undefined;
  return ({ words }) => {
    shown ??= new Set(phrasesIn(wordsIn(textOf(page.dom.body).normalize('NFKC')), PHRASE_WORDS));
    return words.length >= PHRASE_WORDS && phrasesIn(words, PHRASE_WORDS).every((phrase) => shown!.has(phrase));
  };
}

export function driftOf(page: IngestedPage, twinLines: Line[]): Drift {
  const [own, twin] = [textFrom(withoutIgnored(linesOf(page.markdown.text), page)), textFrom(twinLines)];
  markShared(own, twin);
  const isShown = isElsewhereIn(page);
  const isTwinsOwn = (line: Line): boolean => isWritten(line) && !BUILT_VALUE.test(line.text) && !isShown(line);
  const [ownKeys, twinSections] = [
    new Set(own.sections.map(({ key }) => key)),
    groupBy(twin.sections, ({ key }) => key),
  ];
  const hasTitle = own.sections[1] !== undefined && twinSections.has(own.sections[1].key);
  const isOther = !hasTitle && shareOf(own) < MAX_SHARE_OF_OTHER && shareOf(twin) < 0.5;
  const drift: Drift = { isOther, missing: [], stale: [], extra: [] };
  if (isOther || page.selection.isListing) return drift;

  const replacements = groupBy(
    replacementsIn(own, twin).filter(
      ({ page: [word], twin: [other] }) => isWritten(word!.line) && isTwinsOwn(other!.line),
    ),
    ({ page: [word] }) => word!.section,
  );
  const hasIncludes = twinLines.some(({ text }) => INCLUDES.test(text));
  const lacksCode = (section: Section): boolean =>
    lengthOfWords(ownLinesOf(section, (line) => line.kind === 'code' && isWritten(line))) >= MIN_LENGTH / 2;
  for (const section of own.sections) {
    // A teaser's text is on the page that its heading leads to.
    if (section.heading && TEASER.test(section.heading.text)) continue;
    const length = lengthOfWords(ownLinesOf(section, isWritten));
    const namesake = twinSections.get(section.key)?.shift();
    const changed = namesake && changedLineIn(section, namesake);
    const hasAllCode = !hasIncludes && namesake?.words.every(({ line }) => line.kind !== 'code');
    const isLost =
      length >= MIN_PARAGRAPH_LENGTH ||
      (length >= MIN_LENGTH && length * 3 > lengthOfWords(section.words)) ||
      (hasAllCode && lacksCode(section));
    const instead = isLost && namesake ? ownLinesOf(namesake, isTwinsOwn) : [];
    const replaced = replacements.get(section);
    if (lengthOfWords(instead) >= MIN_LENGTH / 2) drift.stale.push({ section, length, line: instead[0]!.line });
    else if (changed && !replaced) drift.stale.push({ section, length: changed.plain.length, line: changed });
    else if (isLost) drift.missing.push({ section, length });
    else if (replaced) {
      const lines = new Set(replaced.map(({ page: [word] }) => word!.line));
      drift.stale.push({ section, length: sum(lines, ({ plain }) => plain.length), line: replaced[0].twin[0]!.line });
    }
  }
  // Generators head a twin with the page's <title>, which the body need not show.
  const title = wordsIn((page.meta.title?.value ?? '').normalize('NFKC')).join(' ');
  const isTitle = ({ words }: Line): boolean => title.includes(words.join(' '));
  for (const section of twin.sections) {
    if (
      !section.heading ||
      ownKeys.has(section.key) ||
      shareOf(section) >= 0.5 ||
      FOR_AGENTS.test(section.heading.text)
    )
      continue;
    const length = lengthOfWords(ownLinesOf(section, (line) => isTwinsOwn(line) && !isTitle(line)));
    if (length >= MIN_LENGTH) drift.extra.push({ section, length });
  }
  return drift;
}
