import { closest, findElement, hasClass, isBlank, keyword, textOf, type Document, type Element } from '../page/dom.js';
import { hintsOf, PRICE_PART } from './lexicon/hints.js';
import { isStruck } from './styles.js';
import { isHidden } from './visibility.js';

const CART_BUTTON = /^(?:add to (?:cart|bag|basket)|ajouter au panier)/i;
/** The body's class in WooCommerce, Shopify and Magento. */
const PRODUCT_TEMPLATE = /(?:^|\s)(?:single-product|template-product|catalog-product-view)(?:\s|$)/;

export const isPrice = (text: string): boolean =>
  /\p{Sc}\s?\d|\d\s?(?:[\p{Sc}円元원]|zł|Kč|руб|(?:USD|EUR|GBP|CHF|kr)\b)/u.test(text);

const MAX_BARE_PRICE = 20;

/** A price, and hardly anything else. */
export const isBarePrice = (text: string): boolean => text.length < MAX_BARE_PRICE && isPrice(text);

/** In cents, or whatever unit its last digit has. Two prices from one template compare rightly. */
const amountOf = (price: string): number => Number(/\d[\d.,\s]*/.exec(price)![0].replace(/\D/g, ''));

const signsOf = (text: string): string => text.replace(/[\d.,\s]/g, '');

/** A price that is named as the regular one, beside a lower one. Any word near them may say who pays which. */
export function isFormerPrice(element: Element): boolean {
  const text = hintsOf(element) & PRICE_PART && !element.holdsBlock ? textOf(element) : '';
  if (!isBarePrice(text) || findElement(element, ({ name }) => /^(?:s|del|strike)$/.test(name))) return false;
  const [first, second, third] = element.parent!.children.slice(0, 8).filter((node) => !isBlank(node));
  // PrestaShop gives it a box of its own.
  if (!second) return hasClass(element.parent!, 'product-discount');
  const other = first === element ? second : first!;
  if (third || other.type === 'text' || other.holdsBlock || isStruck(other) || isHidden(other)) return false;
  const beside = textOf(other);
  return signsOf(beside) === signsOf(text) && isPrice(beside) && amountOf(beside) < amountOf(text);
}

/** One of the choices of a form, or the label of any field. */
export const isOption = (element: Element): boolean => element.name === 'label' || keyword(element, 'role') === 'radio';

export const isPricedOption = (element: Element): boolean => isOption(element) && isPrice(textOf(element));

const AVAILABILITY = /^(?:(?:in|out of|low|en|rupture de) stock|sold out|pre-?order|épuisé|précommande)/i;
const OPENING_HOURS = /\d(?:[:h]\d\d|h| ?[ap]m) ?(?:[ap]m)? ?(?:[-–]|to|à) ?\d{1,2}(?:[:h]\d\d|h| ?[ap]m)/i;

const PHONE = /(?:\(\d{3}\) ?|\b\d{3}[-.])\d{3}[-.]\d{4}\b|\+\d{1,3}(?:[ .-]\(?\d{1,4}\)?){3,6}|\b0\d(?:[ .]\d\d){4}\b/;

const TERMS =
  /\b(?:\d+[- ](?:day|year|month)s?|lifetime)\b.{0,24}\b(?:warranty|guarantee|returns?|refund)|\bgarantie \d+ ans?\b/i;

const PRODUCT_CODE = /^(?:SKU|UGS|MPN|EAN|UPC|ISBN)\b[ :#]*[\w-]*\d/;

const EMAIL = /\w@[\w-]+\.[a-z]{2}/;

export const isContactFact = (text: string): boolean =>
  OPENING_HOURS.test(text) || PHONE.test(text) || EMAIL.test(text);

/** A warranty, a trial or free delivery. */
export const isOffer = (text: string): boolean =>
  TERMS.test(text) || /\bfree (?:trial|shipping|delivery)|\bessai gratuit|\blivraison (?:gratuite|offerte)/i.test(text);

/** A price, a stock level, a warranty, a product's code, opening hours or a contact: a few characters that answer what customers ask most. */
export const isSalesFact = (text: string): boolean =>
  isPrice(text) || AVAILABILITY.test(text) || TERMS.test(text) || PRODUCT_CODE.test(text) || isContactFact(text);

export const isRating = (text: string): boolean =>
  /\b[1-5][.,]\d\d? ?(?:out of 5|\/ ?5\b|stars\b|sur 5|étoiles)|\b\d+% of .{0,20}\breviews\b|\bbased on [\d,]+ (?:reviews|ratings)/i.test(
    text,
  );

export const isCartButton = (button: Element): boolean => CART_BUTTON.test(textOf(button));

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
  const { length } = dom.elements('button').filter((button) => isCartButton(button) && isInContent(button));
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
