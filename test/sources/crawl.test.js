import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { makeFolder } from '../support/folder.js';
import { answer, redirect, serve } from '../support/server.js';
import { html, linksTo, read, sitemapIndex, urlset } from '../support/read-site.js';

const page = (text) => html(`<p>${text}</p>`);
const canonical = (href, text = href) => html(`<p>${text}</p>`, `<link rel="canonical" href="${href}">`);
const asHtml = (body) => answer(200, { 'content-type': 'text/html' }, body);
const dynamic = (bodyOf) => (request, response) => asHtml(bodyOf(request.url))(request, response);

describe('the scope', () => {
  const docs = () =>
    serve({
      '/': linksTo('/docs/'),
      '/docs': redirect('/docs/'),
      '/docs/': linksTo('a.html', '/', '/docs-old/'),
      '/docs/index.html': linksTo('a.html', '/', '/docs-old/'),
      '/docs/a.html': page('A'),
      '/docs-old/': page('Old'),
    });

  it.each(['docs', 'docs/', 'docs/index.html'])('of /%s is that section', async (path) => {
    const site = await docs();
    const scopes = new Set();
    const { paths } = await read(site.url + path, { onProgress: ({ scope }) => scope && scopes.add(scope) });
    expect(paths).toHaveLength(2);
    expect([...scopes]).toEqual([`${site.url}docs/`]);
    expect(site.paths()).not.toContain('/docs-old/');
  });

  it('is the whole origin without --forwards', async () => {
    expect((await read(`${(await docs()).url}docs/`, { forwards: false })).paths).toHaveLength(4);
  });

  it('of one page suggests the wider command', async () => {
    const { url } = await docs();
    const { paths, said } = await read(`${url}docs/a.html`);
    expect(paths).toEqual(['/docs/a.html']);
    expect(said).toContain(`lint-site ${url}docs/ `);
  });

  it('is one page when a query identifies it, or when it is only shown', async () => {
    const { url } = await serve({ '*': linksTo('/spip.php?article13', '/b') });
    expect((await read(`${url}spip.php?article12&utm_source=x`)).paths).toEqual(['/spip.php?article12']);
    expect((await read(url, { purpose: 'show' })).paths).toEqual(['/']);
  });

  it("follows the start's redirects to another origin, and is not narrowed by them", async () => {
    const settled = await serve({
      '/en/docs/': html('', '<meta http-equiv="refresh" content="0; url=intro/">'),
      '/en/docs/intro/': linksTo('../care/', '/en/blog/'),
      '/en/docs/care/': page('Care'),
    });
    const typed = await serve({ '/docs/': redirect(`${settled.url}en/docs/`) });
    expect((await read(`${typed.url}docs/`)).paths).toEqual(['/en/docs/care/', '/en/docs/intro/']);
  });

  it('is the listed URLs and no others', async () => {
    const site = await docs();
    const { paths, failures } = await read(['', 'docs', 'docs/', 'gone'].map((path) => site.url + path));
    expect({ paths, failures }).toEqual({ paths: ['/', '/docs/'], failures: { '/gone': 'status' } });
    expect(site.paths()).not.toContain('/docs/a.html');
  });
});

describe('a page is audited once', () => {
  it('whatever its redirects, slashes, tracking parameters and canonical link', async () => {
    const site = await serve({
      '/': linksTo(
        '/old',
        '/a/',
        '/a/index.html',
        '/a/?utm_source=x&fbclid=y#top',
        '/b',
        '/b.html',
        '/copy',
        '/?p=2',
        '/index.html',
      ),
      '/old': redirect('/a/', 301),
      '/a/': page('A'),
      '/a/index.html': page('A, a second later'),
      '/b': page('B'),
      '/b.html': page('B'),
      '/copy': canonical('/original', 'The original'),
      '/original': canonical('/original', 'The original'),
      '/?p=2': page('Two'),
      '/index.html': page('Home'),
    });
    const { paths, facts } = await read(site.url);
    expect(paths).toEqual(['/', '/?p=2', '/a/', '/b', '/original']);
    expect(new Set(site.paths()).size).toBe(site.requests.length);
    expect(facts.locate(`${site.url}old`)).toEqual({ state: 'found', url: `${site.url}a/` });
  });

  it('but a canonical link that cannot be right hides no page', async () => {
    const { url } = await serve({
      '/': linksTo('/a', '/b', '/c', '/d'),
      '/a': canonical('/'),
      '/b': canonical('/c'),
      '/c': canonical('/b'),
      '/d': canonical('/gone'),
    });
    expect((await read(url)).paths).toEqual(['/', '/a', '/b', '/c', '/d']);
  });

  it('with links resolved against <base> and the final URL', async () => {
    const { url } = await serve({
      '/': linksTo('/moved'),
      '/moved': redirect('/new/'),
      '/new/': linksTo('a'),
      '/new/a': html('<a href="b">B</a>', '<base href="/base/">'),
      '/base/b': page('B'),
    });
    expect((await read(url)).paths).toEqual(['/', '/base/b', '/new/', '/new/a']);
  });
});

