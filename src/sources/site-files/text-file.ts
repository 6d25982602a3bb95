import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';

/** Something that a robots.txt, a sitemap or an llms.txt points at. */
export interface Listed {
  url: string;
  line: number;
}

/** These files are UTF-8 by their standards, but Windows tools also save them as UTF-16. */
export const decodeText = (bytes: Uint8Array): string =>
  new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8').decode(bytes);

/** A server that answers every path sends its HTML in place of a file that it lacks. */
export const looksLikeHtml = (bytes: Uint8Array): boolean =>
  /^(?:\s|<\?xml[^>]*>|<!--(?:(?!-->)[^])*-->)*<(?:!doctype html|html|head|body|meta|title|h1|script)\b/i.test(
    decodeText(bytes.subarray(0, 2048)),
  );

export const isWebUrl = (text: string): boolean => /^https?:\/\//i.test(text);
