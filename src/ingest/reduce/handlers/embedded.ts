import { collapseSpace, shorten } from '../../../common/text.js';
import { attribute, childElements, findElement, textOf } from '../../../page/dom.js';
import { diagramTextOf } from '../../../semantics/diagrams.js';
import {
  addressOf,
  fallbackTextOf,
  fileNameOf,
  filledAddressOf,
  imageAddressOf,
  isStandIn,
  isTrackingPixel,
  mediaTitleOf,
  twinOf,
} from '../../../semantics/media.js';
import type { Handler } from '../reducer.js';
import { reducedElement } from '../tree.js';

/** Longer than any "please enable JavaScript": the page's content, for readers and crawlers without it. */
const MIN_NOSCRIPT_CONTENT = 400;

export const image: Handler = (element, reducer) => {
  const { builder, options } = reducer;
  const alt = collapseSpace(attribute(element, 'alt') ?? '').trim();
  if (options.raw && builder.isSingleLine) return builder.text(alt, element);
  const written = imageAddressOf(element);
  const address = options.raw ? written : filledAddressOf(element, written);
  if (!options.raw && ((!address && !alt) || isTrackingPixel(element) || isStandIn(element, address)))
    return reducer.drop('decoration', element);
  builder.inline(reducedElement('img', element, { src: address ? reducer.absolute(address) : '', alt }));
};

/** A frame that was never closed holds the rest of the page. */
const MAX_FRAME_TITLE = 200;

/** A player or a frame survives as a link, with whatever it offers in its place. */
export const player: Handler = (element, reducer) => {
  const { builder } = reducer;
  reducer.reduction.media.push(element);
  const address = addressOf(element);
  const isFrame = element.name === 'iframe';
  const title = mediaTitleOf(element) || (isFrame ? shorten(fallbackTextOf(element), MAX_FRAME_TITLE) : '');
  builder.separate();
  if (address)
    builder.inline(
      reducedElement('player', element, {
        src: reducer.options.links === 'text' ? '' : reducer.absolute(address),
        title: title || fileNameOf(address),
      }),
    );
  else builder.text(title, element);
  builder.separate();
  if (!isFrame && (reducer.options.raw || fallbackTextOf(element))) reducer.children(element);
  builder.separate();
};

/** A drawing stands for its label and its words. One with neither is an icon. */
export const drawing: Handler = (element, reducer) => {
  const words = diagramTextOf(element);
  if (words) reducer.builder.text(` ${words} `, element);
  else reducer.drop('decoration', element);
};

/** The regions of an image map name what the picture shows, such as the classes in a diagram. */
export const imageMap: Handler = (element, reducer) => {
  const names = childElements(element).map((area) => (area.name === 'area' && attribute(area, 'alt')?.trim()) || '');
  reducer.builder.text(` ${[...new Set(names)].filter(Boolean).join(', ')} `, element);
  reducer.children(element);
};

export const noscript: Handler = (element, reducer) => {
  const picture = findElement(element, (inner) => inner.name === 'img' && Boolean(attribute(inner, 'alt')));
  if (element.holdsBlock && textOf(element).length >= MIN_NOSCRIPT_CONTENT) reducer.block(element);
  else if (picture && !twinOf(element, 'img')) image(picture, reducer);
  else reducer.drop('script', element);
};
