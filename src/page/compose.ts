// Server-rendered frameworks send parts of a page out of their place. A browser shows them where they belong.
import { groupBy } from '../common/group.js';
import { lastIndexAtMost } from '../common/sorted.js';
import { attribute, closest, hasAttribute, isBlank, textOf, walk, type Document, type Element } from './dom.js';
import { startOf, type Range } from './ranges.js';

/** A stretch of the source that gives way to others. */
interface Move extends Range {
  parts: Range[];
}

const STREAM_CALL = /\(\s*["']([^"']+)["']\s*,\s*["']([^"']+)["']/g;

const insideOf = ({ startTagEnd, children }: Element): Range => ({
  start: startTagEnd,
  end: children.at(-1)?.end ?? startTagEnd,
});

const isShadowRoot = (element: Element): boolean =>
  element.name === 'template' && hasAttribute(element, 'shadowrootmode', 'shadowroot');

const ID = /\sid\s*=\s*(?:"[^"]*"|'[^']*'|[^\s>]+)/i;
const CONTROLS = /\saria-controls\s*=\s*(?:"[^"]*"|'[^']*'|[^\s>]+)/i;

function removalOf(pattern: RegExp, { start, startTagEnd }: Element, source: string): Move[] {
  const found = pattern.exec(source.slice(start, startTagEnd));
  return found ? [{ start: start + found.index, end: start + found.index + found[0].length, parts: [] }] : [];
}

/** The template takes the place of its host's children, and each of those goes to its slot. */
function shadowMoves(root: Element, source: string): Move[] {
  const host = root.parent!;
  const slotted = groupBy(
    host.children.filter((child) => child !== root),
    (child) => (child.type === 'element' && attribute(child, 'slot')) || '',
  );
  const moves: Move[] = [{ ...insideOf(host), parts: [insideOf(root)] }];
  walk(root, (element) => {
    const { start, end } = element;
    if (element.name === 'slot') {
      const name = attribute(element, 'name') ?? '';
      const nodes = slotted.get(name);
      slotted.delete(name);
      moves.push({ start, end, parts: nodes?.some((node) => !isBlank(node)) ? nodes : [insideOf(element)] });
    } else if (isShadowRoot(element)) {
      for (const move of shadowMoves(element, source)) moves.push(move);
      return false;
    } else {
      // No link can reach an id in a shadow tree, and each copy of a component may repeat it.
      if (element.id) moves.push(...removalOf(ID, element, source));
      // With the ids gone, a button is tied to its panel by its place.
      if (hasAttribute(element, 'aria-expanded')) moves.push(...removalOf(CONTROLS, element, source));
    }
    return true;
  });
  return moves;
}

/** Where each placeholder ends, by where its opening comment does. React puts it between `<!--$?-->` and `<!--/$-->`. */
function placeholderEnds({ comments }: Document): Map<number, number> {
  const ends = new Map<number, number>();
  const open: number[] = [];
  for (const { value, start, end } of comments) {
    if (value.startsWith('$')) open.push(end);
    else if (value === '/$' && open.length > 0) ends.set(open.pop()!, start);
  }
  return ends;
}

const commentsByText = ({ comments }: Document): Map<string, Range> =>
  new Map(comments.map((comment) => [comment.value, comment]));

const elementsById = ({ anchors }: Document): Map<string, Element> =>
  new Map(anchors.map((element) => [element.id, element]));

const isHolder = (element: Element): boolean =>
  element.name === 'template' || closest(element, (outer) => hasAttribute(outer, 'hidden')) !== undefined;

/** A streamed part arrives in a hidden holder, and a script moves it to the empty template that kept its place. */
function streamMoves(dom: Document): Move[] {
  const places = dom.elements('template').filter(({ id, children }) => id && children.length === 0);
  if (places.length === 0) return [];
  const byId = elementsById(dom);
  const calls = dom
    .elements('script')
    .flatMap(({ children: [code] }) => (code?.type === 'text' ? [...code.value.matchAll(STREAM_CALL)] : []));
  const partners = new Map(
    calls.flatMap(([, first, second]) => [[first!, second!] as const, [second!, first!] as const]),
  );
  const ends = placeholderEnds(dom);
  const comments = commentsByText(dom);
  return places.flatMap(({ id, start, end }) => {
    // React pairs `B:0` with `S:0`. Solid pairs `pl-0` with `0`, and ends the placeholder with `<!--pl-0-->`.
    const holder =
      byId.get(
        id
          .replace(/[BP]:(?=\w+$)/, 'S:')
          .replace(/^pl-/, '')
          .replace(id, ''),
      ) ?? byId.get(partners.get(id) ?? id);
    if (!holder?.id || holder.start < end || !isHolder(holder)) return [];
    const closer = comments.get(id)?.start ?? end;
    return [
      {
        start,
        end: ends.get(start) ?? (closer > end && closer < holder.start ? closer : end),
        parts: [insideOf(holder)],
      },
      { start: holder.start, end: holder.end, parts: [] },
    ];
  });
}

const MAX_MOVER_LENGTH = 600;
const MOVE_CALL = /\.(?:(replaceWith\(|outerHTML\s*=)|(append(?:Child)?\()|replaceChildren\(|innerHTML\s*=)/;
const LOOKUP = /(?:getElementById\(\s*["']|querySelector\(\s*["']#)([\w:-]+)["']/g;
/** Code that may run later, or never. A function that is called at once opens the script. */
const DEFERRED = /\b(?:function|if)\b|=>/;
const CALLED_AT_ONCE = /^\s*\((?:function\s*\(\)|\(\)\s*=>)/;

/** A short script that does nothing but move what a hidden holder has into an earlier, emptier element. */
function scriptedMoves(dom: Document): Move[] {
  let unmoved: Map<string, Element> | undefined;
  return dom.elements('script').flatMap(({ start, children: [code] }) => {
    if (code?.type !== 'text' || code.value.length > MAX_MOVER_LENGTH) return [];
    const call = MOVE_CALL.exec(code.value);
    if (!call || DEFERRED.test(code.value.replace(CALLED_AT_ONCE, ''))) return [];
    const byId = (unmoved ??= elementsById(dom));
    const ids = new Set(Array.from(code.value.matchAll(LOOKUP), ([, id]) => id!));
    const [place, holder] = [...ids].flatMap((id) => byId.get(id) ?? []).sort((a, b) => a.start - b.start);
    if (ids.size !== 2 || !place || !holder || holder.start < place.end || start < holder.end || !isHolder(holder))
      return [];
    byId.delete(holder.id);
    const [, replacesPlace, appends] = call;
    if (!appends) byId.delete(place.id);
    // The script may as well copy the other way, as into a holder for printing.
    if (!appends && textOf(place).length >= textOf(holder).length) return [];
    const { start: from, end } = replacesPlace ? place : insideOf(place);
    return [
      { start: appends ? end : from, end, parts: [insideOf(holder)] },
      { start: holder.start, end: holder.end, parts: [] },
    ];
  });
}

/** Blazor's last update of a component replaces what stands between `<!--bl:1-->` and `<!--/bl:1-->`. */
function updateMoves(dom: Document): Move[] {
  const updates = dom.elements('template').filter(({ parent }) => parent?.name === 'blazor-ssr');
  if (updates.length === 0) return [];
  const comments = commentsByText(dom);
  return [...groupBy(updates, (update) => attribute(update, 'blazor-component-id'))].flatMap(([id, versions]) => {
    const [open, close, last] = [comments.get(`bl:${id}`), comments.get(`/bl:${id}`), versions.at(-1)!];
    if (!open || !close || close.start < open.end || last.start < close.end) return [];
    return [
      { start: open.start, end: close.end, parts: [insideOf(last)] },
      { start: last.start, end: last.end, parts: [] },
    ];
  });
}

/** The stretches of the source in the order that a browser shows them, or nothing if that is their own order. */
export function compose(dom: Document, source: string): Range[] | undefined {
  const roots = dom.elements('template').filter(isShadowRoot);
  const moves = [
    ...streamMoves(dom),
    ...scriptedMoves(dom),
    ...updateMoves(dom),
    ...roots.flatMap((root) => shadowMoves(root, source)),
  ];
  if (moves.length === 0) return undefined;
  moves.sort((a, b) => a.start - b.start || b.end - a.end);
  const made = new Set<Move>();
  const pieces: Range[] = [];
  const waiting: Range[] = [{ start: 0, end: source.length }];
  for (let range = waiting.pop(); range; range = waiting.pop()) {
    const { start, end } = range;
    let index = lastIndexAtMost(moves, start - 1, startOf) + 1;
    while (moves[index] && moves[index]!.start < end && (moves[index]!.end > end || made.has(moves[index]!))) index++;
    const move = moves[index];
    if (!move || move.start >= end) {
      pieces.push({ start, end });
      continue;
    }
    made.add(move);
    pieces.push({ start, end: move.start });
    waiting.push({ start: move.end, end });
    for (const part of move.parts.toReversed()) waiting.push(part);
  }
  return pieces.filter(({ start, end }) => end > start);
}
