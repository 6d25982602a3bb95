import { LIMITS } from '../../common/limits.js';
import { formatNumber, type Translated } from '../../common/wording.js';
import type { FailureReason } from '../../page/source.js';
import { defineRule } from '../define-rule.js';

const both = (write: (limit: string) => [en: string, fr: string], limit: number): Translated => ({
  en: write(formatNumber(limit, 'en'))[0],
  fr: write(formatNumber(limit, 'fr'))[1],
});

const messages: Record<FailureReason, Translated> = {
  pageBytes: both(
    (limit) => [
      `The page is past the limit of ${limit} MB, so it was not read. Split it into several pages.`,
      `La page dépasse la limite de ${limit} Mo et n’a pas été lue. Découpez-la en plusieurs pages.`,
    ],
    LIMITS.pageBytes / 2 ** 20,
  ),
  draftBytes: both(
    (limit) => [
      `The draft is past the limit of ${limit} MB, so it was not read. Split it into several pages.`,
      `Le brouillon dépasse la limite de ${limit} Mo et n’a pas été lu. Découpez-le en plusieurs pages.`,
    ],
    LIMITS.draftBytes / 2 ** 20,
  ),
  draftDepth: both(
    (limit) => [
      `The draft is past the limit of ${limit} nested blocks, so it was not read. Close its containers, or nest them less deeply.`,
      `Le brouillon dépasse la limite de ${limit} blocs imbriqués et n’a pas été lu. Fermez ses conteneurs, ou imbriquez-les moins.`,
    ],
    LIMITS.draftDepth,
  ),
  openElements: both(
    (limit) => [
      `The page is past the limit of ${limit} open elements, so it was not read. Close its tags, or nest them less deeply.`,
      `La page dépasse la limite de ${limit} éléments ouverts et n’a pas été lue. Fermez ses balises, ou imbriquez-les moins.`,
    ],
    LIMITS.openElements,
  ),
  pageSeconds: both(
    (limit) => [
      `Work on the page went past the limit of ${limit} s, so it was given up. Split it into several pages.`,
      `Le traitement de la page a dépassé la limite de ${limit} s et a été abandonné. Découpez-la en plusieurs pages.`,
    ],
    LIMITS.pageSeconds,
  ),
  tableCells: both(
    (limit) => [
      `With its merged cells expanded, a table is past the limit of ${limit} cells or of their text, so the page was not read. Check its rowspan and colspan values.`,
      `Cellules fusionnées comprises, un tableau dépasse la limite de ${limit} cellules ou de leur texte : la page n’a pas été lue. Vérifiez ses attributs rowspan et colspan.`,
    ],
    LIMITS.tableCells,
  ),
  timeout: both(
    (limit) => [
      `The server did not finish answering within the limit of ${limit} s, so crawlers give up on this page. Check why it stalls.`,
      `Le serveur n’a pas fini de répondre dans la limite de ${limit} s : les robots abandonnent cette page. Cherchez ce qui la bloque.`,
    ],
    LIMITS.requestSeconds,
  ),
  redirects: both(
    (limit) => [
      `The page redirects in a loop, or past the limit of ${limit} redirects, so no crawler reaches it. Point it straight at its destination.`,
      `La page redirige en boucle, ou au-delà de la limite de ${limit} redirections : aucun robot ne l’atteint. Pointez-la directement vers sa destination.`,
    ],
    LIMITS.redirects,
  ),
  file: {
    en: 'The file could not be read ({detail}), so it was not checked. Check that it exists and may be read.',
    fr: 'Le fichier n’a pas pu être lu ({detail}) et n’a pas été vérifié. Vérifiez qu’il existe et qu’il est accessible en lecture.',
  },
  status: {
    en: 'The server answered {detail}, so nothing of this page is ingested. Fix the page, or remove the links to it.',
    fr: 'Le serveur a répondu {detail} : rien de cette page n’est ingéré. Réparez la page, ou retirez les liens qui y mènent.',
  },
  refused: {
    en: 'Not checked: the server refused the auditor ({detail}). If the page is public, allow lint-site or set a User-Agent with --header. If not, leave it out with --ignore.',
    fr: 'Page non vérifiée : le serveur a refusé l’audit ({detail}). Si elle est publique, autorisez lint-site ou changez de User-Agent avec --header. Sinon, écartez-la avec --ignore.',
  },
  serverError: {
    en: 'Not checked: the server answered {detail}. Run again; if the error lasts, crawlers miss this page too, so look for its cause in the server’s log.',
    fr: 'Page non vérifiée : le serveur a répondu {detail}. Relancez ; si l’erreur persiste, les robots manquent aussi cette page : cherchez-en la cause dans le journal du serveur.',
  },
  network: {
    en: 'The connection failed ({detail}), so nothing of this page is ingested. Check the server, then run again.',
    fr: 'La connexion a échoué ({detail}) : rien de cette page n’est ingéré. Vérifiez le serveur, puis relancez.',
  },
  contentType: {
    en: 'The page is served as {detail}, so loaders do not read it as HTML. Serve it as text/html.',
    fr: 'La page est servie en {detail} : les outils ne la lisent pas comme du HTML. Servez-la en text/html.',
  },
  throttled: {
    en: 'Not checked: the server kept asking to slow down ({detail}). Run again with a lower --concurrency.',
    fr: 'Page non vérifiée : le serveur a demandé plusieurs fois de ralentir ({detail}). Relancez avec une valeur plus basse de --concurrency.',
  },
  login: {
    en: 'A login page stands in front of this page, so it was not checked. Pass credentials with --header, or save the page from your browser and audit the file.',
    fr: 'Une page de connexion précède cette page, qui n’a pas été vérifiée. Passez vos identifiants avec --header, ou enregistrez la page depuis votre navigateur et auditez le fichier.',
  },
  challenge: {
    en: 'A bot challenge refused the auditor, so the page was not checked. Allow lint-site or set a User-Agent with --header, or save the page from your browser and audit the file.',
    fr: 'Un filtre anti-robots a refusé l’audit : la page n’a pas été vérifiée. Autorisez lint-site ou changez de User-Agent avec --header, ou enregistrez la page depuis votre navigateur et auditez le fichier.',
  },
  outage: {
    en: 'Not checked: the server answers with a notice of maintenance or of a fault in place of this page. Run again later, or leave it out with --ignore.',
    fr: 'Page non vérifiée : le serveur répond à sa place par un avis de maintenance ou de panne. Relancez plus tard, ou écartez-la avec --ignore.',
  },
  diverted: {
    en: 'Not checked: the page redirects to {detail}, which stands in for it as a sign-on or maintenance page does. Pass credentials with --header, or run again later. If it is no page of yours, or has moved for good, leave it out with --ignore.',
    fr: 'Page non vérifiée : elle redirige vers {detail}, qui la remplace comme le ferait une page de connexion ou de maintenance. Passez vos identifiants avec --header, ou relancez plus tard. Si ce n’est pas une de vos pages, ou si elle a déménagé, écartez-la avec --ignore.',
  },
  fallback: {
    en: 'Not checked: like every inner page, this one answers 200 with the same page as a made-up address. If scripts build it, add --render. If not, check the server’s routes.',
    fr: 'Page non vérifiée : comme toutes les pages intérieures, elle répond 200 avec la même page qu’une adresse inventée. Si des scripts la construisent, ajoutez --render. Sinon, vérifiez les routes du serveur.',
  },
  sitemap: {
    en: 'This sitemap could not be read ({detail}), so the pages that only it lists were not checked. Repair it and run again, stop naming it, or leave it out with --ignore.',
    fr: 'Ce sitemap n’a pas pu être lu ({detail}) : les pages qu’il est seul à lister n’ont pas été vérifiées. Réparez-le et relancez, cessez de le déclarer, ou écartez-le avec --ignore.',
  },
  proxy: {
    en: 'Not checked: the proxy did not pass the request on ({detail}). Check HTTP_PROXY and HTTPS_PROXY, or name the host in NO_PROXY.',
    fr: 'Page non vérifiée : le proxy n’a pas transmis la requête ({detail}). Vérifiez HTTP_PROXY et HTTPS_PROXY, ou citez l’hôte dans NO_PROXY.',
  },
  render: {
    en: 'The browser could not load the page ({detail}), so it was not checked. Open it in Chromium, or run without --render.',
    fr: 'Le navigateur n’a pas pu charger la page ({detail}), qui n’a pas été vérifiée. Ouvrez-la dans Chromium, ou relancez sans --render.',
  },
  crash: {
    en: 'lint-site failed on this page ({detail}), so it was not checked. Please report this, with the page.',
    fr: 'lint-site a échoué sur cette page ({detail}), qui n’a pas été vérifiée. Merci de le signaler, en joignant la page.',
  },
};

