import { tell } from './output.js';

/** Takes a URL or an absolute path, which the caller has already shown. */
export async function openInBrowser(address: string): Promise<void> {
  const opener = await (await import('open')).default(address);
  opener.on('error', ({ message }) => tell(`Cannot start a browser (${message}). Open that address yourself.`));
}