describe('sitemaps', () => {
  async function siteWithSitemaps() {
    const site = await serve({
      '/docs/': page('Docs'),
      '/docs/a': page('A'),
      '/docs/b': page('B'),
      '/docs/c': page('C'),
      '/blog': page('Blog'),
    });
    const { url } = site;
    Object.assign(site.routes, {
      '/robots.txt': `Sitemap: ${url}index.xml\nSitemap: ${url}more.txt`,
      '/index.xml': sitemapIndex(`${url}index.xml`, `${url}one.xml.gz`, `${url}gone.xml`),
      '/one.xml.gz': gzipSync(urlset(`${url}docs/a`, `${url}docs/b`, `${url}blog`)),
      '/more.txt': `\uFEFF${url}docs/c\r\n`,
    });
    return site;
  }

  it('are all read, and filtered by the scope', async () => {
    const { url } = await siteWithSitemaps();
    const { paths, facts } = await read(`${url}docs/`);
    expect(paths).toEqual(['/docs/', '/docs/a', '/docs/b', '/docs/c']);
    expect(facts.deadSitemaps).toMatchObject([{ url: `${url}index.xml`, line: 4, sitemap: `${url}gone.xml` }]);
  });

  it('can be the target, on a server or on disk', async () => {
    const { url, routes } = await siteWithSitemaps();
    const file = join(makeFolder({ 'index.xml': routes['/index.xml'] }), 'index.xml');
    for (const target of [`${url}index.xml`, file])
      expect((await read(target)).paths).toEqual(['/blog', '/docs/a', '/docs/b']);
  });

  it('are absent when HTML answers in their place', async () => {
    const { url } = await serve({ '/': linksTo('/gone'), '*': dynamic((path) => page(`${path} was not found`)) });
    const { facts, paths } = await read(url);
    expect(facts).toMatchObject({ sitemaps: [], llmsTxts: [], soft404: expect.stringContaining(url) });
    expect(facts.robots).toBeUndefined();
    expect([paths, facts.locate(`${url}gone`).state]).toEqual([['/'], 'missing']);
  });
});

