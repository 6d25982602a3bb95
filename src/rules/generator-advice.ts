import type { Translated } from '../common/wording.js';

type Advice = Record<string, Translated>;

const inFrontMatter = (key: string): Translated => ({
  en: `Add \`${key}\` to the page’s front matter.`,
  fr: `Ajoutez \`${key}\` à l’en-tête (front matter) de la page.`,
});

const descriptionIn = (advice: Translated): Advice => ({
  'description-missing': advice,
  'description-duplicate': advice,
});

const setting = (file: string, value: string): Translated => ({
  en: `In ${file}, set \`${value}\`.`,
  fr: `Dans ${file}, indiquez \`${value}\`.`,
});

const sphinxMeta = (field: string): Translated => ({
  en: `Start each source file with a \`.. meta::\` directive that has a \`:${field}:\` field.`,
  fr: `Commencez chaque fichier source par une directive \`.. meta::\` dotée d’un champ \`:${field}:\`.`,
});

const SPHINX_ARTICLE = '{% extends "!page.html" %}{% block body %}<article>{{ super() }}</article>{% endblock %}';

const SPHINX: Advice = {
  'article-missing': {
    en: `Set \`templates_path = ["_templates"]\` in conf.py, and write in _templates/page.html: \`${SPHINX_ARTICLE}\``,
    fr: `Indiquez \`templates_path = ["_templates"]\` dans conf.py, et écrivez dans _templates/page.html : \`${SPHINX_ARTICLE}\``,
  },
  ...descriptionIn(sphinxMeta('description')),
  'keywords-missing': sphinxMeta('keywords'),
  'canonical-invalid': {
    en: 'In conf.py, set `html_baseurl` to the address where the site is published.',
    fr: 'Dans conf.py, donnez à `html_baseurl` l’adresse de publication du site.',
  },
  'heading-noise': {
    en: 'In conf.py, set `html_permalinks_icon = "<span></span>"`, and draw the sign with CSS.',
    fr: 'Dans conf.py, indiquez `html_permalinks_icon = "<span></span>"`, et dessinez le signe en CSS.',
  },
  'image-alt': {
    en: 'Give the `image` directive an `:alt:` option. Without one, Sphinx uses the file’s path.',
    fr: 'Donnez une option `:alt:` à la directive `image`. À défaut, Sphinx reprend le chemin du fichier.',
  },
  'table-header': {
    en: 'In a `list-table`, add `:header-rows: 1`.',
    fr: 'Dans une `list-table`, ajoutez `:header-rows: 1`.',
  },
};

const mkdocsBlock = (block: string): Translated => ({
  en: `Set \`theme.custom_dir\` in mkdocs.yml. In that folder’s main.html, after \`{% extends "base.html" %}\`, write: \`${block}\``,
  fr: `Définissez \`theme.custom_dir\` dans mkdocs.yml. Dans le main.html de ce dossier, après \`{% extends "base.html" %}\`, écrivez : \`${block}\``,
});

const MKDOCS_DESCRIPTION = mkdocsBlock(
  '{% block extrahead %}{% if page %}<meta name="description" content="{{ page.meta.description }}">{% endif %}{% endblock %}',
);

const ANY_MKDOCS_THEME: Advice = {
  'heading-noise': {
    en: 'In mkdocs.yml, give the `toc` extension `anchorlink: true` in place of `permalink`.',
    fr: 'Dans mkdocs.yml, donnez à l’extension `toc` l’option `anchorlink: true` à la place de `permalink`.',
  },
  'link-broken': {
    en: 'Set `validation.anchors: warn` in mkdocs.yml, and the build names the source file of each broken anchor.',
    fr: 'Indiquez `validation.anchors: warn` dans mkdocs.yml : la construction nomme alors le fichier source de chaque ancre cassée.',
  },
};

const MKDOCS: Advice = {
  ...ANY_MKDOCS_THEME,
  'article-missing': mkdocsBlock('{% block content %}<article>{{ super() }}</article>{% endblock %}'),
  'description-missing': {
    en: `${inFrontMatter('description').en} ${MKDOCS_DESCRIPTION.en}`,
    fr: `${inFrontMatter('description').fr} ${MKDOCS_DESCRIPTION.fr}`,
  },
};

const asciidocAttribute = (name: string): Translated => ({
  en: `Add a \`:${name}:\` attribute to the document’s header.`,
  fr: `Ajoutez un attribut \`:${name}:\` à l’en-tête du document.`,
});

