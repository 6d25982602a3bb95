import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';
import { folderHandler, typeOf } from './static-files.js';

/** A route that answers with this status. */
export const answer =
  (status, headers = {}, body = '') =>
  (_request, response) =>
    response.writeHead(status, headers).end(body);

export const redirect = (location, status = 302) => answer(status, { location });

/**
 * Starts a loopback server that lasts as long as the test. `routes` maps a path, with its query, to a body or to a
 * handler, and `'*'` stands for any other path. Routes may be added later, once the origin is known.
 */
export async function serve(routes = {}) {
  const requests = [];
  const server = createServer((request, response) => {
    const { method, url: path, headers, socket } = request;
    requests.push({ method, path, headers, port: socket.remotePort, time: Date.now() });
    const route = routes[path] ?? routes['*'] ?? answer(404);
    if (typeof route === 'function') route(request, response);
    else response.writeHead(200, { 'content-type': typeOf(path) }).end(route);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  onTestFinished(close);
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { origin, url: `${origin}/`, routes, requests, paths: () => requests.map(({ path }) => path), close };
}

/** Serves a folder as a static host does, under a base path. */
export const serveFolder = (folder, base = '/') => serve({ '*': folderHandler(folder, base) });
