import { expect, test } from 'vitest';
import { pathOf } from '../../src/address/urls.js';
import { lintSite } from '../../src/index.js';
import { html, linksTo, read, sitemapIndex, urlset } from '../support/read-site.js';
import { answer, serve } from '../support/server.js';

test('one notice in any language, in place of every inner page, makes them missed', async () => {
  const notice = html('<h1>Huoltokatko</h1>', '<meta name="robots" content="noindex">');
  const site = await serve({ '/': linksTo('/a', '/b', '/c'), '/a': notice, '/b': notice, '/c': notice });
  const { findings } = await lintSite(site.url);
  const unread = findings.filter(({ rule }) => rule === 'page-unreadable');
  expect(unread.map(({ url, messageId }) => `${pathOf(url)} ${messageId}`)).toEqual([
    '/a outage',
    '/b outage',
    '/c outage',
  ]);
});

test('a blank sitemap, and a listed page that answers in JSON, are missed', async () => {
  const routes = { '/': html('<p>Home</p>'), '/blank.xml': answer(200, { 'content-type': 'application/xml' }) };
  const site = await serve(routes);
  routes['/sitemap.xml'] = sitemapIndex(`${site.url}blank.xml`, `${site.url}pages.xml`);
  routes['/pages.xml'] = urlset(`${site.url}a`);
  routes['/a'] = answer(200, { 'content-type': 'application/json' }, '{"error":"rate limit"}');
  expect((await read(site.url)).failures).toEqual({ '/blank.xml': 'sitemap', '/a': 'contentType' });
});

test.each(['/docs/logout', '/session/end'])('%s is never requested if its link says that it logs out', async (path) => {
  const site = await serve({ '/': html(`<p>Welcome. <a href="${path}">Log out</a></p>`) });
  await lintSite(site.url);
  expect(site.paths().filter((asked) => asked.startsWith(path))).toEqual([]);
});
