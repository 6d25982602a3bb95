const SENTENCES = [
  'Hard water leaves a white crust on the element, and the kettle then takes longer to boil.',
  'Fill it halfway with equal parts of water and white vinegar, and leave it to stand for an hour.',
  'Rinse it three times, and throw away the first water that you boil afterwards.',
  'The filter behind the spout lifts out, and a soft brush is enough to clean it.',
  'Never put the base in water, since its contacts are not sealed against it.',
  'A copper body darkens with use, which does no harm and can be polished away.',
  'Empty the kettle each evening, because standing water leaves more scale behind.',
];

/** Some 600 characters: a chunk of good size. Each seed gives another text. */
export const prose = (seed = 0) =>
  `${SENTENCES.map((_, index) => SENTENCES[(index + seed) % SENTENCES.length]).join(' ')} This is note ${seed + 1}.`;

export const paragraph = (seed) => `<p>${prose(seed)}</p>`;

/** A faultless page around some content. */
export const wholePage = (content, { title = 'Kettles', head = '' } = {}) => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<title>${title}</title>
<meta name="description" content="All about ${title}.">
${head}</head>
<body>
<main>
<article>
${content}
</article>
</main>
</body>
</html>
`;