describe('another origin is never requested', () => {
  it.each([
    ['its sitemap', '/', '/', (at) => ({ 'sitemap.xml': urlset(at, `${at}b`) })],
    ['its sitemap, under a path', '/project/', '/project/', (at) => ({ 'sitemap.xml': urlset(at, `${at}b`) })],
    ['its sitemap, served from the root', '/project/', '/', (at) => ({ 'sitemap.xml': urlset(at, `${at}b`) })],
    ['robots.txt', '/', '/', (at) => ({ 'robots.txt': `Sitemap: ${at}maps/x.xml`, 'maps/x.xml': urlset(`${at}b`) })],
    [
      'its canonical link',
      '/project/',
      '/',
      (at) => ({ '': html(`<a href="${at}a">A</a>`, `<link rel="canonical" href="${at}">`) }),
    ],
  ])('for a build that names production in %s', async (_, published, served, filesAt) => {
    const production = await serve();
    const at = production.origin + published;
    const files = { '': linksTo(`${at}a`), a: linksTo(`${at}b`), b: page('B'), ...filesAt(at) };
    const site = await serve(Object.fromEntries(Object.entries(files).map(([path, body]) => [served + path, body])));
    const { paths, pages, said } = await read(site.origin + served);
    expect(paths).toEqual([served, `${served}a`, `${served}b`]);
    for (const { aliasOrigins } of pages) expect(aliasOrigins).toEqual([production.origin]);
    expect(said).toContain(production.origin);
    expect(production.requests).toEqual([]);
  });

  it('with --base-url, or for a sitemap as the target', async () => {
    const production = await serve();
    const site = await serve({
      '/': linksTo(`${production.url}project/a`),
      '/a': page('A'),
      '/map.xml': urlset(`${production.url}a`),
    });
    expect((await read(site.url, { baseUrl: `${production.url}project` })).paths).toEqual(['/', '/a']);
    expect((await read(`${site.url}map.xml`)).paths).toEqual(['/a']);
    expect(production.requests).toEqual([]);
  });

  it('when the start is a stub that names the base URL', async () => {
    const production = await serve();
    const site = await serve({
      '/': html('', `<meta http-equiv="refresh" content="0; url=${production.url}en/">`),
      '/en/': linksTo('a'),
      '/en/a': redirect(`${production.url}en/a`),
    });
    expect(await read(site.url, { baseUrl: production.url })).toMatchObject({
      paths: ['/en/'],
      failures: { '/en/a': 'diverted' },
    });
    expect(production.requests).toEqual([]);
  });

  it('whatever a page, a redirect, a sitemap, llms.txt or robots.txt says', async () => {
    const other = await serve();
    const site = await serve({
      '/': linksTo(other.url, `${other.url}a.pdf`, '/away', '/away.pdf', '/stub', '/copy'),
      '/away': redirect(other.url),
      '/away.pdf': redirect(other.url),
      '/stub': html('', `<meta http-equiv="refresh" content="0;${other.url}">`),
      '/copy': canonical(other.url),
      '/robots.txt': `Sitemap: ${other.url}elsewhere.xml`,
      '/sitemap.xml': sitemapIndex(`${other.url}child.xml`),
      '/llms.txt': `# Site\n## Docs\n- [A](${other.url}a.md)`,
      '*': redirect(other.url),
    });
    expect((await read(site.url)).skips).toEqual({
      '/away': 'elsewhere',
      '/child.xml': 'elsewhere',
      '/elsewhere.xml': 'elsewhere',
    });
    site.routes['/robots.txt'] = redirect(`${other.url}robots.txt`);
    await read(site.url);
    expect(other.requests).toEqual([]);
  });
});