const ASCIIDOCTOR: Advice = {
  'article-missing': {
    en: 'Set `:docinfo: shared` and `:nofooter:`. Write `<article>` in docinfo-header.html, and `</article>` in docinfo-footer.html.',
    fr: 'Indiquez `:docinfo: shared` et `:nofooter:`. Écrivez `<article>` dans docinfo-header.html, et `</article>` dans docinfo-footer.html.',
  },
  ...descriptionIn(asciidocAttribute('description')),
  'keywords-missing': asciidocAttribute('keywords'),
  'anchor-name': {
    en: 'Write `[#short-name]` on the line above the section’s title.',
    fr: 'Écrivez `[#nom-court]` sur la ligne qui précède le titre de la section.',
  },
  'table-header': {
    en: 'Write `[%header]` on the line above the table.',
    fr: 'Écrivez `[%header]` sur la ligne qui précède le tableau.',
  },
};

const DOCBOOK_NOTES = {
  en: 'If these headings are the titles of notes and tips, set the parameter `admon.textlabel` to 0.',
  fr: 'Si ces titres sont ceux de notes ou d’astuces, mettez le paramètre `admon.textlabel` à 0.',
};

const DOCBOOK: Advice = {
  'article-missing': {
    en: 'In your customisation layer, make the template `user.header.content` write `<article>`, and `user.footer.content` write `</article>`, with `disable-output-escaping="yes"`.',
    fr: 'Dans votre couche de personnalisation, faites écrire `<article>` au modèle `user.header.content`, et `</article>` à `user.footer.content`, avec `disable-output-escaping="yes"`.',
  },
  ...descriptionIn({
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
  'heading-order': DOCBOOK_NOTES,
  'heading-overuse': DOCBOOK_NOTES,
};

const DOCUSAURUS: Advice = {
  // Only generated pages lack a description, and they have no front matter.
  'description-duplicate': inFrontMatter('description'),
  'keywords-missing': inFrontMatter('keywords'),
  'anchor-name': {
    en: 'End the heading with `{#short-name}`.',
    fr: 'Terminez le titre par `{#nom-court}`.',
  },
  'heading-noise': {
    en: 'Run `docusaurus swizzle @docusaurus/theme-classic Heading --eject`, and delete `&#8203;` from src/theme/Heading.',
    fr: 'Lancez `docusaurus swizzle @docusaurus/theme-classic Heading --eject`, et supprimez `&#8203;` de src/theme/Heading.',
  },
};

const VITEPRESS: Advice = {
  'article-missing': {
    en: 'In `markdown.config(md)` of .vitepress/config, wrap `md.render` so that it puts its result in `<article>`.',
    fr: 'Dans `markdown.config(md)` de .vitepress/config, enveloppez `md.render` pour qu’il place son résultat dans `<article>`.',
  },
  ...descriptionIn(inFrontMatter('description')),
  'keywords-missing': inFrontMatter('head: [[meta, {name: keywords, content: …}]]'),
  'heading-noise': setting('.vitepress/config', 'markdown: { anchor: { permalink: false } }'),
};

const HUGO: Advice = {
  'article-missing': {
    en: 'In layouts/_default/single.html and list.html, put `<article>` around the title and `{{ .Content }}`.',
    fr: 'Dans layouts/_default/single.html et list.html, entourez de `<article>` le titre et `{{ .Content }}`.',
  },
  'description-missing': {
    en: 'In the layout’s head, add `<meta name="description" content="{{ .Description | default .Summary | plainify | default .Title }}">`.',
    fr: 'Dans le head du gabarit, ajoutez `<meta name="description" content="{{ .Description | default .Summary | plainify | default .Title }}">`.',
  },
  'url-characters': {
    en: 'For accented letters, set `removePathAccents = true` in the site’s configuration, and redirect the old addresses.',
    fr: 'Pour les lettres accentuées, indiquez `removePathAccents = true` dans la configuration du site, et redirigez les anciennes adresses.',
  },
};

const ELEVENTY: Advice = {
  'article-missing': {
    en: 'In the layout under _includes, put `<article>` around the title and `{{ content | safe }}`.',
    fr: 'Dans le gabarit placé sous _includes, entourez de `<article>` le titre et `{{ content | safe }}`.',
  },
  'description-missing': {
    en: `${inFrontMatter('description').en} In the layout’s head, add \`<meta name="description" content="{{ description }}">\`.`,
    fr: `${inFrontMatter('description').fr} Dans le head du gabarit, ajoutez \`<meta name="description" content="{{ description }}">\`.`,
  },
};

/** By generator, then by rule: the setting or the template to change. Add only what a real build has confirmed. */
export const GENERATOR_ADVICE: Record<string, Advice> = {
  Sphinx: SPHINX,
  MkDocs: MKDOCS,
  'MkDocs Material': { ...ANY_MKDOCS_THEME, ...descriptionIn(inFrontMatter('description')) },
  Asciidoctor: ASCIIDOCTOR,
  DocBook: DOCBOOK,
  Docusaurus: DOCUSAURUS,
  VitePress: VITEPRESS,
  Hugo: HUGO,
  Eleventy: ELEVENTY,
};

export const generatorAdvice = (generator: string | undefined, rule: string): Translated | undefined =>
  GENERATOR_ADVICE[generator ?? '']?.[rule];
