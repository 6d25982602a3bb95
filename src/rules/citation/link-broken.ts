import { decodeEscapes, folderOf, foldersAbove } from '../../address/urls.js';
import { groupBy } from '../../common/group.js';
import { cached } from '../../common/remember.js';
import { collapseSpace, shorten } from '../../common/text.js';
import { lettersOf } from '../../common/words.js';
import { anchorsFor } from '../../page/drafts/anchors.js';
import { defineRule } from '../define-rule.js';
import { contentLinksOf, type ContentLink } from '../facts/page-summary.js';
import { contentLengthOf, destinationsOf, placeIn, shown } from '../facts/site-pages.js';
import type { SitePage, SiteView } from '../facts/site-view.js';
import { LOSS, lossIf } from '../harm.js';

/** A dead address on this many pages is a cause of its own. Rarer ones are listed together. */
const MIN_PAGES_FOR_CAUSE = 3;
/** The sentence around a link. */
const HARM = 100;
/** The top of the page, a script's route or state, and line numbers need no anchor. */
const NEEDS_NO_ANCHOR = /^(?:top$|$|[!/?]|L\d+(?:-L?\d+)?$|\d+-\d+$|[\w-]+=)/i;

/** What layouts add to a draft: the top of the page, footnotes, tabs, lines of code, Sphinx's spare ids and plugins' names. */
const ADDED_BY_BUILD = /^(?:_top$|__|(?:user-content-)?fn(?:ref)?-?\d|footnote|id\d+$)|[:+]/;

/** A stub, a fragment, a shell or a draft with an include does not hold all the anchors that a reader gets. */
const showsItsAnchors = ({ kind, skippedAs, content, draftAnchors }: SitePage): boolean =>
  (draftAnchors?.isComplete ?? kind === 'document') && skippedAs !== 'redirect' && content?.chunks.length !== 0;

function anchorChecker(): (page: SitePage, fragment: string) => boolean {
  const anchors = new Map<SitePage, Set<string>>();
  const generated = new Map<SitePage, Set<string>>();
  const isGenerated = (page: SitePage, name: string): boolean =>
    page.draftAnchors !== undefined &&
    (ADDED_BY_BUILD.test(name) || cached(generated, page, () => anchorsFor(page.draftAnchors!.titles)).has(name));
  return (page, fragment) => {
    if (!anchors.has(page)) anchors.set(page, new Set(page.anchors.normalize().split('\n')));
    const names = anchors.get(page)!;
    if (names.has(fragment)) return true;
    const name = decodeEscapes(fragment.split(':~:')[0]!).normalize();
    return (
      names.has(name) ||
      names.has(`user-content-${name}`) ||
      NEEDS_NO_ANCHOR.test(name) ||
      !showsItsAnchors(page) ||
      isGenerated(page, name)
    );
  };
}

/** In MyST, `[words](#label)` and `[words](label)` lead to a label on any page. */
function labelChecker(pages: readonly SitePage[]): (page: SitePage, link: ContentLink) => boolean {
  const labels = new Set(pages.flatMap(({ draftAnchors }) => draftAnchors?.labels ?? []));
  return ({ kind, url }, { target, fragment }) => {
    if (kind !== 'draft' || labels.size === 0) return false;
    const name = target === url ? fragment : target.slice(url.lastIndexOf('/') + 1);
    return labels.has(decodeEscapes(name).toLowerCase());
  };
}

/** On a shorter page, whoever lands at the top soon finds the place. */
const LONG_PAGE = 8000;

/** A link within a web page is as often a button for its scripts. One that names the page is right to open at its top. */
const isLostIn = (reached: SitePage, from: SitePage, { quote, fragment }: ContentLink): boolean =>
  reached !== from &&
  !reached.content?.isGeneratedList &&
  contentLengthOf(reached) >= LONG_PAGE &&
  !lettersOf(reached.title?.value ?? '').includes(lettersOf(quote)) &&
  !reached.url.includes(`/${fragment}.`);

/** A program answers such an address, so a folder of built pages can't be expected to hold it. */
const isServerScript = (target: string): boolean => /\.(?:php|cgi|pl|aspx?|jsp)\?/i.test(target);

const MIN_TARGETS_ELSEWHERE = 5;

/**
 * By missing address, the whole folder that the files lack. With many links into it, another build probably publishes it.
 * A server that answers 404 leaves no such doubt.
 */
function foldersElsewhere({ allPages, read }: SiteView, missing: string[]): Map<string, string> {
  if (read.facts.kind !== 'folder') return new Map();
  const foldersOf = (url: string): string[] => foldersAbove(folderOf(url)).reverse();
  const known = new Set([read.facts.root, ...allPages.map(({ url }) => url)].flatMap(foldersOf));
  const byFolder = groupBy(new Set(missing), (target) => foldersOf(target).find((folder) => !known.has(folder)));
  // Where one folder is built elsewhere, so are the missing ones beside it.
  const parentOf = (folder: string): string => folderOf(folder.slice(0, -1));
  const parents = new Set(
    [...byFolder].flatMap(([folder, targets]) =>
      folder && targets.length >= MIN_TARGETS_ELSEWHERE ? parentOf(folder) : [],
    ),
  );
  return new Map(
    [...byFolder].flatMap(([folder, targets]) =>
      folder && parents.has(parentOf(folder)) ? targets.map((target) => [target, folder] as const) : [],
    ),
  );
}

