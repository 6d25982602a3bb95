import { brotliCompressSync, deflateRawSync, gzipSync } from 'node:zlib';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { LIMITS } from '../../src/common/limits.js';
import { answer, redirect, serve } from '../support/server.js';
import { html, linksTo, lowerLimit, read } from '../support/read-site.js';

const HTML = { 'content-type': 'text/html' };
const good = html('<p>Good</p>');
const stall = (_request, response) => response.writeHead(200, HTML).write('<p>');
const loginForm = html('<form><input name="user"><input type="password"></form>');
const challenge = '<!doctype html><title>Just a moment...</title><p>Enable JavaScript and cookies to continue</p>';
const inTurn =
  (...routes) =>
  (request, response) =>
    (routes.length > 1 ? routes.shift() : routes[0])(request, response);
afterEach(() => vi.unstubAllEnvs());

const FAULTS = [
  ['a stalled body', stall, 'timeout', /did not answer within/],
  ['a reset', (request) => request.socket.resetAndDestroy(), 'network', /could not be fetched/],
  [
    'a body cut short',
    (_, response) => response.writeHead(200, HTML).write('<p>', () => response.destroy()),
    'network',
    /could not be fetched/,
  ],
  ['a redirect loop', redirect('/loop'), 'redirects', /redirects in a loop/],
  ['a lasting 500', answer(500), 'serverError', /answers 500/],
  ['a long Retry-After', answer(429, { 'retry-after': '3600' }), 'throttled', /fewer requests/],
  [
    'a body that inflates past the limit',
    answer(200, { ...HTML, 'content-encoding': 'gzip' }, gzipSync(Buffer.alloc(LIMITS.pageBytes + 1))),
    'pageBytes',
    /larger than the limit of 32 MB/,
  ],
  ['a wrong content type', answer(200, { 'content-type': 'text/plain' }, good), 'contentType', /is text\/plain/],
  ['a 401', answer(401), 'login', /asks for a login.*save the page/],
  ['a login form', loginForm, 'login', /asks for a login/],
  ['a redirect to a login page', redirect('/login?next=/bad'), 'login', /asks for a login/],
  ['a bot challenge', answer(403, HTML, challenge), 'challenge', /bot challenge.*save the page/],
  ['a notice of maintenance', html('<h1>Down for maintenance</h1>'), 'outage', /notice of maintenance/],
  ['a plain 403', answer(403), 'refused', /refused lint-site/],
];

describe.each(FAULTS)('%s', (_, bad, reason, message) => {
  async function faultySite() {
    if (reason === 'timeout') lowerLimit('requestSeconds', 1);
    return serve({ '/': linksTo('/bad', '/good'), '/bad': bad, '/loop': redirect('/bad'), '/good': good });
  }

  it('is one unreadable page, and the others are read', async () => {
    const { paths, failures } = await read((await faultySite()).url);
    expect({ paths, failures }).toEqual({ paths: ['/', '/good'], failures: { '/bad': reason } });
  });

  it('at the start is a usage error', async () => {
    await expect(read(`${(await faultySite()).url}bad`)).rejects.toMatchObject({
      name: 'UsageError',
      message: expect.stringMatching(message),
    });
  });
});

it('names a 404, a PDF, a refused connection and a malformed URL at the start', async () => {
  const site = await serve({ '/a.pdf': '%PDF-1.7' });
  await expect(read(site.url)).rejects.toThrow(/answers 404/);
  await expect(read(`${site.url}a.pdf`)).rejects.toThrow(/is application\/pdf/);
  await site.close();
  await expect(read(site.url)).rejects.toThrow(/refused the connection/);
  await expect(read('http://user:secret@')).rejects.toThrow(/^http:\/\/ is not a valid URL/);
});

it('does not call a dead link or a download unreadable', async () => {
  const { url } = await serve({
    '/': linksTo('/gone', '/download'),
    '/download': answer(200, { 'content-type': 'application/zip' }),
  });
  const { failures, skips } = await read(url);
  expect({ failures, skips }).toEqual({ failures: {}, skips: { '/gone': 'missing', '/download': 'not-html' } });
});

it('returns what it has read when it is stopped', async () => {
  const stop = new AbortController();
  const { url } = await serve({
    '/': linksTo('/a', '/b'),
    '/a': () => {},
    '/b': linksTo('/c'),
    // It is asked for only once the page that links to it has been read.
    '/c': () => stop.abort(),
  });
  expect(await read(url, { signal: stop.signal })).toMatchObject({
    paths: ['/', '/b'],
    skips: { '/a': 'interrupted' },
    unreadable: [],
    partial: true,
  });
});

