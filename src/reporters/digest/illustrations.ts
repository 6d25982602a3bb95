import type { Translated } from '../../common/wording.js';

export const STAND_IN_WORDS = {
  title: { en: 'Opening hours', fr: 'Horaires' },
  section: { en: 'Holidays', fr: 'Jours fériés' },
  site: { en: 'Town library', fr: 'Médiathèque' },
  sentence: { en: 'When we are open.', fr: 'Nos heures d’ouverture.' },
  text: { en: 'Text…', fr: 'Texte…' },
  long: { en: 'A long text…', fr: 'Un long texte…' },
  short: { en: 'One line.', fr: 'Une ligne.' },
  menu: { en: 'Menu…', fr: 'Menu…' },
  picture: { en: 'The reading room', fr: 'La salle de lecture' },
  yes: { en: 'Yes', fr: 'Oui' },
  path: { en: 'hours', fr: 'horaires' },
  lang: { en: 'en', fr: 'fr' },
} satisfies Record<string, Translated>;

const SITE = 'https://example.com';

/**
 * Before and after, by `rule` or by `rule message`, for findings that have no `change` of their own.
 * A rule's `examples` can't serve: the good ones are edge cases to stay quiet on, not repairs of the bad ones.
 */
export const ILLUSTRATIONS: Record<string, [before: string, after: string]> = {
  'charset-utf8': ['<meta charset="iso-8859-1">', '<meta charset="utf-8">'],
  'charset-utf8 undeclared': ['<head>', '<head>\n<meta charset="utf-8">'],
  'charset-utf8 invalid': ['Caf\uFFFD', 'Café'],
  'charset-utf8 header': ['Content-Type: text/html; charset=iso-8859-1', 'Content-Type: text/html; charset=utf-8'],
  'heading-h1': ['<p>{text}</p>', '<h1>{title}</h1>\n<p>{text}</p>'],
  'heading-h1 before': ['<h4>{site}</h4>\n<h1>{title}</h1>', '<p>{site}</p>\n<h1>{title}</h1>'],
  'heading-h1 outside': ['<h1>{title}</h1>\n<article>', '<article>\n<h1>{title}</h1>'],
  'image-split': ['<img alt="{picture}">\n<h2>{section}</h2>', '<h2>{section}</h2>\n<img alt="{picture}">'],
  'chunk-size': ['<p>{long}</p>\n<p>{long}</p>', '<p>{long}</p>\n<h2>{section}</h2>\n<p>{long}</p>'],
  'chunk-size small': ['<p>{text}</p>\n<h2>{section}</h2>\n<p>{short}</p>', '<p>{text}</p>\n<p>{short}</p>'],
  'url-space': ['/{path} 2.pdf', '/{path}-2.pdf'],
  'url-characters': ['/{path}[2].pdf', '/{path}-2.pdf'],
  'url-characters letters': ['/café/', '/cafe/'],
  'url-tree': ['/{path}.html', '/info/{path}.html'],
  'url-tree query': ['/?p=12', '/info/{path}'],
  'page-unreadable status': ['500 Internal Server Error', '200 OK'],

  'article-incomplete': ['<article>…</article>\n<p>{long}</p>', '<article>…\n<p>{long}</p>\n</article>'],
  'article-extra': ['<article>\n  <article>…</article>', '<article>\n  <section>…</section>'],
  'content-empty': ['<div id="app"></div>', '<div id="app">\n  <h1>{title}</h1>\n  <p>{text}</p>'],
  'content-boilerplate': ['<article>\n<div>{menu}</div>', '<nav>{menu}</nav>\n<article>'],
  'content-hidden': ['<p>{text}</p>\n<p hidden>{short}</p>', '<p>{text}</p>'],
  'landmarks-missing': ['<div>{menu}</div>\n<div>{text}</div>', '<nav>{menu}</nav>\n<main>{text}</main>'],
  'markup-heavy': ['<script>…</script>\n<main>', '<script src="site.js"></script>\n<main>'],
  'summary-missing': ['<h1>{title}</h1>', '<h1>{title}</h1>\n<summary>{sentence}</summary>'],
  'keywords-missing': ['<head>', '<head>\n<meta name="keywords" content="{title}, {section}">'],
  'language-missing': ['<html>', '<html lang="{lang}">'],
  'heading-empty': ['<h2></h2>', '<h2>{section}</h2>'],
  'heading-noise': ['<h2>{section} <a href="#…">¶</a></h2>', '<h2>{section}</h2>\n<a href="#…">¶</a>'],
  'heading-unsplit': ['<p><b>{section}</b></p>', '<h2>{section}</h2>'],
  'anchor-name': ['<h2 id="id3">{title}</h2>', '<h2 id="{path}">{title}</h2>'],
  'anchor-duplicate': ['<h2 id="{path}">\n<h2 id="{path}">', '<h2 id="{path}">\n<h2 id="{path}-2">'],
  'image-alt': ['<img src="img-42.jpg">', '<img src="img-42.jpg" alt="{picture}">'],
  'media-text': ['<video src="…"></video>', '<video src="…"></video>\n<p>{text}</p>'],
  'table-nested': ['<table><tr><td>\n  <table>…</table>', '<table>…</table>\n<table>…</table>'],
  'table-merged': ['<td colspan="2">{yes}</td>', '<td>{yes}</td><td>{yes}</td>'],
  'table-header': ['<tr><td>{title}</td></tr>', '<tr><th>{title}</th></tr>'],
  'table-icon': ['<td><i class="check"></i></td>', '<td><i class="check"></i> {yes}</td>'],

  'content-duplicate': ['<head>', '<head>\n<link rel="canonical" href="/{path}">'],
  'content-duplicate chunks': ['<h2>{section}</h2>\n<p>{long}</p>', '<a href="/{path}">{section}</a>'],
  'title-duplicate': ['<title>{site}</title>', '<title>{title} · {site}</title>'],
  'description-duplicate': [
    '<meta name="description" content="{site}">',
    '<meta name="description" content="{sentence}">',
  ],
  'url-language': ['/contact.de.html', '/de/contact.html'],
  'link-broken': ['<a href="/{path}-2019">', '<a href="/{path}">'],
  'link-broken anchor': ['<a href="#{path}">\n<h2>{title}</h2>', '<a href="#{path}">\n<h2 id="{path}">{title}</h2>'],
  'page-orphan': ['<nav>', '<nav>\n  <a href="/{path}">{title}</a>'],
  'page-noindex': ['<head>\n<meta name="robots" content="noindex">', '<head>'],
  'page-noindex nosnippet': ['<head>\n<meta name="robots" content="nosnippet">', '<head>'],
  'canonical-invalid': [`<link rel="canonical" href="${SITE}/">`, `<link rel="canonical" href="${SITE}/{path}">`],
  'canonical-invalid notUrl': [
    '<link rel="canonical" href="file:///{path}">',
    `<link rel="canonical" href="${SITE}/{path}">`,
  ],
  'robots-ai': ['User-agent: OAI-SearchBot\nDisallow: /', 'User-agent: OAI-SearchBot\nAllow: /'],
  'robots-ai unreachable': ['GET /robots.txt\n500 Internal Server Error', 'GET /robots.txt\n200 OK'],
  'status-soft-404': ['GET /xyz\n200 OK', 'GET /xyz\n404 Not Found'],
  'sitemap-invalid dead': [`<loc>${SITE}/{path}-2019</loc>`, `<loc>${SITE}/{path}</loc>`],
  'sitemap-invalid relative': ['<loc>/{path}</loc>', `<loc>${SITE}/{path}</loc>`],
  'sitemap-invalid none': ['User-agent: *', `User-agent: *\nSitemap: ${SITE}/sitemap.xml`],
  'llms-txt-invalid': ['{site}\n- /{path}-2019', '# {site}\n- [{title}](/{path})'],
};
