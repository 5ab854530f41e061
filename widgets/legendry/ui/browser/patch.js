// Bring the page in line with new HTML, keeping the elements that are still there.

const keyOf = (node) =>
  node.nodeType === Node.ELEMENT_NODE
    ? [node.nodeName, node.dataset.key ?? node.classList[0], node.dataset.action, node.getAttribute("name")].join()
    : node.nodeName;

function patchAttributes(old, fresh) {
  const ours = (name) => name === "aria-busy" || name === "data-slow" || (name === "tabindex" && old === document.activeElement);
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !ours(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

function patchNode(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  } else if (!old.matches("[data-own]") && !old.isEqualNode(fresh)) {
    patchAttributes(old, fresh);
    patch(old, fresh);
  }
}

/** Whatever is marked `data-own` stays as it is. */
export function patch(parent, fresh) {
  const spare = new Map();
  for (const node of parent.childNodes) {
    const key = keyOf(node);
    if (!spare.has(key)) spare.set(key, []);
    spare.get(key).push(node);
  }
  const wanted = [...fresh.childNodes].map((node) => {
    const old = spare.get(keyOf(node))?.shift();
    if (old) patchNode(old, node);
    return old ?? node;
  });
  for (const node of [...spare.values()].flat()) node.remove();

  // Moving a node would blur it, so the others are moved around the one that holds the focus.
  let next = null;
  for (const node of wanted.reverse()) {
    if (node.parentNode !== parent || node.nextSibling !== next) {
      if (!node.contains(document.activeElement)) parent.insertBefore(node, next);
      else while (node.nextSibling && node.nextSibling !== next) node.before(node.nextSibling);
    }
    next = node;
  }
}
