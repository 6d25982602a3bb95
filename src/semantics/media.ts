import { decodeEscapes } from '../address/urls.js';
import { collapseSpace } from '../common/text.js';
import {
  attribute,
  childElements,
  findElement,
  findFrom,
  nextElement,
  previousElement,
  textOf,
  type Element,
} from '../page/dom.js';
import { parseHtml } from '../page/parse.js';

const LAZY_SOURCES = ['data-src', 'data-lazy-src', 'data-original', 'data-lazy', 'data-url'];
const SOURCE_SETS = ['srcset', 'data-srcset', 'data-lazy-srcset'];

export const isDataUrl = (address: string): boolean => /^\s*(?:data|blob|about):/i.test(address);

const usable = (address: string | undefined): string | undefined =>
  address?.trim() && !isDataUrl(address) ? address.trim() : undefined;

function firstCandidate(element: Element): string | undefined {
  for (const name of SOURCE_SETS) {
    const address = usable(/\S*[^\s,]/.exec(attribute(element, name) ?? '')?.[0]);
    if (address) return address;
  }
  return undefined;
}

/** Where an image or a player really loads from, as written. A lazy loader's `src` is only a placeholder. */
export function addressOf(element: Element): string | undefined {
  for (const name of LAZY_SOURCES) {
    const address = usable(attribute(element, name));
    // Some loaders put a whole source set here.
    if (address) return /\s\d+[wx](?:,|$)/.test(address) ? /\S*[^\s,]/.exec(address)?.[0] : address;
  }
  const own = usable(attribute(element, element.name === 'object' ? 'data' : 'src')) ?? firstCandidate(element);
  if (own || element.name === 'source') return own;
  const holder = element.parent?.name === 'picture' ? element.parent : element;
  return childElements(holder)
    .filter(({ name }) => name === 'source')
    .map(addressOf)
    .find(Boolean);
}

/** Beside a lazy image stands its copy in a `noscript`, and the other way round. Either may have a wrapper or two. */
export function twinOf(element: Element, name: 'img' | 'noscript'): Element | undefined {
  const isTwin = (other: Element): boolean =>
    other.name === name && (name === 'img' || findElement(other, isImage) !== undefined);
  const wrapper =
    element.parent?.children.length === 1 || element.parent?.name === 'picture' ? element.parent : undefined;
  return [element, wrapper]
    .flatMap((own) => (own ? [nextElement(own), previousElement(own)] : []))
    .map((near) =>
      near && (near.name === 'noscript' || !textOf(near)) && (name === 'noscript' || near.name !== 'noscript')
        ? findFrom(near, isTwin)
        : undefined,
    )
    .find(Boolean);
}

const isImage = ({ name }: Element): boolean => name === 'img';

const PLACEHOLDER =
  /(?:^|[/_.-])(?:blank|placeholder|spacer|pixel|lazy\w*|loading|loader|spinner|transparent|empty|gr[ae]y|1x1|lqip)[^/]*$/i;
const PICTURE_FILE = /^\S+\.(?:avif|gif|jpe?g|png|svg|webp)(?:[?#\s]|$)/i;

/** Where a picture really is. Each lazy loader has an attribute of its own for that. */
export function imageAddressOf(image: Element): string | undefined {
  const own = addressOf(image);
  const src = attribute(image, 'src')?.trim();
  if (own && (own !== src || (image.attributes.length <= 4 && !PLACEHOLDER.test(own)))) return own;
  const isLazy = !own || PLACEHOLDER.test(own) || /lazy/i.test(image.className);
  if (!isLazy) return own;
  const lazy = image.attributes.find((value, index, all) => {
    const name = index % 2 === 1 ? all[index - 1]! : 'src';
    if (/^(?:src|alt|title|style|on\w+)$|placeholder|error|fallback/.test(name) || !usable(value) || value === src)
      return false;
    return PICTURE_FILE.test(value) || (/src|url|im(?:g|age)/.test(name) && /^(?:https?:)?\//.test(value));
  });
  return (lazy ? /\S*[^\s,]/.exec(lazy)?.[0] : twinAddressOf(image)) || own;
}

function twinAddressOf(image: Element): string | undefined {
  const twin = twinOf(image, 'noscript');
  return twin && addressOf(findElement(twin, isImage)!);
}

/** A loader's address may have a blank for its script to fill, such as `{width}`. */
export const filledAddressOf = (image: Element, address: string | undefined): string | undefined =>
  (address && /\{\w+\}/.test(address) && twinAddressOf(image)) || address;

/** A grey or blurred picture that keeps the place of the next one until that has loaded. */
export function isStandIn(image: Element, address = ''): boolean {
  const alt = attribute(image, 'alt');
  const isNamed = /placeholder|lqip|thumb/i.test(image.className);
  const next = isNamed || (!alt && PLACEHOLDER.test(address)) ? nextElement(image) : undefined;
  if (next?.name !== 'img') return false;
  // A gallery's thumbnails each have an address of their own.
  if (isNamed && !addressOf(next)) return !alt || alt === attribute(next, 'alt');
  return !alt && Boolean(attribute(next, 'alt')) && PLACEHOLDER.test(address);
}

export function isTrackingPixel(image: Element): boolean {
  const isTiny = (name: string): boolean => /^[01](?:px)?$/.test(attribute(image, name) ?? '');
  return isTiny('width') && isTiny('height') && !attribute(image, 'alt');
}

export const fileNameOf = (address: string): string =>
  decodeEscapes(
    address
      .replace(/[?#].*/s, '')
      .split('/')
      .findLast(Boolean) ?? address,
  );

/** What the author called a player or a frame. */
export const mediaTitleOf = (element: Element): string =>
  collapseSpace(attribute(element, 'title') || attribute(element, 'aria-label') || '').trim();

/** A player's fallback text, unless it only says that the browser can't play it. */
export function fallbackTextOf(element: Element): string {
  // A frame's content is raw text, tags included.
  const text = element.name === 'iframe' ? textOf(parseHtml(textOf(element)).body) : textOf(element);
  return text.length <= 200 && /browser|navigateur|not support|unsupported|^loading/i.test(text) ? '' : text;
}
