import { closest, hasClass, keyword, textOf, type Document, type Element } from '../page/dom.js';

const CART_BUTTON = /^(?:add to (?:cart|bag|basket)|ajouter au panier)/i;
/** The body's class in WooCommerce, Shopify and Magento. */
const PRODUCT_TEMPLATE = /(?:^|\s)(?:single-product|template-product|catalog-product-view)(?:\s|$)/;

export const isPrice = (text: string): boolean =>
  /\p{Sc}\s?\d|\d\s?(?:[\p{Sc}円元원]|zł|Kč|руб|(?:USD|EUR|GBP|CHF|kr)\b)/u.test(text);

const MAX_BARE_PRICE = 20;

/** A price, and hardly anything else. */
export const isBarePrice = (text: string): boolean => text.length < MAX_BARE_PRICE && isPrice(text);

const AVAILABILITY = /^(?:(?:in|out of|low|en|rupture de) stock|sold out|pre-?order|épuisé|précommande)/i;
const OPENING_HOURS = /\d(?:[:h]\d\d|h| ?[ap]m) ?(?:[ap]m)? ?(?:[-–]|to|à) ?\d{1,2}(?:[:h]\d\d|h| ?[ap]m)/i;

const PHONE = /(?:\(\d{3}\) ?|\b\d{3}[-.])\d{3}[-.]\d{4}\b|\+\d{1,3}(?:[ .-]\(?\d{1,4}\)?){3,6}|\b0\d(?:[ .]\d\d){4}\b/;

const TERMS =
  /\b(?:\d+[- ](?:day|year|month)s?|lifetime)\b.{0,24}\b(?:warranty|guarantee|returns?|refund)|\bgarantie \d+ ans?\b/i;

const EMAIL = /\w@[\w-]+\.[a-z]{2}/;

export const isContactFact = (text: string): boolean =>
  OPENING_HOURS.test(text) || PHONE.test(text) || EMAIL.test(text);

/** A warranty, a trial or free delivery. */
export const isOffer = (text: string): boolean =>
  TERMS.test(text) || /\bfree (?:trial|shipping|delivery)|\bessai gratuit|\blivraison (?:gratuite|offerte)/i.test(text);

/** A price, a stock level, a warranty, opening hours or a contact: a few characters that answer what customers ask most. */
export const isSalesFact = (text: string): boolean =>
  isPrice(text) || AVAILABILITY.test(text) || TERMS.test(text) || isContactFact(text);

export const isRating = (text: string): boolean =>
  /\b[1-5][.,]\d\d? ?(?:out of 5|\/ ?5\b|stars\b|sur 5|étoiles)|\b\d+% of .{0,20}\breviews\b|\bbased on [\d,]+ (?:reviews|ratings)/i.test(
    text,
  );

const declaresProduct = (meta: Element): boolean =>
  /^og:type.*product(?:\.item)?$|:price:amount/.test(keyword(meta, 'property') + keyword(meta, 'content'));

/** Whether the page sells one thing. A category has a cart button for each of its products. */
export function sellsProduct(
  dom: Document,
  title: Element | undefined,
  isInContent: (element: Element) => boolean,
): boolean {
  if (dom.elements('meta').some(declaresProduct) || PRODUCT_TEMPLATE.test(dom.body.className)) return true;
  if (closest(title, (element) => keyword(element, 'itemtype').endsWith('/product'))) return true;
  const { length } = dom.elements('button').filter((button) => CART_BUTTON.test(textOf(button)) && isInContent(button));
  return length === 1 || length === 2;
}

/** Shopify's themes write "Sold out" and "Sale" beside every price, and a style shows them only in that state. */
export function isUnusedBadge(element: Element): boolean {
  const state =
    element.className.includes('price__badge-') && /price__badge-(sold-out|sale)\b/.exec(element.className)?.[1];
  return (
    Boolean(state) &&
    !closest(element, (outer) => hasClass(outer, state === 'sale' ? 'price--on-sale' : 'price--sold-out'))
  );
}
