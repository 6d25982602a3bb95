import type { IngestedPage } from '../../../ingest/ingest.js';
import { toText } from '../../../ingest/reduce/to-text.js';
import { mainsOf } from '../../../ingest/select/landmarks.js';
import { outline } from '../../../ingest/select/outline.js';
import { attribute, keyword, textOf, type Element } from '../../../page/dom.js';
import { contentLength } from '../measures.js';

/** A placeholder is a line or two. Anything longer is content, whatever it says. */
const MAX_PLACEHOLDER_LENGTH = 300;
/** A site's name or a page's title, with nothing under it. */
const MAX_LABEL_LENGTH = 80;
const WAITING =
  /(?:^|\n)\W*(?:loading|please wait|chargement|veuillez patienter)(?:[\p{L} ]{0,25}(?:\.{3}|…)| en cours)?\W*(?:$|\n)/iu;
const NEEDS_SCRIPTS =
  /(?:enable|activate|turn on|requires?|needs?|without|activer|activez|nécessite|sans) (?:\w+ )?javascript|javascript (?:is |must be |est |doit être )(?:required|disabled|enabled|not |requis|activé|désactivé)/i;

const runs = (script: Element): boolean => /^(?:|module|.*script)$/.test(keyword(script, 'type'));

export const hasScripts = ({ dom }: IngestedPage): boolean => dom.elements('script').some(runs);

function isBare(element: Element): boolean {
  const { length, images, controls } = outline(element);
  return length + images + controls === 0;
}

/** A page that has a sentence, a picture, a player, a form or a list of links says something, however little. */
function saysNothing(page: IngestedPage, text: string): boolean {
  const { images, reduction, dom } = page;
  const hasForm = dom.elements('input').length + dom.elements('textarea').length > 1;
  return (
    text.length <= MAX_LABEL_LENGTH &&
    page.markdown.blocks.every(({ origin }) => origin.tagName !== 'p' || origin.properties.implied) &&
    images.length + reduction.media.length + reduction.links.length + reduction.tables.length === 0 &&
    !hasForm
  );
}

/** Whether the page has no content, or only what stands in for it until scripts have run. */
export function lacksContent(page: IngestedPage): boolean {
  if (page.isEmpty) return true;
  if (page.kind !== 'document' || contentLength(page) > MAX_PLACEHOLDER_LENGTH || !hasScripts(page)) return false;
  const { dom, reduction } = page;
  const text = toText(reduction.tree);
  if (text.length < MAX_LABEL_LENGTH * 2 && (WAITING.test(text) || NEEDS_SCRIPTS.test(text))) return true;
  const mains = mainsOf(dom);
  if (mains.length > 0 && mains.every(isBare) && reduction.media.length === 0) return true;
  const hasBundle = dom.elements('script').some((script) => attribute(script, 'src'));
  const asksForScripts = dom.elements('noscript').some((notice) => NEEDS_SCRIPTS.test(textOf(notice)));
  return saysNothing(page, text) && (asksForScripts || (hasBundle && page.headings.length === 0));
}
