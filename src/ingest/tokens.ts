export type TokenCounter = (text: string) => number;

/** The tokens that an embedding model reads. */
export const EMBEDDING_LIMIT = 8192;

// tiktoken counts each of these as one token. The chat markers that gpt-tokenizer adds are ordinary text to it.
const SPECIAL_TOKENS = {
  allowedSpecial: new Set(['<|endoftext|>', '<|fim_prefix|>', '<|fim_middle|>', '<|fim_suffix|>', '<|endofprompt|>']),
  disallowedSpecial: new Set<string>(),
};

/** Counts in `cl100k_base`, as LlamaIndex and OpenAI's embedding models do. The vocabulary is slow to load. */
export async function loadTokenCounter(): Promise<TokenCounter> {
  const { countTokens } = await import('cl100k-tokenizer/encoding/cl100k_base');
  return (text) => countTokens(text, text.includes('<|') ? SPECIAL_TOKENS : undefined);
}

/** About one token of `cl100k_base` each. A lone sign joins the word after it, and a line of one sign is one token. */
const PIECE = new RegExp(
  [
    '[A-Z]?[a-z]{1,8}|[A-Z]{1,3}',
    '\\d{1,3}| (?=\\d)',
    '([-_=*.~#])\\1{3,}|[!-/:-@[-`{-~]{2,4}|[!-/:-@[-`{-~](?![a-zA-Z])',
    '\\p{sc=Cyrillic}{1,3}|[^\\0-\\u036F\\P{L}]',
  ].join('|'),
  'gu',
);

/** Counts without the vocabulary. It errs low, by about a tenth in English and by more in other languages. */
export function estimateTokens(text: string): number {
  let count = 0;
  while (PIECE.test(text)) count++;
  return count;
}
