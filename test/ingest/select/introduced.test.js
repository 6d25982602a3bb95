import { expect, test } from 'vitest';
import { ingested } from '../../support/ingest.js';
import { paragraph } from '../../support/prose.js';

const NAMES = ['Copper', 'Steel', 'Glass', 'Enamel'];
const each = (write) => NAMES.map(write).join('');
const ownLinks = `<ul>${each((name) => `<li><a href="#${name}">${name} kettles</a></li>`)}</ul>`;
const cards = `<div class="grid">${each((name) => `<div><a href="/${name}"><img src="/${name}.png" alt=""><h5>${name} kettles</h5></a></div>`)}</div>`;

async function textOf(content) {
  const html = `<!doctype html><title>Kettles</title><div><h1>Kettles</h1><div>${content}<h2>Care</h2>${paragraph(1)}${paragraph(2)}</div></div>`;
  return (await ingested(html, { links: 'text' })).markdown.text;
}

test.each([
  ['a list that a sentence announces', `<p>These models stop at 80 degrees:</p>${ownLinks}`],
  ['a list under a bold label', `<b>Narrower terms:</b>${ownLinks}`],
  ['cards that are all of a section', `${paragraph(0)}<h2>Models</h2>${cards}`],
  [
    'the terms of a glossary',
    `${paragraph(0)}<div>${each((name) => `<div><a href="/${name}">${name} kettles:</a><p>Those whose body is made of ${name}.</p></div>`)}</div>`,
  ],
])('keeps %s', async (_name, content) => {
  const text = await textOf(content);
  for (const name of NAMES) expect(text).toContain(`${name} kettles`);
});

test('keeps a shop’s products above a long text', async () => {
  const products = each(
    (name) =>
      `<li><article class="card"><a href="/${name}"><img src="/${name}.png" alt=""></a><h3><a href="/${name}">${name} kettles</a></h3><div>$59.99</div><form><button>Add</button></form></article></li>`,
  );
  const text = await textOf(
    `<ul class="grid">${products}</ul><div>${[3, 4, 5, 6].map((seed) => paragraph(seed)).join('')}</div>`,
  );
  for (const name of NAMES) expect(text).toContain(`${name} kettles`);
});

test('drops a contents list, even after a colon', async () => {
  expect(await textOf(`<p>On this page:</p>${ownLinks}`)).not.toContain('Steel kettles');
});
