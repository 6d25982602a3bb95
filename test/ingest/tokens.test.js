import { expect, test } from 'vitest';
import { estimateTokens, loadTokenCounter } from '../../src/ingest/tokens.js';

const countTokens = await loadTokenCounter();

test.each([
  ['English', 'Rinse the kettle with cold water, and leave it open to dry before you put it away. '],
  ['German', 'Spülen Sie den Wasserkocher mit kaltem Wasser aus und lassen Sie ihn offen trocknen. '],
  ['Russian', 'Чайник кипятит воду за три минуты, а потом сам выключается. '],
  ['Japanese', 'やかんを冷たい水ですすぎ、ふたを開けたまま乾かしてください。'],
  ['numbers', '| 2024-03-17 | 18.25 | 1,204 | 0.875 |\n'],
  ['code', 'const kettle = new Kettle({ litres: 1.5 });\nawait kettle.boilTo(100);\n'],
  ['cards', '[![Steel kettle](https://cdn.shop.test/media/4f9c2e71-08ab.jpg?size=576x768)](/product/241987/kettle)\n'],
  ['ruled lines', `${'-'.repeat(72)}\nThe kettle boils in three minutes, and then turns itself off.\n`],
])('the estimate for %s is near the count, and hardly above it', (_, line) => {
  const text = line.repeat(50);
  const ratio = estimateTokens(text) / countTokens(text);
  expect(ratio).toBeGreaterThan(0.6);
  expect(ratio).toBeLessThan(1.1);
});
