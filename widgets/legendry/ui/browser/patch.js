// Bring the page in line with new HTML, keeping focus, caret, typed text and open sections.
import { edited, showDefault } from "./fields.js";

const keyOf = (node) =>
  node.nodeType === Node.ELEMENT_NODE
    ? [node.nodeName, node.dataset.key ?? node.dataset.slot, node.dataset.action, node.getAttribute("name")].join()
    : node.nodeName;

function patchAttributes(old, fresh) {
  const theirs = (name) => name === "open" || name === "aria-busy" || (name === "tabindex" && old === document.activeElement);
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !theirs(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !theirs(name)) old.setAttribute(name, value);
  }
}

function isEdited(field) {
  const group = field.type === "radio" ? field.form.querySelectorAll("[type=radio]") : [field];
  return [...group].some((other) => other.name === field.name && edited.has(other));
}

function patchNode(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  } else if (!old.matches("[data-slot], [data-notice], [data-news]") && !old.isEqualNode(fresh)) {
    patchAttributes(old, fresh);
    patchChildren(old, fresh);
    if (old.matches("input, select, textarea") && !isEdited(old)) showDefault(old);
  }
}

function patchChildren(parent, fresh) {
  const spare = new Map();
  for (const node of parent.childNodes) {
    const key = keyOf(node);
    spare.set(key, [...(spare.get(key) ?? []), node]);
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
    // A moved element is read aloud and animated again, so text in its way moves instead.
    while (node.nodeType === Node.ELEMENT_NODE && node.parentNode === parent && node.nextSibling !== next && node.nextSibling?.nodeType === Node.TEXT_NODE) {
      node.nextSibling.remove();
    }
    if (node.parentNode !== parent || node.nextSibling !== next) {
      if (node.contains(document.activeElement)) {
        while (node.nextSibling && node.nextSibling !== next) node.before(node.nextSibling);
      } else {
        parent.insertBefore(node, next);
      }
    }
    next = node;
  }
}

export function patch(root, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  patchChildren(root, template.content);
}
