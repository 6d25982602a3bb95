import { expect, test } from 'vitest';
import { lintPage } from '../../src/index.js';
import { paragraph, wholePage } from '../support/prose.js';

const QUESTIONS = ['Is it safe?', 'Is it loud?', 'Is it heavy?'];
const each = (names, write) => names.map(write).join('\n');

const section = (name, text = '', id = name.replace(/\W/g, '')) =>
  `<div><h3><button id="t-${id}" aria-controls="p-${id}" aria-expanded="false">${name}<svg></svg></button></h3>` +
  `<div id="p-${id}" role="region" aria-labelledby="t-${id}" hidden>${text}</div></div>`;

const tabs = (second, first = paragraph(2)) =>
  '<div role="tablist"><button role="tab" id="t1" aria-controls="p1">Gas</button><button role="tab" id="t2" aria-controls="p2">Coal</button></div>' +
  `<div role="tabpanel" id="p1" aria-labelledby="t1">${first}</div><div role="tabpanel" id="p2" aria-labelledby="t2" hidden>${second}</div>`;

const closed = (question) => `<button aria-expanded="false">${question}<span>+</span></button>`;
const card = (n) => `<li><a href="/${n}"><img src="/${n}.png" alt=""><h3>Kettle ${n}</h3></a> £${n}</li>`;

async function messagesOf(content, lead = paragraph(1)) {
  const { findings } = await lintPage(wholePage(`<h1>Kettles</h1>${lead}${content}`));
  return findings
    .filter(({ rule }) => rule === 'content-empty')
    .map(({ severity, message }) => `${severity} ${message}`);
}

test.each([
  ['an accordion with empty panels', each(QUESTIONS, (question) => section(question)), '"Is it safe?" (and 2 more)'],
  ['one empty section', section('Parts', 'A lid.') + section('Warranty'), '"Warranty" opens'],
  ['a tab with an empty panel', tabs(''), '"Coal" opens'],
  ['questions with no panels', each(QUESTIONS, (question) => `<div>${closed(question)}</div>`), '(and 2 more)'],
  ['headings in buttons', each(QUESTIONS, (question) => `<button><h3>${question}</h3></button>`), '(and 2 more)'],
  ['tabs that only their order ties to panels', tabs('').replace(/ aria-(?:controls|labelledby)="\w+"/g, ''), '"Coal"'],
  ['titles with no panels', each(['Care', 'Parts'], (title) => `<h3>${closed(title)}</h3>`), '(and 1 more)'],
  [
    'questions that are buttons by their role',
    each(QUESTIONS, (question) => `<div role="button" aria-expanded="false">${question}</div>`),
    '(and 2 more)',
  ],
  [
    'the closed questions after an open one',
    `<button aria-expanded="true">Is it new?</button><p>Yes.</p>${each(QUESTIONS, closed)}`,
    '"Is it safe?+" (and 2 more)',
  ],
])('content-empty warns of %s', async (_, content, words) => {
  const messages = await messagesOf(content);
  expect(messages).toEqual([expect.stringContaining(words)]);
  expect(messages[0]).toMatch(/^warn /);
});

test.each([
  ['answers that are hidden', each(QUESTIONS, (question) => section(question, 'Not at all.'))],
  ['answers with no role', each(QUESTIONS, (question) => `${closed(question)}<div hidden>No.</div>`)],
  ['a panel with a picture', tabs('<img src="/coal.png" alt="Coal">')],
  ['a copy for another screen', section('Parts', '', 'wide') + section('Parts', 'A lid.', 'narrow')],
  ['questions to put to a chatbot', each(QUESTIONS, (question) => `<button>${question}</button>`)],
  ['a chart’s tabs', tabs('', '<canvas></canvas>')],
  ['filters under their heading', `<h2>Filters</h2><div>${section('Brand')}${section('Colour')}</div>`],
  ['a live demo', `<div class="preview">${each(QUESTIONS, (question) => section(question))}</div>`],
  ['buttons that open dialogs', each(QUESTIONS, closed).replaceAll('<button', '<button aria-haspopup="dialog"')],
  ['a copy in details', `${tabs('')}<details><summary>Coal</summary>Stoke it.</details>`],
  ['a menu’s sections', `<nav>${section('Shop')}${section('Help')}</nav>`],
  [
    'answers that stand apart from their questions',
    each(QUESTIONS, (question, n) => `<button aria-expanded="false" aria-controls="a${n}">${question}</button>`) +
      each(QUESTIONS, (_, n) => `<div id="a${n}" hidden>No.</div>`),
  ],
])('content-empty is silent on %s', async (_, content) => expect(await messagesOf(content)).toEqual([]));

test('content-empty is silent on a category’s filters', async () =>
  expect(await messagesOf(`${section('Colour')}<ul>${each([1, 2, 3, 4, 5, 6], card)}</ul>`, '')).toEqual([]));

test.each([
  [1, 'a short page', paragraph(1)],
  [0, 'a long text, where they wait for recommendations', each([1, 2, 3, 4], paragraph)],
])('content-empty gives %i warning for empty tiles on %s', async (count, _, text) =>
  expect(await messagesOf(`<div>${'<div class="skeleton-row"></div>'.repeat(8)}</div>`, text)).toHaveLength(count),
);
