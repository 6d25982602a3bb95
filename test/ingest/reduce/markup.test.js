// Markup that means more than its tags say.
import { describe, expect, it } from 'vitest';
import { chunkPage, extractPage } from '../../../src/index.js';
import { readPage } from '../../../src/page/page.js';
import { documentOf, paragraph } from '../select/selected.js';

const pageWith = (html, after = '') =>
  documentOf(`<main><h1>Kettles</h1>${paragraph('Lead', 1)}${html}</main>${after}`);

async function markdownOf(html, after) {
  const { markdown } = await extractPage(pageWith(html, after));
  return markdown.split('\n\n').slice(2).join('\n\n').trim();
}

const cells = (texts, attributes = '') => texts.map((text) => `<div${attributes}>${text}</div>`).join('');
const TABLE = '| Model | Litres |\n| --- | --- |\n| Wren | 1 |\n| Heron | 2 |';
const ROWS = [
  ['Wren', 1],
  ['Heron', 2],
];
const word = (level, sign, text) =>
  `<p class=MsoListParagraph style='mso-list:l0 level${level} lfo1'><![if !supportLists]><span><span style='mso-list:Ignore'>${sign}<span>&nbsp; </span></span></span><![endif]>${text}</p>`;

it.each([
  [
    'a shadow tree, with its slots filled',
    '<x-a><template shadowrootmode="open"><p><slot name="a">No</slot>, <slot></slot>, <slot name="b">three</slot></p></template>two<b slot="a">One</b><i slot="c">No</i></x-a>',
    '**One**, two, three',
  ],
  [
    'a shadow tree inside another',
    '<x-a><template shadowrootmode="open"><x-b><template shadowrootmode="open"><p>In <slot></slot></p></template><slot></slot></x-b></template>deep</x-a>',
    'In deep',
  ],
  [
    'a table of roles',
    `<div role="grid"><div role="row">${cells(['Model', 'Litres'], ' role="columnheader"')}</div>${ROWS.map((row) => `<div role="row">${cells(row, ' role="gridcell"')}</div>`).join('')}</div>`,
    TABLE,
  ],
  [
    'a grid of a utility class',
    `<div class="grid md:grid-cols-2">${cells(['Model', 'Litres'], ' class="font-bold"')}${cells(ROWS.flat())}</div>`,
    TABLE,
  ],
  [
    'a grid with words above figures',
    `<div style="display: grid; grid-template-columns: repeat(2, minmax(0, 1fr))">${cells(['Model', 'Litres', ...ROWS.flat()])}</div>`,
    TABLE,
  ],
  [
    'rows of cells',
    `<div class="price-table"><div class="row head">${cells(['Model', 'Litres'])}</div>${ROWS.map((row) => `<div class="row">${cells(row)}</div>`).join('')}</div>`,
    TABLE,
  ],
  [
    'a grid of tiles as no table',
    `<div class="grid grid-cols-2">${cells(['Fast', 'Quiet', 'Light', 'Cheap'])}</div>`,
    'Fast\n\nQuiet\n\nLight\n\nCheap',
  ],
  [
    'code with a div for each line',
    `<div class="fragment">${cells(['if (hot)', '  pour();'], ' class="line"')}</div>`,
    '```\nif (hot)\n  pour();\n```',
  ],
  [
    'code pasted from an editor',
    `<div style="font-family: Consolas; white-space: pre">${cells(['let a = 1;', '  go(a);'])}</div>`,
    '```\nlet a = 1;\n  go(a);\n```',
  ],
  [
    'verse as no code',
    `<div class="poem">${cells(['The kettle sings,', 'the tea is made.'], ' class="line"')}</div>`,
    'The kettle sings,\n\nthe tea is made.',
  ],
  [
    'a bar inside pre',
    '<pre><div><span>sh</span><button>Copy</button></div><div><code class="language-sh">boil</code></div></pre>',
    '```sh\nboil\n```',
  ],
  [
    'a removed line',
    '<pre><code><span class="line diff remove">a = 1</span>\n<span class="line diff add">a = 2</span>\n<span class="line">go</span></code></pre>',
    '```diff\n- a = 1\n+ a = 2\n  go\n```',
  ],
  ['a line in del', '<pre><del>a = 1</del>\na = <del>3</del>2</pre>', '```diff\n- a = 1\n  a = [-3-]2\n```'],
  [
    'a diff with signs of its own',
    '<pre class="language-diff"><span class="token deleted">-a</span>\n<span class="token inserted">+b</span></pre>',
    '```diff\n-a\n+b\n```',
  ],
  [
    'an added line alone as plain code',
    '<pre><code><div class="ec-line ins">a = 2</div></code></pre>',
    '```\na = 2\n```',
  ],
  [
    "a diagram's words",
    '<svg><text>Fill</text><text><tspan x="0">Boil</tspan><tspan x="0">hard</tspan></text><foreignObject><div>Pour</div></foreignObject></svg>',
    'Fill · Boil hard · Pour',
  ],
  [
    "a chart's labels without its scale",
    '<svg><text>0</text><text>10</text><text>20</text><text>Litres boiled</text></svg>',
    'Litres boiled',
  ],
  [
    'a struck price',
    '<p><span class="price--compare">$45</span> <span class="line-through">$40</span> $32</p>',
    '~~$45~~ ~~$40~~ $32',
  ],
  [
    'ticked tasks',
    '<ul data-type="taskList"><li data-checked="true"><p>Fill</p></li><li data-checked="false"><label><input type="checkbox"></label><p>Boil</p></li><li><span role="checkbox" aria-checked="true"></span>Pour</li></ul>',
    '- ☑ Fill\n- ☐ Boil\n- ☑ Pour',
  ],
  ["a form's box as no task", '<p><label><input type="checkbox" checked> Agree</label></p>', 'Agree'],
  [
    'flex items',
    '<p class="d-flex"><span>level 2</span><span>14 May</span></p><p style="display:flex"><span>$</span><span>19</span><span>.99</span></p>',
    'level 2 14 May\n\n$19.99',
  ],
  [
    'figures in unlike spans',
    '<p><span class="a">Room 4</span><span class="b">12 places</span> in <span>20</span><span>24</span></p>',
    'Room 4 12 places in 2024',
  ],
  [
    "Word's lists",
    word(1, '1.', 'Fill') + word(2, 'o', 'Cold') + word(1, '2.', 'Boil') + '<p>Done</p>',
    '1. Fill\n   - Cold\n2. Boil\n\nDone',
  ],
  ['a b that is not bold', '<b style="font-weight:normal"><p>Plain <b>bold</b></p></b>', 'Plain **bold**'],
  ['ruby for each character', '<p><ruby>図<rt>と</rt></ruby><ruby>書<rt>しょ</rt></ruby>。</p>', '図書(としょ)。'],
  ['ruby inside a word', '<p><ruby>食<rt>た</rt></ruby>べる。</p>', '食べる。 (食 た)'],
  [
    'a lazy image in any attribute',
    '<p><img alt="A" src="/img/spacer.gif" data-hi-res="/a.webp"></p>',
    '![A](/a.webp)',
  ],
  [
    'a lazy image after its twin',
    '<p><noscript><img alt="A" src="/a.png"></noscript><img alt="A" src="data:,"></p>',
    '![A](/a.png)',
  ],
  [
    'an image that only noscript has',
    '<div><span class="lazy"></span><noscript><img alt="A" src="/a.png"></noscript></div>',
    '![A](/a.png)',
  ],
  [
    'any sign as a permalink',
    '<h2 id="a"><a href="#a">☞</a> Care</h2><div><h2 id="b">Use</h2><a href="#b">»</a></div>',
    '## Care\n\n## Use',
  ],
  ['a heading that is a sign', '<h2 id="a"><a href="#a">+=</a></h2>', '## +='],
  [
    "a tab's label under its panel's heading",
    '<div><div role="tablist"><button role="tab">Gas</button></div><div role="tabpanel"><h2>Pilot</h2><p>Light it.</p></div></div>',
    '## Pilot\n\n**Gas**\n\nLight it.',
  ],
])('reads %s', async (_, html, markdown) => {
  expect(await markdownOf(html)).toBe(markdown);
});