describe('which pages are taken', () => {
  it('goes by depth and then by URL, whatever answers first', async () => {
    const slow = (body) => (request, response) => setTimeout(() => asHtml(body)(request, response), 150);
    const { url } = await serve({
      '/': linksTo('/n', '/m'),
      '/m': slow(linksTo('/a')),
      '/n': linksTo('/z', '/y'),
      '*': dynamic(page),
    });
    const { paths, skips, partial } = await read(url, { maxPages: 4 });
    expect({ paths, partial }).toEqual({ paths: ['/', '/a', '/m', '/n'], partial: true });
    expect(skips).toEqual({ '/y': 'max-pages', '/z': 'max-pages' });
  });

  it('stops an audit at 1,000 pages, and an export at none', async () => {
    const names = Array.from({ length: 1005 }, (_, index) => `/p${index}.html`);
    const site = await serve({
      '/': linksTo(...names),
      ...Object.fromEntries(names.map((name) => [name, page(name)])),
    });
    expect((await read(site.url)).pages).toHaveLength(1000);
    expect(site.paths().filter((path) => names.includes(path))).toHaveLength(999);
    expect(await read(site.url, { purpose: 'export' })).toMatchObject({ partial: false, skipped: [] });
  });

  it('leaves out what is ignored, forbidden, translated or acts', async () => {
    const acting = [
      '/logout',
      '/cart/add/3',
      '/a?action=edit',
      '/?replytocom=4',
      '/post/edit',
      '/shop?add-to-cart=2',
      '/abmelden',
      '/panier/ajouter/12',
      '/?mylogout=',
      '/index.php?title=Special:UserLogout',
      '/index.php?route=account/logout',
      '/index.php?route=checkout/cart/add&id=4',
    ];
    const site = await serve({
      '/': html(
        linksTo('/drafts/a', '/private/a', '/fr/', '/de/', '/reference/logout', '/editing', ...acting),
        '<link rel="alternate" hreflang="fr" href="/fr/">',
      ),
      '/robots.txt': 'User-agent: lint-site\nDisallow: /private/',
      '/de/': html('<a href="/de/b">B</a>', '', 'de'),
      '/reference/logout': page('How to log out'),
      '/editing': page('How to edit'),
    });
    const { paths, skips } = await read(site.url, { ignore: 'drafts', language: 'en' });
    const unasked = {
      '/drafts/a': 'ignored',
      '/private/a': 'robots',
      '/fr/': 'language',
      '/de/b': 'language',
      ...Object.fromEntries(acting.map((path) => [path, 'action'])),
    };
    expect(paths).toEqual(['/', '/editing', '/reference/logout']);
    expect(skips).toEqual({ ...unasked, '/de/': 'language' });
    expect(site.paths().filter((path) => path in unasked)).toEqual([]);
  });

  const numberIn = (path) => Number(/\d+$/.exec(path)?.[0] ?? 0);
  const wordFor = (number) => String(number).replace(/\d/g, (digit) => 'bcdghklprt'[digit]);
  it.each([
    ['a calendar', '/events?month=1', (path) => linksTo(`?month=${numberIn(path) + 1}`, `?day=${numberIn(path)}`)],
    ['dated folders', '/events/2027/1', (path) => linksTo(`/events/${Number(path.split('/')[2]) + 1}/1`)],
    [
      'filters',
      '/shop?f=a',
      (path) => linksTo(`${path}&${wordFor(path.length)}=a`, `${path}&${wordFor(path.length)}=b`),
    ],
    [
      'a calendar whose days differ in words',
      '/calendar/2027-1',
      (path) => html(`<p>${wordFor(numberIn(path))}</p><a href="/calendar/2027-${numberIn(path) + 1}">Next</a>`),
    ],
    [
      'months that differ in words',
      '/index.php?month=1',
      (path) => html(`<p>${wordFor(numberIn(path))}</p><a href="?month=${numberIn(path) + 1}">Next</a>`),
    ],
    ['relative links', '/loop/', () => linksTo('more/')],
    ['numbered pages', '/step/1', (path) => linksTo(`/step/${numberIn(path) + 1}`)],
  ])('is not swamped by %s', async (_, entry, bodyOf) => {
    const isTrap = (path) => path.startsWith(entry.slice(0, 5));
    const { url } = await serve({
      '/': linksTo(entry),
      '*': (request, response) => (isTrap(request.url) ? dynamic(bodyOf) : answer(404))(request, response),
    });
    const { pages, partial, skips } = await read(url);
    expect(pages.length).toBeLessThan(70);
    expect([partial, Object.values(skips).includes('trap')]).toEqual([false, true]);
  });

  it('reads every dated page that a list links to', async () => {
    const paths = Array.from({ length: 40 }, (_, index) => `/events/${1990 + index}/05`);
    const routes = paths.map((path, index) => [path, html(`<p>${wordFor(index)}</p>`)]);
    const { url } = await serve({ '/': linksTo(...paths), ...Object.fromEntries(routes) });
    expect((await read(url)).pages).toHaveLength(41);
  });

  it('follows a long series of real pages with queries', async () => {
    const article = (number) => html(`<p>${wordFor(number)}</p><a href="/spip.php?article${number + 1}">Next</a>`);
    const routes = Object.fromEntries(
      Array.from({ length: 80 }, (_, number) => [`/spip.php?article${number}`, article(number)]),
    );
    const { url } = await serve({ '/': linksTo('/spip.php?article0'), ...routes });
    expect((await read(url)).pages).toHaveLength(81);
  });

  it('asks whether linked files exist, without downloading them', async () => {
    const site = await serve({ '/': linksTo('/a.pdf', '/b.pdf'), '/a.pdf': '%PDF-' });
    const { locate } = (await read(site.url)).facts;
    expect(['a.pdf', 'b.pdf', 'c.pdf'].map((path) => locate(site.url + path).state)).toEqual([
      'found',
      'missing',
      'unknown',
    ]);
    expect(site.requests.filter(({ path }) => path === '/a.pdf')).toMatchObject([{ method: 'HEAD' }]);
  });
});
