import { rememberByText } from '../../common/remember.js';
import { keyword, type Element } from '../../page/dom.js';
import type { Boilerplate } from '../../platforms/platform.js';
import { BREADCRUMB, hintsOf } from './hints.js';

/**
 * How far a name can be believed. An `overlay` or a `firm` name is enough by itself. A `wordy` or a `weak` one is given
 * to content too, and needs other evidence; only a `weak` one is disproved by holding sentences.
 */
type Strength = 'overlay' | 'firm' | 'wordy' | 'weak';

export interface Suspicion {
  kind: Boilerplate;
  strength: Strength;
}

/** Words in classes and ids, strongest first. A `-` joins two words that must follow each other. */
const NAMES: [Strength, Boilerplate, string][] = [
  [
    'overlay',
    'banner',
    'modal popup popover consent gdpr onetrust cookiebot cookie-banner cookie-notice cookie-bar cookie-law',
  ],
  ['overlay', 'banner', 'cookies-banner cookie-message cookie-warning cookie-alert'],
  ['firm', 'banner', 'masthead topbar top-bar site-header global-header announcement-bar'],
  ['firm', 'banner', 'advert advertisement ads ad-slot ad-container ad-banner ad-unit ad-wrapper'],
  [
    'firm',
    'menu',
    'nav navbar navigation subnav topnav sidenav navheader navfooter navbox docnav offcanvas flyout drawer',
  ],
  ['firm', 'menu', 'submenu mainmenu megamenu mega-menu main-menu mobile-menu dropdown-menu'],
  ['firm', 'menu', 'breadcrumb breadcrumbs pagination pager skip-link skip-links skip-to mso-toc'],
  ['firm', 'footer', 'footer'],
  ['firm', 'share', 'share sharing sharedaddy social-links social-icons'],
  ['firm', 'comments', 'comments comment-list commentlist comment-form comment-respond disqus'],
  ['firm', 'comments', 'commentaires kommentare commenti reacties'],
  ['firm', 'related', 'related recommendations upsell upsells cross-sell recently-viewed also-like'],
  ['firm', 'form', 'newsletter subscribe searchbar search-form facet facets minicart mini-cart'],
  ['firm', 'boilerplate', 'author-bio author-box about-author saboxplugin'],
  ['wordy', 'sidebar', 'sidebar side-bar widget-area'],
  ['wordy', 'comments', 'reviews'],
  ['wordy', 'related', 'recommended'],
  ['wordy', 'banner', 'promo cta'],
  ['wordy', 'form', 'signup login filters'],
  ['wordy', 'boilerplate', 'disclaimer signature nocontent noprint onebox-body unfurl-desc'],
  ['wordy', 'boilerplate', 'tooltip tool-tip visually-hidden sr-only screen-reader'],
  ['weak', 'menu', 'menu dropdown toolbar toc table-of-contents tags actions action controls buttons button btn'],
  ['weak', 'banner', 'header banner cookie cookies announcement sponsor overlay'],
  ['weak', 'footer', 'copyright legal disclosure foot'],
  ['weak', 'sidebar', 'rail'],
  ['weak', 'share', 'social follow'],
  ['weak', 'related', 'popular trending latest similar more'],
  ['weak', 'form', 'sort form cart feedback buy'],
  ['weak', 'boilerplate', 'meta author byline badge'],
  ['weak', 'boilerplate', 'message-user user-card userinfo user-info user-details user-extras postprofile'],
];

const SUSPICIONS = NAMES.map(([strength, kind]): Suspicion => ({ kind, strength }));
/** Each name's row in the table. */
const RANKS = new Map(NAMES.flatMap(([, , names], rank) => names.split(' ').map((name) => [name, rank] as const)));
const UNSUSPECTED = NAMES.length;
/** Clears most classes at once, before they are cut into words. */
const SOME_NAME = new RegExp([...RANKS.keys()].join('|').replaceAll('-', '[^a-z]*'), 'i');

