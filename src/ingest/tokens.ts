export type TokenCounter = (text: string) => number;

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
