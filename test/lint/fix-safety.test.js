import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lintPage } from '../../src/index.js';
import { lintSiteCli } from '../support/cli.js';
import { makeFolder } from '../support/folder.js';
import { paragraph, wholePage } from '../support/prose.js';

const section = (title) => `<h2>${title}</h2>${paragraph(title.length)}`;
const page = (content, head) => wholePage(`<h1>Kettles</h1>${paragraph(0)}${content}`, { head });

async function fixed(files) {
  const folder = makeFolder(files);
  await lintSiteCli([folder, '--fix']);
  return (name) => readFileSync(join(folder, name), 'latin1');
}

test('a page in ISO-2022-JP gains its id and loses no byte', async () => {
  // These characters are written with the bytes of <, =, > and ".
  const japanese = `<p>\x1B$B${'<g$J;H$$J}$r@bL@$7$^$9!#?=$79~$_$O!"<R0w>Z'.repeat(8)}\x1B(B</p>`;
  const html =
    page(`${japanese}<h2>Usage</h2>${japanese}`).replace('utf-8', 'iso-2022-jp') +
    '<script>track("a", "b")</script>\n'.repeat(40);
  expect((await fixed({ 'a.html': html }))('a.html')).toBe(html.replace('<h2>', '<h2 id="usage">'));
});

test('no id is given that a style or a script looks for, in the page or in its files', async () => {
  const head = `<style>#cookies{display:none}</style><script>document.getElementById("map")</script>
    <link rel="stylesheet" href="../site.css?v=2"><script src="/project/site.js"></script>
    <link rel="preload" as="style" href="/late.css" onload="this.rel='stylesheet'">`;
  const read = await fixed({
    'guide/a.html': page(['Cookies', 'Map', 'Menu', 'Basket', 'Offer', 'Care'].map(section).join(''), head),
    'late.css': '#offer { display: none }',
    'site.css': '@import "parts/menu.css";',
    'parts/menu.css': '#menu { position: fixed }',
    'site.js': "$('#basket').empty()",
  });
  expect(read('guide/a.html').match(/(?<=<h2 id=")[^"]*/g)).toEqual([
    'cookies-section',
    'map-section',
    'menu-section',
    'basket-section',
    'offer-section',
    'care',
  ]);
});

test('the advice names no id that the page’s styles look for', async () => {
  const { findings } = await lintPage(page(section('Cookies'), '<style>#cookies{display:none}</style>'));
  expect(findings.find(({ rule }) => rule === 'anchor-missing').change.after).toContain('id="cookies-section"');
});

test('no id is given inside a template’s loop', async () => {
  const loops = [
    ['{% for p in products %}{% if p %}{% endif %}', '{% endfor %}'],
    ['{{#each products}}', '{{/each}}'],
    ['{{ range .Pages }}{{ if .Title }}{{ end }}', '{{ end }}'],
    ['<?php foreach ($all as $p): ?>', '<?php endforeach ?>'],
    ['<% products.each do |p| %>', '<% end %>'],
    ['<#list products as p>', '</#list>'],
    ['#foreach($p in $products) #if($p) #end', '#end'],
    ['<!-- ko foreach: products -->', '<!-- /ko -->'],
    ['<div v-for="p in products">', '</div>'],
  ];
  const files = loops.map(([open, close], index) => [
    `${index}.html`,
    page(`<code>{% for x in y %}</code>${open}\n${section('Details')}\n${close}\n${section('Care')}`),
  ]);
  const read = await fixed(Object.fromEntries(files));
  for (const [name] of files) expect(read(name).match(/<h2[^>]*>/g), name).toEqual(['<h2>', '<h2 id="care">']);
});
