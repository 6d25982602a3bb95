import { sum } from '../../../common/group.js';
import { shorten } from '../../../common/text.js';
import type { Translated } from '../../../common/wording.js';
import type { Omission } from '../../../ingest/select/selection.js';
import { describeElement, findElement, isHeading, textOf } from '../../../page/dom.js';
import { defineRule } from '../../define-rule.js';
import { examplePage } from '../../example-page.js';
import { LOSS, lossIf } from '../../harm.js';
import { andOthers } from '../../phrases.js';
import { choicesLeftOut, factLeftOut, reviewsLeftOut } from './facts.js';
import { earlyEndOfMain, isLikelyContent, notesLeftOut, proseLeftOut, textsAfterMain } from './prose.js';

const LOOKS: Partial<Record<Omission['kind'], Translated>> = {
  menu: { en: 'a menu', fr: 'un menu' },
  banner: { en: 'a banner', fr: 'un bandeau' },
  footer: { en: 'a footer', fr: 'un pied de page' },
  sidebar: { en: 'a sidebar', fr: 'une barre latérale' },
  share: { en: 'a share bar', fr: 'une barre de partage' },
  related: { en: 'links to other pages', fr: 'des liens vers d’autres pages' },
  form: { en: 'a form', fr: 'un formulaire' },
};
const BOILERPLATE: Translated = { en: 'boilerplate', fr: 'un bloc générique' };

