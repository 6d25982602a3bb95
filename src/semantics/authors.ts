import { keyword, type Element } from '../page/dom.js';

const AUTHOR_CLASS = /author(?!it|iz|is)|\baut(?:eu|o)r\b|byline|user-?name/i;

/** Whether an element holds the name of whoever wrote a text. */
export const namesAuthor = (element: Element): boolean =>
  element.name === 'address' ||
  (element.name === 'a' && /\/(?:authors?|profiles?|auteurs?)\/./.test(keyword(element, 'href'))) ||
  keyword(element, 'rel') === 'author' ||
  keyword(element, 'itemprop') === 'author' ||
  AUTHOR_CLASS.test(element.className);
