// Tells the dock what a hero's player is typing, so that it can put the move that fits first.
import { hasMark, targetOf } from "../dom.js";

/** @import { View } from "../types" */

const TYPING_PAUSE_MS = 350;
const LONGEST_WEIGHED = 300;

/** @param {View} view */
export function findWhatFits(view) {
  let timer = 0;
  /** @type {string | null} Words that the dock has not been told of yet. */
  let unsent = null;
  /** @type {Element | null | undefined} */
  let marked;

  function send() {
    clearTimeout(timer);
    if (unsent !== null && view.el.querySelector(".tray"))
      view.tap({ screen: "dock", action: "find_what_fits", args: { words: unsent } });
    unsent = null;
  }

  view.on("input", ({ target }) => {
    if (!(target.matches("textarea") && hasMark(target, "words"))) return;
    clearTimeout(timer);
    unsent = target.value.slice(0, LONGEST_WEIGHED);
    timer = setTimeout(send, TYPING_PAUSE_MS);
  });
  // The moves must not change places under a finger, so the words then wait for its tap.
  view.on("pointerdown", ({ target }) => target.closest(".tray") && clearTimeout(timer));
  view.el.addEventListener("click", (event) => targetOf(event).closest(".move") && send(), {
    capture: true,
    signal: view.signal,
  });
  view.when("acting", () => {
    clearTimeout(timer);
    unsent = null;
  });

  view.when("painted", () => {
    const before = marked;
    marked = view.el.querySelector(".move.fits");
    if (marked && marked !== before) marked.parentElement?.scrollTo(0, 0);
  });
}