describe('politeness', () => {
  it('waits as long as Retry-After says, and retries a passing 503', async () => {
    const ok = answer(200, HTML, good);
    const site = await serve({
      '/': linksTo('/a', '/b'),
      '/a': inTurn(answer(429, { 'retry-after': '1' }), ok),
      '/b': inTurn(answer(503), ok),
    });
    expect((await read(site.url)).paths).toEqual(['/', '/a', '/b']);
    const [first, second] = site.requests.filter(({ path }) => path === '/a');
    expect(second.time - first.time).toBeGreaterThan(900);
  });

  it('says who it is, keeps few requests in flight and reuses its connections', async () => {
    const names = Array.from({ length: 30 }, (_, index) => `/p${index}`);
    let open = 0;
    let most = 0;
    const slow = (request, response) => {
      most = Math.max(most, ++open);
      setTimeout(() => (open--, answer(200, HTML, good)(request, response)), 30);
    };
    const site = await serve({ '/': linksTo(...names), ...Object.fromEntries(names.map((name) => [name, slow])) });
    await read(site.url, { concurrency: 3 });
    expect(most).toBe(3);
    expect(new Set(site.requests.map(({ port }) => port)).size).toBeLessThan(8);
    expect(site.requests[0].headers).toMatchObject({
      'user-agent': expect.stringMatching(/^lint-site/),
      'accept-encoding': 'gzip, br',
    });
  });

  it.each([
    ['gzip', gzipSync],
    ['br', brotliCompressSync],
    ['deflate', deflateRawSync],
  ])('reads %s', async (encoding, compress) => {
    const { url } = await serve({ '/': answer(200, { ...HTML, 'content-encoding': encoding }, compress(good)) });
    expect(String((await read(url)).pages[0].bytes)).toBe(good);
  });

  it.each([
    ['forbids the start', 'User-agent: *\nDisallow: /'],
    ['answers 5xx', answer(503)],
  ])('names --ignore-robots when robots.txt %s', async (_, robots) => {
    const site = await serve({ '/robots.txt': robots, '/': linksTo('/a'), '/a': good });
    await expect(read(site.url)).rejects.toThrow(/robots\.txt .*--ignore-robots/);
    expect(site.paths()).not.toContain('/');
    const { paths, facts } = await read(site.url, { ignoreRobots: true });
    expect(paths).toEqual(['/', '/a']);
    expect(new Set(facts.aiCrawlers.map(({ access }) => access))).toEqual(new Set(['blocked']));
  });
});

describe('credentials', () => {
  const BASIC = `Basic ${btoa('editor:s@cret')}`;
  const guarded = (body) => (request, response) =>
    (request.headers.authorization === BASIC ? answer(200, HTML, body) : answer(401))(request, response);

  it.each([
    ['a header', (url) => read(url, { headers: { Authorization: BASIC } })],
    [
      'the environment',
      (url) => (vi.stubEnv('LINT_SITE_HEADERS', `X-Other: 1\r\n\nAuthorization: ${BASIC}\n`), read(url)),
    ],
    ['the URL', (url) => read(url.replace('//', '//editor:s%40cret@'))],
  ])('come from %s, and are not in the result', async (_, readWith) => {
    const { url } = await serve({ '/': guarded(linksTo('/a')), '/a': guarded(good) });
    const result = await readWith(url);
    expect(result.paths).toEqual(['/', '/a']);
    expect(JSON.stringify(result)).not.toMatch(/cret|Basic|editor/);
  });

  it('do not follow the start to another origin, and the error says so', async () => {
    const other = await serve({ '/': guarded(good) });
    const { url } = await serve({ '/': redirect(other.url) });
    await expect(read(url, { headers: { authorization: BASIC, cookie: 'a=b' } })).rejects.toThrow(
      /only to the origin that you name/,
    );
    expect(other.requests.filter(({ headers }) => headers.authorization ?? headers.cookie)).toEqual([]);
  });

  it('are not quoted when they are malformed', async () => {
    vi.stubEnv('LINT_SITE_HEADERS', 'Bearer s3cret');
    await expect(read((await serve()).url)).rejects.toThrow(/^(?!.*s3cret).*malformed/);
  });
});
