// Seeded random Markdown, rich in what the splitters' rules turn on.
import fc from 'fast-check';

const words = (list) => fc.constantFrom(...list.split(' '));

const WORD = words(
  'the kettle boils Water Lid descale it Then été Élan straße ǅ ª ʕ Ⅷ ½ ² 茶 水を沸かす чай شاي 😀 👩‍🔬 𝒜 e\u0301 ' +
    "\u{1FAE9} \u{10D4A}. \u{10D70} \u{10D40}. it's I'LL Dr. e.g. U.S.A. J. _. x. Ⅷ. 1. 3.14 -2. ,5. 1,000. ٣. v1.2.3 1.. " +
    'https://example.com/a.b?c=d [link](/a.html) ![](a.png) `code` **bold** | a@example.com ' +
    '<|endoftext|> <|fim_prefix|> <|im_start|> <| $& supercalifragilisticexpialidocious',
);
const MARK = fc.oneof(
  words('. . . ? ! , ; : .. ... -- --- - 。 ？ ！ ." .) ?” !» .\' ."-- ( ) [ ] { } " \' “ ‘ « * @ & # ` ?! ., ,.'),
  fc.constant('. . .'),
);
const ODD_SPACE = fc.constantFrom(
  ...'\t\r\v\f\x1C\x1F\x85\xA0\u1680\u2003\u2028\u2029\u202F\u3000\uFEFF\u200B\u200D\xAD\0\uE000'.split(''),
  '  ',
);
const SPACE = fc.oneof({ weight: 6, arbitrary: fc.constant(' ') }, ODD_SPACE, fc.constant(''));
const ANY_CHARACTER = fc.string({ unit: 'binary', minLength: 1, maxLength: 2 });

const joined = (...parts) => fc.tuple(...parts).map((texts) => texts.join(''));
const repeated = (part, maxLength) => fc.array(part, { maxLength, size: 'max' }).map((texts) => texts.join(''));
const often = (arbitrary, weight) => ({ arbitrary, weight });

const phrase = (length) =>
  repeated(
    fc.oneof(often(joined(WORD, SPACE), 8), often(joined(WORD, MARK, SPACE), 5), joined(MARK, SPACE), ANY_CHARACTER),
    length,
  );
const INDENT = fc.oneof(often(fc.constant(''), 5), SPACE);
const LINE = fc.oneof(
  often(phrase(24), 6),
  often(joined(INDENT, words('# # ## ## ### ### #### #######'), SPACE, fc.oneof(phrase(2), words('Care Lid'))), 5),
  joined(INDENT, words('``` ``` ```js ```` `````` ```a``` ~~~ ~~~~ ``'), INDENT),
  joined(words('- > 1. | ==='), SPACE, phrase(4)),
  fc.tuple(phrase(3), fc.integer({ min: 2, max: 20 })).map(([text, times]) => text.repeat(times)),
  SPACE,
);
const LINE_END = fc.constantFrom('\n', '\n', '\n', '\n\n', '\n\n', '\n\n\n', '\n\n\n\n', '\r\n', '\r\n\r\n', ' \n');

export const randomMarkdown = (maxLines) => joined(repeated(joined(LINE, LINE_END), maxLines), fc.oneof(LINE, SPACE));

/** A size and an overlap that every splitter takes. */
export const randomBudget = (min, max) =>
  fc
    .tuple(fc.integer({ min, max }), fc.constantFrom(0, 0.1, 0.25, 0.5, 0.9))
    .map(([chunkSize, share]) => ({ chunkSize, chunkOverlap: Math.floor(chunkSize * share) }));

/** Texts, each with a setting for the four mirrors and the two chains. */
export function randomQuestions({ count, seed, maxLines }) {
  const question = fc
    .tuple(randomMarkdown(maxLines), randomBudget(4, 60), randomBudget(40, 100), randomBudget(1, 160))
    .map(([text, tokens, tokensWithMetadata, characters]) => ({
      text,
      settings: [
        { splitter: 'llamaindex' },
        { splitter: 'sentence', ...tokens },
        { splitter: 'langchain-headers' },
        { splitter: 'langchain-recursive', ...characters },
        { splitter: 'llamaindex', ...tokensWithMetadata },
        { splitter: 'langchain-headers', ...characters },
      ],
    }));
  return fc.sample(question, { seed, numRuns: count, unbiased: true });
}
