import type { ExportedChunk } from '../../audit/chunk-export.js';
import type { Finding } from '../../audit/report.js';
import { shorten } from '../../common/text.js';
import { say, type Translated } from '../../common/wording.js';
import { proseOf, wordsOf } from '../../search/words.js';
import { findingLines, SIZE_NAMES } from '../chunks.js';
import { oneLine, wrap, type Display } from '../terminal.js';
import { caveatLines, decimal } from './figures.js';

interface Retrieved extends ExportedChunk {
  rank: number;
  score: number;
  words: string[];
  findings: Finding[];
}

export interface Retrieval {
  question: string;
  summary: { pages: number; chunks: number };
  results: Retrieved[];
}

const TEXTS = {
  facts: {
    en: 'chunk {index}, {length} characters ({size}), score {score}',
    fr: 'fragment {index}, {length} caractères ({size}), score {score}',
  },
  words: { en: 'matched', fr: 'mots' },
  image: { en: 'image', fr: 'image' },
  searched: {
    en: 'Searched {chunks} {chunks|chunk|chunks} of {pages} {pages|page|pages}.',
    fr: 'Recherche dans {chunks} {chunks|fragment|fragments} de {pages} {pages|page|pages}.',
  },
  nothing: {
    en: 'No chunk has a word of the question.',
    fr: 'Aucun fragment ne contient un mot de la question.',
  },
} satisfies Record<string, Translated>;

const INDENT = '   ';
const EXCERPT_LINES = 3;
const MAX_WORDS = 12;

/** The lines around the place where the most matched words are together. */
function excerptOf({ text, words }: Retrieved, { style, lineWidth, verbose }: Display): string[] {
  const width = lineWidth - INDENT.length - 2;
  const matched = new Set(words);
  // The headings are shown above.
  const body = proseOf(text.replace(/^#+ .*\n+(?=\S)/, '')).replace(/\s+/g, ' ');
  const lines = verbose
    ? text.split('\n').flatMap((line) => (line.length <= width ? oneLine(line) : wrap(line, width)))
    : wrap(body.trim(), width);
  const found = lines.map((line) => wordsOf(line).filter((word) => matched.has(word)));
  const counts = found.map(
    (own, start) => own.length && new Set(found.slice(start, start + EXCERPT_LINES).flat()).size,
  );
  const best = counts.reduce((most, count, start) => (count > counts[most]! ? start : most), 0);
  const start = Math.max(0, Math.min(best, lines.length - EXCERPT_LINES));
  const shown = verbose ? lines : lines.slice(start, start + EXCERPT_LINES).map((line) => shorten(line, width));
  return shown.map((line) => {
    const marked = line.replace(/[\p{L}\p{N}\p{M}_]+/gu, (word) => (matched.has(word) ? style.bold(word) : word));
    return `${style.dim('│')} ${marked}`.trimEnd();
  });
}

function resultLines(result: Retrieved, display: Display): string[] {
  const { style, locale, verbose } = display;
  const { rank, headings, metadata, citation, index, length, size, score, words, images, findings } = result;
  const listed = verbose || words.length <= MAX_WORDS ? words : [...words.slice(0, MAX_WORDS), '…'];
  const details = [
    style.cyan(oneLine(citation)),
    style.dim(say(TEXTS.facts, locale, { index, length, size: SIZE_NAMES[size], score: decimal(score, 1, locale) })),
    ...excerptOf(result, display),
    `${style.dim(TEXTS.words[locale])} ${oneLine(listed.join(', '))}`,
    ...images.map(({ src, alt }) => `${style.dim(TEXTS.image[locale])} ${oneLine(alt ? `"${alt}" ${src}` : src)}`),
    ...findings.flatMap((finding) =>
      findingLines(finding, { ...display, lineWidth: display.lineWidth - INDENT.length }),
    ),
  ];
  return [
    style.bold(`${rank}. ${oneLine(headings.join(' › ') || metadata.title || result.url)}`),
    ...details.map((line) => INDENT + line),
    '',
  ];
}

export function prettyMatches({ summary, results }: Retrieval, display: Display): string {
  const { locale } = display;
  const lines =
    results.length > 0 ? results.flatMap((result) => resultLines(result, display)) : [TEXTS.nothing[locale]];
  return [...lines, say(TEXTS.searched, locale, summary), ...caveatLines(display), ''].join('\n');
}
