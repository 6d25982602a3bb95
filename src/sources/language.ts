const normalise = (tag: string): string => tag.trim().toLowerCase().replaceAll('_', '-');

/** `en` takes in `en-GB`, and `en-GB` a page marked `en`, but not one marked `en-US`. An unmarked page is kept. */
export function isOtherLanguage(tag: string | undefined, wanted: string | undefined): boolean {
  if (!tag || !wanted) return false;
  const [a, b] = [`${normalise(tag)}-`, `${normalise(wanted)}-`];
  return !a.startsWith(b) && !b.startsWith(a);
}
