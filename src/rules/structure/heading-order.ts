import * as z from 'zod';
import { shorten } from '../../common/text.js';
import { chunkOf, type IngestedPage } from '../../ingest/ingest.js';
import type { Heading } from '../../ingest/outline.js';
import { namesAuthor } from '../../semantics/authors.js';
import { defineRule } from '../define-rule.js';
import { relevel, retag } from '../editing/change.js';
import { LOSS, lossBySize, lossIf } from '../harm.js';

const BYLINE =
  /^(?:(?:written |posted |published )?by|par|posted|published|updated|publié)\b|\bmin(?:ute)?s? read\b|^\p{L}+ \d\d?, \d{4}$|, [\p{L} ]{0,30}(?:correspondent|reporter|editor|staff writer)$/iu;
const MIN_MISFILED = 500;

/** In a thread, each author's name heads their own post. */
const isByline = ({ text, element }: Heading, { selection, headings }: IngestedPage): boolean =>
  BYLINE.test(text) || (headings[1]?.element === element && !selection.isThread && namesAuthor(element));

export const headingOrder = defineRule({
  id: 'heading-order',
  severity: 'warn',
  part: 'structure',
  isAboutProse: true,
  title: { en: 'A heading level is skipped', fr: 'Un niveau de titre est sauté' },
  reason: {
    en: 'Splitters build each chunk’s heading path from the levels. A gap files a section at the wrong depth, and a splitter that stops at h3 does not cut there at all.',
    fr: 'Les découpeurs tirent des niveaux le chemin de titres de chaque fragment. Un saut range la section à la mauvaise profondeur, et un découpeur qui s’arrête à h3 n’y coupe pas.',
  },
  advice: {
    en: 'Go down one level at a time, and set a heading’s size with a class.',
    fr: 'Descendez d’un niveau à la fois, et réglez la taille d’un titre avec une classe.',
  },
  options: z.strictObject({
    maxStep: z
      .int()
      .min(1)
      .default(1)
      .describe('How many levels a heading may go down at once.')
      .meta({ fr: 'De combien de niveaux un titre peut descendre d’un coup.' }),
  }),
  messages: {
    skipped: {
      en: '"{text}" is an h{level} right after an h{previous}, so its chunk’s heading path has a gap. Make it an h{expected}, or a paragraph if it opens no section.',
      fr: '« {text} » est un h{level} juste après un h{previous} : le chemin de titres de son fragment a un trou. Faites-en un h{expected}, ou un paragraphe s’il n’ouvre pas de section.',
    },
    uncut: {
      en: '"{text}" is an h{level} right after an h{previous}, and the splitter does not cut so deep, so its section stays in the chunk before. Make it an h{expected}.',
      fr: '« {text} » est un h{level} juste après un h{previous}, et le découpeur ne coupe pas si profond : sa section reste dans le fragment précédent. Faites-en un h{expected}.',
    },
    byline: {
      en: 'The byline "{text}" is an h{level}, so the text after it is filed and cited under that line. Make it a paragraph.',
      fr: 'La signature « {text} » est un h{level} : le texte qui suit est rangé et cité sous cette ligne. Faites-en un paragraphe.',
    },
  },
  examples: {
    good: [
      { name: 'one level at a time', html: '<h1>Kettles</h1>\n<h2>Care</h2>\n<h3>Descaling</h3>' },
      { name: 'going back up', html: '<h1>Kettles</h1>\n<h2>Care</h2>\n<h3>Lid</h3>\n<h4>Hinge</h4>\n<h2>Repair</h2>' },
      {
        name: 'a menu’s headings',
        html: '<h1>Kettles</h1>\n<nav><h4>Contents</h4><a href="#care">Care</a></nav>\n<h2 id="care">Care</h2>\n{text}',
      },
    ],
    bad: [
      { name: 'no h2', html: '<h1>Kettles</h1>\n<h3>Descaling</h3>', reports: ['skipped'] },
      {
        name: 'a level at which the splitter does not cut',
        html: '<h1>Kettles</h1>\n<h4>Descaling</h4>',
        config: { splitter: 'langchain-headers' },
        reports: ['uncut'],
      },
      { name: 'a byline', html: '<h1>Kettles</h1>\n<h4 class="author">The workshop</h4>\n{text}', reports: ['byline'] },
    ],
  },
  check({ page, options, report, isSuperseded }) {
    // Where the outline starts is heading-h1's concern: one defect, one finding.
    const { headingLevels } = page.pipeline.splitter;
    let previous: number | undefined;
    for (const heading of page.headings) {
      const { level } = heading;
      if (isSuperseded(heading)) continue;
      if (previous !== undefined && level - previous > options.maxStep && heading.text) {
        const text = shorten(heading.text);
        const expected = previous + 1;
        const chunk = chunkOf(page, heading.element);
        // The path of a chunk is the same with a gap in it, unless the splitter doesn't cut so deep, or the heading is none.
        const isUncut = level > headingLevels && expected <= headingLevels;
        const misfiles = chunk?.heading === heading && chunk.length > MIN_MISFILED && isByline(heading, page);
        const loss = isUncut && chunk ? lossBySize(chunk) : lossIf(misfiles, LOSS.some);
        const edits = misfiles
          ? !heading.element.holdsBlock && retag(page, heading.element, 'p')
          : relevel(page, heading, expected);
        const messageId = misfiles ? 'byline' : isUncut ? 'uncut' : 'skipped';
        report(messageId, heading, { text, level, previous, expected }, { loss, edits });
      }
      previous = level;
    }
  },
});