/** The audit reports it for each page that never reached the rules. */
export const pageUnreadable = defineRule({
  id: 'page-unreadable',
  severity: 'error',
  part: 'access',
  fixer: 'developer',
  isFatal: true,
  title: { en: 'The page could not be read', fr: 'La page n’a pas pu être lue' },
  reason: {
    en: 'A page that cannot be fetched or parsed gives a pipeline nothing. It never counts as passed.',
    fr: 'Une page impossible à récupérer ou à analyser ne donne rien à une chaîne d’ingestion. Elle ne compte jamais comme valide.',
  },
  advice: {
    en: 'Fix the cause that the message names, then run again.',
    fr: 'Corrigez la cause indiquée par le message, puis relancez.',
  },
  messages,
  illustrations: { status: ['500 Internal Server Error', '200 OK'] },
  examples: {
    good: [
      {
        name: 'a table within the limits',
        html: '<h1>Prices</h1>\n<table><tr><th>Kettle<th>Price<tr><td>Small<td>20</table>',
      },
    ],
    bad: [
      {
        name: 'merged cells that expand past the limit',
        html: `<table><tr><td colspan="1000" rowspan="0">Sold out<td>Kettle${'<tr><td>Lid'.repeat(1000)}</table>`,
        reports: ['tableCells'],
      },
    ],
  },
});
