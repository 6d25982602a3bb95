/**
 * Computes a fact once for the page in hand. Pages are worked on one at a time, and a WeakMap would have the collector
 * copy every finished page's tree before letting it go.
 */
export function rememberLast<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  let last: { key: Key; value: Value } | undefined;
  return (key) => {
    if (last?.key !== key) last = { key, value: compute(key) };
    return last.value;
  };
}
