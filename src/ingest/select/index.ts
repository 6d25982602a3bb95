import { contains, isHeading, type Document, type Element } from '../../page/dom.js';
import type { Page } from '../../page/page.js';
import { queryAll } from '../../page/query.js';
import { outermost } from '../../page/ranges.js';
import type { Platform } from '../../platforms/platform.js';
import { generatorBoilerplate, generatorContent, platformOf } from '../../platforms/recognise.js';
import { measureBlock } from '../../semantics/blocks.js';
import { isListing, readsAsText } from '../../semantics/teasers.js';
import { judgeByName, leaveOutPlain } from './plain.js';
import { declaredBoilerplate, heartsOf, placeTester } from './scope.js';
import type { LeftOut, Selection, SelectOptions } from './selection.js';
import { selectByStructure } from './structure.js';
import { findTitle, taglineOf } from './title.js';

/** A shop's category has a long text too, but it is a small part of the source. */
const MIN_TEXT_SHARE = 0.05;

function boilerplateOf(dom: Document, platform: Platform | undefined, roots: Element[]): LeftOut {
  const found = platform ? generatorBoilerplate(dom, platform, roots) : [];
  return new Map([...found].map(([element, kind]) => [element, { kind, evidence: 'named' }]));
}

function selectByGenerator({ dom }: Page, platform: Platform): Selection | undefined {
  const content = generatorContent(dom, platform);
  if (!content) return undefined;
  const { container } = content;
  const taglines = content.roots.flatMap(
    (root) => (root.end <= container.start && isHeading(root) && taglineOf(root)) || [],
  );
  const roots = outermost([...content.roots, ...taglines]);
  const leftOut = boilerplateOf(dom, platform, roots);
  for (const nav of dom.elements('nav')) {
    // A table of contents that is most of the page is the page.
    if (contains(container, nav) && nav.end - nav.start < (container.end - container.start) / 2)
      leftOut.set(nav, { kind: 'menu', evidence: 'declared' });
  }
  return {
    roots,
    leftOut,
    selectedBy: `generator: ${platform.name}`,
    isListing: !readsAsText(container, leftOut) && isListing(measureBlock(container, leftOut)),
  };
}

/** The user has said what the content is, so only what is plainly the site's is taken out of it. */
function boilerplateIn(roots: Element[], page: Page, platform: Platform | undefined): LeftOut {
  const title = findTitle(page);
  const leftOut = new Map([...boilerplateOf(page.dom, platform, roots), ...declaredBoilerplate(page, title)]);
  for (const root of roots) leftOut.delete(root);
  for (const root of roots)
    if (root.holdsBlock)
      leaveOutPlain(
        {
          top: measureBlock(root, leftOut),
          title,
          hearts: heartsOf(page, title),
          leftOut,
          posts: new Set(),
          isProduct: false,
          isDiscussion: false,
          leadsWithin: placeTester(page),
        },
        judgeByName,
      );
  return leftOut;
}

const selectAutomatically = (page: Page, generator: Platform | undefined): Selection =>
  (generator && selectByGenerator(page, generator)) ?? selectByStructure(page);

function selectBySelector(page: Page, { select, raw }: SelectOptions, generator: Platform | undefined): Selection {
  const matches = queryAll(page.dom.html, select);
  const roots = raw ? matches : outermost(matches);
  const leftOut: LeftOut = raw ? new Map() : boilerplateIn(roots, page, generator);
  // A match may be one teaser among many, so in doubt the whole page is judged.
  const isText = roots.some((root) => readsAsText(root, leftOut, MIN_TEXT_SHARE));
  return {
    roots,
    leftOut,
    selectedBy: `selector: ${select}`,
    isListing: !isText && selectAutomatically(page, generator).isListing,
  };
}

/** Chooses a page's content. */
export function selectContent(page: Page, options: SelectOptions): Selection {
  const { select, exclude, raw, generators = true } = options;
  const generator = generators ? platformOf(page) : undefined;
  const selection =
    select === 'auto' ? selectAutomatically(page, generator) : selectBySelector(page, options, generator);
  selection.generator = generator?.name;
  if (raw) selection.leftOut.clear();
  for (const selector of exclude) {
    for (const element of queryAll(page.dom.html, selector))
      selection.leftOut.set(element, { kind: 'excluded', evidence: 'declared' });
  }
  return selection;
}
