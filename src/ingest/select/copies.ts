import { cached } from '../../common/remember.js';
import { closest, isHeading, keyword, type Element } from '../../page/dom.js';
import type { Block } from '../../semantics/blocks.js';
import { hintsOf, TAB_PANEL } from '../../semantics/lexicon/hints.js';
import { INSIDE, isHeadingPassage, levelOf, type Passage } from './passages.js';
import { THRESHOLDS } from './thresholds.js';

/** Its place in a path, below the six levels of headings. */
const SIGNATURE = 7;

/** Authors repeat themselves in quotations, code, definitions and tabs. */
const isRepeatedOnPurpose = (element: Element): boolean =>
  /^(?:blockquote|pre|table|d[ld])$/.test(element.name) ||
  keyword(element, 'role') === 'tabpanel' ||
  (hintsOf(element) & TAB_PANEL) !== 0;

const classesAround = ({ element, parent }: Block): string =>
  [element, parent?.element, parent?.parent?.element].map((outer) => outer?.className).join();

/** A template's copy has a class, or goes on for several passages. */
function isTemplatesCopy(run: Passage[], original: Block): boolean {
  const [{ setting }] = run as [Passage];
  const { element, parent } = setting.block;
  const isClassed =
    Boolean(element.className || parent?.element.className) &&
    !(setting.inside & (INSIDE.item | INSIDE.table | INSIDE.callout));
  // Overloads of a function share a description and its markup. Copies for another screen differ in a class.
  const differs = classesAround(setting.block) !== classesAround(original);
  return (
    run.some(({ length }) => length >= THRESHOLDS.minCopyLength) &&
    ((isClassed && (differs || run.length > 1 || (setting.inside & INSIDE.disclosure) !== 0)) ||
      run.length >= THRESHOLDS.minCopiedPassages)
  );
}

/** Marks what templates repeat for each screen size, and carousels for their slides. */
export function markCopies(passages: Passage[]): void {
  const counts = new Map<string, number>();
  const originals = new Map<string, Block>();
  const originalOf = new Map<Passage, Block>();
  const runs: Passage[][] = [[]];
  const path: string[] = [];
  for (const passage of passages) {
    const {
      length,
      text,
      setting: { block },
    } = passage;
    const key = `${length} ${text}`;
    passage.repeats = counts.get(key) ?? 0;
    counts.set(key, passage.repeats + 1);
    if (isHeadingPassage(passage)) {
      path.length = levelOf(passage);
      path.push(text);
    }
    // Under another heading, the same words are said of another thing.
    // So they are under another signature.
    if (block.codeBlocks > 0) path[SIGNATURE] = text;
    const original = cached(originals, path.join() + key, () => block);
    originalOf.set(passage, original);
    if (original.parent !== block.parent && !closest(block.element, isRepeatedOnPurpose)) runs.at(-1)!.push(passage);
    else if (runs.at(-1)!.length > 0) runs.push([]);
  }
  for (const run of runs) {
    // A heading that comes again before a new text is no copy.
    while (run.length > 0 && isHeadingPassage(run.at(-1)!)) run.pop();
    if (run.length === 0 || !isTemplatesCopy(run, originalOf.get(run[0]!)!)) continue;
    // Nor is one whose box goes on with a new text, such as another plan's price.
    const end = run.at(-1)!.setting.to;
    const next = passages[end]?.setting.block.element;
    const heading = run.findLast(isHeadingPassage);
    const box = heading?.setting.outer?.outer ?? heading?.setting.outer;
    const headsNewText = next && !isHeading(next) && box && box.to > end && box.block.headings === 1;
    for (const passage of run) passage.isCopy = !(headsNewText && passage === heading);
  }
}
