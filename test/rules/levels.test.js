import { describe, expect, test } from 'vitest';
import { lintPage } from '../../src/index.js';
import { paragraph, wholePage } from '../support/prose.js';

const repeat = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1)).join('\n');

async function findingsOf(rule, html) {
  const { findings } = await lintPage(html);
  return findings.filter((finding) => finding.rule === rule);
}

const levelsOf = async (rule, content) => (await findingsOf(rule, wholePage(content))).map(({ severity }) => severity);

describe('label-split', () => {
  const cards = (labelOf, text = paragraph) =>
    `<h1>Kettles</h1>${repeat(5, (n) => `<div class="item"><p>${labelOf(n)}</p><h2>Model ${'ABCDE'[n - 1]}</h2>${text(n)}</div>`)}`;

  test.each([
    ['warn', 'a date', cards((n) => `${n} May 2025`)],
    [
      'warn',
      'a product’s badge',
      cards(
        (n) => (n % 2 ? 'Best seller' : 'New'),
        (n) => `<p>$${n}9.00</p>`,
      ),
    ],
    ['info', 'the same kicker on each card', cards(() => 'Kitchen')],
    ['info', 'a bare number', cards(String)],
    [
      'warn',
      'a price in a heading of the name’s own level',
      `<h1>Movers</h1>${repeat(5, (n) => `<div class="item"><h2>$${n}5/hr</h2><h2>Firm ${'ABCDE'[n - 1]}</h2>${paragraph(n)}</div>`)}`,
    ],
    [
      'info',
      'a step’s number in a cell of its own',
      `<h1>Kettles</h1>${repeat(4, (n) => `<div>0${n}</div><div><h2>Step ${'ABCD'[n - 1]}</h2>${paragraph(n)}</div>`)}`,
    ],
  ])('gives one %s for %s', async (level, _, content) =>
    expect(await levelsOf('label-split', content)).toEqual([level]),
  );

  test('does not take names for the labels of a heading that only says Types', async () => {
    const entry = (n) => `<div class="item"><h4>pour/${n}</h4><h3>Types</h3>${paragraph(n)}</div>`;
    expect(await levelsOf('label-split', `<h1>Kettles</h1>${repeat(5, entry)}`)).toEqual([]);
  });
});

test('a section of links to other pages needs its anchor less than a section of text', async () => {
  const link = (n) =>
    `<p><a href="/${n}">The guide to the ${n} kinds of kettle, with all that we know of their care</a></p>`;
  const content = `<h1>Kettles</h1>${repeat(10, paragraph)}<h2>Care</h2>${repeat(2, (n) => paragraph(10 + n))}<h2>Still looking</h2>${repeat(12, link)}`;
  expect(await levelsOf('anchor-missing', content)).toEqual(['warn', 'info']);
});

test('a heading that only groups its subheadings needs no anchor of its own', async () => {
  const content = `<h1>Kettles</h1>${repeat(10, paragraph)}<h2>Care</h2><h3>Lids</h3>${repeat(2, (n) => paragraph(10 + n))}`;
  expect(await levelsOf('anchor-missing', content)).toEqual(['info']);
});

test('a long chunk is not to be cut between a bold title and its text', async () => {
  const messageFor = async (line) =>
    (
      await findingsOf(
        'chunk-size',
        wholePage(
          `<h1>Kettles</h1>${paragraph(1)}<p>${line}</p>${paragraph(2)}<blockquote>${paragraph(3)}</blockquote>`,
        ),
      )
    )[0].messageId;
  expect(await messageFor('Go on.')).toBe('large');
  expect(await messageFor('<b>Descale it</b>')).toBe('solid');
});

test('a listing that is one long chunk is named, as an info', async () => {
  const entry = (n) => `<li><a href="/${n}">The guide to the ${n} kinds of kettle, and their care</a></li>`;
  expect(await levelsOf('chunk-size', `<h1>Kettles</h1><ul>${repeat(200, entry)}</ul>`)).toEqual(['info']);
});

test('the advice to wrap an article names where it starts and what to leave out', async () => {
  const menu = `<div class="menu">${repeat(20, (n) => `<a href="/${n}">Department ${n}</a>`)}</div>`;
  const html = `<!doctype html><title>Kettles</title><h1>Kettles</h1>${repeat(3, paragraph)}${menu}`;
  const [{ message }] = await findingsOf('article-missing', html);
  expect(message).toMatch(/from "Kettles" on, .* such as "Department 1 /);
});

describe('heading-scope', () => {
  const interrupted = (box, after = repeat(3, paragraph)) =>
    `<h1>Kettles</h1>${paragraph(7)}<h2>Descaling with vinegar</h2>${paragraph(8)}${box}${after}`;
  const note = (tag) => `<div class="note"><${tag}>Note</${tag}><p>Unplug it first.</p></div>`;

  test.each([
    [['warn'], 'a note that takes the place of its section', interrupted(note('h2'))],
    [['info'], 'a note below its section', interrupted(note('h3'))],
    [['info'], 'a note with one paragraph after it', interrupted(note('h2'), paragraph(1))],
    [['warn'], 'an advertisement', interrupted('<div><h5>Scholarships for everybody</h5><p>Apply today.</p></div>')],
    [[], 'a title bar', interrupted('<div class="note-header"><h2>Release notes</h2></div>')],
    [[], 'a box with nothing after it', interrupted(note('h2'), '')],
  ])('gives %j for %s', async (levels, _, content) => expect(await levelsOf('heading-scope', content)).toEqual(levels));

  test('offers a paragraph with the same attributes', async () => {
    const box = '<div class="note"><h2 id="n" class="title">Note</h2><p>Unplug it first.</p></div>';
    const [{ change }] = await findingsOf('heading-scope', wholePage(interrupted(box)));
    expect(change.after).toBe('<p id="n" class="title">Note</p>');
  });
});

test.each([
  ['info', 'the paragraph just above', `<p id="care">Read on.</p>`],
  ['warn', 'a paragraph further up', `<p id="care">Read on.</p>${paragraph(1)}`],
])('anchor-duplicate gives one %s for an id that %s has too', async (level, _, above) =>
  expect(await levelsOf('anchor-duplicate', `<h1>Kettles</h1>${above}<h2 id="care">Care</h2>${paragraph(2)}`)).toEqual([
    level,
  ]),
);
