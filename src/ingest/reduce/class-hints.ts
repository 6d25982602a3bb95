// What an element's classes say about it, as bit flags. Each is matched against whole class names.
export const PERMALINK = 1;
export const LINE_NUMBERS = 2;
/** Copy buttons, language badges and other controls around code. */
export const CODE_CHROME = 4;
export const CODE_LINE = 8;
export const HIDDEN = 16;
/** Shown again at some screen width. */
export const RESPONSIVE = 32;
/** Tabs, accordions and the like, whose hidden parts a reader can open. */
export const DISCLOSURE = 64;
export const ICON = 128;
export const TAB_LIST = 256;
export const TAB_PANEL = 512;
export const FORMULA = 1024;
export const SCREEN_READER = 2048;
/** Inside code only: hidden lines, callouts, and names too common to trust elsewhere. */
export const NOT_CODE = 4096;
/** A second rendering of a formula that is also there as MathML or TeX. */
export const FORMULA_COPY = 8192;

/** Raised or lowered by a style, as a note's mark often is. */
export const SUPERSCRIPT = 16_384;
export const SUBSCRIPT = 32_768;
/** An inline element that a style sets on a line of its own. */
export const OWN_LINE = 65_536;
export const FRACTION = 131_072;

const HINTS: [hint: number, pattern: RegExp][] = [
  [
    PERMALINK,
    /^(?:headerlink|hash-link|(?:header|heading)-?(?:anchor|link)|(?:sl-)?anchor-?link|anchorjs-link|doc-anchor|anchor|permalink|mw-editsection)$/,
  ],
  [
    LINE_NUMBERS,
    /^(?:linenos?|linenodiv|(?:.+[-_])?line-?num(?:ber)?|line-numbers-(?:rows|wrapper)|rouge-gutter|lnt|blob-num|hljs-ln-n(?:umbers)?|crayon-nums)$/,
  ],
  [
    CODE_CHROME,
    /^(?:copy-?(?:btn|button|code(?:-button)?|to-clipboard)|(?:btn|code)-(?:copy|clipboard)(?:-b(?:tn|utton))?|md-clipboard|clipboard-(?:btn|button)|lang|copy|crayon-(?:plain|toolbar))$/,
  ],
  [CODE_LINE, /^(?:(?:\w+[-_]+)?(?:line|row)|codeline|giallo-l)$/],
  [HIDDEN, /^(?:hidden|d-none|is-hidden|u-hidden)$/],
  [RESPONSIVE, /:(?:block|flex|grid|inline|table|contents)|^d-(?:sm|md|lg|xx?l)-(?!none)/],
  [
    DISCLOSURE,
    /accordion|collaps|(?:^|[-_])(?:tabs?|tabbed|tabpanel|tabcontent|pane|faq|answer|toggle|spoiler|expand\w*|disclosure|slide|carousel|read-?more)(?:$|[-_])/,
  ],
  [ICON, /^(?:material-(?:icons|symbols)\S*|fa[bsrl]?|glyphicon|bi|octicon|dashicons|icon|emoji)$|^icon[-_]|[-_]icon$/],
  [TAB_LIST, /^(?:tabbed-labels|tabs|nav-tabs|nav-pills)$/],
  [TAB_PANEL, /^(?:tabbed-block|tab-pane)$/],
  [SUPERSCRIPT, /^(?:sup|super(?:script)?|(?:foot)?note-?(?:ref(?:erence)?|mark)|fn-?ref)$/],
  [SUBSCRIPT, /^subscript$/],
  [OWN_LINE, /^(?:d-)?block$/],
  [FRACTION, /^s?frac(?:tion)?$/],
  [FORMULA, /^(?:math|arithmatex)$/],
  [SCREEN_READER, /^(?:sr-only|visually-?hidden|screen-reader-text)$/],
  [NOT_CODE, /^(?:ln|gutter|boring|conum|buttons)$/],
  [FORMULA_COPY, /^(?:katex-html|mathjax_preview|mathjax|mathjax_chtml|mathjax_svg)$/],
];

const MAX_REMEMBERED = 20_000;
const remembered = new Map<string, number>();

export function hintsOf({ className }: { className: string }): number {
  if (className === '') return 0;
  let hints = remembered.get(className);
  if (hints !== undefined) return hints;
  hints = 0;
  for (const name of className.toLowerCase().split(/\s+/)) {
    for (const [hint, pattern] of HINTS) if (pattern.test(name)) hints |= hint;
  }
  if (remembered.size >= MAX_REMEMBERED) remembered.clear();
  // A copy, since a slice of the source would keep the whole page in memory.
  remembered.set(Buffer.from(className).toString(), hints);
  return hints;
}
