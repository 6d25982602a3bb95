import { describe, expect, it } from 'vitest';
import { documentOf, links, paragraph, repeat, selected } from './selected.js';

const post = (n, message = paragraph(`Reply ${n}`, 1)) => `
  <article class="message">
    <div class="cell"><a class="avatar" href="/m">M</a><img alt=""><h4><a href="/m/${n}">Member ${n}</a></h4><dl><dt>Joined</dt><dd>2010</dd></dl></div>
    <div class="cell">
      <ul><li><a href="#${n}"><time>May ${n}</time></a></li><li><a href="#${n}">#${n}</a></li></ul>
      <div class="message-body js-selectToQuote">${message}</div>
      <aside class="message-signature">${paragraph('Motto', 1)}</aside>
      <div class="reactionsBar"><a href="/r">Liked by 3</a></div>
    </div>
  </article>`;
const thread = (posts, above = '<h1>Kettles</h1>') =>
  selected(documentOf(`${above}<div class="posts">${posts}</div><div>${links('Other thread')}</div>`));

describe("a forum's thread", () => {
  it('gives each message with its author and its date, and is no listing', () => {
    const { text, isListing } = thread(repeat(6, post));
    expect(text).toMatch(/^Kettles Member 1 May 1 Reply 1\.[^.]+\. Member 2 May 2 Reply 2/);
    expect(text.match(/Member (\d) May \1 Reply \1/g)).toHaveLength(6);
    expect(text).not.toMatch(/Joined|Motto|Liked|Other thread|#/);
    expect(isListing).toBe(false);
  });

  it('keeps a subject that only the first post gives, and a name of two letters', () => {
    const reply = (name) =>
      `<div class="post"><a class="username" href="/u">${name}</a><div><h3>Kettles</h3><div class="postmsg">${paragraph('Reply', 1)}</div></div></div>`;
    const html = documentOf(`<div>${reply('kit')}${reply('mo')}</div>`, '<title>Kettles / Help / The forum</title>');
    expect(selected(html).text).toMatch(/^kit Kettles Reply[^]* mo Reply/);
  });

  it('keeps all that a member wrote, even when it holds the title', () => {
    const first = `<h1>Kettles</h1><p>Thanks!</p>${links('Source')}<blockquote>Quoted</blockquote><pre>boil()</pre>`;
    const { text } = thread(post(1, first) + post(2) + post(3), '');
    expect(text).toMatch(/^Member 1 May 1 Kettles Thanks! Source 1.*Source 4 Quoted boil\(\) Member 2/);
  });

  it('keeps the remarks under an answer', () => {
    const answer = (n) =>
      `<div><div class="js-post-body">${paragraph(`Answer ${n}`)}</div><div>Follow</div><div class="comments">${paragraph(`Remark ${n}`, 1)}</div></div>`;
    const { text } = thread(repeat(3, answer));
    expect(text.match(/Remark \d/g)).toHaveLength(3);
    expect(text).not.toContain('Follow');
  });

  it('is known by schema.org’s marks, and names each author in words', () => {
    const reply = (n) => `<li itemprop="comment"><span class="visually-hidden">Offline</span>
      <div itemprop="author"><a class="name" href="/u/${n}">Member ${n}</a></div>
      <div class="parent">${paragraph('Quoted', 2)}</div><div itemprop="text">${paragraph(`Reply ${n}`, 1)}</div></li>`;
    const { text } = selected(
      documentOf(`<h1>Kettles</h1><ul>${repeat(3, reply)}</ul>`, '<title>Kettles | Forum</title>'),
    );
    expect(text.match(/Member (\d) Reply \1/g)).toHaveLength(3);
    expect(text).not.toMatch(/Offline|Quoted/);
  });

  it('keeps an author who signs below an answer, and the question’s title outside main', () => {
    const answer = (n) => `<div><div class="js-post-body"><h1>Example ${n}</h1>${paragraph(`Answer ${n}`)}</div>
      <div class="user"><div>answered May ${n}, 2025</div><div itemprop="author"><a href="/u">Member ${n}</a><div>4,321</div></div></div></div>`;
    const html = documentOf(
      `<div><h1><a href="/q">How to descale a kettle</a></h1></div><div role="main">${repeat(2, answer)}</div>`,
      '<title>care - How to descale a kettle - The forum</title>',
    );
    expect(selected(html).text).toMatch(
      /^How to descale a kettle Example 1 .* answered May 1, 2025 Member 1 Example 2/,
    );
  });

  it('does not take a signature for a second message', () => {
    const signed = (n) => `<article><aside><h3><a href="/u">Member ${n}</a></h3></aside><div>
      <div class="ipsType_richText">${paragraph(`Reply ${n}`, 1)}</div>
      <div data-role="memberSignature"><div class="ipsType_richText">${paragraph('Motto', 1)}</div></div></div></article>`;
    const { text } = thread(repeat(3, signed));
    expect(text.match(/Member (\d) Reply \1/g)).toHaveLength(3);
    expect(text).not.toContain('Motto');
  });

  it('is not an article that forum software comments on', () => {
    expect(thread(repeat(30, post), `<h1>Kettles</h1>${paragraph('Story', 12)}`).text).toContain('Story');
  });

  it("keeps a title that links to the thread, under the forum's name", () => {
    const html = documentOf(
      `<div><h1><a href="/t/1">How to descale a kettle</a></h1></div><div>${repeat(3, post)}</div>`,
      '<title>care - How to descale a kettle - The forum</title>',
    );
    expect(selected(html).text).toMatch(/^How to descale a kettle Member 1/);
  });
});

it('keeps the byline of each comment that answers a short question', () => {
  const comment = (n) =>
    `<li class="comment"><div class="byline"><a href="/~${n}">member${n}</a> <a href="/c/${n}">a year ago</a></div><div class="text">${paragraph(`Reply ${n}`)}</div></li>`;
  const html = documentOf(`<h1>Kettles</h1><p>Which is best?</p><ol class="comments">${repeat(6, comment)}</ol>`);
  expect(selected(html).text).toMatch(/member4 a year ago Reply 4/);
});

it('takes a linked h1 for the title, above the h1s of a reply', () => {
  const posts = post(1) + post(2, `<h1>Kettles that sing</h1>${paragraph('Reply 2')}`);
  const body = `<main><div><h1><a href="/t/1">Which kettles?</a></h1></div><div>${posts}</div></main>`;
  expect(selected(documentOf(body, '<title>Which kettles? - Forum</title>')).text).toMatch(/^Which kettles\?/);
});

it.each([
  ['keeps the comments of a forum’s page', 'forum', true],
  ['drops those of a blog’s', 'blog', false],
])('%s, after a long text', (_, folder, isKept) => {
  const replies = repeat(3, (n) => `<div class="comment">${paragraph(`Reply ${n}`)}</div>`);
  const html = documentOf(
    `<h1>Kettles</h1>${paragraph('Question', 20)}<div class="post-comments">${replies}</div>`,
    `<title>Kettles</title><link rel="canonical" href="https://kettles.test/${folder}/kettles">`,
  );
  expect(selected(html).text.includes('Reply 3')).toBe(isKept);
});
