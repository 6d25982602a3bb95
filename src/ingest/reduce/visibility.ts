import { attribute, childElements, closest, keyword, walk, type Element } from '../../page/dom.js';
import { DISCLOSURE, HIDDEN, hintsOf, RESPONSIVE, TAB_PANEL } from './class-hints.js';

const HIDING_STYLE = /(?:^|;)\s*(?:display\s*:\s*none|visibility\s*:\s*hidden)/i;
const MIN_CLOAKED_MARKUP = 50_000;
const CONTROL_ATTRIBUTES = ['aria-controls', 'data-target', 'data-bs-target', 'data-toggle-target', 'popovertarget'];

interface Controls {
  /** The ids that a button or a link opens. */
  targets: Set<string>;
  /** Elements that follow a control with `aria-expanded`. */
  followers: Set<Element>;
}

const controlsByPage = new WeakMap<Element, Controls>();

function findControls(root: Element): Controls {
  const controls: Controls = { targets: new Set(), followers: new Set() };
  const expanders = new Set<Element>();
  walk(root, (element) => {
    if (element.attributes.length === 0) return;
    const href = attribute(element, 'href');
    if (href?.startsWith('#')) controls.targets.add(href.slice(1));
    for (const name of CONTROL_ATTRIBUTES) {
      for (const id of attribute(element, name)?.match(/[^\s#,]+/g) ?? []) controls.targets.add(id);
    }
    for (const [, id] of attribute(element, 'onclick')?.matchAll(/['"]#?([\w-]+)['"]/g) ?? [])
      controls.targets.add(id!);
    if (attribute(element, 'aria-expanded') === undefined || attribute(element, 'aria-controls')) return;
    expanders.add(element);
    if (element.parent && /^(?:h[1-6]|dt)$/.test(element.parent.name)) expanders.add(element.parent);
  });
  for (const parent of new Set([...expanders].map((expander) => expander.parent!))) {
    childElements(parent).forEach((child, index, siblings) => {
      if (index > 0 && expanders.has(siblings[index - 1]!)) controls.followers.add(child);
    });
  }
  return controls;
}

function canBeRevealed(element: Element): boolean {
  if (keyword(element, 'role') === 'tabpanel' || keyword(element, 'hidden') === 'until-found') return true;
  // React streams a page's parts in hidden holders, and moves them into place.
  if (/^S:[\da-f]+$/.test(element.id)) return true;
  if (hintsOf(element) & (DISCLOSURE | TAB_PANEL) || (element.parent && hintsOf(element.parent) & DISCLOSURE))
    return true;
  const root = closest(element, ({ parent }) => !parent)!;
  // Most of a large page, hidden until its scripts have run.
  if (element.end - element.start > Math.max(MIN_CLOAKED_MARKUP, root.end / 2)) return true;
  let controls = controlsByPage.get(root);
  if (!controls) controlsByPage.set(root, (controls = findControls(root)));
  return (element.id !== '' && controls.targets.has(element.id)) || controls.followers.has(element);
}

/** Whether the element hides itself and nothing on the page reveals it. Tabs and accordions are not hidden. */
export function isHidden(element: Element, hints = hintsOf(element)): boolean {
  let hides = (hints & (HIDDEN | RESPONSIVE)) === HIDDEN;
  const { attributes } = element;
  for (let index = 0; index < attributes.length && !hides; index += 2) {
    const name = attributes[index];
    hides = name === 'hidden' || (name === 'style' && HIDING_STYLE.test(attributes[index + 1]!));
  }
  return hides && !canBeRevealed(element);
}