export const linkBroken = defineRule({
  id: 'link-broken',
  severity: 'warn',
  part: 'citation',
  isAboutProse: true,
  title: { en: 'Links lead nowhere', fr: 'Des liens ne mènent nulle part' },
  reason: {
    en: 'Links are ingested with the text. Answers repeat them, and agents follow them for more.',
    fr: 'Les liens sont ingérés avec le texte. Les réponses les reprennent, et les agents les suivent pour en savoir plus.',
  },
  advice: {
    en: 'Correct the link, or bring back its target with a redirect or an anchor.',
    fr: 'Corrigez le lien, ou rétablissez sa cible par une redirection ou une ancre.',
  },
  messages: {
    page: {
      en: 'This link leads to {target}, which does not exist, so an answer that repeats it sends its reader nowhere. Correct it, or redirect that address.',
      fr: 'Ce lien mène à {target}, qui n’existe pas : une réponse qui le reprend n’envoie le lecteur nulle part. Corrigez-le, ou redirigez cette adresse.',
    },
    folder: {
      en: 'This link leads to {target}, but nothing in {folder} is among the files. Unless that part of the site is built elsewhere, correct the links to it.',
      fr: 'Ce lien mène à {target}, mais rien de {folder} ne figure parmi les fichiers. À moins que cette partie du site ne soit construite ailleurs, corrigez les liens qui y mènent.',
    },
    above: {
      en: 'This link leads above the audited folder, so it can’t be checked. Audit the whole site, or give the folder’s address with --base-url.',
      fr: 'Ce lien mène au-dessus du dossier audité : il ne peut pas être vérifié. Auditez le site entier, ou indiquez l’adresse du dossier avec --base-url.',
    },
    anchor: {
      en: 'This link leads to #{fragment}, but {target} has no such anchor, so a reader or an agent lands at the top of the page. Correct the link, or add the id.',
      fr: 'Ce lien mène à #{fragment}, mais {target} n’a pas cette ancre : le lecteur ou l’agent arrive en haut de la page. Corrigez le lien, ou ajoutez cet id.',
    },
  },
  illustrations: {
    any: ['<a href="/{path}-2019">', '<a href="/{path}">'],
    anchor: ['<a href="#{path}">\n<h2>{title}</h2>', '<a href="#{path}">\n<h2 id="{path}">{title}</h2>'],
  },
  examples: {
    good: [
      {
        name: 'a page, a section and another site',
        files: {
          'index.html':
            '<h1>Kettles</h1>\n<a href="care?from=home#%C3%A9t%C3%A9">Care</a> <a href="https://example.org/gone">Shop</a> <a href="#top">Top</a>',
          'care/index.html': '<h1>Care</h1>\n<h2 id="été">In summer</h2>',
        },
      },
      {
        name: 'an address that Cloudflare answers',
        files: { 'index.html': '<h1>Kettles</h1>\n<a href="/cdn-cgi/l/email-protection#1a2b">Write to us</a>' },
      },
    ],
    bad: [
      {
        name: 'a missing page',
        files: { 'index.html': '<h1>Kettles</h1>\n<a href="care.html">Care</a>' },
        reports: ['page'],
      },
      {
        name: 'a renamed section',
        files: {
          'index.html': '<h1>Kettles</h1>\n<a href="care.html#scale">Scale</a>',
          'care.html': '<h1>Care</h1>\n<h2 id="descaling">Descaling</h2>',
        },
        reports: ['anchor'],
      },
    ],
  },
  checkSite({ site, report }) {
    const destinationOf = destinationsOf(site);
    const isFolder = site.read.facts.kind === 'folder';
    const hasAnchor = anchorChecker();
    const isLabel = labelChecker(site.pages);
    const broken: { page: SitePage; link: ContentLink; messageId: 'page' | 'anchor'; address: string }[] = [];
    for (const page of site.pages) {
      for (const link of contentLinksOf(page)) {
        if (isLabel(page, link)) continue;
        const { target, fragment } = link;
        const { state, page: reached } = destinationOf(target);
        if (state === 'missing' && !target.includes('/cdn-cgi/'))
          broken.push({ page, link, messageId: 'page', address: shown(target) });
        else if (fragment && reached && !hasAnchor(reached, fragment)) {
          broken.push({ page, link, messageId: 'anchor', address: `${shown(target)}#${fragment}` });
        }
      }
    }
    const unsuppressed = broken.filter(({ page, link }) => !page.isSuppressed('link-broken', link));
    const elsewhere = foldersElsewhere(
      site,
      unsuppressed.flatMap(({ messageId, link }) => (messageId === 'page' ? link.target : [])),
    );
    for (const [address, links] of groupBy(unsuppressed, (item) => item.address)) {
      const byPage = groupBy(links, ({ page }) => page);
      for (const [{ page, link, messageId }] of byPage.values()) {
        const args = { target: shown(link.target), fragment: shorten(collapseSpace(decodeEscapes(link.fragment)), 80) };
        const place = { ...placeIn(page, link), quote: link.quote };
        if (link.isAboveRoot) {
          report('above', place, {}, { cause: 'above', subject: address, harm: HARM, loss: LOSS.none });
          continue;
        }
        const folder = elsewhere.get(link.target);
        const cause = folder ?? (byPage.size >= MIN_PAGES_FOR_CAUSE ? address : messageId);
        const loss =
          messageId === 'page'
            ? lossIf(!folder && link.isWorded && !(isFolder && isServerScript(link.target)), LOSS.much)
            : lossIf(link.isWorded && isLostIn(destinationOf(link.target).page!, page, link), LOSS.some);
        report(
          folder ? 'folder' : messageId,
          place,
          { ...args, folder: shown(folder ?? '/') },
          { cause, subject: address, harm: HARM, loss },
        );
      }
    }
  },
});