describe('a streamed page', () => {
  const place =
    '<!--$?--><template id="B:0"></template><p>Loading</p><!--$--><p>Loading</p><!--/$--><!--/$--><p>Last</p>';
  const holders =
    '\n<div hidden id="S:0"><p>First</p><template id="P:1"></template></div>\n<div hidden id="S:1"><p id="b">Second</p></div>';

  it('has each part in its place, and no placeholder', async () => {
    expect(await markdownOf(place, holders)).toBe('First\n\nSecond\n\nLast');
  });

  it('pairs other ids by the script that moves them', async () => {
    const after = '<div hidden id="late"><p>First</p></div><script>swap("here", "late")</script>';
    expect(await markdownOf('<template id="here"></template><p>Last</p>', after)).toBe('First\n\nLast');
  });

  it.each([
    [
      'Solid',
      '<template id="pl-0-1"></template><p>Loading</p><!--pl-0-1-->',
      '<template id="0-1"><p>First</p></template>',
    ],
    [
      'Blazor',
      '<!--bl:7--><p>Loading</p><!--/bl:7-->',
      ['Early', 'First']
        .map((text) => `<blazor-ssr><template blazor-component-id="7"><p>${text}</p></template></blazor-ssr>`)
        .join(''),
    ],
  ])('is put together as %s does it', async (_, placeholder, after) => {
    expect(await markdownOf(`${placeholder}<p>Last</p>`, after)).toBe('First\n\nLast');
  });

  it.each([
    ['document.getElementById("here").replaceChildren(...document.getElementById("late").childNodes)', 'First part'],
    [
      '(() => { const a = document.querySelector("#late"); document.querySelector("#here").replaceWith(...a.children) })()',
      'First part',
    ],
    ['document.getElementById("here").append(...document.getElementById("late").children)', 'Wait\n\nFirst part'],
    ['onclick = () => document.getElementById("here").replaceWith(document.getElementById("late"))', 'Wait'],
  ])('follows only a script that moves a part at once: %s', async (script, markdown) => {
    const after = `<div hidden id="late"><p>First part</p></div><script>${script}</script>`;
    expect(await markdownOf('<div id="here"><p>Wait</p></div><p>Last</p>', after)).toBe(`${markdown}\n\nLast`);
  });

  it("gives the file's own lines and columns", () => {
    const page = readPage({ url: '/', format: 'html', bytes: Buffer.from(pageWith(place, holders)) });
    const { start } = page.dom.anchors.find(({ id }) => id === 'b');
    expect(page.lines.positionOf(start)).toEqual({ line: 3, column: 22 });
  });
});

