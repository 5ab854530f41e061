import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage, settled } from "./page.js";

const notes = (text, numbers) =>
  `<textarea name="text" data-saves data-action="save_notes" data-marks="merges" data-numbers="${numbers}">${text}</textarea>`;

function save(page) {
  page.find("textarea").dispatchEvent(new Event("change", { bubbles: true }));
  return settled();
}

test("a save says where the typing was done, counting an emoji as one character", async () => {
  const page = openPage(notes("🎲ab", "0+3"));
  page.type("textarea", "X", 3);
  await save(page);
  const { device, ...edit } = page.sent[0].args;
  assert.deepEqual(edit, { text: "🎲aXb", was: "🎲ab", numbers: "0+3", untouched: [2, 1] });
  assert.ok(device);
});

test("typing during a save waits for it, and then builds on what was sent", async () => {
  const page = openPage(notes("ab", "0+2"));
  page.type("textarea", "c");
  await save(page);
  page.type("textarea", "d");
  await save(page);
  assert.equal(page.sent.length, 1);
  await page.answer({ done: true, numbers: "0+3" }, notes("abc", "0+3"));
  const { text, was, numbers, untouched } = page.sent[1].args;
  assert.deepEqual([text, was, numbers, untouched], ["abcd", "abc", "0+3", [3, 0]]);
});

test("the caret stays beside its character when others type on both sides of it", () => {
  const page = openPage(notes("abcd", "0+4"));
  const box = page.find("textarea");
  box.focus();
  box.value = "abcd";
  box.setSelectionRange(2, 2);
  page.repaint(notes("XabcdYYY", "10+1 0+4 11+3"));
  assert.deepEqual([box.value, box.selectionStart, box.selectionEnd], ["XabcdYYY", 3, 3]);
});
