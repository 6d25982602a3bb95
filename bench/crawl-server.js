// Serves a folder on a loopback port, with a delay before each answer, and sends the port to its parent.
import { createServer } from 'node:http';
import { folderHandler } from '../test/support/static-files.js';

const [folder, latencyMs] = process.argv.slice(2);
const answer = folderHandler(folder, '/');
const delayed = (request, response) => setTimeout(answer, Number(latencyMs), request, response);
const server = createServer(Number(latencyMs) > 0 ? delayed : answer);
server.listen(0, '127.0.0.1', () => process.send(server.address().port));
process.on('disconnect', () => process.exit());
