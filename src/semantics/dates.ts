import { findFrom, type Element } from '../page/dom.js';

/** "May 4, 2025", "4 mai 2025", "2025-05-04" or "4/5/2025". */
const DATE =
  /\b(?:\p{L}{3,9}\.? \d\d?(?:\w\w)?,|\d\d?(?:\w\w)? \p{L}{3,9}\.?,?) (?:19|20)\d\d\b|\b\d{4}-\d\d-\d\d\b|\b\d\d?[/.]\d\d?[/.]\d{4}\b/u;

/** Clears most texts at once. */
const YEAR = /\d{4}/;

/** Whether an element with this text says when something was written. */
export const givesDate = (element: Element, text: string): boolean =>
  (YEAR.test(text) && DATE.test(text)) || findFrom(element, ({ name }) => name === 'time') !== undefined;
