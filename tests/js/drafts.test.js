import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "./page.js";

const form = (attributes = "") =>
  `<form data-key="say" data-action="say_it"><textarea name="text" ${attributes}></textarea><button type="submit">Send</button></form>`;
const NOTHING = "<p>Nothing to do</p>";

test("typed words outlast a repainting", () => {
  const page = openPage(form());
  page.type("textarea", "I wait");
  page.repaint(`<p>A bell rings</p>${form()}`);
  assert.equal(page.find("form textarea").value, "I wait");
  assert.deepEqual(page.tray(), []);
});

test("words whose form goes move to the tray, and come back with what was added there", () => {
  const page = openPage(form());
  page.type("textarea", "I wait");
  page.repaint(NOTHING);
  assert.deepEqual(page.tray(), ["I wait"]);
  assert.ok(document.activeElement === page.find(".unsent textarea"));
  page.type(".unsent textarea", " here");
  page.repaint(form());
  assert.deepEqual([page.find("form textarea").value, page.tray()], ["I wait here", []]);
});

test("words in a closed fold wait there, and not in the tray", () => {
  const page = openPage(`<div class="fold open" data-key="more">${form()}</div>`);
  page.type("textarea", "Later");
  page.repaint('<div class="fold" data-key="more"></div>');
  assert.deepEqual([page.tray(), page.view.drafts.size], [[], 1]);
});

test("a whisper is never left in a box that speaks to everyone", () => {
  const page = openPage(form('data-audience="tam"'));
  page.type("textarea", "A secret");
  page.repaint(form('data-audience="all"'));
  assert.deepEqual([page.find("form textarea").value, page.tray()], ["", ["A secret"]]);
  page.type("form textarea", "Hello");
  page.repaint(form('data-audience="all"'));
  assert.deepEqual([page.find("form textarea").value, page.tray()], ["Hello", ["A secret"]]);
});

test("an accepted form forgets its draft", async () => {
  const page = openPage(form());
  page.type("textarea", "Hello");
  page.find("button").click();
  assert.deepEqual([page.sent[0].action, page.sent[0].args], ["say_it", { text: "Hello" }]);
  await page.answer({ done: true });
  assert.deepEqual([page.find("textarea").value, page.view.drafts.size], ["", 0]);
});

test("a refused line comes back, before what was typed since", async () => {
  const page = openPage(form('data-marks="clears"'));
  page.type("textarea", "First");
  page.find("button").click();
  assert.equal(page.find("textarea").value, "");
  page.type("textarea", "second");
  await page.answer({ done: false });
  assert.equal(page.find("textarea").value, "First second");
});

test("words that are too long are not sent, and stay in their box", () => {
  const page = openPage(form('data-marks="clears"'));
  page.type("textarea", "x".repeat(51));
  page.find("button").click();
  assert.deepEqual([page.sent, page.find("textarea").value.length], [[], 51]);
  assert.equal(page.find(".notices").textContent, "Too long");
});
