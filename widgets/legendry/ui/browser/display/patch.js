// Bring the page in line with a change from `changes.py`, keeping the elements that are still there.
import { required } from "../dom.js";

/** @import { Step } from "../types" */

/**
 * Each element's children as Python knows them: a browser's extension may have added others.
 * @type {WeakMap<Element, ChildNode[]>}
 */
const known = new WeakMap();

/**
 * @param {Node} node
 * @returns {node is Element}
 */
const isElement = (node) => node.nodeType === Node.ELEMENT_NODE;

/**
 * What an old node and a fresh one must share, for the old one to be kept.
 * @param {Node} node
 */
const keyOf = (node) =>
  isElement(node)
    ? `${node.nodeName} ${node.getAttribute("data-key") ?? node.classList[0]} ${node.getAttribute("data-action")} ${node.getAttribute("name")}`
    : node.nodeName;

/** @param {string} html */
function parsed(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  for (const element of template.content.querySelectorAll(":not(:empty)"))
    known.set(element, [...element.children]);
  return template.content;
}

/**
 * Whether the browser's own code set this attribute, so that Python's HTML must not remove it.
 * @param {Element} element
 * @param {string} name
 */
function isOurs(element, name) {
  if (name === "tabindex") return element === document.activeElement;
  if (name === "src" || name === "href") return element.hasAttribute("data-picture");
  return name === "aria-busy" || name === "data-slow";
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function patchAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !isOurs(old, name)) old.removeAttribute(name);
  }
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name) ?? "";
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

/**
 * Make an old node like a fresh one. Whatever is marked `data-own` stays as it is.
 * @param {Node} old
 * @param {Node} fresh
 */
function patchNode(old, fresh) {
  if (!(isElement(old) && isElement(fresh))) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  } else if (!old.hasAttribute("data-own") && !old.isEqualNode(fresh)) {
    patchAttributes(old, fresh);
    fill(old, [...fresh.childNodes]);
  }
}

/**
 * Give a parent these children. Those that are not `kept` are fresh, and each is replaced by a
 * spare old child with the same key, if there is one.
 * @param {Element} parent
 * @param {ChildNode[]} nodes
 * @param {Set<ChildNode>} kept
 */
function fill(parent, nodes, kept = new Set()) {
  const spare = new Map();
  for (let node = parent.firstChild; node; node = node.nextSibling) {
    if (kept.has(node)) continue;
    const key = keyOf(node);
    if (!spare.has(key)) spare.set(key, []);
    spare.get(key).push(node);
  }
  const wanted = nodes.map((node) => {
    const old = spare.size && !kept.has(node) && spare.get(keyOf(node))?.shift();
    if (old) patchNode(old, node);
    return old || node;
  });
  for (const alike of spare.values()) for (const node of alike) node.remove();
  known.set(parent, wanted);

  // Moving a node would blur it, so the others are moved around the one that holds the focus.
  wanted.reduceRight(
    (next, node) => {
      if (node.parentNode !== parent || node.nextSibling !== next) {
        if (!node.contains(document.activeElement)) parent.insertBefore(node, next);
        else while (node.nextSibling && node.nextSibling !== next) node.before(node.nextSibling);
      }
      return node;
    },
    /** @type {ChildNode | null} */ (null),
  );
}

/**
 * @param {Element} parent
 * @param {Step[]} steps
 */
export function patch(parent, steps) {
  const [old, kept] = [known.get(parent), new Set()];
  const nodes = steps.flatMap((step) => {
    if (typeof step === "string") return [...parsed(step).children];
    const children = required(old);
    const run = Array.isArray(step)
      ? children.slice(step[0], step[0] + step[1])
      : [children[step.at]];
    if (!Array.isArray(step)) {
      const group = /** @type {Element} */ (run[0]);
      if (step.shell) patchAttributes(group, parsed(step.shell).children[0]);
      patch(group, step.steps);
    }
    for (const node of run) kept.add(node);
    return run;
  });
  if (nodes.length !== old?.length || nodes.some((node, place) => node !== old[place]))
    fill(parent, nodes, kept);
}
