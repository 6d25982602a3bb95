// What an element's classes say about it, as bit flags. Each is matched against whole class names.
import { rememberByText } from '../../common/remember.js';
import type { Element } from '../../page/dom.js';
import { PLATFORMS } from '../../platforms/index.js';
import type { ClassMeaning } from '../../platforms/platform.js';

export const PERMALINK = 1 << 0;
/** The "[edit]" beside a heading. */
export const EDIT_LINK = 1 << 1;
export const LINE_NUMBERS = 1 << 2;
/** Copy buttons, language badges and other controls around code. */
export const CODE_CONTROL = 1 << 3;
export const CODE_LINE = 1 << 4;
/** Inside code only: hidden lines, callouts, and names too common to trust elsewhere. */
export const NOT_CODE = 1 << 5;
/** Shows code, whatever its tag. */
export const CODE_BOX = 1 << 6;
export const HIDDEN = 1 << 7;
/** Shown again at some screen width. */
export const RESPONSIVE = 1 << 8;
/** Tabs, accordions and the like, whose hidden parts a reader can open. */
export const DISCLOSURE = 1 << 9;
export const TAB_LIST = 1 << 10;
export const TAB_PANEL = 1 << 11;
export const SCREEN_READER = 1 << 12;
export const ICON = 1 << 13;
export const FORMULA = 1 << 14;
/** A second rendering of a formula that is also there as MathML or TeX. */
export const FORMULA_COPY = 1 << 15;
/** Raised or lowered by a style, as a note's mark often is. */
export const SUPERSCRIPT = 1 << 16;
export const SUBSCRIPT = 1 << 17;
export const FRACTION = 1 << 18;
/** An inline element that a style sets on a line of its own. */
export const OWN_LINE = 1 << 19;
/** A table that only arranges a note, a listing, a footnote or a menu. */
export const LAYOUT_TABLE = 1 << 20;
/** A note, a tip or a warning. */
export const CALLOUT = 1 << 21;
/** A picture, a table or an example, with its caption. */
export const FIGURE = 1 << 22;
/** One of a document's own sections. */
export const SECTION = 1 << 23;
export const BREADCRUMB = 1 << 24;
/** What a forum's member wrote. */
export const MESSAGE = 1 << 25;
/** Struck through, as an old price is. */
export const STRUCK = 1 << 26;
/** Sets its children apart, in a row, a column or a grid. */
export const BOXES = 1 << 27;
/** May draw a table, a code block or a ticked box without their tags. Its shape tells whether it does. */
export const DRAWN = 1 << 28;
/** Inside code only: a line that a change takes out, or puts in. */
export const REMOVED = 1 << 29;
export const ADDED = 1 << 30;
/** May be a price's cents, or the price before a reduction. What stands beside it tells. */
export const PRICE_PART = 1 << 31;

/** Any class that has one of these words. */
const withWord = (words: string): string => `(?:.*[-_])?(?:${words.replaceAll(' ', '|')})(?:[-_].*)?`;

/** A utility class for a `display` value, with a framework's prefix, at any screen width. */
const displaying = (values: string): string =>
  `(?:tw:)?(?:@?(?:max-)?(?:sm|md|lg|\\d?xl):)?!?(?:tw-|uk?-|is-|d-(?:(?:sm|md|lg|xx?l)-)?)?(?:${values.replaceAll(' ', '|')})`;

/** These name a control only beside a sample of code, or in the bar above it. */
export const AMBIGUOUS_CONTROLS = ['lang', 'language-name', 'copy'];

