/** Not a Map: one that is cleared leaves its old table to the full collector, and with it every finished page's tree. */
const lastFacts: { key?: object | undefined; value?: unknown }[] = [];

/**
 * Computes a fact once for the page in hand. Pages are worked on one at a time, and a WeakMap would have the collector
 * copy every finished page's tree before letting it go.
 */
export function rememberLast<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const last: (typeof lastFacts)[number] = { key: undefined, value: undefined };
  lastFacts.push(last);
  return (key) => {
    if (last.key !== key) {
      last.value = compute(key);
      last.key = key;
    }
    return last.value as Value;
  };
}

/** Lets a finished page's trees go before the next page's are built. */
export function forgetLast(): void {
  for (const last of lastFacts) last.key = last.value = undefined;
}

/** The value under a key, which is computed and stored if it is not there yet. */
export function cached<Key, Value>(values: Map<Key, Value>, key: Key, compute: (key: Key) => Value): Value {
  let value = values.get(key);
  if (value === undefined) values.set(key, (value = compute(key)));
  return value;
}

const MAX_REMEMBERED_TEXTS = 20_000;

/** Remembers a function of short texts, such as class names, from page to page. */
export function rememberByText<Value>(compute: (text: string) => Value): (text: string) => Value {
  const values = new Map<string, Value>();
  return (text) => {
    let value = values.get(text);
    if (value !== undefined) return value;
    if (values.size >= MAX_REMEMBERED_TEXTS) values.clear();
    // A slice of a page's source would keep the whole page in memory, so the key is a copy.
    const copy = Buffer.from(text).toString();
    values.set(copy, (value = compute(copy)));
    return value;
  };
}
