import { shorten } from '../../common/text.js';
import { chunkOf, type IngestedPage } from '../../ingest/ingest.js';
import { anchorNameOf, attribute, type Element } from '../../page/dom.js';
import { defineRule } from '../define-rule.js';
import { lengthOf } from '../facts/measures.js';
import { LOSS, lossIf } from '../harm.js';

const MIN_SECTION = 200;
/** From a place this far above, the section is still on the screen. */
const IN_VIEW = 400;

/** Ids on wrappers and widgets serve styles and scripts. These are put there to be linked to. */
const isTarget = (element: Element): boolean =>
  /^(?:dt|p|section)$/.test(element.name) || (element.name === 'a' && attribute(element, 'href') === undefined);

/** A streamed page holds a place for a part that arrives later, so the two end up together. */
const isSlot = ({ children: [only, other] }: Element): boolean =>
  only?.type === 'element' && only.name === 'template' && !other;

function firstOfEachName({ dom }: IngestedPage): Map<string, Element> {
  return new Map(dom.anchors.toReversed().map((element) => [anchorNameOf(element), element]));
}

const twice = (id: string): string =>
  `<h1>Kettles</h1>\n<h2 id="care">Care of the lid</h2>\n{text}\n<h2 id="${id}">Care of the base</h2>\n{text}`;

export const anchorDuplicate = defineRule({
  id: 'anchor-duplicate',
  severity: 'warn',
  part: 'citation',
  isAboutProse: true,
  title: { en: 'Two anchors share a name', fr: 'Deux ancres portent le même nom' },
  reason: {
    en: 'A link opens the first element with that name, so a citation of the second sends the reader to the wrong place.',
    fr: 'Un lien ouvre le premier élément de ce nom : une citation du second envoie le lecteur au mauvais endroit.',
  },
  advice: { en: 'Give each anchor a name of its own.', fr: 'Donnez à chaque ancre un nom qui lui est propre.' },
  messages: {
    heading: {
      en: 'The anchor "{name}" of "{text}" is already used at line {line}, column {column}, so a citation of this section opens there instead. Give it another id.',
      fr: 'L’ancre « {name} » de « {text} » sert déjà à la ligne {line}, colonne {column} : une citation de cette section s’ouvre là-bas. Donnez-lui un autre id.',
    },
    target: {
      en: 'The anchor "{name}" is already used at line {line}, column {column}, so no link can reach this one. Give it another name.',
      fr: 'L’ancre « {name} » sert déjà à la ligne {line}, colonne {column} : aucun lien ne peut atteindre celle-ci. Donnez-lui un autre nom.',
    },
  },
  illustrations: { any: ['<h2 id="{path}">\n<h2 id="{path}">', '<h2 id="{path}">\n<h2 id="{path}-2">'] },
  examples: {
    good: [
      { name: 'a name each', html: twice('base') },
      {
        name: 'two names for one place',
        html: '<h1>Kettles</h1>\n{text}\n<a name="care"></a>\n<h2 id="care">Care</h2>\n{text}',
      },
      {
        name: 'the slot that a streamed section will fill',
        html: '<h1>Kettles</h1>\n<div id="care"><template></template></div>\n{text}\n<h2 id="care">Care</h2>\n{text}',
      },
      {
        name: 'a wrapper that is repeated',
        html: '<h1>Kettles</h1>\n<div id="box">{text}</div>\n<div id="box">{text}</div>',
      },
    ],
    bad: [
      { name: 'two headings with one id', html: twice('care'), reports: ['heading'] },
      {
        name: 'two notes with one name',
        html: '<h1>Kettles</h1>\n<a name="note"></a>{text}\n<a name="note"></a>{text}',
        reports: ['target'],
      },
    ],
  },
  check({ page, report }) {
    const shadowed = page.anchors.filter(({ isShadowed }) => isShadowed);
    if (shadowed.length === 0) return;
    const firsts = firstOfEachName(page);
    const headings = new Map(page.headings.map((heading) => [heading.anchor, heading]));
    const linked = new Set(page.reduction.links.map((link) => attribute(link, 'href')));
    const reported = new Set<string>();

    for (const anchor of shadowed) {
      const { name, element } = anchor;
      const first = firsts.get(name)!;
      const heading = headings.get(anchor);
      const isLinked = linked.has(`#${name}`);
      const [opened, own] = [first, element].map(({ start }) => page.locator.blockFrom(start));
      if (opened === own || isSlot(first) || reported.has(name) || !(heading?.text || isLinked || isTarget(element)))
        continue;
      reported.add(name);
      const { line, column } = page.lines.positionOf(first.start);
      const args = {
        name: shorten(name, 40),
        text: shorten(heading?.text ?? '', 40),
        line: String(line),
        column: String(column),
      };
      const messageId = heading?.text ? 'heading' : 'target';
      const isJustAbove =
        page.locator.blockFrom(opened?.origin.end ?? Infinity) === own ||
        (opened !== undefined && own !== undefined && lengthOf(page, { start: opened.end, end: own.start }) < IN_VIEW);
      const mild = isJustAbove || (!isLinked && !(heading && (heading.element === element || isTarget(element))));
      report(messageId, element, args, {
        mild,
        loss: lossIf(!mild && heading?.text && (chunkOf(page, element)?.length ?? 0) > MIN_SECTION, LOSS.some),
        cause: messageId,
        subject: name,
      });
    }
  },
});
