import { expect, it } from 'vitest';
import { barrierOf } from '../../src/semantics/page/barrier.js';
import { pageOf } from '../support/page.js';

const form = '<form><label>Password <input type="PASSWORD"></label></form>';
const prose = '<p>Descale the kettle once a month, with vinegar and water.</p>'.repeat(20);

it.each([
  ['a password form', `<title>Site</title>${form}`, 'login'],
  ['a sign-in page with a menu', `<title>Sign in</title><nav>${prose}</nav><main>${form}</main>`, 'login'],
  ["a host's gate", '<title>Authentication Required</title><p>Redirecting</p>', 'login'],
  ['a waiting page', '<title>Just a moment...</title>', 'challenge'],
  ['a request for proof', '<title>Site</title><p>Please verify you are a human</p>', 'challenge'],
  [
    'a short page with a login box beside it',
    `<title>Hours</title><p>Nine to five.</p><div class="sidebar">${form}</div>`,
    undefined,
  ],
  ['a notice of maintenance', '<title>Site</title><h1>We are down for maintenance</h1><p>Back soon.</p>', 'outage'],
  ['a failed database', '<title>Database Error</title><h1>Error establishing a database connection</h1>', 'outage'],
  ['a short chapter on maintenance', '<title>Maintenance</title><p>Descale it monthly.</p>', undefined],
  ['an article on an error', `<title>Internal server error</title>${prose}`, undefined],
  ['an article above a login form', `<title>How to sign in</title>${prose}${form}`, undefined],
  ['an article on captchas', `<title>Verify you are human: how captchas work</title>${prose}`, undefined],
  [
    'a short note on an error',
    '<title>Access denied errors</title><article><p>Check the key.</p></article>',
    undefined,
  ],
  [
    'a JavaScript shell',
    '<title>App</title><noscript>Enable JavaScript to run this app.</noscript><div id="root"></div>',
    undefined,
  ],
])('%s', (_, source, expected) => {
  expect(barrierOf(pageOf(source))).toBe(expected);
});
