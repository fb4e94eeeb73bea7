/** Puts Python's page fragments in the document. Strings only ever become text nodes. */

/** @typedef {string | [string, Record<string, string>, ...any[]]} Fragment */

/** @type {Record<string, string>} */
const NAMESPACES = {
  svg: "http://www.w3.org/2000/svg",
  math: "http://www.w3.org/1998/Math/MathML",
};

/** @type {WeakMap<Node, Record<string, string>>} */
const rendered = new WeakMap();

/**
 * Elements are kept where they can be, and with them focus, scrolling and what is folded open.
 * @param {Element} parent
 * @param {Fragment[]} fragments
 */
export function patch(parent, fragments) {
  /** @type {ChildNode | null} */
  let old = parent.firstChild;
  for (const fragment of fragments) {
    const next = old?.nextSibling ?? null;
    const node =
      typeof fragment === "string" ? text(old, fragment) : element(parent, old, fragment);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
    old = next;
  }
  while (old) {
    const next = old.nextSibling;
    old.remove();
    old = next;
  }
}

/**
 * @param {Node | null} old
 * @param {string} content
 */
function text(old, content) {
  if (!(old instanceof Text)) return new Text(content);
  if (old.data !== content) old.data = content;
  return old;
}

/**
 * @param {Element} parent
 * @param {Node | null} old
 * @param {Exclude<Fragment, string>} fragment
 */
function element(parent, old, [tag, attributes, ...children]) {
  const known = old && rendered.get(old);
  const keep =
    known && old instanceof Element && old.localName === tag && known.id === attributes.id;
  const node = keep ? old : document.createElementNS(NAMESPACES[tag] ?? parent.namespaceURI, tag);
  const before = keep ? known : {};
  for (const name in before) if (!(name in attributes)) node.removeAttribute(name);
  for (const name in attributes) {
    if (before[name] !== attributes[name]) node.setAttribute(name, attributes[name]);
  }
  rendered.set(node, attributes);
  patch(node, children);
  if (node instanceof HTMLInputElement) {
    node.checked = "checked" in attributes;
    // What is being typed is newer than the reply.
    const isNewer =
      node === document.activeElement &&
      ("data-typed" in attributes || before.value === attributes.value);
    if (!isNewer) node.value = attributes.value ?? "";
  }
  if (node instanceof HTMLSelectElement) {
    node.selectedIndex = [...node.options].findIndex((option) => option.defaultSelected);
  }
  return node;
}
