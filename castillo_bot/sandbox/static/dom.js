// Building and updating elements. Strings only ever become text nodes.

export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== null && value !== false) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...present(children));
  return node;
}

const present = (children) => children.flat(Infinity).filter(Boolean);

// Changes `parent` in place to hold `children`, so that focus, a click under way and loaded pictures survive a redraw.
export function patchChildren(parent, ...children) {
  const wanted = present(children).map((child) => (child instanceof Node ? child : new Text(child)));
  const old = [...parent.childNodes];
  wanted.forEach((node, index) => (old[index] ? patch(old[index], node) : parent.append(node)));
  old.slice(wanted.length).forEach((node) => node.remove());
}

export function patch(old, fresh) {
  if (old.nodeName !== fresh.nodeName) return old.replaceWith(fresh);
  if (old.nodeType === Node.TEXT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    // The content security policy allows a style to be set only through its object.
    if (name === "style") old.style.cssText = value;
    else if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, ...fresh.childNodes);
}
