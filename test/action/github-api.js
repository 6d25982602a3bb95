import { text } from 'node:stream/consumers';
import { serve } from '../support/server.js';

const OWNERS = { 'Bearer workflow-token': 'github-actions[bot]', 'Bearer app-token': 'docs-app[bot]' };

/** The part of GitHub's API that the Action uses, for pull request 7. `writeStatus` makes every write fail. */
export async function serveGitHub({ comments = [], writeStatus } = {}) {
  function answer({ method, headers }, url, body) {
    const login = OWNERS[headers.authorization];
    const route = `${method} ${url.pathname.replace('/repos/owner/site', '')}`;
    if (!login) return [401, { message: 'Bad credentials' }];
    if (route === 'POST /graphql') return [200, { data: { viewer: { login } } }];
    if (route === 'GET /commits/abc123/pulls')
      return [
        200,
        [
          { number: 3, state: 'closed' },
          { number: 7, state: 'open' },
        ],
      ];
    if (route === 'GET /issues/7/comments') {
      const size = Math.min(100, url.searchParams.get('per_page') ?? 30);
      const page = Number(url.searchParams.get('page') ?? 1);
      url.searchParams.set('page', page + 1);
      const link = page * size < comments.length ? { link: `<${url.href}>; rel="next"` } : {};
      return [200, comments.slice((page - 1) * size, page * size), link];
    }
    if (writeStatus) return [writeStatus, { message: 'Resource not accessible by integration' }];
    if (body.length > 65_536) return [422, { message: 'Body is too long' }];
    if (route === 'POST /issues/7/comments') {
      comments.push({ id: comments.length + 1, body, user: { login } });
      return [201, comments.at(-1)];
    }
    const edited = comments.find(({ id }) => route === `PATCH /issues/comments/${id}`);
    return edited ? [200, Object.assign(edited, { body })] : [404, { message: 'Not Found' }];
  }

  const server = await serve({
    async '*'(request, response) {
      const { body } = JSON.parse((await text(request)) || '{}');
      const [status, data, headers] = answer(request, new URL(request.url, server.origin), body);
      response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(data));
    },
  });
  return { ...server, comments };
}
