import assert from "node:assert/strict";
import { test } from "node:test";

import { patch } from "../../widgets/legendry/ui/browser/display/patch.js";

function shown(html) {
  const parent = document.body.appendChild(document.createElement("div"));
  patch(parent, [html]);
  return parent;
}

test("runs of old children are kept, in their new order, around new ones", () => {
  const parent = shown("<p>a</p><p>b</p><p>c</p>");
  const [a, , c] = parent.children;
  patch(parent, [[2, 1], "<h1>new</h1>", [0, 1]]);
  assert.equal(parent.innerHTML, "<p>c</p><h1>new</h1><p>a</p>");
  assert.ok(parent.firstChild === c && parent.lastChild === a);
});

test("a step into a group changes its attributes and its children", () => {
  const parent = shown('<ul class="old" title="gone"><li>a</li></ul>');
  const list = parent.firstChild;
  patch(parent, [{ at: 0, shell: '<ul class="new"></ul>', steps: [[0, 1], "<li>b</li>"] }]);
  assert.equal(list.outerHTML, '<ul class="new"><li>a</li><li>b</li></ul>');
  assert.ok(parent.firstChild === list);
});

test("fresh HTML reuses the element with the same key, which keeps the focus", () => {
  const parent = shown('<p>a</p><input name="one">');
  const box = parent.lastChild;
  box.focus();
  patch(parent, ['<input name="two"><input name="one" title="x"><p>a</p>']);
  assert.ok(parent.children[1] === box && document.activeElement === box);
  assert.equal(box.title, "x");
});

test("an element that an extension added does not shift Python's places", () => {
  const parent = shown("<p>a</p><p>b</p>");
  parent.prepend(document.createElement("aside"));
  patch(parent, [[1, 1]]);
  assert.equal(parent.innerHTML, "<p>b</p>");
});

test("what the browser's own code has set is left alone", () => {
  const html = (name) => `<div data-own="notices"></div><button>${name}</button>`;
  const parent = shown(html("Roll"));
  parent.firstChild.append("A notice");
  parent.lastChild.setAttribute("aria-busy", "true");
  patch(parent, [html("Again")]);
  assert.equal(
    parent.innerHTML,
    '<div data-own="notices">A notice</div><button aria-busy="true">Again</button>',
  );
});
