import { expect, test } from 'vitest';
import { lintPage, lintSite } from '../../src/index.js';
import { makeFolder } from '../support/folder.js';
import { paragraph, wholePage } from '../support/prose.js';

/** Three sections with no anchor. `marks` goes before each heading, and after the last section. */
function pageWith(marks = [], heading = (text) => `<h2>${text}</h2>`) {
  const sections = ['A', 'B', 'C'].map(
    (text, index) => `${marks[index] ?? ''}\n${heading(text)}\n${paragraph(index + 1)}`,
  );
  return wholePage(`<h1>Kettles</h1>\n${paragraph(0)}\n${sections.join('\n')}${marks[3] ?? ''}`);
}

async function reported(html, options) {
  const { findings } = await lintPage(html, options);
  return findings.map(({ rule, message }) => (rule === 'anchor-missing' ? /"(.)"/.exec(message)[1] : rule)).join('');
}

const comment = (text) => text && `<!-- lint-site-${text} -->`;

test.each([
  [[], 'ABC'],
  [['', 'disable-next'], 'AC'],
  [['', 'disable-next anchor-missing'], 'AC'],
  [['', 'disable-next heading-order,anchor-missing -- the CMS adds it'], 'AC'],
  [['', 'disable-next -- anchor names are not wanted'], 'AC'],
  [['', 'DISABLE-NEXT\r\n  Anchor-Missing'], 'AC'],
  [['', 'disable-next heading-order'], 'ABC'],
  [['', '', '', 'disable-next'], 'ABC'],
  [['', 'disable anchor-missing', 'enable'], 'AC'],
  [['disable', '', 'enable'], 'C'],
  [['disable', 'enable anchor-missing'], 'BC'],
  [['disable anchor-missing', 'enable', 'disable anchor-missing', 'enable anchor-missing'], 'B'],
  [['disable anchor-missing heading-order', 'enable heading-order', 'enable'], 'C'],
  [['', '', '', 'disable anchor-missing'], ''],
])('the comments %j leave %j, minified too', async (marks, left) => {
  const html = pageWith(marks.map(comment));
  expect(await reported(html)).toBe(left);
  expect(await reported(html.replace(/>\s+</g, '><'))).toBe(left);
});

test.each([
  ['data-lint-site-disable', 'AC'],
  ['DATA-LINT-SITE-DISABLE="heading-order, anchor-missing"', 'AC'],
  ['data-lint-site-disable="heading-order"', 'ABC'],
])('the attribute %s leaves %j, on the element or around it', async (mark, left) => {
  const on = (text) => (text === 'B' ? ` ${mark}` : '');
  expect(await reported(pageWith([], (text) => `<h2${on(text)}>${text}</h2>`))).toBe(left);
  expect(await reported(pageWith([], (text) => `<div${on(text)}><h2>${text}</h2></div>`))).toBe(left);
});

test.each([
  ['<html', '<html data-lint-site-disable="description-missing"'],
  ['<body', '<body data-lint-site-disable="description-missing"'],
  ['<!doctype', `${comment('disable description-missing')}\n<!doctype`],
])('a page switches a rule off at %s', async (tag, marked) => {
  const html = pageWith().replace(/<meta name.*\n/, '');
  expect(await reported(html)).toBe('description-missingABC');
  expect(await reported(html.replace(tag, marked))).toBe('ABC');
});

test('a directive that is only quoted does nothing', async () => {
  const quoted = '<pre>&lt;!-- lint-site-disable --&gt;</pre><script>"<!-- lint-site-disable -->"</script>';
  expect(await reported(pageWith([quoted]))).toBe('ABC');
});

test('a comment works in a fragment and in a Markdown draft', async () => {
  const mark = comment('disable-next heading-order');
  const orderOf = async (text, format) => (await reported(text, { format })).includes('heading-order');
  expect(await orderOf('# Kettles\n\n### Lid\n', 'markdown')).toBe(true);
  expect(await orderOf(`# Kettles\n\n${mark}\n\n### Lid\n`, 'markdown')).toBe(false);
  expect(await orderOf(`${mark}<div><h1>Kettles</h1><h3>Lid</h3></div>`, 'html')).toBe(false);
});

test('a rule about the site is switched off too', async () => {
  const links = '<p><a href="gone.html" data-lint-site-disable="link-broken">Gone</a> <a href="lost.html">Lost</a></p>';
  const { findings } = await lintSite(makeFolder({ 'index.html': pageWith([links]) }));
  expect(findings.filter(({ rule }) => rule === 'link-broken').map(({ message }) => message)).toEqual([
    expect.stringContaining('lost.html'),
  ]);
});

test.each([
  ['disable anchor-mising', /index\.html:13 switches off "anchor-mising".*Did you mean "anchor-missing"\?/],
  ['disable-next-line anchor-missing', /"lint-site-disable-next-line", which does nothing/],
])('the mistake in %j is pointed out, and switches nothing off', async (text, note) => {
  const { notes, summary } = await lintSite(makeFolder({ 'index.html': pageWith([comment(text)]) }));
  expect(notes).toEqual([expect.stringMatching(note)]);
  expect(summary.infos).toBe(3);
});

test.each(['data-lint-site-disabled', 'data-lint-site-ignore', 'lint-site-disable'])(
  'the attribute %s is pointed out, and switches nothing off',
  async (name) => {
    const html = pageWith([], (text) => `<h2 ${name}="anchor-missing" title="lint-site-docs">${text}</h2>`);
    const { notes, summary } = await lintSite(makeFolder({ 'index.html': html }));
    expect(notes).toEqual([expect.stringContaining(`[${name}], which does nothing (1 page)`)]);
    expect(summary.infos).toBe(3);
  },
);
