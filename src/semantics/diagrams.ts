import { collapseSpace } from '../common/text.js';
import { hasWord, wordsIn } from '../common/words.js';
import { childElements, hasAttribute, isBlank, keyword, NOT_PROSE, textOf, walk, type Element } from '../page/dom.js';
import { iconLabel } from './icons.js';

/** A letter is narrower than this, in the type of most drawings. */
const MAX_LETTER_WIDTH = 12;
const MAX_SCRIPT_LENGTH = 3;

const numberIn = (element: Element, name: string): number => Number.parseFloat(keyword(element, name));

/** What sets a `tspan` apart from the one before. Editors also use them to kern a word and to raise or lower a sign. */
function gapBefore(span: Element, previous: Element): string {
  if (!hasAttribute(span, 'x', 'y', 'dy')) return '';
  const [text, shift] = [textOf(span), numberIn(span, 'dy')];
  if (!hasAttribute(span, 'x', 'y')) {
    if (!shift || (previous !== span.parent && shift === -numberIn(previous, 'dy'))) return '';
    return text.length > MAX_SCRIPT_LENGTH || !hasWord(text) ? ' ' : shift < 0 ? '^' : '_';
  }
  const advance = numberIn(span, 'x') - numberIn(previous, 'x');
  const isOnLine = !shift && (!hasAttribute(span, 'y') || numberIn(span, 'y') === numberIn(previous, 'y'));
  const goesOn = isOnLine && advance > 0 && previous !== span.parent && /^\p{Ll}/u.test(text);
  return goesOn && advance < textOf(previous).length * MAX_LETTER_WIDTH ? '' : ' ';
}

function spannedTextOf(parent: Element): string {
  let text = '';
  let previous = parent;
  let hasBegun = false;
  for (const part of parent.children) {
    if (part.type === 'text') text += part.value;
    else if (!NOT_PROSE.has(part.name)) {
      const gap = gapBefore(part, previous);
      text += (gap && !hasBegun ? ' ' : gap) + spannedTextOf(part);
      previous = part;
    }
    hasBegun ||= !isBlank(part);
  }
  return text;
}

/** A `switch` shows its first branch that asks for no language or plug-in. */
function shownBranchOf(choice: Element): Element | undefined {
  const branches = childElements(choice);
  return branches.find((branch) => !hasAttribute(branch, 'systemlanguage', 'requiredextensions')) ?? branches[0];
}

/** What an inline drawing says: its label if it is marked as a picture, and its own words. */
export function diagramTextOf(svg: Element): string {
  if (keyword(svg, 'aria-hidden') === 'true') return '';
  const texts: string[] = [];
  let isDescribed = false;
  const visit = (element: Element): boolean => {
    const { name, children } = element;
    isDescribed ||= name === 'desc';
    if (name === 'switch') {
      const branch = shownBranchOf(element);
      if (branch && visit(branch)) walk(branch, visit);
    } else if (name === 'text') texts.push(collapseSpace(spannedTextOf(element)).trim());
    else if (name === 'foreignobject')
      texts.push(
        collapseSpace(children.map((part) => (part.type === 'text' ? part.value : textOf(part))).join(' ')).trim(),
      );
    else return name !== 'defs' && name !== 'symbol';
    return false;
  };
  walk(svg, visit);
  const label = keyword(svg, 'role') === 'img' && (isDescribed || texts.length > 0) ? iconLabel(svg) : '';
  const words = texts.filter((text) => /\p{L}{2}/u.test(text));
  // The figures on a chart's axes mean nothing without their places, and a logo's one word is no diagram.
  const said = words.length * 2 > texts.length ? texts.filter(Boolean) : words;
  return [label, ...(wordsIn(said.join(' ')).length > 1 ? said : [])].filter(Boolean).join(' · ');
}