it.each([
  ['a field', '<p><input id="no"></p>'],
  ['an empty slot', '<div class="ads"><div id="no"></div></div>'],
  ['a part of a drawing', '<svg><text id="no">Fill it up</text></svg>'],
  ['a share bar', '<div class="share" id="no"><a href="/s">Share</a></div>'],
])('never cites %s', async (_, html) => {
  const chunks = await chunkPage(pageWith(`${html}<h2>Care</h2>${paragraph('Care')}`));
  expect(chunks.map((chunk) => JSON.stringify(chunk).includes('#no'))).toEqual([false, false]);
});

it('leaves a streamed section where it is written under raw', async () => {
  const html = `<!doctype html><main><!--$?--><template id="B:0"></template><p>Loading</p><!--/$--></main><p>Footer</p><div hidden id="S:0"><p>Streamed</p></div><script>$RC("B:0","S:0")</script>`;
  expect((await extractPage(html, { select: 'body' })).markdown).toMatch(/Streamed[^]*Footer/);
  expect((await extractPage(html, { select: 'body', raw: true })).markdown).toMatch(/Footer[^]*Streamed/);
});

it.each([
  ['a brand in capitals', '<p><span>HOKA</span><span>Clifton 10</span></p>', 'HOKA Clifton 10'],
  [
    'a parameter’s type',
    '<p><span class="name">amount</span><span class="param-type">integer</span></p>',
    'amount integer',
  ],
  [
    'a date that is given for the eye and for the ear',
    '<p><span class="sr-only">Published on 6 March</span><span aria-hidden="true">6 March</span></p>',
    'Published on 6 March',
  ],
  [
    'an old price that is said in words too',
    '<p><del aria-hidden="true">€249</del><span class="sr-only">It was €249.</span>€149</p>',
    '~~€249~~ It was €249. €149',
  ],
  [
    'words for the ear that go on with a comma',
    '<p>Learn more<span class="sr-only">, about lids</span></p>',
    'Learn more, about lids',
  ],
  [
    'words for the ear before a dotted name',
    '<p><span class="sr-only">Directory</span>.github</p>',
    'Directory .github',
  ],
  [
    'a label for each screen size',
    '<p><span class="md:hidden">New</span><span class="hidden md:block">New</span></p>',
    'New',
  ],
  [
    'cents that a style raises',
    '<p><span style="vertical-align:0.65ex">$</span><span>148</span><span style="vertical-align:0.75ex">02</span></p>',
    '$148.02',
  ],
  [
    'a language’s name in the bar above a sample',
    '<div><div class="example-header"><span class="language-name">js</span></div><pre>boil()</pre></div>',
    '```\nboil()\n```',
  ],
  ['a language’s name in a sentence', '<p>We speak <span class="language-name">Welsh</span>.</p>', 'We speak Welsh.'],
  [
    'the messages that Webflow keeps hidden',
    '<p>Write to us.</p><div class="w-form-done"><div>Thank you!</div></div><div class="w-form-fail">Oops!</div>',
    'Write to us.',
  ],
  ['a former price', '<p>€149 <span class="c-price--lg--old">€199</span></p>', '€149 ~~€199~~'],
  [
    'the regions of an image map',
    '<div><map name="m"><area href="a" alt="Kettle"><area href="b" alt="Pot"><area href="c" alt=""></map></div>',
    'Kettle, Pot',
  ],
  [
    'a field’s type, whatever its class',
    '<p><span class="x1">amount</span><span class="x2">integer</span></p>',
    'amount integer',
  ],
  ['a definition that opens with code', '<dl><dt>Returns</dt><dd><code>true</code></dd></dl>', 'Returns\n\n: `true`'],
  [
    'line numbers that stand before the box of each line',
    `<pre>${['fill()', 'boil()'].map((line, n) => `<div><span class="x">${n + 1}</span><div>${line}</div></div>`).join('')}</pre>`,
    '```\nfill()\nboil()\n```',
  ],
  [
    'marked lines with no line feed between them',
    '<pre><code><span class="gatsby-highlight-code-line">// First</span><span class="gatsby-highlight-code-line">boil()</span></code></pre>',
    '```\n// First\nboil()\n```',
  ],
  [
    'tabs with no roles',
    '<div class="tabs"><div class="tab"><h5>Gas</h5></div><div class="tab"><h5>Coal</h5></div></div><div><div><p>Light it.</p></div><div><p>Stoke it.</p></div></div>',
    '**Gas**\n\nLight it.\n\n**Coal**\n\nStoke it.',
  ],
  ['a number sign before a no-break space as text', '<p>#&nbsp;of cups</p>', '\\#\u00A0of cups'],
  ['a snippet in a field', '<textarea id="code-snippet-1">boil()</textarea>', '```\nboil()\n```'],
  [
    'a notice that a script shows when it is true',
    '<p>In stock</p><div class="badge" style="display:none">Sold out</div><button>Show more</button>',
    'In stock',
  ],
  ['a line with the class hide', '<p>In stock</p><p class="hide">Lorem ipsum</p>', 'In stock'],
  [
    'a diff whose signs are tokens',
    '<pre class="language-diff"><span class="token unchanged"><span class="token prefix"> </span><span class="token line">fill\n</span></span><span class="token deleted"><span class="token prefix">-</span><span class="token line">boil\n</span></span></pre>',
    '```diff\n fill\n-boil\n```',
  ],
  [
    'an unchanged line that starts with a dash',
    '<pre><span class="line remove">- fill</span>\n\n<span class="line">- boil</span></pre>',
    '```diff\n- - fill\n\n  - boil\n```',
  ],
  [
    'bare text as a flex item',
    '<ul><li class="flex">Shelf 2<span>14</span></li><li class="hstack"><b>Rack 7</b>30</li><li class="flex">10<sup>3</sup></li></ul>',
    '- Shelf 2 14\n- **Rack 7** 30\n- 10^3',
  ],
  ['figures in a pair of spans', '<div><span>Shelf 6</span><span>40 cups</span></div>', 'Shelf 6 40 cups'],
  ['a number that an editor cut', '<p><span>Made in 20</span><span>24 by hand</span></p>', 'Made in 2024 by hand'],
  [
    'numbers on two lines of a cell',
    '<table><tr><th>Cups<th>Pots<tr><td>100<br>20 large<br>3 small<td><p>4</p><p>5</p></table>',
    '| Cups | Pots |\n| --- | --- |\n| 100; 20 large 3 small | 4; 5 |',
  ],
  [
    'a grid with cells that span columns',
    `<div class="grid grid-cols-3">${cells(['Model', 'Litres', 'Cups'], ' class="font-bold"')}<div style="grid-column: 1 / -1">Steel</div><div>Wren</div><div class="col-span-2">None</div></div>`,
    '| Model | Litres | Cups |\n| --- | --- | --- |\n| Steel | Steel | Steel |\n| Wren | None | None |',
  ],
  [
    'a grid of twelve columns that shows two',
    `<div class="grid grid-cols-12">${cells(['Model', 'Litres', ...ROWS.flat()], ' class="col-span-6"')}</div>`,
    TABLE,
  ],
  [
    'a grid with a cell that spans rows as no table',
    `<div class="grid grid-cols-2">${cells(['Model', 'Litres'], ' class="font-bold"')}<div class="row-span-3">Wren</div>${cells([1, 2, 3])}</div>`,
    'Model\n\nLitres\n\nWren\n\n1\n\n2\n\n3',
  ],
  [
    'a table that is named in camel case',
    `<div class="divTable"><div class="divTableBody">${[['Model', 'Litres'], ...ROWS].map((row) => `<div class="divTableRow">${cells(row)}</div>`).join('')}</div></div>`,
    TABLE,
  ],
  [
    "Word's markers that Markdown can't write",
    word(1, 'II.', 'Fill') + word(2, '2.1', 'Cold') + word(2, '(b)', 'Soft'),
    '- II. Fill\n  - 2.1 Cold\n  - (b) Soft',
  ],
  [
    'tabs whose labels are links that lead nowhere',
    '<div><ul class="x_tabs_controls"><li><a href="#">Gas</a></li><li><a href="#">Coal</a></li></ul><div class="x_all_tabs"><div><p>Light it.</p></div><div><p>Stoke it.</p></div></div></div>',
    '**Gas**\n\nLight it.\n\n**Coal**\n\nStoke it.',
  ],
  [
    'tabs under a menu of labels',
    '<div><div class="x-tab-menu"><a><div>Gas</div></a><a><div>Coal</div></a></div><div class="x-tab-content"><div><p>Light it.</p></div><div><p>Stoke it.</p></div></div></div>',
    '**Gas**\n\nLight it.\n\n**Coal**\n\nStoke it.',
  ],
  ['a price that an attribute strikes', '<p>$32 <span data-a-strike="true">$45</span></p>', '$32 ~~$45~~'],
  [
    'tasks whose boxes are pictures',
    '<ul><li role="checkbox" aria-checked="true"><img src="data:," alt="checked" aria-roledescription="checkbox"><p>Fill</p></li><li role="checkbox" aria-checked="false">Boil</li></ul>',
    '- ☑ Fill\n- ☐ Boil',
  ],
  [
    'an open task that has no mark',
    '<ul class="tox-checklist"><li class="tox-checklist--checked">Fill</li><li>Boil</li></ul>',
    '- ☑ Fill\n- ☐ Boil',
  ],
  [
    'bullets in an ol',
    '<ol><li data-list="bullet">Lid</li></ol><p>Then</p><ol><li data-list="ordered">Fill</li></ol>',
    '- Lid\n\nThen\n\n1. Fill',
  ],
  [
    'a b whose span is not bold',
    '<p><b><span style="font-weight:normal">Plain</span></b> and <b style="mso-bidi-font-weight:normal">bold</b></p>',
    'Plain and **bold**',
  ],
  [
    'an accordion in a shadow tree',
    '<x-a><template shadowrootmode="open"><h3><button aria-expanded="false" aria-controls="c">Lids</button></h3><div id="c" hidden><slot></slot></div></template><p>They lift off.</p></x-a>',
    '### Lids\n\nThey lift off.',
  ],
  [
    'one branch of a switch',
    '<svg><switch><foreignObject><div>Heating element</div></foreignObject><text>Heati...</text></switch><switch><text systemLanguage="fr">Bec</text><g><text>Spout</text></g></switch></svg>',
    'Heating element · Spout',
  ],
  [
    'the spans of one line in a drawing',
    '<svg><text><tspan x="0" y="9">Wa</tspan><tspan x="15" y="9">ter</tspan><tspan x="90" y="9">level</tspan></text><text>CO<tspan dy="4">2</tspan><tspan dy="-4"> at 10</tspan><tspan dy="-4">3</tspan></text></svg>',
    'Water level · CO_2 at 10^3',
  ],
  [
    'a lazy address with a blank in it',
    '<p><img alt="A" data-src="/a_{width}.png"><noscript><img alt="A" src="/a_90.png"></noscript></p>',
    '![A](/a_90.png)',
  ],
  ['a placeholder before its picture', '<p><img src="/grey.png"><img alt="A" src="/a.png"></p>', '![A](/a.png)'],
  [
    'a preview before its picture',
    '<p><img class="thumb" alt="A" src="/s.png"><img alt="A"><noscript><img alt="A" src="/a.png"></noscript></p>',
    '![A](/a.png)',
  ],
  [
    'a row of thumbnails',
    '<p><img class="thumb" alt="A" src="/a.png"><img class="thumb" alt="A" src="/b.png"></p>',
    '![A](/a.png)![A](/b.png)',
  ],
  [
    'an editor with a pre for each line',
    `<div>${['if hot:', '  pour()'].map((line, n) => `<div><div><div class="ed-linenumber">${n + 1}</div></div><pre class="ed-line">${line}</pre></div>`).join('')}</div>`,
    '```\nif hot:\n  pour()\n```',
  ],
  [
    'two samples that are named for a command line',
    `<div>${'<pre class="command-line"><code>boil</code></pre>'.repeat(2)}</div>`,
    '```\nboil\n```\n\n```\nboil\n```',
  ],
  [
    "an editor's gutter",
    `<div><div aria-hidden="true">${cells([1, 2, '⌄'])}</div><div class="cm-content">${cells(['fill()', 'boil()'], ' class="cm-line"')}</div></div>`,
    '```\nfill()\nboil()\n```',
  ],
  [
    'output inside pre',
    '<pre><div>sh</div><div>Run this:</div><code class="language-sh">boil</code><div>Boiled in 3 s</div><div>Copy code</div></pre>',
    '```sh\nRun this:\nboil\nBoiled in 3 s\n```',
  ],
  [
    "Twoslash's error once",
    '<pre><code><div class="line">boil(1)</div><span class="error">No kettle.</span><span class="error-behind">No kettle.</span></code></pre>',
    '```\nboil(1)\nNo kettle.\n```',
  ],
  [
    'a hidden message beside a box that has its own "Show more"',
    '<div><p>Care.</p><p hidden>Descale it once a month.</p><button>Show more</button></div><div hidden>Thank you for writing!</div>',
    'Care.\n\nDescale it once a month.',
  ],
  [
    "Doxygen's signature",
    '<table class="memname"><tr><td>void boil </td><td>(</td><td>int&#160;</td><td><em>cups</em>, </td></tr><tr><td></td><td></td><td>bool&#160;</td><td><em>fast</em>&#160;</td></tr><tr><td></td><td>)</td><td></td><td> const</td></tr></table>',
    'void boil(int *cups*, bool *fast*) const',
  ],
  ['code that would make its link a definition as text', '<p><a href="/a"><code>]:</code></a></p>', '[\\]:](/a)'],
  [
    'code that would look like a fence as text',
    '<p><code>`a``</code> or <code>`b``</code></p>',
    '\\`a\\`\\` or ``` `b`` ```',
  ],
  [
    'a hidden message after a box that a script opens',
    '<div><button onclick="more()">More</button><p x-show="open" hidden>Descale it once a month.</p></div><div hidden>Thank you for writing!</div>',
    'Descale it once a month.',
  ],
  [
    'the names of columns that can be sorted',
    '<table><tr><th><button>Model</button><th><div><button>Litres</button><button>Filter</button></div><tr><td>Wren<td>1<tr><td>Heron<td>2<div><button>Buy</button></div></table>',
    TABLE,
  ],
  [
    'the names of columns in a table of roles',
    `<div role="table"><div role="row">${cells(['<button>Model</button>', '<button>Litres</button>'], ' role="columnheader"')}</div>${ROWS.map((row) => `<div role="row">${cells(row, ' role="cell"')}</div>`).join('')}</div>`,
    TABLE,
  ],
  ['a heading without its button', '<h2>Care <button>Copy link</button></h2><p>Dry it.</p>', '## Care\n\nDry it.'],
  [
    'buttons that are words of their headings',
    '<h2>1. <button>Copy a recipe</button></h2><h3>Shops in <button>York</button></h3><p>Two.</p>',
    '## 1. Copy a recipe\n\n### Shops in York\n\nTwo.',
  ],
  [
    'an operator that links to its heading',
    '<h2 id="a"><a href="#a">?.</a> chains</h2><h3 id="b">Use <a href="#b">*</a></h3><p>So.</p>',
    '## ?. chains\n\n### Use\n\nSo.',
  ],
  [
    'a struck cell and a struck row',
    '<table><tr><th>Model<th>Price<tr><td>Wren<td style="text-decoration:line-through">$9<tr class="line-through"><td>Heron<td><s>$8</s></table>',
    '| Model | Price |\n| --- | --- |\n| Wren | ~~$9~~ |\n| ~~Heron~~ | ~~$8~~ |',
  ],
  [
    'a class that only speaks of a strike',
    '<p><span class="strike-ballot">Vote today</span> <span class="strike-price">$9</span></p>',
    'Vote today ~~$9~~',
  ],
  ...['md:flex', 'd-lg-inline-flex', 'sm:tw-grid'].map((name) => [
    `items of ${name}`,
    `<p class="${name}"><span>Shelf 2</span><span>14 cups</span></p>`,
    'Shelf 2 14 cups',
  ]),
  [
    'spans that are blocks on a wide screen',
    '<p><span class="lg:block">Shelf 2</span><span class="lg:block">14 cups</span> in 20<span class="after:block">24</span></p>',
    'Shelf 2 14 cups in 2024',
  ],
  [
    'monospace lines that keep their spaces',
    `<div class="font-mono whitespace-pre">${cells(['SELECT cups', 'FROM shelf'])}</div>`,
    '```\nSELECT cups\nFROM shelf\n```',
  ],
  [
    'settings and commands in monospace',
    `<div class="font-mono">${cells(['kettle:', 'litres: 2'])}</div><div style="font-family: Menlo">${cells(['brew install tea', 'tea pour'])}</div>`,
    '```\nkettle:\nlitres: 2\n```\n\n```\nbrew install tea\ntea pour\n```',
  ],
  [
    'sentences in monospace as no code',
    `<div class="font-mono">${cells(['Dear Ann,', 'the kettle came.'])}</div>`,
    'Dear Ann,\n\nthe kettle came.',
  ],
  [
    'verse with semicolons and indents as no code',
    `<div>${cells(['The kettle sings;', '  the tea is made;'], ' class="line"')}</div>`,
    'The kettle sings;\n\nthe tea is made;',
  ],
  ...['>Lees meer', '>Mostra di più', '>Показать ещё', '>続きを読む', '>展开', ' class="js-showMore">Lisää'].map(
    (rest) => [
      `text behind <button${rest}`,
      `<div hidden><p>Descale it.</p></div><button${rest}</button>`,
      'Descale it.',
    ],
  ),
  [
    'no message beside a button that sends',
    '<p>Write.</p><div hidden><p>Bedankt!</p></div><button>Verstuur</button>',
    'Write.',
  ],
  ...['<div class="top"><span>sh</span><button>Copy</button></div>', '<div class="code-header">sh</div>'].map((bar) => [
    `a pre with no code element under ${bar}`,
    `<pre>${bar}<div>${cells(['fill', 'boil'])}</div></pre>`,
    '```\nfill\nboil\n```',
  ]),
  [
    'lines that each have a button',
    `<pre>${cells(['fill<button>Copy</button>', 'boil<button>Copy</button>'])}</pre>`,
    '```\nfill\nboil\n```',
  ],
  [
    "a tab's label under all the headings that open its panel",
    '<div><div role="tablist"><button role="tab">Gas</button></div><div role="tabpanel"><h2>Pilot</h2><section><h3>Lighting</h3>Press it.<h4>Later</h4><p>Let go.</p></section></div></div>',
    '## Pilot\n\n### Lighting\n\n**Gas**\n\nPress it.\n\n#### Later\n\nLet go.',
  ],
  [
    "Word Online's lists",
    [
      ['ol', 1, 1, 'Fill'],
      ['ul', 1, 2, 'Cold'],
      ['ul', 1, 2, 'Soft'],
      ['ol', 2, 1, 'Boil'],
    ]
      .map(
        ([name, start, level, text]) =>
          `<div><${name} start="${start}"><li data-aria-level="${level}"><p>${text}</p></li></${name}></div>`,
      )
      .join(''),
    '1. Fill\n   - Cold\n   - Soft\n2. Boil',
  ],
  [
    "Quill's indents",
    '<ol><li>Fill<li class="ql-indent-1" data-list="bullet">Cold<li class="ql-indent-2">Tap<li>Boil</ol>',
    '1. Fill\n   - Cold\n     1. Tap\n2. Boil',
  ],
  [
    'an open task beside a done one',
    '<ul class="todo-list"><li>Boil</li><li class="completed">Fill</li></ul><p>Has</p><ul class="checklist"><li>Lid</li></ul>',
    '- ☐ Boil\n- ☑ Fill\n\nHas\n\n- Lid',
  ],
  [
    'text before a button that says it has folded something',
    '<div hidden><p>Descale it.</p></div><button aria-expanded="false">Lisää</button>',
    'Descale it.\n\nLisää',
  ],
  [
    'the language of a sample from Confluence',
    '<pre class="syntaxhighlighter-pre" data-syntaxhighlighter-params="brush: bash; gutter: false">boil</pre>',
    '```bash\nboil\n```',
  ],
  [
    'a command with a button above its output',
    '<pre><div class="in">boil<button>Copy</button></div><div class="out">Done</div></pre>',
    '```\nboil\nDone\n```',
  ],
])('reads %s', async (_, html, markdown) => expect(await markdownOf(html)).toBe(markdown));

