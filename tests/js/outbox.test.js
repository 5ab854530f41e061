import assert from "node:assert/strict";
import { test } from "node:test";
import { framed, openPage, settled } from "./page.js";

const ROLL = { screen: "dock", action: "roll" };

test("a tap waits for the greeting, and resolves to whether it was accepted", async () => {
  const page = openPage("", { greeted: false });
  const tapped = page.view.tap(ROLL);
  assert.deepEqual(page.sent, []);
  page.view.receive({ version: 1, html: framed(""), facts: {}, greeted: true });
  assert.ok(page.view.el.hasAttribute("data-busy"));
  await page.answer({ done: true });
  assert.deepEqual([await tapped, page.sent.length], [true, 1]);
  assert.ok(!page.view.el.hasAttribute("data-busy"));
});

for (const [mayDrop, times] of [
  [true, 2],
  [false, 1],
]) {
  test(`an overdue tap is ${mayDrop ? "sent again under its id" : "not sent again"}`, async (t) => {
    t.mock.timers.enable({ apis: ["setInterval", "Date"] });
    const page = openPage("", { mayDrop });
    page.view.tap(ROLL);
    for (let second = 0; second < 3; second++) t.mock.timers.tick(1000);
    await page.answer({ done: true });
    t.mock.timers.tick(5000);
    assert.deepEqual(page.sent, Array(times).fill(page.sent[0]));
  });
}

test("when the server has gone, a control's tap is refused and a field's goes on waiting", async () => {
  const { view } = openPage("");
  const outcomes = {};
  view.tap(ROLL, { cleared: [] }).then((done) => (outcomes.control = done));
  view.tap(ROLL, { sent: [] }).then((done) => (outcomes.field = done));
  view.emit("cut-off", true);
  await settled();
  assert.deepEqual(outcomes, { control: false });
});

test("a question resolves to its bytes, or rejects when its time is up", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const { view, sent } = openPage("");
  const [answered, ignored] = [view.ask("give_picture", {}), view.ask("give_piece", {})];
  const bytes = new ArrayBuffer(3);
  view.receive({ answer: { id: sent[0].id, done: true, type: "image/png" } }, bytes);
  t.mock.timers.tick(30_000);
  await assert.rejects(ignored, { id: sent[1].id });
  assert.deepEqual(await answered, { bytes, type: "image/png" });
});

test("a change that skips a version is not applied, and the whole page is asked for", async () => {
  const page = openPage("<p>Old</p>");
  page.view.receive({ version: 3, change: [framed("<p>New</p>")] });
  await settled();
  assert.deepEqual([page.find("p").textContent, Object.keys(page.sent[0])], ["Old", ["hello"]]);
});
