import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import { beKnownAgain, keyAfterRefusal } from "../../widgets/legendry/ui/browser/tab/returning.js";

/** A Join page that has just been given a seat's key. */
function letIn(remembers, key = "seat-key") {
  const [hooks, taps] = [{}, []];
  const facts = { remembers, leave: { key } };
  beKnownAgain({ facts, when: (name, hook) => (hooks[name] = hook), tap: (one) => taps.push(one) });
  hooks.facts();
  return { hooks, taps };
}

beforeEach(() => {
  window.localStorage.clear();
  history.replaceState(null, "", "/?table=t1#key=secret");
});

test("a device shows its key when it comes back, until it is told to forget", () => {
  const { hooks, taps } = letIn(true);
  hooks.greeted();
  assert.equal(keyAfterRefusal(), "seat-key");
  hooks["page:forget"]();
  hooks.greeted();
  assert.deepEqual(
    taps.map((one) => one.args.key),
    ["seat-key", ""],
  );
  assert.equal(keyAfterRefusal(), undefined);
});

test("a key that is refused is forgotten", () => {
  letIn(true, "secret");
  keyAfterRefusal();
  assert.equal(window.localStorage.getItem("legendry:seat:t1"), "{}");
});

test("nothing is stored on Binder, or under a path", () => {
  letIn(false);
  history.replaceState(null, "", "/user/ana/?table=t1#key=secret");
  letIn(true);
  assert.equal(window.localStorage.length, 0);
});
