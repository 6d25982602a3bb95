import { decodeEscapes, originOf, pathOf, withoutQuery } from '../../address/urls.js';
import { attribute, hasAttribute, textOf, type Element } from '../../page/dom.js';
import { hasRel } from '../../page/metadata.js';

const TRACKING =
  /^(?:(?:utm|mtm|pk|hsa)_\w+|[gdf]b?clid|[gw]braid|gad_source|msclkid|yclid|twclid|ttclid|igshid|srsltid|mc_[ce]id|mkt_tok|_ga|_gl|_hs(?:enc|mi)|ref_src|phpsessid|jsessionid|sessionid)(?:=|$)/i;
const ASSET =
  /\.(?:a?png|avif|bmp|gif|ico|jpe?g|svg|tiff?|webp|mp[34]|m4[av]|mov|ogg|wav|webm|pdf|epub|docx?|xlsx?|pptx?|od[tsp]|rtf|zip|t?gz|bz2|xz|zst|7z|rar|tar|dmg|exe|msi|deb|rpm|apk|iso|jar|whl|woff2?|ttf|otf|ics)$/i;
/** These may also end a page's name, as in `/docs/node.js`, so the server is asked what they are. */
const TEXT_FILE = /\.(?:css|m?js|json|xml|rss|atom|txt|md|rst|csv|ya?ml|py|sh)$/i;

const LOG_OUT =
  '(?:my|user)?(?:log|sign)[-_]?(?:out|off)|d[eé]connexion|(?:se-)?deconnecter|abmelden|cerrar[-_]?sesion|uitloggen';
const CART_ACTION = '(?:cart|basket|panier)/(?:add|remove|change|update|clear|ajouter|supprimer)\\b';
const LOG_IN = '(?:log|sign)[-_]?(?:in|on)|sign[-_]?up|connexion';
const VERBS = `${LOG_OUT}|${LOG_IN}|edit|delete|remove|reply|vote|unsubscribe|add[-_]?to[-_]?(?:cart|basket|wishlist)`;
const ACTING_QUERY = new RegExp(
  `[?&](?:(?:${VERBS}|replytocom|remove_item|_wpnonce|veaction)(?:[=&]|$)|(?:action|act|do|op|cmd|task|mode|page)=(?:${VERBS}|add|submit|history|purge|watch)(?:&|$)|(?:r|route|title)=(?:[\\w/]+[/:])?(?:(?<=[/:])(?:${LOG_OUT})(?:&|$)|${CART_ACTION}))`,
  'i',
);
const ALWAYS_ACTING = new RegExp(`/(?:wp-admin/|wp-login\\.php|cdn-cgi/|${CART_ACTION})`, 'i');
const ACTING_PATH = new RegExp(
  `/(?:(?:${VERBS}|cart|basket|panier|checkout|my-account)(?:\\.(?:php|aspx?|jsp)|/\\d+)?/?|(?:${LOG_OUT})\\.html?)$`,
  'i',
);
const DOCUMENTATION =
  /\/(?:docs?|documentation|guides?|manual|handbook|reference|commands?|cli|tutorials?|learn|how-?to|help|faq|kb|tags?)\/|^https?:\/\/(?:docs?|help|developers?)\./i;
/** As a button words it. A manual's `logout`, in lower case, is a command's name. */
const ORDER_TO_LOG_OUT =
  /^(?:[Ll]og[ -][Oo](?:ut|ff)|[Ss]ign[ -]?[Oo]ut|Logout|LOG ?OUT|SIGN ?OUT|Déconnexion|Se déconnecter|Abmelden|Cerrar sesión)$/;
/** Such a link may also lead to a product's page, or to a form. */
const ORDER_TO_ACT = /^(?:Unsubscribe|Add to (?:[Cc]art|[Bb]asket))$/;
const MAX_BUTTON_MARKUP = 1000;
const LOGIN_PATH = new RegExp(`/(?:wp-)?(?:${LOG_IN}|sso(?:-api)?|oauth2?|authorize)(?:[/.]|$)`, 'i');

/** Drops what follows visitors about, and keeps the rest of the query as it is: it may be the page's identity. */
export function withoutTracking(link: string): string {
  const url = link.replace(/;jsessionid=[^?]*/i, '');
  const start = url.indexOf('?');
  if (start < 0) return url;
  const kept = url
    .slice(start + 1)
    .split('&')
    .filter((pair) => pair && !TRACKING.test(pair));
  return url.slice(0, start) + (kept.length > 0 ? `?${kept.join('&')}` : '');
}

export const isAsset = (url: string): boolean => ASSET.test(withoutQuery(url));

export const isTextFile = (url: string): boolean => TEXT_FILE.test(withoutQuery(url));

/** Whether following a link may change something. In a manual, `/docs/checkout` only tells how to, unless its link says otherwise. */
export function isAction(url: string, linkSaysSo = false): boolean {
  const address = withoutQuery(url);
  const path = pathOf(address);
  if (ACTING_QUERY.test(decodeEscapes(url)) || ALWAYS_ACTING.test(path)) return true;
  if (!ACTING_PATH.test(path)) return linkSaysSo && !DOCUMENTATION.test(address) && !/\.html?$/i.test(path);
  return linkSaysSo || url.includes('?') || !DOCUMENTATION.test(address);
}

/** Whether a link says that it logs out, or has an address that may act and is worded or marked as one that does. */
export function saysItActs(link: Element): boolean {
  const href = attribute(link, 'href');
  if (!href || href.startsWith('#')) return false;
  if (link.end - link.start < MAX_BUTTON_MARKUP && ORDER_TO_LOG_OUT.test(textOf(link))) return true;
  if (!ACTING_PATH.test(`/${href}`)) return false;
  const isMarked = hasRel(link, 'nofollow') || hasAttribute(link, 'data-method', 'data-turbo-method', 'data-confirm');
  return isMarked || ORDER_TO_ACT.test(textOf(link));
}

/** A manual's page about logging in has no query. */
export const isLoginUrl = (url: string): boolean =>
  LOGIN_PATH.test(pathOf(withoutQuery(url))) && (url.includes('?') || !DOCUMENTATION.test(url));

/** Whether a redirect goes to sign on, by its path or by a sign-on protocol. */
export function leadsToLogin(from: string, to: string): boolean {
  if (isLoginUrl(from)) return false;
  const { searchParams } = new URL(to);
  const isProtocol =
    searchParams.has('SAMLRequest') || (searchParams.has('client_id') && searchParams.has('redirect_uri'));
  return isLoginUrl(to) || isProtocol;
}

/** Whether a redirect carries the address to come back to, as one to a sign-on page does. */
export function carriesWayBack(from: string, to: string): boolean {
  const path = decodeEscapes(pathOf(withoutQuery(from)));
  const values = [...new URL(to).searchParams.values()];
  return (
    path !== '/' && values.some((value) => [path, originOf(from) + path].includes(decodeEscapes(withoutQuery(value))))
  );
}
