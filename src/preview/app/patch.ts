export function patchAttributes(live: Element, before: Element, after: Element): void {
  for (const name of before.getAttributeNames()) if (!after.hasAttribute(name)) live.removeAttribute(name);
  for (const { name, value, namespaceURI } of after.attributes) {
    if (before.getAttribute(name) === value) continue;
    if (namespaceURI) live.setAttributeNS(namespaceURI, name, value);
    else live.setAttribute(name, value);
  }
}

function patchNode(live: ChildNode, before: Node, after: Node): void {
  if (before.nodeName !== after.nodeName) live.replaceWith(live.ownerDocument!.importNode(after, true));
  else if (after.nodeType === Node.ELEMENT_NODE) patchElement(live as Element, before as Element, after as Element);
  else if (before.nodeValue !== after.nodeValue) live.nodeValue = after.nodeValue;
}

/**
 * Makes `live`, a copy of `before`, into a copy of `after`. What did not change is not touched, so the browser lays out
 * little and the reader keeps their place. Attributes that were added to `live` stay.
 */
export function patchElement(live: Element, before: Element, after: Element): void {
  patchAttributes(live, before, after);
  const [shown, old, fresh] = [[...live.childNodes], [...before.childNodes], [...after.childNodes]];
  let start = 0;
  let [oldEnd, freshEnd] = [old.length, fresh.length];
  while (start < Math.min(oldEnd, freshEnd) && old[start]!.isEqualNode(fresh[start]!)) start++;
  while (start < Math.min(oldEnd, freshEnd) && old[oldEnd - 1]!.isEqualNode(fresh[freshEnd - 1]!)) {
    oldEnd--;
    freshEnd--;
  }
  for (let index = start; index < Math.max(oldEnd, freshEnd); index++) {
    if (index >= freshEnd) shown[index]!.remove();
    else if (index < oldEnd) patchNode(shown[index]!, old[index]!, fresh[index]!);
    else live.insertBefore(live.ownerDocument.importNode(fresh[index]!, true), shown[oldEnd] ?? null);
  }
}
