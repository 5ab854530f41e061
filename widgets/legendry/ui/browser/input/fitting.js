// Tells the dock what a hero's player is typing, so that it can put the move that fits first.
import { hasMark } from "../dom.js";

/** @import { View } from "../types" */

const TYPING_PAUSE_MS = 350;
const LONGEST_WEIGHED = 300;

/** @param {View} view */
export function findWhatFits(view) {
  let timer = 0;
  /** @type {Element | null | undefined} */
  let marked;

  view.on("input", ({ target }) => {
    if (!(target.matches("textarea") && hasMark(target, "words"))) return;
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (!view.el.querySelector(".tray")) return;
      const args = { words: target.value.slice(-LONGEST_WEIGHED) };
      view.tap({ screen: "dock", action: "find_what_fits", args });
    }, TYPING_PAUSE_MS);
  });
  // The moves must not change places under a finger, nor lose their mark as the box is emptied.
  view.on("pointerdown", ({ target }) => target.closest(".tray") && clearTimeout(timer));
  view.when("acting", () => clearTimeout(timer));

  view.when("painted", () => {
    const before = marked;
    marked = view.el.querySelector(".move.fits");
    if (marked && marked !== before) marked.parentElement?.scrollTo(0, 0);
  });
}
