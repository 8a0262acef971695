// The only place that makes elements. Whatever is not a node becomes text, so no name can become markup.

const HANDLERS = ["onclick", "oninput", "onchange", "onsubmit"];

/** h("td.number", { title }, child, ...). Absent and false children and attributes are left out. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  element.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(attributes)) {
    if (!isShown(value)) continue;
    if (name.startsWith("on")) element[name] = value;
    else if (name === "style") Object.assign(element.style, value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...rest.flat(Infinity).filter(isShown));
  return element;
}

function isShown(value) {
  return value !== undefined && value !== null && value !== false;
}

/** Gives an element new content, keeping the nodes that stay, and with them focus, selection and scrolling. */
export function update(element, ...content) {
  const focused = document.activeElement;
  const hadFocus = element.contains(focused);
  matchChildren(element, h("div", content));
  if (hadFocus && document.activeElement !== focused) {
    (focused.isConnected ? focused : element.closest("[tabindex]"))?.focus({ preventScroll: true });
  }
}

/** A row's key is part of it, so that a focused button never turns into that of another row. */
function identity(node) {
  return `${node.nodeName} ${node.dataset?.key ?? ""}`;
}

function matchChildren(old, fresh) {
  const spare = new Map();
  for (const node of old.childNodes) {
    if (!spare.has(identity(node))) spare.set(identity(node), []);
    spare.get(identity(node)).push(node);
  }
  const wanted = [...fresh.childNodes].map((node) => {
    const kept = spare.get(identity(node))?.shift();
    return kept ? matchNode(kept, node) : node;
  });
  for (const node of [...spare.values()].flat()) node.remove();
  wanted.forEach((node, place) => {
    if (old.childNodes[place] !== node) old.insertBefore(node, old.childNodes[place] ?? null);
  });
}

function matchNode(old, fresh) {
  if (old.nodeType === Node.TEXT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return old;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    // The content security policy forbids setting the attribute.
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  for (const handler of HANDLERS) old[handler] = fresh[handler];
  matchChildren(old, fresh);
  return old;
}
