import { groupBy, isFirstTime } from '../../common/group.js';
import { shorten } from '../../common/text.js';
import type { Image } from '../../ingest/chunks.js';
import type { IngestedPage } from '../../ingest/ingest.js';
import { closest, hasAttribute, textOf, type Element } from '../../page/dom.js';
import { hasRel } from '../../page/metadata.js';
import { hasCaption } from '../../semantics/captions.js';
import { isDecorative, isIcon } from '../../semantics/icons.js';
import { fileNameOf, mediaTitleOf } from '../../semantics/media.js';
import { defineRule } from '../define-rule.js';
import { replaceInTag } from '../editing/change.js';
import { addToAttribute } from '../editing/markup.js';
import { LOSS, lossIf } from '../harm.js';

const THEME_FILE = /\/(?:themes?|skins?|templates?)\//i;
const FILE_NAME =
  /\.(?:png|jpe?g|gif|webp|svg|avif|bmp|tiff?)$|^(?:img|dsc[nf]?|pxl|image|photo|screenshot)[-_ ]?\d{3,}[\d_ -]*$/i;

/** `kettle` describes kettle.jpg well enough, but `kettle_v2_final` is what an upload form filled in. */
function isFileName({ alt, src }: Image): boolean {
  if (FILE_NAME.test(alt)) return alt.split(' ').length <= 6;
  return !alt.includes(' ') && /_|-.*-|-\d/.test(alt) && fileNameOf(src).toLowerCase().startsWith(alt.toLowerCase());
}

/** In characters of text. */
const WORTH_OF_PICTURE = 500;
const INFORMATIVE =
  /(?<![a-z])(?:diagram\w*|screen[-_ ]?(?:shot|cap)\w*|chart|graph|plot|schem[ae]\w*|flow[-_ ]?chart|architecture|infographic|timeline|fig(?:ure)?[-_ ]?\d)(?![a-z])/i;
const POINTS_AT_PICTURE =
  /(?:diagram|screenshot|chart|graph|figure|image|picture|schéma|capture)\b[^.]{0,80}(?::|below\.?|ci-dessous\.?)$|(?:following|this) (?:diagram|screenshot|chart|graph|figure)\b[^.]*\.?$|(?:diagram|screenshot|chart|graph|figure) below\b[^.]*\.?$|(?:as (?:follows|shown)|like this|comme (?:suit|ceci)|wie folgt[^.]{0,20}) ?:$/i;
/** It says only what kind of picture it is. */
const VAGUE = /^(?:|screen ?shot|diagram|chart|graph|figure|image|picture|capture(?: d.écran)?|schéma)$/i;

const isColumnName = (picture: Element): boolean => {
  const cell = closest(picture, ({ name }) => name === 'th');
  return cell !== undefined && !textOf(cell);
};

