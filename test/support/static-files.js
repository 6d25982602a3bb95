import { existsSync, readFileSync, statSync } from 'node:fs';
import { extname, join, posix } from 'node:path';
import { unescape } from 'node:querystring';

const TYPES = {
  '': 'text/html',
  '.html': 'text/html',
  '.php': 'text/html',
  '.xml': 'application/xml',
  '.txt': 'text/plain',
  '.md': 'text/markdown',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.pdf': 'application/pdf',
};

export const typeOf = (path) => TYPES[extname(path.split('?')[0])] ?? 'application/octet-stream';

const isFile = (path) => existsSync(path) && statSync(path).isFile();

/** Answers as GitHub Pages does: `/a` is `a.html`, or else a redirect to `/a/`. */
export const folderHandler = (folder, base) => (request, response) => {
  const [address] = request.url.split('?');
  const path = posix.normalize(unescape(address));
  if (!`${path}/`.startsWith(base)) return response.writeHead(404).end();
  const named = join(folder, path.slice(base.length));
  const index = join(named, 'index.html');
  const file = (path.endsWith('/') ? [index] : [named, `${named}.html`]).find(isFile);
  if (file) return response.writeHead(200, { 'content-type': typeOf(file) }).end(readFileSync(file));
  return isFile(index) ? response.writeHead(301, { location: `${address}/` }).end() : response.writeHead(404).end();
};
