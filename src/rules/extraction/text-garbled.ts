import { sum } from '../../common/group.js';
import { printable, shorten } from '../../common/text.js';
import { wordsIn } from '../../common/words.js';
import { wordsOf, type ReducedElement } from '../../ingest/reduce/tree.js';
import { defineRule } from '../define-rule.js';
import { isGeneratedList } from '../facts/generated-list.js';
import { LOSS, lossIf } from '../harm.js';
import { andOthers } from '../phrases.js';

/** How Windows-1252 and Latin-1 show the bytes that continue a character in UTF-8. */
const CONTINUATION = '[\\u0080-\\u00BF€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]';
/** And how Windows-1251 does. */
const CYRILLIC_CONTINUATION = '[ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—™љ›њќћџ\\u00A0ЎўЈ¤Ґ¦§Ё©Є«¬\\u00AD®Ї°±Ііґµ¶·ё№є»јЅѕї]';
/** What Mac Roman makes of a quotation mark or an accented letter. The root of a number or a variable is none. */
const AS_MAC_ROMAN = '‚Ä[ìîòôúù¶¢]|√[†°¢£§•¶ß®©™´≠ÆØ±≥¥∂∏∫ªºÄÅÇÑáàâäñúü]';
const KINDS = {
  // A capital before a closing mark is ordinary, as in "IRMÃ»", so such a pair needs a small letter beside it.
  twice: new RegExp(
    `â€${CONTINUATION}?|â[‚„†œ\\u0080-\\u009F]${CONTINUATION}|(?<=\\p{Ll})[ÃÅÄ]${CONTINUATION}|[ÃÅ]${CONTINUATION}(?=\\p{Ll})|Â[\\u00A1-\\u00BF]|ðŸ${CONTINUATION}{1,2}|(?:[ÐÑÎÏØÙ]${CONTINUATION}){3}|(?:[ã-ì]${CONTINUATION}{2}){2}|ï¿½|ï»¿|(?:[РС]${CYRILLIC_CONTINUATION}){3}|вЂ${CYRILLIC_CONTINUATION}|${AS_MAC_ROMAN}`,
    'gu',
  ),
  // Between two words. A text that names entities has them in brackets, quotation marks or lists.
  entity:
    /(?<=[\p{L}\p{N}] ?)&(?:amp|nbsp|quot|apos|[lr][sd]quo|[mn]dash|hellip|[a-zA-Z](?:acute|grave|circ|uml|cedil|tilde)|#\d{2,5}|#x[\da-fA-F]{2,4});(?= ?[\p{L}\p{N}])/gu,
  replaced: /\uFFFD+/g,
  template:
    /\{\{[<%]?\s*[$./#]?[a-zA-Z_][^{}\n]{0,80}\}\}|\{%-?\s*\w[^{}\n]{0,80}%\}|<%[=-]\s*\w[^\n]{0,80}?%>|\[object Object\]|\{load(?:position|module) [^{}\n]{1,80}\}|\[woocommerce_\w+\]|\[(?<name>[a-z]\w{2,30})(?: [^\]\n]{0,200})?\](?=[^\n]{0,2000}\[\/\k<name>\])|\*\|[A-Z_]{3,30}\|\*|%%[a-z_]{3,30}%%|\[\/?(?:vc|et_pb|fusion)_\w+[^\]\n]{0,200}\]|\[(?:caption|gallery|contact-form-7|embed|\w+_\w+) \w+=["“”″][^\]\n]{0,200}\]/g,
};
type Kind = keyof typeof KINDS;

/** A quick look at the Markdown, which clears nearly every page. */
const MAY_HAVE: Record<Kind, RegExp> = {
  twice: /[Â-Ùâ-ð][\u0080-\u00BF\u0152-\u02DC\u2013-\u2122]|Р[°µё»Ѕѕ]|вЂ|‚Ä|√/,
  entity: /&#?\w{2,6};/,
  replaced: /\uFFFD/,
  template: /\{[{%]|%[>%]|\*\\?\||object Object|\{load|\\\[(?:\/[a-z]|woo)|\\\[\/?(?:vc|et|fusion|[\w\\-]+ \w+=)/,
};
/** A page that explains such codes shows them in its code too. */
const TEACHES: Partial<Record<Kind, RegExp>> = {
  entity: /&#?\w+;/,
  template: /\{[{%]|<%|%%|\*\||\[\w+ \w+=/,
  replaced: /\uFFFD|FFFD/,
};
const NAMES_ENCODING = /UTF-?8|ISO-?8859|Latin-?1|mojibake|U\+FFFD|char(?:acter)? ?ref|\bentit(?:y|ies) ref/i;
/** A help page may show the codes that it explains as ordinary text. */
const NAMES_CODES =
  /\b(?:merge (?:tag|field)|(?:template|personali[sz]ation) (?:tag|token|variable)|shortcode|placeholder|balises? de fusion)s?\b/i;
/** In a formula, braces group. */
const TEX = /\\[([]|[_^]\{\{/;
const MIN_SENTENCE_WORDS = 2;
const CONTEXT = 20;

interface Texts {
  prose: { text: string; block: ReducedElement }[];
  code: string;
}

function gather(node: ReducedElement, texts: Texts, block = node): Texts {
  for (const child of node.children) {
    if (child.type === 'text') texts.prose.push({ text: child.value, block });
    else if (/^(?:pre|code|math)$/.test(child.tagName)) texts.code += wordsOf(child);
    else gather(child, texts, /^(?:p|h\d|t[dh])$/.test(child.tagName) ? child : block);
  }
  return texts;
}

/** A shortcode is the content's own. A variable that stands alone is a counter or a message that a script fills in. */
const spoilsText = ({ 0: code, input }: RegExpMatchArray): boolean =>
  !/^\{\{(?![<%])/.test(code) || wordsIn(input!.replace(KINDS.template, '')).length >= MIN_SENTENCE_WORDS;

export const textGarbled = defineRule({
  id: 'text-garbled',
  severity: 'error',
  part: 'extraction',
  title: { en: 'Text is garbled', fr: 'Du texte est altéré' },
  reason: {
    en: 'A search doesn’t find a word whose letters are garbled, and an answer quotes the damage as it is. A template code stands where a fact should be.',
    fr: 'Une recherche ne trouve pas un mot dont les lettres sont altérées, et une réponse le cite tel quel. Un code de gabarit tient la place d’une information.',
  },
  advice: {
    en: 'Correct the text where it is stored. If many pages have it, look at the import or the template that made them.',
    fr: 'Corrigez le texte là où il est stocké. Si beaucoup de pages sont touchées, examinez l’import ou le gabarit qui les a produites.',
  },
  messages: {
    twice: {
      en: '"{words}"{others} was encoded twice: "{found}" is UTF-8 that was read in another encoding. Correct it where the text is stored, and read that store as UTF-8.',
      fr: '« {words} »{others} a été encodé deux fois : « {found} » est de l’UTF-8 lu dans un autre encodage. Corrigez le texte là où il est stocké, et lisez-le en UTF-8.',
    },
    entity: {
      en: '"{words}"{others} was escaped twice, so readers see "{found}". Write the character itself, or stop the template from escaping it again.',
      fr: '« {words} »{others} a été échappé deux fois : le lecteur voit « {found} ». Écrivez le caractère lui-même, ou empêchez le gabarit de l’échapper à nouveau.',
    },
    replaced: {
      en: '"{words}"{others} has a replacement character where a letter or a sign was lost. Type it again.',
      fr: '« {words} »{others} contient un caractère de remplacement là où une lettre ou un signe s’est perdu. Saisissez-le à nouveau.',
    },
    template: {
      en: 'The template code "{found}"{others} is ingested in place of its value. Expand it before the page is served, or put it in <code> if it is an example.',
      fr: 'Le code de gabarit « {found} »{others} est ingéré à la place de sa valeur. Développez-le avant de servir la page, ou placez-le dans <code> si c’est un exemple.',
    },
  },
  illustrations: {
    twice: ['<p>CafÃ© crÃ¨me</p>', '<p>Café crème</p>'],
    entity: ['<p>Salt &amp;amp; pepper</p>', '<p>Salt &amp; pepper</p>'],
    replaced: ['<p>Caf\uFFFD</p>', '<p>Café</p>'],
    template: ['<p>It costs {{ price }}.</p>', '<p>It costs 30 euros.</p>'],
  },
  examples: {
    good: [
      {
        name: 'codes in code',
        html: '<h1>Kettles</h1>\n{text}\n<p>Write <code>{{ price }}</code> or <code>CafÃ©</code>.</p>\n<pre>&amp;amp;</pre>',
      },
      {
        name: 'real capitals with accents',
        html: '<h1>Kettles</h1>\n{text}\n<p>«IRMÃ» São Paulo, Âme, Åland, Größe.</p>',
      },
      {
        name: 'a page about templates',
        html: '<h1>Kettles</h1>\n{text}\n<p>Use {{ name }} for a name.</p>\n<pre>Hello {{ name }}</pre>',
      },
    ],
    bad: [
      {
        name: 'a garbled currency sign',
        html: '<h1>Kettles</h1>\n<p>This kettle costs â‚¬12 in our shop.</p>',
        reports: ['twice'],
      },
      {
        name: 'UTF-8 read as Latin-1',
        html: '<h1>Kettles</h1>\n{text}\n<p>The cafÃ© doesnâ€™t open.</p>',
        reports: ['twice'],
      },
      {
        name: 'only a garbled apostrophe',
        html: '<h1>Kettles</h1>\n{text}\n<p>It doesnâ\u0080\u0099t open.</p>',
        reports: ['twice'],
      },
      { name: 'escaped twice', html: '<h1>Kettles</h1>\n{text}\n<p>Salt &amp;amp; pepper.</p>', reports: ['entity'] },
      { name: 'a lost letter', html: '<h1>Kettles</h1>\n{text}\n<p>The caf\uFFFD is shut.</p>', reports: ['replaced'] },
      {
        name: 'a variable',
        html: '<h1>Kettles</h1>\n{text}\n<p>It costs {{ product.price }}.</p>',
        reports: ['template'],
      },
      { name: 'a shortcode', html: '<h1>Kettles</h1>\n{text}\n<p>[contact-form-7 id="12"]</p>', reports: ['template'] },
    ],
  },
  check({ page, report }) {
    const kinds = (Object.keys(KINDS) as Kind[]).filter((kind) => MAY_HAVE[kind].test(page.markdown.text));
    if (kinds.length === 0) return;
    const { prose, code } = gather(page.reduction.tree, { prose: [], code: '' });
    for (const kind of kinds) {
      // A draft's codes are expanded by its generator, and a source listing's are meant.
      if (kind === 'template' && (page.kind === 'draft' || isGeneratedList(page))) continue;
      if (TEACHES[kind]?.test(code) || (kind === 'template' && prose.some(({ text }) => NAMES_CODES.test(text))))
        continue;
      const found = prose
        .filter(({ text }) => text.search(KINDS[kind]) >= 0 && !NAMES_ENCODING.test(text))
        .filter(({ text }) => kind !== 'template' || !TEX.test(text))
        .flatMap(({ text, block }) => Array.from(text.matchAll(KINDS[kind]), (match) => ({ match, block })));
      // Latin-1 makes control characters of some bytes, and nobody can search for those.
      const first = found.find(({ match }) => printable(match[0]) === match[0]) ?? found[0];
      if (!first) continue;
      const { 0: damage, index, input } = first.match;
      const words = input.slice(Math.max(0, index - CONTEXT), index + damage.length + CONTEXT).trim();
      const blocks = new Set(found.map(({ block }) => block));
      report(
        kind,
        first.block.source,
        { words, found: shorten(damage, 40), others: andOthers(found.length) },
        {
          subject: kind,
          cause: kind,
          loss:
            kind === 'entity'
              ? LOSS.some
              : kind === 'template'
                ? lossIf(
                    found.some(({ match }) => spoilsText(match)),
                    LOSS.much,
                  )
                : LOSS.grave,
          harm: sum(blocks, (block) => wordsOf(block).length),
        },
      );
    }
  },
});
