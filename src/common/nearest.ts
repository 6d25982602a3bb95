import { distance } from 'fastest-levenshtein';

/** Ends a message about a name that does not exist, with the one that was probably meant. */
export function suggestion(written: string, names: readonly string[]): string {
  const plain = (name: string): string => name.toLowerCase().replace(/[-_]/g, '');
  const [nearest] = names
    .map((name) => ({ name, edits: distance(plain(written), plain(name)) }))
    .sort((a, b) => a.edits - b.edits);
  if (nearest && nearest.edits <= Math.max(2, written.length / 2)) return `Did you mean "${nearest.name}"?`;
  if (nearest && names.length > 12) return `The nearest is "${nearest.name}".`;
  return names.length > 0 ? `Use one of: ${names.join(', ')}.` : '';
}
