import { rememberLast } from '../../common/remember.js';
import { closest, type Element } from '../../page/dom.js';
import type { Page } from '../../page/page.js';
import type { Range } from '../../page/ranges.js';

/** For each family of templates, the tags that open a loop or a macro, that open any other block, and that close one. */
const SYNTAXES: { loop: RegExp; block?: RegExp; end: RegExp }[] = [
  // Jinja, Twig, Nunjucks, Django and Liquid.
  { loop: /\{%[-+~]?\s*(?:for|tablerow|macro)\s/, end: /\{%[-+~]?\s*end(?:for|tablerow|macro)\b/ },
  // Handlebars, Mustache and Svelte.
  { loop: /\{\{~?#(?!if\b|unless\b|with\b)|\{#each\s/, end: /\{\{~?\/(?!if\b|unless\b|with\b|\*)|\{\/each\}/ },
  // Go, as in Hugo.
  { loop: /\{\{-?\s*range\s/, block: /\{\{-?\s*(?:if|with|define|block)\s/, end: /\{\{-?\s*end\b/ },
  // Blade and Smarty.
  { loop: /@(?:foreach|forelse|for|while)\s*\(|\{foreach\s/, end: /@end(?:foreach|forelse|for|while)\b|\{\/foreach\}/ },
  // FreeMarker, Velocity and Knockout.
  { loop: /<#(?:list|macro)\s/, end: /<\/#(?:list|macro)>/ },
  { loop: /#(?:foreach|macro)\s*\(/, block: /#if\s*\(/, end: /#end\b/ },
  { loop: /<!--\s*ko foreach\b/, block: /<!--\s*ko (?!foreach)/, end: /<!--\s*\/ko\b/ },
  // PHP, ERB and EJS.
  {
    loop: /<[?%](?:(?![?%]>)[^]){0,500}?(?:\b(?:foreach|for|while)\b|\.(?:each\w*|forEach|map|times)\b)/,
    block: /<[?%](?:php|[-_])?\s*(?:if|unless)\b/,
    end: /<[?%](?:php|[-_])?\s*(?:\}(?!\s*else)|end)/,
  },
];
const LOOP_ATTRIBUTE = /^(?:(?:v|x)-for|\*ngfor|(?:data-)?ng-repeat|th:each|tal:repeat|t-foreach)$/;
const LOOP_ELEMENT = /^(?:c:foreach|ui:repeat|xsl:for-each|cfloop|f:for)$/;

const holds = ({ start, end }: Range, offset: number): boolean => start <= offset && offset < end;

/** A manual may quote a template, so code is blanked out. */
export const markupOutsideCode = rememberLast(({ source }: Page): string =>
  source.replace(/<(pre|code|script|style)\b[^]*?(?:<\/\1>|$)/gi, (code) => ' '.repeat(code.length)),
);

const loopsOf = rememberLast((page: Page): Range[] => {
  const markup = markupOutsideCode(page);
  return SYNTAXES.flatMap(({ loop, block = /(?!)/, end }) => {
    const tags = new RegExp(`(?<end>${end.source})|(?<block>${block.source})|${loop.source}`, 'g');
    const open: (number | undefined)[] = [];
    const loops: Range[] = [];
    for (const { index, groups } of markup.matchAll(tags)) {
      if (groups!.end === undefined) open.push(groups!.block === undefined ? index : undefined);
      else {
        const start = open.pop();
        if (start !== undefined) loops.push({ start, end: index });
      }
    }
    // A loop whose end was not recognised may run to the end.
    return [...loops, ...open.flatMap((start) => (start === undefined ? [] : { start, end: Infinity }))];
  });
});

const repeats = ({ name, attributes }: Element): boolean =>
  LOOP_ELEMENT.test(name) || attributes.some((text, index) => index % 2 === 0 && LOOP_ATTRIBUTE.test(text));

/** Whether a template writes the element many times. */
export const isInTemplateLoop = (page: Page, element: Element): boolean =>
  closest(element, repeats) !== undefined || loopsOf(page).some((loop) => holds(loop, element.start));
