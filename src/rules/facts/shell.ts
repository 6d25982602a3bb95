import type { IngestedPage } from '../../ingest/ingest.js';
import { toText } from '../../ingest/reduce/to-text.js';
import { findElement, hasAttribute, isBlock, keyword, textOf, type Element } from '../../page/dom.js';
import { measureBlock } from '../../semantics/blocks.js';
import { isMain, mainsOf } from '../../semantics/landmarks.js';
import { idsInScript } from '../editing/ids-in-use.js';

/** A placeholder is a line or two. Anything longer is content, whatever it says. */
const MAX_PLACEHOLDER_LENGTH = 300;
const MAX_PLACEHOLDER_BLOCKS = 12;
/** A site's name or a page's title, with nothing under it. */
const MAX_LABEL_LENGTH = 80;
const WAITING =
  /(?:^|\n)\W*(?:loading|please wait|chargement|veuillez patienter|wird geladen|bitte warten|cargando|carregando|caricamento|laden|загрузка|読み込み中|(?:正在)?加载中?|로딩 ?중)(?:[\p{L}, ]{0,25}(?:\.{3}|…)|(?: en cours)?\W*$)/iu;
const NEEDS_SCRIPTS =
  /(?:enable|activate|turn on|requires?|needs?|without|activer|activez|nécessite|sans) (?:\w+ )?javascript|javascript (?:is |must be |est |doit être )(?:required|enabled|not |requis|activé)/i;
/** A notice may speak for one widget only. */
const WIDGET = /comment|\bmaps?\b|search|\bforms?\b|\bcarte\b|recherche|formulaire/i;

/** These count visits, and write nothing into the page. */
const ANALYTICS = /googletagmanager\.com|google-analytics\.com|plausible\.io|matomo|\bgtag\(|\b_paq\b/;

const runs = (script: Element): boolean =>
  /^(?:|module|.*script)$/.test(keyword(script, 'type')) && !ANALYTICS.test(keyword(script, 'src') || textOf(script));

const hasScripts = ({ dom }: IngestedPage): boolean => dom.elements('script').some(runs);

function isBare(element: Element): boolean {
  const { length, images, controls } = measureBlock(element);
  return length + images + controls === 0;
}

/** A page that has a sentence, a picture, a player, a table or a form says something, however little. */
function saysNothing({ images, reduction, markdown, dom }: IngestedPage, text: string): boolean {
  const hasForm = dom.elements('input').length + dom.elements('textarea').length > 1;
  return (
    text.length <= MAX_LABEL_LENGTH &&
    markdown.blocks.every(({ origin }) => /^h\d$/.test(origin.tagName) || origin.properties.implied) &&
    images.length + reduction.media.length === 0 &&
    !hasForm
  );
}

/** Where frameworks mount an application. Any other empty `div` is as likely a search box's or a spacer. */
const MOUNT_POINT =
  /^(?:root|app|__next|__nuxt|___gatsby|svelte|q-app|main-?app|(?:react|vue|app)[-_]?(?:root|app|mount)|swagger-ui|redoc(?:-container)?)$/i;
/** Hand-written pages have these too, so they count only beside a script that is named as an application is. */
const PLAIN_SLOT = /^(?:content|main)$/i;
const APPLICATION = /(?:^|\/)(?:app|main|index|bundle|runtime|client|chunk)[^/]*$/;
const WRITES_MARKUP = /innerHTML|insertAdjacentHTML|\.(?:load|html|append(?:Child)?|replaceChildren)\(/;

/** Whether a script in the page writes into it, where it stands or in an empty element that it names. */
function writesContent(script: Element, { dom }: IngestedPage): boolean {
  const code = script.children.map((child) => (child.type === 'text' ? child.value : '')).join('');
  if (/document\.write(?:ln)?\(["'`]<(?:p|div|h\d|ul|table)\b/.test(code)) return true;
  const named = new Set(WRITES_MARKUP.test(code) ? idsInScript(code) : []);
  return dom.anchors.some((slot) => named.has(slot.id) && isBlock(slot) && isBare(slot) && !WIDGET.test(slot.id));
}

const isSpinner = (element: Element): boolean =>
  /(?:^|[\s_-])(?:spinner|skeleton)/i.test(element.className) || keyword(element, 'aria-busy') === 'true';

/** Whether the markup shows that scripts would put the content in. */
export function awaitsScripts(page: IngestedPage): boolean {
  const { dom } = page;
  if (!hasScripts(page)) return false;
  const notices = dom.elements('noscript').map(textOf);
  if (notices.some((notice) => NEEDS_SCRIPTS.test(notice) && !WIDGET.test(notice))) return true;
  const scripts = dom.elements('script').filter(runs);
  if (scripts.some((script) => writesContent(script, page))) return true;
  const hasApplication = scripts.some(
    (script) => keyword(script, 'type') === 'module' || APPLICATION.test(keyword(script, 'src')),
  );
  const isMount = (element: Element): boolean =>
    MOUNT_POINT.test(element.id) ||
    (hasApplication && PLAIN_SLOT.test(element.id)) ||
    isMain(element) ||
    /^(?:app-root|ng-view|router-\w+|redoc)$/.test(element.name) ||
    hasAttribute(element, 'ng-app', 'ng-view', 'data-reactroot', 'data-v-app');
  // A body that has nothing at all but a script can only be filled by that.
  return (
    isBare(dom.body) ||
    findElement(dom.body, (element) => isSpinner(element) || (isMount(element) && isBare(element))) !== undefined
  );
}

function isPlaceholder(page: IngestedPage): boolean {
  const { dom, reduction } = page;
  const text = toText(reduction.tree);
  if (text.length < MAX_LABEL_LENGTH * 2 && (WAITING.test(text) || (NEEDS_SCRIPTS.test(text) && !WIDGET.test(text))))
    return true;
  const mains = mainsOf(dom);
  if (mains.length > 0 && mains.every(isBare) && reduction.media.length === 0) return true;
  return saysNothing(page, text) && awaitsScripts(page);
}

/** Whether the page has no content, or only what stands in for it until scripts have run. */
export const lacksContent = (page: IngestedPage): boolean =>
  page.isEmpty ||
  (page.markdown.blocks.length <= MAX_PLACEHOLDER_BLOCKS &&
    page.kind === 'document' &&
    page.length <= MAX_PLACEHOLDER_LENGTH &&
    hasScripts(page) &&
    isPlaceholder(page));
