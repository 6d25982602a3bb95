import type { Translated } from '../../common/wording.js';
import type { Finding } from '../../lint/report.js';
import { HARMS, type Harm } from './harms.js';

/** A rule's fault as a job to hand to someone. */
export interface Task extends Harm {
  title: Translated;
}

const task = (harm: keyof typeof HARMS, en: string, fr: string): Task => ({ ...HARMS[harm], title: { en, fr } });

const JOIN_SECTIONS = task(
  'scattered',
  'Join very short sections to their neighbours',
  'Réunir les sections très courtes à leurs voisines',
);

/** By rule, or by rule and message. */
const TASKS = new Map(
  Object.entries({
    'anchor-duplicate': task(
      'offTarget',
      'Give each section a link of its own',
      'Donner à chaque section un lien qui lui soit propre',
    ),
    'anchor-missing': task(
      'offTarget',
      'Make each section possible to link to',
      'Permettre un lien vers chaque section',
    ),
    'anchor-name': task('offTarget', 'Give sections links that will last', 'Donner aux sections des liens durables'),
    'article-extra': task(
      'cluttered',
      'Set teasers and comments apart from the main text',
      'Séparer accroches et commentaires du texte principal',
    ),
    'article-incomplete': task(
      'partlyLost',
      'Mark all of the main text as content',
      'Signaler tout le texte principal comme contenu',
    ),
    'article-missing': task(
      'unmarked',
      'Label the main text of each page',
      'Signaler où se trouve le texte principal des pages',
    ),
    'block-split': task(
      'scattered',
      'Shorten long tables, lists and code samples',
      'Raccourcir les longs tableaux, listes et exemples de code',
    ),
    'canonical-invalid': task(
      'misfiled',
      'Correct each page’s official web address',
      'Corriger l’adresse officielle des pages',
    ),
    'charset-utf8': task(
      'garbled',
      'Publish pages in the standard text encoding',
      'Publier les pages dans l’encodage standard',
    ),
    'chunk-size': task(
      'buried',
      'Break up very long sections with subheadings',
      'Diviser les sections très longues par des intertitres',
    ),
    'chunk-size lone': JOIN_SECTIONS,
    'chunk-size small': JOIN_SECTIONS,
    'code-fence': task(
      'runTogether',
      'Adjust code samples that hide the headings after them',
      'Retoucher les exemples de code qui masquent les titres suivants',
    ),
    'content-boilerplate': task(
      'cluttered',
      'Keep menus and notices out of the main text',
      'Sortir menus et bandeaux du texte principal',
    ),
    'content-dropped': task(
      'partlyLost',
      'Mark text that passes for a sidebar as content',
      'Signaler comme contenu le texte pris pour un encart',
    ),
    'content-duplicate': task(
      'repeated',
      'Keep one copy of repeated text',
      'Ne garder qu’un exemplaire des textes répétés',
    ),
    'content-empty': task(
      'lost',
      'Put the text in the page where chatbots can read it',
      'Placer le texte là où les chatbots peuvent le lire',
    ),
    'content-hidden': task(
      'cluttered',
      'Remove text that visitors can’t see',
      'Retirer le texte invisible aux visiteurs',
    ),
    'description-duplicate': task(
      'undescribed',
      'Give each page its own one-line summary',
      'Donner à chaque page son propre résumé',
    ),
    'description-missing': task(
      'undescribed',
      'Give each page a one-line summary',
      'Donner à chaque page un résumé d’une ligne',
    ),
    'front-matter-invalid': task(
      'unnamed',
      'Repair the settings at the top of drafts',
      'Réparer les réglages en tête des brouillons',
    ),
    'heading-empty': task('runTogether', 'Fill in or remove empty headings', 'Remplir ou supprimer les titres vides'),
    'heading-h1': task(
      'unnamed',
      'Start each page with one main heading',
      'Ouvrir chaque page par un seul titre principal',
    ),
    'heading-noise': task(
      'cluttered',
      'Take stray signs and links out of headings',
      'Retirer des titres les signes et liens parasites',
    ),
    'heading-order': task('runTogether', 'Use heading levels in order', 'Respecter l’ordre des niveaux de titre'),
    'heading-overuse': task('scattered', 'Keep headings for real sections', 'Réserver les titres aux vraies sections'),
    'heading-scope': task(
      'scattered',
      'Keep each text under its own heading',
      'Garder chaque texte sous son propre titre',
    ),
    'heading-unsplit': task(
      'runTogether',
      'Open each section with a real heading',
      'Ouvrir chaque section par un vrai titre',
    ),
    'image-alt': task('unseen', 'Describe pictures in words', 'Décrire les images par des mots'),
    'image-split': task('scattered', 'Keep each picture with its own text', 'Garder chaque image avec son texte'),
    'label-split': task(
      'scattered',
      'Put dates, ratings and badges below their titles',
      'Placer dates, notes et badges sous leur titre',
    ),
    'json-ld-invalid': task(
      'undescribed',
      'Repair the data meant for search engines',
      'Réparer les données destinées aux moteurs de recherche',
    ),
    'keywords-missing': task('undescribed', 'Give each page a few keywords', 'Donner à chaque page quelques mots-clés'),
    'landmarks-missing': task(
      'unmarked',
      'Mark the menus, the header and the footer',
      'Signaler les menus, l’en-tête et le pied de page',
    ),
    'language-missing': task('undescribed', 'State each page’s language', 'Indiquer la langue de chaque page'),
    'link-broken': task('deadEnd', 'Repair broken links', 'Réparer les liens cassés'),
    'llms-txt-incomplete': task(
      'unfound',
      'Complete the list of pages for AI assistants',
      'Compléter la liste des pages destinée aux assistants IA',
    ),
    'llms-txt-invalid': task(
      'unfound',
      'Repair the list of pages for AI assistants',
      'Réparer la liste des pages destinée aux assistants IA',
    ),
    'markdown-twin': task(
      'partlyLost',
      'Make the plain-text copies match their pages',
      'Aligner les copies en texte brut sur leurs pages',
    ),
    'markup-heavy': task(
      'partlyLost',
      'Cut the code that comes before the text',
      'Alléger le code qui précède le texte',
    ),
    'media-text': task(
      'unseen',
      'Sum up videos and recordings in words',
      'Résumer par écrit vidéos et enregistrements',
    ),
    'page-noindex': task(
      'unfound',
      'Let search engines use these pages',
      'Autoriser les moteurs de recherche à utiliser ces pages',
    ),
    'page-orphan': task('unfound', 'Link to pages that nothing leads to', 'Créer des liens vers les pages isolées'),
    'page-size': task('partlyLost', 'Split very long pages', 'Scinder les pages très longues'),
    'page-unreadable': task(
      'lost',
      'Repair the pages that could not be read',
      'Réparer les pages qui n’ont pas pu être lues',
    ),
    'robots-ai': task('unfound', 'Let AI search engines into the site', 'Ouvrir le site aux moteurs de recherche IA'),
    'sitemap-invalid': task(
      'unfound',
      'Publish a correct list of the site’s pages',
      'Publier une liste exacte des pages du site',
    ),
    'status-soft-404': task(
      'cluttered',
      'Make missing pages say that they are missing',
      'Faire signaler comme telles les pages inexistantes',
    ),
    'summary-missing': task(
      'undescribed',
      'Open each page with a short summary',
      'Ouvrir chaque page par un court résumé',
    ),
    'table-header': task('misread', 'Name the columns of tables', 'Nommer les colonnes des tableaux'),
    'table-icon': task(
      'misread',
      'Write out what the icons in tables mean',
      'Écrire ce que signifient les icônes des tableaux',
    ),
    'table-merged': task('misread', 'Undo merged cells in tables', 'Défusionner les cellules des tableaux'),
    'table-nested': task('misread', 'Take tables out of other tables', 'Sortir les tableaux imbriqués'),
    'text-garbled': task('garbled', 'Correct garbled text', 'Corriger le texte altéré'),
    'title-duplicate': task('unnamed', 'Give each page a title of its own', 'Donner à chaque page son propre titre'),
    'title-missing': task('unnamed', 'Give each page a title', 'Donner un titre à chaque page'),
    'url-characters': task(
      'deadEnd',
      'Take special characters out of addresses',
      'Retirer les caractères spéciaux des adresses',
    ),
    'url-language': task(
      'repeated',
      'Give each language its own part of the site',
      'Donner à chaque langue sa partie du site',
    ),
    'url-space': task('deadEnd', 'Take spaces out of addresses', 'Retirer les espaces des adresses'),
    'url-tree': task(
      'unfound',
      'Make addresses follow the site’s sections',
      'Calquer les adresses sur les rubriques du site',
    ),
  }),
);

/** Nothing for a user's own rule. */
export const taskOf = ({ rule, messageId }: Pick<Finding, 'rule' | 'messageId'>): Task | undefined =>
  TASKS.get(`${rule} ${messageId}`) ?? TASKS.get(rule);