export const contentDropped = defineRule({
  id: 'content-dropped',
  severity: 'warn',
  part: 'extraction',
  isAboutProse: true,
  fixer: 'developer',
  supersedes: ['content-boilerplate'],
  title: { en: 'Content is taken for boilerplate', fr: 'Du contenu est pris pour un bloc générique' },
  reason: {
    en: 'Where the markup doesn’t say what a block is, extractors guess from its class, its shape and its place. What they drop is in no chunk, so no answer can use it.',
    fr: 'Quand le balisage ne dit pas ce qu’est un bloc, les extracteurs le déduisent de sa classe, de sa forme et de sa place. Ce qu’ils écartent n’est dans aucun fragment : aucune réponse ne peut s’en servir.',
  },
  advice: {
    en: 'If it is content, put it in <main> or the <article>, with no class that names a widget. If it is not, make it an <aside>, or add it to `exclude`.',
    fr: 'Si c’est du contenu, placez-le dans <main> ou dans l’<article>, sans classe qui évoque un widget. Sinon, faites-en un <aside>, ou ajoutez-le à `exclude`.',
  },
  messages: {
    named: {
      en: '"{words}" ({length} characters) is left out, because the name of {element} makes it look like {looks}. If it is content, rename that. If not, make it an <aside>.',
      fr: '« {words} » ({length} caractères) est écarté, car le nom de {element} le fait passer pour {looks}. Si c’est du contenu, renommez-le. Sinon, faites-en un <aside>.',
    },
    outside: {
      en: '"{words}" ({length} characters) is left out, because {element} is outside <main>. If it is content, move it in. If not, make it an <aside>.',
      fr: '« {words} » ({length} caractères) est écarté, car {element} est hors de <main>. Si c’est du contenu, placez-le dedans. Sinon, faites-en un <aside>.',
    },
    closed: {
      en: '"{words}" ({length} characters) is left out, because a stray end tag closes <main> before it. Remove that tag, or mend the start tag that it belongs to.',
      fr: '« {words} » ({length} caractères) est écarté, car une balise fermante en trop ferme <main> plus haut. Supprimez-la, ou corrigez la balise ouvrante qui lui correspond.',
    },
    notes: {
      en: 'The footnote "{words}"{others} stands outside the content and is left out, so chunks give the claim without its condition. Move the notes into the content, below the text.',
      fr: 'La note « {words} »{others} est hors du contenu, donc écartée : les fragments donnent l’affirmation sans sa condition. Placez les notes dans le contenu, sous le texte.',
    },
    choices: {
      en: 'The {count} choices "{words}" are only in a form’s field, which extractors leave out, so no chunk says what the product comes in. Name them in its description too.',
      fr: 'Les {count} choix « {words} » ne figurent que dans un champ de formulaire, que les extracteurs écartent : aucun fragment ne dit comment le produit se décline. Nommez-les aussi dans sa description.',
    },
    reviews: {
      en: 'The product’s reviews ({length} characters) are left out, as readers’ comments are. If answers should use them, sum them up in the description.',
      fr: 'Les avis sur le produit ({length} caractères) sont écartés, comme les commentaires des lecteurs. Pour que les réponses s’en servent, résumez-les dans la description.',
    },
    fact: {
      en: '"{words}" is left out with the buttons or links around it, and no chunk says the same. If readers ask about it, say it in the text too.',
      fr: '« {words} » est écarté avec les boutons ou les liens qui l’entourent, et aucun fragment ne le dit. Si les lecteurs le demandent, dites-le aussi dans le texte.',
    },
    guessed: {
      en: '"{words}" ({length} characters) is left out, because the shape and place of {element} make it look like {looks}. If it is content, move it into <main> or the <article>, beside the text. If not, make it an <aside>.',
      fr: '« {words} » ({length} caractères) est écarté, car la forme et la place de {element} le font passer pour {looks}. Si c’est du contenu, placez-le dans <main> ou dans l’<article>, près du texte. Sinon, faites-en un <aside>.',
    },
  },
  illustrations: { any: ['<div class="related">{text}</div>', '<section>{text}</section>'] },
  examples: {
    good: [
      {
        name: 'a block that the author set aside',
        html: examplePage('<main><h1>Kettles</h1>{text}{text}</main>\n<aside>{text}</aside>'),
      },
      { name: 'comments', html: '<h1>Kettles</h1>\n{text}\n<div class="comments">{text}</div>' },
      {
        name: 'prose whose class only sounds like a widget',
        html: '<h1>Kettles</h1>\n{text}\n<div class="promo">{text}</div>',
      },
      {
        name: 'teasers',
        html: `<h1>Kettles</h1>\n{text}{text}\n<div class="related">${['Cups', 'Jugs', 'Urns'].map((name) => `<div><h3><a href="/${name}">${name}</a></h3><p>How to choose them, how to keep them clean, and when it is time to replace them.</p></div>`).join('')}</div>`,
      },
    ],
    bad: [
      {
        name: 'a guide below the main element',
        html: examplePage('<main><h1>Kettles</h1>{text}</main>\n<div><h2>How to choose</h2>{text}{text}{text}</div>'),
        reports: ['outside'],
      },
      {
        name: 'a stray end tag in the main element',
        html: examplePage(
          '<div><main><h1>Kettles</h1>{text}</div>\n<section><h2>How to choose</h2>{text}{text}{text}</section></main></div>',
        ),
        reports: ['closed'],
      },
      {
        name: 'a footnote in the site’s footer',
        html: examplePage(
          '<main><h1>Kettles</h1>{text}<p>It boils in a minute.<sup><a href="#note">1</a></sup></p></main>\n<footer><p id="note">With one cup of water at room temperature.</p></footer>',
        ),
        reports: ['notes'],
      },
      {
        name: 'colours that only a field names',
        html: examplePage(
          '<main itemscope itemtype="https://schema.org/Product"><h1>Kettles</h1>{text}<select name="colour"><option>Plum</option><option>Slate</option></select></main>',
        ),
        reports: ['choices'],
      },
      {
        name: 'a product’s reviews',
        html: examplePage(
          '<main itemscope itemtype="https://schema.org/Product"><h1>Kettles</h1>{text}<div class="reviews">{text}{text}{text}</div></main>',
        ),
        reports: ['reviews'],
      },
      {
        name: 'an offer that only a button makes',
        html: '<h1>Kettles</h1>\n{text}\n<div class="buttons"><a href="/buy">Buy</a> <a href="/try">Start a 14-day free trial</a></div>\n{text}',
        reports: ['fact'],
      },
      {
        name: 'a warning in a pop-up’s class',
        html: '<h1>Kettles</h1>\n{text}\n<div class="popup-note">{text}<button>Got it</button></div>',
        reports: ['named'],
      },
    ],
  },
  check({ page, report }) {
    const { isProduct, selectedBy } = page.selection;
    if (selectedBy.startsWith('generator')) return;
    const textsAfter = page.pipeline.select === 'auto' ? textsAfterMain(page) : [];
    const early = textsAfter.length > 0 ? earlyEndOfMain(page) : undefined;
    for (const { element, length } of textsAfter) {
      const words = shorten(textOf(findElement(element, isHeading) ?? element), 50);
      const stray = early && element.end <= early.meant ? early.tag : undefined;
      report(
        stray ? 'closed' : 'outside',
        stray ?? element,
        { words, length, element: describeElement(element) },
        { loss: LOSS.much, chunk: null, harm: length, ...(stray && { subject: words }) },
      );
    }
    const notes = notesLeftOut(page);
    if (notes[0]) {
      const args = { words: shorten(textOf(notes[0]), 50), others: andOthers(notes.length) };
      report('notes', notes[0], args, {
        loss: LOSS.some,
        chunk: null,
        harm: sum(notes, (note) => textOf(note).length),
      });
    }
    if (isProduct) {
      const choices = choicesLeftOut(page);
      const reviews = reviewsLeftOut(page);
      if (choices) {
        const words = choices.names.join(', ');
        const args = { count: choices.names.length, words: shorten(words, 50) };
        report('choices', choices.field, args, { loss: LOSS.some, chunk: null, harm: page.length / 4 });
      }
      if (reviews)
        report(
          'reviews',
          reviews.element,
          { length: reviews.length },
          { loss: LOSS.none, chunk: null, harm: reviews.length },
        );
    }
    const fact = factLeftOut(page);
    if (fact)
      report(
        'fact',
        fact,
        { words: shorten(textOf(fact), 60) },
        { loss: LOSS.none, chunk: null, harm: textOf(fact).length },
      );
    for (const { block, omission } of proseLeftOut(page)) {
      const { kind, evidence } = omission;
      const text = textOf(block.element);
      report(
        evidence === 'named' ? 'named' : 'guessed',
        block.element,
        {
          words: shorten(text, 50),
          length: text.length,
          element: describeElement(block.element),
          looks: LOOKS[kind] ?? BOILERPLATE,
        },
        { loss: lossIf(isLikelyContent(block, omission), LOSS.much), chunk: null, harm: text.length },
      );
    }
  },
});
