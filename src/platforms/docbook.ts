import { forDescriptions, type Platform } from './platform.js';

const NOTE_TITLES = {
  en: 'If these headings are the titles of notes and tips, set the parameter `admon.textlabel` to 0.',
  fr: 'Si ces titres sont ceux de notes ou d’astuces, mettez le paramètre `admon.textlabel` à 0.',
};

export const docbook: Platform = {
  name: 'DocBook',
  meta: /^docbook/i,
  content: ['body > div:not(.navheader):not(.navfooter)', 'div#docContent > div:not(.navheader):not(.navfooter)'],
  classes: { layoutTable: 'simplelist calloutlist blockquote qandaset navheader navfooter', section: 'qandadiv' },
  advice: {
    'article-missing': {
      en: 'In your customisation layer, make the template `user.header.content` write `<article>`, and `user.footer.content` write `</article>`, with `disable-output-escaping="yes"`.',
      fr: 'Dans votre couche de personnalisation, faites écrire `<article>` au modèle `user.header.content`, et `</article>` à `user.footer.content`, avec `disable-output-escaping="yes"`.',
    },
    ...forDescriptions({
      en: 'Put an `<abstract>` in the info element of each chapter or section that makes a page. It becomes the description.',
      fr: 'Placez un `<abstract>` dans l’élément info de chaque chapitre ou section qui forme une page. Il en devient la description.',
    }),
    'charset-utf8': {
      en: 'Set the parameter `chunker.output.encoding` to `UTF-8`.',
      fr: 'Mettez le paramètre `chunker.output.encoding` à `UTF-8`.',
    },
    'language-missing': {
      en: 'In your customisation layer, make the template `root.attributes` write a `lang` attribute.',
      fr: 'Dans votre couche de personnalisation, faites écrire un attribut `lang` au modèle `root.attributes`.',
    },
    'anchor-name': {
      en: 'Give the section an `id` in the XML source.',
      fr: 'Donnez un `id` à la section dans la source XML.',
    },
    'heading-order': NOTE_TITLES,
    'heading-overuse': NOTE_TITLES,
    'heading-scope': NOTE_TITLES,
  },
};
