import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decodePage } from '../../src/page/decode.js';
import { lacksSharedData, SHARED } from '../support/needs.js';

const bytes = (text) => Buffer.from(text, 'latin1');

test.each([
  ['undeclared UTF-8', Buffer.from('été €'), undefined, 'été €'],
  ['undeclared windows-1252', bytes('\xE9t\xE9 \x80'), undefined, 'été €'],
  [
    'an XML declaration',
    bytes('<?xml version="1.0" encoding="koi8-r"?>\xC4'),
    undefined,
    '<?xml version="1.0" encoding="koi8-r"?>д',
  ],
  [
    'a meta tag that only mentions a charset',
    bytes('<meta content="html, charset">'),
    undefined,
    '<meta content="html, charset">',
  ],
  ['a meta tag', bytes('<meta charset=euc-kr>\xC7\xD1'), undefined, '<meta charset=euc-kr>한'],
  [
    'a header, over the meta tag',
    bytes('<meta charset=utf-8>\xE9'),
    'text/html; Charset="latin1"',
    '<meta charset=utf-8>é',
  ],
  ['a byte order mark, over the header', Buffer.from('\uFEFFé', 'utf16le'), 'text/html; charset=latin1', 'é'],
])('reads %s', (_name, page, contentType, text) => {
  expect(decodePage(page, contentType).text).toBe(text);
});

test.skipIf(lacksSharedData)('sniffs as html5lib’s tests expect, within the first 1,024 bytes', () => {
  const folder = `${SHARED}/data/conformance/encoding`;
  const files = readdirSync(folder).filter((name) => name.endsWith('.dat'));
  const cases = files.flatMap((name) => [
    ...readFileSync(`${folder}/${name}`, 'latin1').matchAll(/#data\n(.*?)\n#encoding\n(\S+)/gs),
  ]);
  const inTime = cases.filter(([, data]) => data.lastIndexOf('charset') < 1024);
  expect(inTime.length).toBeGreaterThan(70);
  // The cases assume a windows-1252 default, which holds here for bytes that are not UTF-8.
  const wrong = inTime.filter(
    ([, data, expected]) => decodePage(bytes(`${data}\xFF`)).encoding.used.toLowerCase() !== expected.toLowerCase(),
  );
  expect(wrong.map(([, data]) => data)).toEqual([]);
});
