/** Most nodes have one child, and pushing on an empty array would make room for seventeen. */
export function append<T>(parent: { children: T[] }, child: T): void {
  if (parent.children.length === 0) parent.children = [child];
  else parent.children.push(child);
}