it('keeps a whole section with the class hide, which a script will show', async () =>
  expect(await markdownOf(`<div class="hide">${paragraph('Kept', 20)}</div>`)).toMatch(/^Kept/));

it('labels tabs that stand in a long text', async () => {
  const labels = ['Gas', 'Coal'].map((name) => `<li><a role="tab" href="#${name}">${name}</a></li>`).join('');
  const panels = ['Light it.', 'Stoke it.'].map((text) => `<div role="tabpanel"><p>${text}</p></div>`).join('');
  const html = `${'<p>Line.</p>'.repeat(70)}<ul class="nav nav-tabs" role="tablist">${labels}</ul><div>${panels}</div>`;
  expect(await markdownOf(html)).toMatch(/\*\*Gas\*\*\n\nLight it\.\n\n\*\*Coal\*\*\n\nStoke it\.$/);
});

it('gives a drawn cell its span in HTML', async () => {
  const grid = `<div class="table grid-cols-2">${cells(['Model', 'Litres'])}<div class="col-span-2">None</div></div>`;
  expect((await extractPage(pageWith(grid))).html).toContain('colspan="2">None</td></tr>');
});

it('never cites a tooltip of a drawn listing', async () => {
  const listing = `<div class="fragment">${cells(['boil();'], ' class="line"')}<div class="ttc" id="tip">Heats it.</div></div>`;
  const chunks = await chunkPage(pageWith(`<p id="use">Use:</p>${listing}<h2>Care</h2>${paragraph('Care', 1)}`));
  expect(chunks.at(-1).citation).toMatch(/#use$/);
});
