import assert from "node:assert/strict";
import { test } from "node:test";

import { readForm } from "../../widgets/legendry/ui/browser/input/fields.js";

function formOf(html) {
  document.body.innerHTML = `<form>${html}</form>`;
  return document.querySelector("form");
}

test("names nest and gather into lists, and only what is ticked is sent", () => {
  const form = formOf(`<input name="hero.name" value="Tam"><input name="tags[]" value="Wet">
    <input type="checkbox" name="tags[]" value="Cold" checked><input type="checkbox" name="tags[]" value="Hot">
    <input type="checkbox" name="secret"><input name="search" value="x" data-marks="apart">`);
  assert.deepEqual(readForm(form, {}), {
    hero: { name: "Tam" },
    tags: ["Wet", "Cold"],
    secret: false,
  });
});

test("an example is sent as a reference until it is changed", () => {
  const form = formOf(`<input name="name" value="The bell" data-example='{"id":"bell"}'>`);
  assert.deepEqual(readForm(form, {}), { name: { id: "bell" } });
  form.firstChild.value = "The gong";
  assert.deepEqual(readForm(form, {}), { name: "The gong" });
});