/** After these, a name tells of the element's surroundings or subject: `has-sidebar`, `tag-cookies`. */
const QUALIFIERS = new Set(['has', 'with', 'no', 'not', 'without', 'is', 'tag', 'category', 'language', 'module']);
/** Utility classes that only style, such as `top-[var(--header)]`, parts of content, such as `card-footer`, what opens a dialog, a function's signature, and a setting that is off. */
const MISLEADING =
  /[[:(]|(?:card.*|quote|panel|table|testimonial)[-_]*(?:footer|header)|nav-(?:tabs|pills)|(?:nav|footer)[-_]*(?:card|gallery)|(?:control|trigger)[-_]*modal|(?:modal|popover|popup)[-_]*(?:trigger|link|toggle)|link\w*?[-_]*overlay|-false$|(?:member|type|method|func\w*|summary)[-_]*signature/i;

/** `productCard__title` is three words. */
export const wordsInName = (name: string): string[] =>
  name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g)?.map((word) => word.toLowerCase()) ?? [];

function rankOfName(name: string): number {
  if (MISLEADING.test(name)) return UNSUSPECTED;
  const words = wordsInName(name);
  let rank = UNSUSPECTED;
  for (const [index, word] of words.entries()) {
    if (QUALIFIERS.has(word)) break;
    rank = Math.min(rank, RANKS.get(`${word}-${words[index + 1]}`) ?? RANKS.get(word) ?? UNSUSPECTED);
  }
  return rank;
}

const rankOf = rememberByText((names) =>
  SOME_NAME.test(names) ? Math.min(...names.split(/\s+/, 100).map(rankOfName)) : UNSUSPECTED,
);

const TRANSIENT_ROLES = new Set(['status', 'tooltip', 'toolbar', 'listbox', 'radiogroup']);

function rankOfElement(element: Element, readsId: boolean): number {
  const { className, name, id } = element;
  if (hintsOf(element) & BREADCRUMB && !/(?:^|\s)(?:has|with|no)-/.test(className)) return RANKS.get('breadcrumb')!;
  if (TRANSIENT_ROLES.has(keyword(element, 'role'))) return RANKS.get('tooltip')!;
  return Math.min(
    className ? rankOf(className) : UNSUSPECTED,
    name.includes('-') ? rankOf(name) : UNSUSPECTED,
    readsId && id ? rankOf(id) : UNSUSPECTED,
  );
}

/** The boilerplate that an element's classes, custom tag or id name. */
export function suspicionOf(element: Element, readsId = true): Suspicion | undefined {
  if (element.suspicion < 0) element.suspicion = rankOfElement(element, true);
  const rank = readsId ? element.suspicion : rankOfElement(element, false);
  return rank === UNSUSPECTED ? undefined : SUSPICIONS[rank];
}

/** The headings that templates give to boilerplate. Those of teasers are known in more languages than English and French. */
const HEADINGS: [Boilerplate, RegExp][] = [
  ['related', /^(?:related(?! works?\b)\b|you (?:may|might) (?:also|like)|recently viewed|read next|keep reading)/i],
  ['related', /^(?:more|similar|recent|recommended|latest|popular|other) (?:from|like|for you|blog)\b/i],
  [
    'related',
    /^(?:more|similar|recent|recommended|latest|popular|other) (?:posts|articles|news|stories|items|products|threads)\b/i,
  ],
  ['related', /^(?:(?:à )?lire aussi|sur le même sujet|articles? (?:similaires?|liés?)|vous aimerez)/i],
  [
    'related',
    /^(?:das könnte (?:sie|dich) (?:auch )?interessieren|(?:ähnliche|verwandte) (?:artikel|beiträge|produkte)|mehr zum thema)/i,
  ],
  [
    'related',
    /^(?:(?:artículos|productos) relacionados|también te puede interesar|(?:articoli|prodotti) correlati|関連(?:記事|商品)|相关文章)/i,
  ],
  ['related', /^(?:(?:customers|people)\b.*\balso|frequently bought|complete the look|pairs? well with)\b/i],
  ['comments', /^(?:leave a (?:reply|comment)|(?:customer|top) reviews|laisser un commentaire)/i],
  ['share', /^(?:share this|partagez|partager (?:cet?|sur))\b/i],
  ['form', /^(?:subscribe|abonnez-vous)\b/i],
];

export const announcedBy = (heading: string): Boilerplate | undefined =>
  HEADINGS.find(([, pattern]) => pattern.test(heading))?.[0];

const CONTENTS =
  'contents|sommaire|table des matières|inhalt(?:sverzeichnis)?|inhoud(?:sopgave)?|[ií]ndice|sommario|sumário|содержание|目次|目录|목차';
const CONTENTS_TITLE = new RegExp(
  `^(?:(?:table of )?(?:${CONTENTS})|on this page|in this (?:article|post|guide)) ?:?$`,
  'i',
);
const CONTENTS_LEAD_IN = new RegExp(`${CONTENTS}|topics|\\b(?:in|on) this\\b|\\bjump\\b|sur cette page|dans cet`, 'i');

/** The text is nothing but the title of a contents list. */
export const isContentsTitle = (text: string): boolean => CONTENTS_TITLE.test(text);

/** The text may lead into a contents list, whatever else it says. */
export const mentionsContents = (text: string): boolean => CONTENTS_LEAD_IN.test(text);

/** A line that a news site puts between paragraphs: the label of an advertisement, or of a link to another story. */
export const isAdLabel = (text: string): boolean =>
  /^(?:advertisement|publicité|(?:story|article) continues (?:below|after)(?: th(?:is|e))?(?: ad| advertisement)?)\W*$/i.test(
    text,
  );

export const isStoryLabel = (text: string): boolean =>
  /^(?:read (?:more|also|next)|also read|related(?: story| article)?|(?:à )?lire aussi) ?[:|]/i.test(text);

const CONTENT_NAME = /(?:entry|post|article|blog|story|main)[-_]*(?:content|body|text)/i;

export const isNamedContent = (element: Element): boolean =>
  keyword(element, 'itemprop') === 'articlebody' ||
  CONTENT_NAME.test(element.className) ||
  CONTENT_NAME.test(element.id);