/** The names in common use, and the key under which a platform adds its own. */
const NAMES: [hint: number, patterns: string, meaning?: ClassMeaning][] = [
  [
    PERMALINK,
    '(?:header|heading)-?(?:anchor|link) anchor-?link anchorjs-link doc-anchor anchor permalink',
    'permalink',
  ],
  [EDIT_LINK, 'editsection', 'editLink'],
  [LINE_NUMBERS, '(?:.+[-_])?line-?num(?:ber)? line-numbers-rows blob-num hljs-ln-n(?:umbers)?', 'lineNumbers'],
  [
    CODE_CONTROL,
    'copy-?(?:btn|button|code(?:-button)?|to-clipboard) (?:btn|code)-(?:copy|clipboard)(?:-b(?:tn|utton))? ' +
      `clipboard-(?:btn|button) ${AMBIGUOUS_CONTROLS.join(' ')}`,
    'codeControl',
  ],
  [CODE_LINE, '(?:\\w+[-_]+)?(?:line|row) .*code-?line giallo-l'],
  [NOT_CODE, 'ln gutter error-behind', 'notCode'],
  [CODE_BOX, 'code-?block', 'codeBox'],
  [HIDDEN, 'hidden hide d-none (?:is|u|a|aok)-(?:hidden|d-none) (?:\\w+-)?display-+none', 'hidden'],
  [RESPONSIVE, '.*:(?:block|flex|grid|inline|table|contents).* d-(?:sm|md|lg|xx?l)-(?!none).*'],
  [
    DISCLOSURE,
    `.*(?:accordion|collaps).* ${withWord('tabs? tabbed tabpanel tabcontent pane faq answer toggle spoiler expand\\w* disclosure slide carousel (?:read|show)-?more')}`,
  ],
  [TAB_LIST, 'tabs nav-tabs nav-pills (?:.*[-_])?tabs?[-_]+(?:menu|nav|list|controls)', 'tabList'],
  [TAB_PANEL, 'tab-pane', 'tabPanel'],
  [SCREEN_READER, 'sr-only visually-?hidden screen-reader-text a-offscreen clipped'],
  [ICON, 'material-(?:icons|symbols).* fa[bsrl]? glyphicon bi octicon icon emoji icon[-_].* .*[-_]icon', 'icon'],
  [FORMULA, 'math', 'formula'],
  [FORMULA_COPY, 'katex-html mathjax(?:_preview|_chtml|_svg)?'],
  [SUPERSCRIPT, 'sup super(?:script)? (?:foot)?note-?(?:ref(?:erence)?|mark) fn-?ref'],
  [SUBSCRIPT, 'subscript'],
  [FRACTION, 's?frac(?:tion)?'],
  [OWN_LINE, displaying('block')],
  [LAYOUT_TABLE, 'hljs-ln js-file-line-container', 'layoutTable'],
  [CALLOUT, withWord('note tip hint warning caution danger important admonition callout alert'), 'callout'],
  [FIGURE, 'figure table example', 'figure'],
  [SECTION, '(?:ref)?sect(?:ion|\\d) chapter', 'section'],
  [BREADCRUMB, '.*(?:crumb|ariane|brotkr|migas|パンくず).*', 'breadcrumb'],
  [MESSAGE, 'forum-message', 'message'],
  [
    STRUCK,
    `${withWord('line-?through strike(?:d|[-_]?(?:through|thru|out)) price[-_]+strike struck crossed-?out')} ` +
      // Before any other word, `strike` is a subject.
      '(?:.*[-_])?strike(?:[-_]+(?:price|text))? ' +
      '(?:.*[-_])?(?:(?:old|was|former|compare(?:-at)?)[-_]*price|price(?:[-_].*)?[-_](?:old|was|rrp|non-sale|compare(?:-at)?)|price(?:old|was|compare))',
  ],
  [BOXES, `${displaying('(?:inline-)?(?:flex|grid) flex-(?:col|column|row)')} [hv]stack chakra-stack muistack-root`],
  [
    DRAWN,
    `(?:.*:)?grid-cols-.* ${withWord('table grid (?:source)?code(?:block)? highlight listing fragment snippet source terminal console mono(?:space)? pre lines (?:un)?checked check-?box to-?do task')} cm-content`,
  ],
  [REMOVED, '(?:.*[-_])?(?:remov(?:e|ed|al)|del|deleted|deletion|minus)(?:-line)?'],
  [ADDED, '(?:.*[-_])?(?:add|added|addition|ins|inserted|insertion|plus)(?:-line)?'],
  [
    PRICE_PART,
    `${withWord('cents fraction(?:al)? decimals?')} .*(?:(?:regular|original|list|normal)[-_]*price|price.*(?:regular|original)).*`,
  ],
];

const PATTERNS = NAMES.map(([hint, common, meaning]) => {
  const all = [common, ...PLATFORMS.flatMap(({ classes }) => (meaning && classes?.[meaning]) || [])];
  return { hint, pattern: new RegExp(`^(?:${all.join(' ').replaceAll(' ', '|')})$`) };
});

const hintsOfName = rememberByText((name) =>
  PATTERNS.reduce((hints, { hint, pattern }) => (pattern.test(name) ? hints | hint : hints), 0),
);

export const hintsOfNames = rememberByText((names) =>
  names
    .toLowerCase()
    .split(/\s+/)
    .reduce((hints, name) => hints | hintsOfName(name), 0),
);

/** Tests names for one hint, and remembers nothing. */
export function hasHint(names: string, wanted: number): boolean {
  const { pattern } = PATTERNS.find(({ hint }) => hint === wanted)!;
  return names
    .toLowerCase()
    .split(/\s+/)
    .some((name) => pattern.test(name));
}

export function hintsOf(element: Element): number {
  if (element.hints === -1) element.hints = element.className === '' ? 0 : hintsOfNames(element.className);
  return element.hints;
}
