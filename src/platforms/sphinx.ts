import { forDescriptions, type Platform } from './platform.js';

export const sphinx: Platform = {
  name: 'Sphinx',
  meta: /^sphinx/i,
  sign: 'script[src*="documentation_options.js"], div.sphinxsidebar',
  content: ['article.bd-article', 'article[role=main]', 'div[role=main]', 'div.bodywrapper > div.body'],
  classes: {
    permalink: 'headerlink',
    editLink: 'viewcode-(?:link|back)',
    notCode: 'viewcode-back',
    lineNumbers: 'linenos? linenodiv',
    layoutTable: 'highlighttable hlist footnote citation',
  },
  projects: [
    {
      config: '{,source/}conf.py',
      sign: /^(?:project|extensions|html_theme)\s*=/m,
      builds: ['_build/html', '../build/html', 'build/html'],
      keys: { url: 'html_baseurl' },
    },
  ],
  advice: {
    'article-missing': {
      en: 'Set `templates_path = ["_templates"]` in conf.py, and write in _templates/page.html: `{% extends "!page.html" %}{% block body %}<article>{{ super() }}</article>{% endblock %}`',
      fr: 'Indiquez `templates_path = ["_templates"]` dans conf.py, et écrivez dans _templates/page.html : `{% extends "!page.html" %}{% block body %}<article>{{ super() }}</article>{% endblock %}`',
    },
    ...forDescriptions({
      en: 'Start each source file with a `.. meta::` directive that has a `:description:` field.',
      fr: 'Commencez chaque fichier source par une directive `.. meta::` dotée d’un champ `:description:`.',
    }),
    'keywords-missing': {
      en: 'Start each source file with a `.. meta::` directive that has a `:keywords:` field.',
      fr: 'Commencez chaque fichier source par une directive `.. meta::` dotée d’un champ `:keywords:`.',
    },
    'canonical-invalid': {
      en: 'In conf.py, set `html_baseurl` to the address where the site is published.',
      fr: 'Dans conf.py, donnez à `html_baseurl` l’adresse de publication du site.',
    },
    'heading-noise': {
      en: 'In conf.py, set `html_permalinks_icon = "<span></span>"`, and draw the sign with CSS. sphinx_rtd_theme overwrites that, so with it set `html_permalinks = False`.',
      fr: 'Dans conf.py, indiquez `html_permalinks_icon = "<span></span>"`, et dessinez le signe en CSS. sphinx_rtd_theme écrase ce réglage : avec lui, indiquez `html_permalinks = False`.',
    },
    'image-alt': {
      en: 'Give the `image` directive an `:alt:` option. Without one, Sphinx uses the file’s path.',
      fr: 'Donnez une option `:alt:` à la directive `image`. À défaut, Sphinx reprend le chemin du fichier.',
    },
    'table-header': {
      en: 'In a `list-table`, add `:header-rows: 1`.',
      fr: 'Dans une `list-table`, ajoutez `:header-rows: 1`.',
    },
  },
};
