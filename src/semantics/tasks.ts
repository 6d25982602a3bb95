import { closest, findElement, hasAttribute, keyword, textOf, type Element } from '../page/dom.js';

const STATE_ATTRIBUTES = ['aria-checked', 'data-checked', 'data-list', 'alt'];
const OPEN = /unchecked|(?:^|[\s_-])(?:off|false|empty|incomplete|open)(?:$|[\s_-])/i;
const DONE = /(?:^|[\s_-])(?:checked|on|true|done|completed?|ticked)(?:$|[\s_-])/i;
const BOX_NAME = /check-?box|tick-?box|(?:task|to-?do)[-_]*(?:box|check|mark|status)/i;
const TASK_NAME = /task|to-?do|check-?list/i;
/** Confluence and TinyMCE draw a box for each item, and mark only those that are done. */
const BOXED_LIST = /(?:^|\s)(?:inline-task-list|tox-checklist)(?:\s|$)/;

const MAX_SIBLINGS = 100;
const MAY_BE_TASK = /check|task|to-?do/i;

const hasBoxRole = (element: Element): boolean =>
  keyword(element, 'role') === 'checkbox' || keyword(element, 'aria-roledescription') === 'checkbox';

const isBox = (element: Element): boolean =>
  element.name === 'input'
    ? keyword(element, 'type') === 'checkbox'
    : (hasBoxRole(element) || BOX_NAME.test(element.className)) &&
      !textOf(element) &&
      !findElement(element, ({ name }) => name === 'input');

const isInTaskList = (element: Element): boolean => {
  const item = closest(element, ({ name }) => name === 'li');
  return (
    item !== undefined &&
    [item, item.parent!].some((outer) => TASK_NAME.test(`${outer.className} ${keyword(outer, 'data-type')}`))
  );
};

function isTaskBox(element: Element): boolean {
  if (!isBox(element)) return false;
  // A box that a reader can tick belongs to a form.
  const isField =
    element.name === 'input'
      ? !hasAttribute(element, 'disabled')
      : closest(element, ({ name }) => name === 'form' || name === 'label' || name === 'button') !== undefined;
  return !isField || isInTaskList(element);
}

const saysDone = (state: string): boolean => DONE.test(state) && !OPEN.test(state);

/** Where done tasks have a class, an item without it is open. */
const hasDoneTask = ({ children }: Element): boolean =>
  children
    .slice(0, MAX_SIBLINGS)
    .some((item) => item.type === 'element' && saysDone(item.className) && isInTaskList(item));

/** The mark of a task that is done or open, when the element is its box, or an item that draws its own. */
export function taskMarkOf(element: Element): '☑' | '☐' | undefined {
  const mayBeTask =
    element.name === 'li'
      ? MAY_BE_TASK.test(`${element.className} ${element.parent!.className} ${element.attributes.join()}`)
      : isTaskBox(element);
  if (!mayBeTask) return undefined;
  const state = [element.className, ...STATE_ATTRIBUTES.map((name) => keyword(element, name))].join(' ');
  const isDone = hasAttribute(element, 'checked') || saysDone(state);
  if (element.name === 'li') {
    const isTask =
      /checked/.test(state) ||
      hasAttribute(element, 'data-checked') ||
      hasBoxRole(element) ||
      (isInTaskList(element) &&
        (isDone || OPEN.test(state) || BOXED_LIST.test(element.parent!.className) || hasDoneTask(element.parent!)));
    if (!isTask || findElement(element, isBox)) return undefined;
  }
  return isDone ? '☑' : '☐';
}