const isPointedAt = ({ markdown }: IngestedPage, { span }: Image): boolean =>
  POINTS_AT_PICTURE.test(markdown.text.slice(Math.max(0, span.start - 200), span.start).replace(/[\s[]+$/, ''));

/** A diagram, a screenshot that the text points at, or a column's only name. Of any other picture, the text beside it says enough. */
const tellsSomething = (page: IngestedPage, image: Image): boolean =>
  isColumnName(image.element) || INFORMATIVE.test(fileNameOf(image.src)) || isPointedAt(page, image);

function faultOf(page: IngestedPage, image: Image): 'missing' | 'fileName' | 'vague' | undefined {
  const { alt, element } = image;
  // Markdown has no way to write an image without an alt, so an empty one is no choice there.
  if (!alt && (page.kind === 'draft' || !isDecorative(element))) return 'missing';
  if (alt && isFileName(image)) return 'fileName';
  // An image map is read by the names of its areas.
  return VAGUE.test(alt) && !hasAttribute(element, 'usemap') && isPointedAt(page, image) ? 'vague' : undefined;
}

const withImage = (tag: string): string => `<h1>Kettles</h1>\n{text}\n${tag}`;

export const imageAlt = defineRule({
  id: 'image-alt',
  severity: 'warn',
  part: 'extraction',
  isAboutProse: true,
  title: { en: 'An image is not described', fr: 'Une image n’est pas décrite' },
  reason: {
    en: 'All that a chunk keeps of an image is its alt. Without one, what the image shows can’t be found or quoted.',
    fr: 'D’une image, un fragment ne garde que l’attribut alt. Sans lui, ce qu’elle montre ne peut être ni trouvé ni cité.',
  },
  advice: {
    en: 'Say in alt what the image shows. Write alt="" if it is only decoration.',
    fr: 'Dites dans alt ce que montre l’image. Écrivez alt="" si elle n’est que décorative.',
  },
  messages: {
    missing: {
      en: 'The image "{file}" has no alt, so its chunk says nothing of what it shows. Describe it, or write alt="" if it is decoration.',
      fr: 'L’image « {file} » n’a pas d’attribut alt : son fragment ne dit rien de ce qu’elle montre. Décrivez-la, ou écrivez alt="" si elle est décorative.',
    },
    vague: {
      en: 'The text points at the image "{file}", but alt="{alt}" says nothing of what it shows. Describe it there, or in the text.',
      fr: 'Le texte renvoie à l’image « {file} », mais alt="{alt}" ne dit rien de ce qu’elle montre. Décrivez-la dans cet attribut, ou dans le texte.',
    },
    fileName: {
      en: 'The alt "{alt}" is a file name, so the chunk says nothing of what the image shows. Describe it instead.',
      fr: 'L’attribut alt « {alt} » est un nom de fichier : le fragment ne dit rien de ce que montre l’image. Décrivez-la plutôt.',
    },
  },
  illustrations: { any: ['<img src="img-42.jpg">', '<img src="img-42.jpg" alt="{picture}">'] },
  examples: {
    good: [
      { name: 'a description', html: withImage('<img src="copper.jpg" alt="A copper kettle on a stove">') },
      { name: 'a word that is also the file’s name', html: withImage('<img src="kettle.jpg" alt="Kettle">') },
      { name: 'decoration', html: withImage('<img src="wave.png" alt="">') },
      { name: 'an icon', html: withImage('<img src="drop.png" width="16" height="16">') },
    ],
    bad: [
      { name: 'no alt', html: withImage('<img src="copper.jpg">'), reports: ['missing'] },
      {
        name: 'a diagram that passes for decoration',
        html: withImage('<p>Wire it as in this diagram:</p>\n<img src="wires.png" alt="">'),
        reports: ['vague'],
      },
      { name: 'the file’s name', html: withImage('<img src="copper.jpg" alt="copper.jpg">'), reports: ['fileName'] },
      {
        name: 'the camera’s name for it',
        html: withImage('<img src="copper.jpg" alt="IMG_2041">'),
        reports: ['fileName'],
      },
    ],
  },
  check({ page, report }) {
    const uses = groupBy(page.images, ({ src }) => src);
    const seen = new Set<Element | string>();
    for (const image of page.images) {
      const { alt, src, element } = image;
      const messageId = faultOf(page, image);
      if (!messageId || (isIcon(element) && !isColumnName(element))) continue;
      if (!isFirstTime(seen, src || element)) continue;

      const file = src ? shorten(fileNameOf(src), 50) : 'data:…';
      const edits = alt
        ? replaceInTag(page, element, `"${alt}"`, '"…"')
        : messageId === 'missing' && page.kind !== 'draft' && [addToAttribute(page.source, element, 'alt', '…')];
      const isOfTheme = THEME_FILE.test(src) || hasRel(element.parent!, 'sponsored');
      const mild = isOfTheme || hasCaption(element) || (!alt && [element, element.parent!].some(mediaTitleOf));
      report(
        messageId,
        image,
        { file, alt: shorten(alt) },
        {
          mild,
          cause: messageId,
          edits: uses.get(src)!.length === 1 && edits,
          // Its share of all that the page says, in words and in pictures.
          harm: (WORTH_OF_PICTURE * page.length) / (page.length + WORTH_OF_PICTURE * uses.size),
          loss: lossIf(!mild && tellsSomething(page, image), LOSS.much),
        },
      );
    }
  },
});
