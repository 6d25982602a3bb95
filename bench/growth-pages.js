const repeat = (count, write) => Array.from({ length: count }, (_, index) => write(index)).join('');
const page = (content) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Growth</title><main><article><h1>Growth</h1>${content}</article></main>`;
const SENTENCE = 'A line of ordinary words, so that there is something to read.';

/** Pages that grow in one way, with a count that makes the smaller of the two take longer than start-up. */
export const GROWTH = {
  headings: [5000, (count) => page(repeat(count, (index) => `<h2>Part ${index}</h2><p>${SENTENCE}</p>\n`))],
  rows: [
    10_000,
    (count) =>
      page(
        `<table><tr><th>Name<th>Size<th>Note${repeat(count, (index) => `<tr><td>Item ${index}<td>${index}<td>${SENTENCE}\n`)}</table>`,
      ),
  ],
  links: [
    10_000,
    (count) =>
      page(repeat(count, (index) => `<p>${SENTENCE} <a href="/page-${index}.html#part">Link ${index}</a></p>\n`)),
  ],
  images: [
    5000,
    (count) =>
      page(
        repeat(
          count,
          (index) =>
            `<div><img src="${index}.png" alt="Picture ${index}"><h5>Name ${index}</h5><p>${SENTENCE}</p></div>\n`,
        ),
      ),
  ],
  depth: [
    900,
    (count) =>
      page(
        repeat(20, () => repeat(count, (index) => `<div class="level">${index} ${SENTENCE}`) + '</div>'.repeat(count)),
      ),
  ],
};
