import { sum } from '../../../common/group.js';
import { rememberLast } from '../../../common/remember.js';
import { shorten } from '../../../common/text.js';
import type { Args } from '../../../common/wording.js';
import type { IngestedPage } from '../../../ingest/ingest.js';
import { wordsOf } from '../../../ingest/reduce/tree.js';
import { closest, describeElement, textOf } from '../../../page/dom.js';
import { holderOf, isWithin, outermost } from '../../../page/ranges.js';
import { holdsAtLeast, measureBlock, type Block } from '../../../semantics/blocks.js';
import { isMain } from '../../../semantics/landmarks.js';
import { defineRule } from '../../define-rule.js';
import { selectsArticle } from '../../facts/articles.js';
import { isAskedAbout } from '../../facts/asked-about.js';
import { lacksContent } from '../../facts/shell.js';
import { LOSS, lossIf } from '../../harm.js';
import { phrase } from '../../phrases.js';
import { wrapInArticle } from './fix.js';

const page = (body: string): string => `<!doctype html>\n<title>Kettles</title>\n${body}`;

/** Less than this around the content is a pager or a date, and a pipeline may as well take the whole body. */
const MIN_AROUND = 150;
/** A page that says less has little to tell from its menus. */
const MIN_LENGTH = 1000;
const SUCH_AS = { en: ', such as "{words}"', fr: ', tels que « {words} »' };

/** The boilerplate in the content's own elements that an article could leave out, before or after the text. Longest first. */
const boilerplateInside = rememberLast(
  ({ selection: { roots, leftOut }, markdown: { blocks } }: IngestedPage): Block[] => {
    const text = { start: blocks[0]?.origin.start ?? 0, end: blocks.at(-1)?.origin.end ?? 0 };
    return outermost([...leftOut.keys()])
      .flatMap((element) => (holderOf(roots, element) && !isWithin(element, text) ? measureBlock(element) : []))
      .sort((a, b) => b.length - a.length);
  },
);

const lengthInside = (page: IngestedPage): number => sum(boilerplateInside(page), ({ length }) => length);

function hasBoilerplateAround(page: IngestedPage): boolean {
  const { selection, dom } = page;
  const content = new Set(selection.roots);
  const holds = (length: number): boolean =>
    length <= 0 || (!content.has(dom.body) && holdsAtLeast(dom.body, length, new Map(content.entries())));
  return holds(MIN_AROUND) || holds(MIN_AROUND - lengthInside(page));
}

/** The content's title or else its first words, and the largest thing that is not content. */
function boundsOf(page: IngestedPage): Args {
  const title = page.headings.find(({ level, text }) => level === 1 && text)?.block;
  const first = title ?? page.markdown.blocks.find(({ origin }) => wordsOf(origin) !== '');
  // Only what is marked as a menu or the like is surely none of the content.
  const marked = boilerplateInside(page).find(({ element }) => {
    const { kind, evidence } = page.selection.leftOut.get(element)!;
    return evidence !== 'guessed' && /^(?:menu|banner|footer|sidebar)$/.test(kind) && textOf(element) !== '';
  });
  const example = marked ? phrase(SUCH_AS, { words: shorten(textOf(marked.element), 40) }) : '';
  return first ? { first: shorten(wordsOf(first.origin), 40), example } : {};
}

export const articleMissing = defineRule({
  id: 'article-missing',
  severity: 'warn',
  strictSeverity: 'error',
  part: 'extraction',
  isAboutProse: true,
  supersedes: ['content-empty'],
  fixer: 'developer',
  isAboutTemplate: true,
  title: { en: 'The content is not in an <article>', fr: 'Le contenu n’est pas dans un <article>' },
  reason: {
    en: 'Many pipelines keep only what is inside <article>. A page without one gives them nothing at all.',
    fr: 'Beaucoup de chaînes d’ingestion ne gardent que l’intérieur de <article>. Une page qui n’en a pas ne leur donne rien.',
  },
  advice: {
    en: 'In the template, wrap the title and the text in one <article>, and leave menus and footers outside it.',
    fr: 'Dans le gabarit, placez le titre et le texte dans un seul <article>, en laissant dehors les menus et le pied de page.',
  },
  messages: {
    missing: {
      en: 'There is no <article>, so a pipeline that selects it gets nothing from this page. Wrap the content of {element} in one.',
      fr: 'Il n’y a pas de <article> : une chaîne qui le sélectionne ne tire rien de cette page. Placez-y le contenu de {element}.',
    },
    scattered: {
      en: 'There is no <article>, so a pipeline that selects it gets nothing from this page. Wrap the content in one, from "{first}" on, and leave out the menus and the footer{example}.',
      fr: 'Il n’y a pas de <article> : une chaîne qui le sélectionne ne tire rien de cette page. Placez-y le contenu, à partir de « {first} », sans les menus ni le pied de page{example}.',
    },
  },
  fix: {
    flag: '--fix-unsafe',
    does: {
      en: '--fix-unsafe wraps the content in <article>.',
      fr: '--fix-unsafe place le contenu dans un <article>.',
    },
    make: wrapInArticle,
  },
  examples: {
    good: [
      { name: 'the content is in an article', html: page('<main><article><h1>Kettles</h1>{text}</article></main>') },
      {
        name: 'your own selector matches',
        html: page('<div class="post"><h1>Kettles</h1>{text}</div>'),
        config: { select: '.post' },
      },
    ],
    bad: [
      {
        name: 'content among the menus',
        html: page(
          `<nav>${'<a href="/shop">Our kettles and teapots</a> '.repeat(8)}</nav><h1>Kettles</h1>{text}{text}`,
        ),
        reports: ['scattered'],
      },
      { name: 'only a main element', html: page('<main><h1>Kettles</h1>{text}</main>'), reports: ['missing'] },
      {
        name: 'the pipeline selects article',
        html: page('<main><h1>Kettles</h1>{text}</main>'),
        config: { select: 'article' },
        reports: ['missing'],
      },
    ],
  },
  check({ page, report }) {
    if (page.dom.elements('article').length > 0) return;
    const { select } = page.pipeline;
    const isSelected = selectsArticle(page);
    if (!isSelected && select !== 'auto' && page.selection.roots.length > 0) return;
    if (!isSelected && lacksContent(page)) return;

    const { roots } = (page.selection.roots.length > 0 ? page : page.readWith({ select: 'auto' })).selection;
    const content = roots.toSorted((a, b) => b.end - b.start - (a.end - a.start))[0] ?? page.dom.body;
    const loss = isSelected
      ? LOSS.all
      : lossIf(
          !closest(content, isMain) && page.length >= MIN_LENGTH && hasBoilerplateAround(page) && isAskedAbout(page),
          LOSS.slight,
        );
    // Wrapping a container of the whole page would mark its menus as content.
    const bounds = !isMain(content) && lengthInside(page) >= MIN_AROUND ? boundsOf(page) : {};
    report(
      bounds.first ? 'scattered' : 'missing',
      content,
      { element: describeElement(content), ...bounds },
      { loss, cause: '', subject: '', chunk: null, explains: isSelected ? [page.dom.html] : [] },
    );
  },
});
