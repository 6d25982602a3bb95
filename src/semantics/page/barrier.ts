import { closest, keyword, textOf, type Element } from '../../page/dom.js';
import type { Page } from '../../page/page.js';
import type { Discovery } from '../../page/source.js';
import { suspicionOf } from '../lexicon/boilerplate.js';
import { isAside, proseLength } from './prose.js';

/** A page with more prose than this has content of its own, whatever else it holds. */
const MAX_BARRIER_CHARACTERS = 700;
const MAX_NOTICE_CHARACTERS = 200;

const CHALLENGE_TITLE =
  /^(?:just a moment|un instant|one moment, please|attention required|checking your browser|are you a (?:human|robot)|making sure you.re not a bot|pardon our interruption|ddos-guard|vercel security checkpoint|client challenge|human verification|bot verification|security check|access denied|access to this page has been denied|verify(?:ing)? (?:that )?you are (?:a )?human)/i;
const CHALLENGE_TEXT =
  /(?:verify|verifying|confirm|prove) (?:that )?you(?: are|.re) (?:a )?(?:human|not a (?:ro)?bot)|checking your browser|enable javascript and cookies to continue/i;
const CHALLENGE_MARKUP =
  /_cf_chl_opt|captcha-delivery\.com|_Incapsula_Resource|px-captcha|anubis_challenge|awswaf\.com/;
const LOGIN_TITLE =
  /\b(?:log[ -]?(?:in|on)|sign[ -]?in|password|protected|authenticat|connexion|connecter|mot de passe|anmeld|iniciar sesi)/i;
const GATE_TITLE = /^(?:authentication required|sign in to your account|sign in [-–·] |log ?in [-–] vercel)/i;

/** A whole title or heading. "Maintenance" alone may be a manual's chapter. */
const OUTAGE =
  /^(?:.{0,30}\b(?:(?:down|closed|offline|unavailable) for|under(?:going)?) (?:scheduled )?maintenance|we.ll be (?:right )?back(?: soon| shortly)?|error establishing a database connection|database (?:connection )?error|(?:50\d )?(?:service (?:temporarily )?unavailable|internal server error|bad gateway)|site (?:actuellement )?en maintenance|wartungsmodus|wartungsarbeiten|sitio en mantenimiento)\W*(?:$|check back)/i;

/** A login form there is the site's, and stands in front of nothing. */
const isBesideContent = (element: Element): boolean =>
  element.name !== 'body' && (isAside(element) || /^(?:sidebar|menu|banner)$/.test(suspicionOf(element)?.kind ?? ''));

/** Whether a login form, a bot challenge or a notice of an outage was served in place of the page. */
export function barrierOf({ dom, meta, source }: Page): Discovery['barrier'] {
  const prose = proseLength(dom.body, MAX_BARRIER_CHARACTERS);
  if (prose > MAX_BARRIER_CHARACTERS) return undefined;
  const title = meta.title?.value ?? '';
  const hasContent = dom.elements('article').length > 0 || dom.elements('pre').length > 0;
  const asksForProof = CHALLENGE_TEXT.test(textOf(dom.body));
  const hasChallengeTitle = CHALLENGE_TITLE.test(title);
  const isBare = dom.elements('a').length < 5 && !hasContent;
  if (isBare && (hasChallengeTitle || asksForProof || (prose < 200 && CHALLENGE_MARKUP.test(source))))
    return 'challenge';
  if (isBare && GATE_TITLE.test(title)) return 'login';
  const [heading] = dom.elements('h1');
  if (
    isBare &&
    prose < MAX_NOTICE_CHARACTERS &&
    [title, heading ? textOf(heading) : ''].some((name) => OUTAGE.test(name))
  )
    return 'outage';

  const asksForPassword = dom
    .elements('input')
    .some((input) => keyword(input, 'type') === 'password' && !closest(input, isBesideContent));
  if (!asksForPassword || dom.elements('pre').length > 0) return undefined;
  return prose < 150 || LOGIN_TITLE.test(`${title} ${heading ? textOf(heading) : ''}`) ? 'login' : undefined;
}
