// Bring the page in line with a change from `changes.py`, keeping the elements that are still there.

/** Each element's children as Python knows them: a browser's extension may have added others. */
const known = new WeakMap();

const keyOf = (node) =>
  node.nodeType === Node.ELEMENT_NODE
    ? `${node.nodeName} ${node.getAttribute("data-key") ?? node.classList[0]} ${node.getAttribute("data-action")} ${node.getAttribute("name")}`
    : node.nodeName;

function parsed(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  for (const element of template.content.querySelectorAll(":not(:empty)")) known.set(element, [...element.children]);
  return template.content;
}

/** What the browser's own code has set. */
function isOurs(element, name) {
  if (name === "tabindex") return element === document.activeElement;
  if (name === "src" || name === "href") return element.hasAttribute("data-picture");
  return name === "aria-busy" || name === "data-slow";
}

function patchAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !isOurs(old, name)) old.removeAttribute(name);
  }
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name);
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

/** Whatever is marked `data-own` stays as it is. */
function patchNode(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  } else if (!old.hasAttribute("data-own") && !old.isEqualNode(fresh)) {
    patchAttributes(old, fresh);
    fill(old, [...fresh.childNodes]);
  }
}

/** Those of the nodes that are not `kept` are fresh. Each takes over an old one like it, if one is spare. */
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
  wanted.reduceRight((next, node) => {
    if (node.parentNode !== parent || node.nextSibling !== next) {
      if (!node.contains(document.activeElement)) parent.insertBefore(node, next);
      else while (node.nextSibling && node.nextSibling !== next) node.before(node.nextSibling);
    }
    return node;
  }, null);
}

export function patch(parent, steps) {
  const [old, kept] = [known.get(parent), new Set()];
  const nodes = steps.flatMap((step) => {
    if (typeof step === "string") return [...parsed(step).children];
    const run = step.steps ? [old[step.at]] : old.slice(step[0], step[0] + step[1]);
    if (step.shell) patchAttributes(run[0], parsed(step.shell).firstChild);
    if (step.steps) patch(run[0], step.steps);
    for (const node of run) kept.add(node);
    return run;
  });
  if (nodes.length !== old?.length || nodes.some((node, place) => node !== old[place])) fill(parent, nodes, kept);
}
