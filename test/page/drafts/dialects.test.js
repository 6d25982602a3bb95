import { describe, expect, test } from 'vitest';
import { chunkPage } from '../../../src/index.js';

const FENCE = '```';
const fenced = (info, code) => `${FENCE}${info}\n${code}\n${FENCE}`;

/** For each dialect: its file's name, and drafts with the Markdown that each becomes. */
const DIALECTS = {
  MDX: [
    '/a.mdx',
    [
      ['statements', "import A from './a';\nexport const b = {\n  c: 1,\n\n  d: '}',\n};\n\nText.", 'Text.'],
      ['comments', '{/* One\n\n# two */}\n\nText {/* three */}here.', 'Text here.'],
      [
        'values',
        "export const size = 4.7;\n\nIt holds {size}{' '}litres, or {sizes.max}.",
        'It holds 4.7 litres, or ….',
      ],
      ['a list made by code', "{items.map((item) => (\n  <li>It's {item}</li>\n\n))}\n\nText.", 'Text.'],
      ['indented children', '<Steps>\n    1. One\n\n        More\n</Steps>', '1. One\n\n   More'],
      ['an end tag indented under a list', '<Row>\n  <Col>\n- One\n  </Col>\n  ## Two\n</Row>', '- One|## Two'],
      ['Markdown in HTML', '<div className="a" style={{ top: 0 }}>\n**One**\n</div>', '**One**'],
      ['a component in a sentence', '<Link to="/b">One</Link> is <Badge text="new" />.', '[One](/b) is new.'],
      ['tags that MDX rejects', 'Use List<T> at /a/{id}<br>if 1 < 2 {', 'Use List\\<T> at /a/{id}  \nif 1 < 2 {'],
      ['a component left open', '<Note>\nOne\n\n## Two', '**Note**\n\nOne|## Two'],
      ['a brace left open', '{one\n\n## Two\n\nthree}', '{one|## Two\n\nthree}'],
    ],
  ],
  Docusaurus: [
    '/a.md',
    [
      ['MDX in a .md file', "import A from '@theme/A';\n\n    Text {a.b}.", 'Text ….'],
      [
        'a sentence that starts like a statement',
        'import taxes from "abroad" are high',
        'import taxes from "abroad" are high',
      ],
      ['admonitions', '::::tip[A *hint*]{#a}\n:::note\nOne\n:::\n::::\nTwo', '**A _hint_**\n\n**Note**\n\nOne\n\nTwo'],
      [
        'tabs',
        `<Tabs values={[{ label: 'Mac', value: 'm' }]}>\n<TabItem value="m">One</TabItem>\n</Tabs>`,
        '**Mac**\n\nOne',
      ],
      ['a code title', fenced('js title="a.js" {1}', 'a()'), `**a.js**\n\n${fenced('js', 'a()')}`],
      [
        'CodeBlock',
        'export const a = 1;\n\n<CodeBlock language="js">{`a(\n\n*b*)`}</CodeBlock>',
        fenced('js', 'a(\n\n*b*)'),
      ],
      ['mdx-code-block', `${fenced('mdx-code-block', '<Tabs>')}\nOne\n${fenced('mdx-code-block', '</Tabs>')}`, 'One'],
      [
        'an import in a fence',
        `${fenced('mdx-code-block', "import A from 'a';")}\nOne\n\n${fenced('', 'a')}`,
        `One\n\n${fenced('', 'a')}`,
      ],
      ['a required image', `<img className="a" src={require('./a.png').default} alt="A lid" />`, '![A lid](./a.png)'],
    ],
  ],
  'Starlight, Nextra and Mintlify': [
    '/a.mdx',
    [
      [
        'a link card',
        '<LinkCard\n  href="/b"\n  title="Care"\n  description="Rinse it."\n/>',
        '**[Care](/b)**\n\nRinse it.',
      ],
      [
        'comments that highlight lines',
        fenced('js', '// highlight-next-line\na()\n  {/* highlight-start */}\nb() // highlight-end'),
        fenced('js', 'a()\nb() // highlight-end'),
      ],
      [
        'such a comment among changed lines',
        fenced('js', 'a() // [!code --]\n// highlight-next-line\nb() // [!code ++]'),
        fenced('diff', '- a()\n+ b()'),
      ],
      ['an aside', '<Aside type="caution">Hot.</Aside>', '**Caution**\n\nHot.'],
      ['code in a property', '<Code lang="js" code={`a()\n\nb()`} />', fenced('js', 'a()\n\nb()')],
      [
        'listed tabs',
        "<Tabs items={['a', 'b']}>\n<Tabs.Tab>1</Tabs.Tab>\n<Tabs.Tab>2</Tabs.Tab>\n</Tabs>",
        '**a**\n\n1\n\n**b**\n\n2',
      ],
      [
        'a field',
        '<ParamField path="size" type="number" required>\n  In litres.\n</ParamField>',
        '**size (number, required)**\n\nIn litres.',
      ],
      [
        'a code group',
        `<CodeGroup>\n${fenced('sh With npm', 'npm i')}\n</CodeGroup>`,
        `**With npm**\n\n${fenced('sh', 'npm i')}`,
      ],
    ],
  ],
  VitePress: [
    '/a.md',
    [
      ['containers', '::: details Open me\nOne\n:::', '**Open me**\n\nOne'],
      [
        'a code group',
        `::: code-group\n${fenced('js{1} [a.js]', 'a() // [!code ++]')}\n:::`,
        `**a.js**\n\n${fenced('js', 'a()')}`,
      ],
      [
        'lines that are taken out and put in',
        fenced('js', 'fill()\nboil(90) // [!code --]\nboil(100) // [!code ++:2]\npour()\n\nrinse()'),
        fenced('diff', '  fill()\n- boil(90)\n+ boil(100)\n+ pour()\n\n  rinse()'),
      ],
      [
        'the same, listed on the fence',
        fenced('js del={1, 3-4} ins={"New":2}', 'a()\nb()\nc()\nd()\ne()'),
        fenced('diff', '- a()\n+ b()\n- c()\n- d()\n  e()'),
      ],
      [
        'what the build adds',
        '[[toc]]\n<<< @/a.js\n<!--@include: ./b.md-->\n<script setup>\n\nlet a\n</script>\n\nOne',
        'One',
      ],
      ['slots', '<Demo :a="b">\n    <template #top>\n    One\n    </template>\n</Demo>', 'One'],
      [
        'values',
        '---\ntitle: Tea\n---\n# {{ $frontmatter.title }}\n<span v-pre>{{ a }}</span> :tada:',
        '# Tea\n\n{{ a }} 🎉',
      ],
      [
        'a home page',
        '---\nhero:\n  name: Tea\n  text: Hot\nfeatures:\n  - title: Fast\n    details: Very.\n---',
        '# Tea Hot|## Fast\n\nVery.',
      ],
    ],
  ],
  MkDocs: [
    '/a.md',
    [
      [
        'a note in a tab in a list',
        '- One\n\n    === "A"\n\n        ??? tip inline\n\n            Two',
        '- One\n\n  **A**\n\n  **Tip**\n\n  Two',
      ],
      ['a note with no title', '!!! note ""\n\tOne\n\nTwo', 'One\n\nTwo'],
      ['blocks', '/// tab | A\n    new: true\n\nOne\n///', '**A**\n\nOne'],
      ['Markdown in HTML', '<figure markdown>\n    ![A](a.png){ width="3" }\n</figure>', '![A](a.png)'],
      ['definitions', '`a`\n\n:   One\n\n    Two', '`a`\n\n: One\n\nTwo'],
      ['inline marks', ':material-cup: ++ctrl+c++ ==a== H~2~O {++b++}{--c--} `#!py d`', '`ctrl+c` a H_2O b `d`'],
      [
        'text that only looks like them',
        'C++ and C++, a == b, 10:30:00, $5 or $6',
        'C++ and C++, a == b, 10:30:00, $5 or $6',
      ],
      [
        'what the build adds',
        '--8<-- "a.md"\n\n::: tea.pot\n    options:\n      a: b\n\n*[A]: B\n\n[One][tea.pot]',
        'One',
      ],
      ['a bar in code', 'a | b\n--|--\n`c|d` | e', '| a | b |\n| --- | --- |\n| `c\\|d` | e |'],
    ],
  ],
  MyST: [
    '/a.md',
    [
      [
        'a CSV table',
        fenced('{csv-table}\n:header: Port, Depth', '\nBrest, 12'),
        fenced('csv', 'Port, Depth\nBrest, 12'),
      ],
      ['a directive', fenced('{admonition} A hint\n:class: tip', '\n## One\n% two'), '**A hint**\n\n**One**'],
      ['a figure', ':::{figure} a.png\n---\nalt: A lid\n---\nOne\n:::', '![A lid](a.png)\n\nOne'],
      ['code', ':::{code-block} py\n:linenos:\n# a\n:::', fenced('py', '# a')],
      [
        'a list table',
        fenced('{list-table}\n:header-rows: 1', '* - a\n  - b\n* - c\n  - d'),
        '| a | b |\n| --- | --- |\n| c | d |',
      ],
      ['roles', '{ref}`One <a>`, {py:func}`~b` and [c]{.d}', 'One, `b` and c'],
      ['a toctree', `${fenced('{toctree}', 'a\nb')}\nOne`, 'One'],
      ['a formula', '$$\na\n=\nb\n$$ (sum)', '$a = b$'],
    ],
  ],
  GitHub: [
    '/a.md',
    [
      ['an alert', '> [!WARNING]\n> Hot.', '**Warning**\n\nHot.'],
      ['a footnote, under no heading', 'One[^a]\n\n[^a]: Two', 'One^[a](#fn-a)\n\na: Two'],
      ['braces and indented code', 'A {b}\n\n    c', `A {b}\n\n${fenced('', 'c')}`],
    ],
  ],
  Hugo: [
    '/a.md',
    [
      [
        'tabs of code',
        '{{< tab header="Python" lang="python" >}}\n# one\n{{< /tab >}}\n{{< tab name="Linux" codelang="sh" >}}\n# two\n{{< /tab >}}',
        `**Python**\n\n${fenced('python', '# one')}\n\n**Linux**\n\n${fenced('sh', '# two')}`,
      ],
      ['a switch', '{{< tabpane text=true >}}\nOne\n{{< /tabpane >}}', 'One'],
      [
        'paired shortcodes',
        '{{< tabs >}}\n  {{% tab name="A" %}}\n\n    One\n  {{% /tab %}}\n{{< /tabs >}}',
        '**A**\n\nOne',
      ],
      ['a figure', '{{< figure src="a.png" alt="A lid" caption="One" >}}', '![A lid](a.png)\n\nOne'],
      ['code', '{{< highlight go >}}\n# {{</* a */>}}\n{{< /highlight >}}', fenced('go', '# {{< a >}}')],
      [
        'code from a file',
        '{{< code file="a" >}}\n\nOne\n\n{{< code >}}\nb\n{{< /code >}}',
        `One\n\n${fenced('', 'b')}`,
      ],
      ['in a sentence', '[One]({{< ref "b.md" >}}) {{< term text="two" >}} {{< param "c" >}}', 'One two …'],
      ['JSON front matter', '{\n  "title": "Tea"\n}\n\nOne', '# Tea\n\nOne'],
    ],
  ],
  Eleventy: [
    '/a.md',
    [
      ['front matter in JSON', '---json\n{ "title": "Tea" }\n---\nOne', '# Tea\n\nOne'],
      ['front matter in JavaScript', '---js\n{ now() { return 1; } }\n---\nOne', 'One'],
    ],
  ],
  Jekyll: [
    '/a.md',
    [
      ['a variable in an include', '{% include note.html content=my_note %}\n\nOne', 'One'],
      ['a loop', '| a |\n| - |\n{% for b in c %}\n| {{ b | upcase }} |\n{% endfor %}', '| a |\n| --- |\n| … |'],
      ['code', '{% highlight rb %}\n# {% raw %}{{ a }}{% endraw %}\n{% endhighlight %}', fenced('rb', '# {{ a }}')],
      [
        'raw tags beside the marks of code',
        '{% highlight rb %}{% raw %}\n{{ a }}\n{% endraw %}{% endhighlight %}',
        fenced('rb', '{{ a }}'),
      ],
      [
        'raw tags around a fence',
        `{% raw %}${fenced('', '{{ a }}')}{% endraw %}\nOne`,
        `${fenced('', '{{ a }}')}\n\nOne`,
      ],
      ['comments and includes', '{% comment %}\nA\n\nB\n{% endcomment %}\n{% include a.html %}\nOne', 'One'],
      ['addresses', '[One]({% link a.md %}) ![A]({{ "/a.png" | relative_url }})', 'One ![A](/a.png)'],
      ['an address in HTML', '<a href="{{ "/a" | relative_url }}">One</a>', 'One'],
      ['attribute lists', '* Contents\n{:toc}\n\n{: .note }\n[One](/a){:target="_blank"}', '[One](/a)'],
    ],
  ],
};

const textOf = async (draft, url) =>
  (await chunkPage(draft, { format: 'markdown', url })).map(({ text }) => text).join('|');

describe.each(Object.entries(DIALECTS))('%s', (_dialect, [url, cases]) => {
  test.each(cases)('%s', async (_name, draft, expected) => {
    expect(await textOf(draft, url)).toBe(expected);
    expect(await textOf(`\uFEFF${draft.replaceAll('\n', '\r\n')}\r\n`, url)).toBe(expected);
  });
});

test.each(['{#a}', '\\{#a}', '{: #a .b }', '[#a]', '{/* #a */}', '## {#a}'])('%s names a heading', async (id) => {
  const [{ text, citation }] = await chunkPage(`## Care ${id}`, { format: 'markdown', url: '/a.mdx' });
  expect([text, citation]).toEqual(['## Care', '/a.mdx#a']);
});
