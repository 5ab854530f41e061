// Keys for the commonest actions. Each takes Alt, so none fires by accident or while dictating.

import { focusOn, leadingPart } from "../display/focus.js";
import { required, targetOf } from "../dom.js";

/** @import { View } from "../types" */

/** @param {View} view */
export function listenForKeys(view) {
  /** @param {string} selector */
  const find = (selector) => view.el.querySelector(selector);
  /** @param {string} tab */
  const turnTo = (tab) => view.tap({ screen: "table", action: "show_tab", args: { tab } });

  async function skipToPlay() {
    if (!find(".middle")) await turnTo("story");
    focusOn(required(leadingPart(view.el)));
  }

  /** @type {Record<string, () => unknown>} */
  const keys = {
    KeyR: () => (find("[data-marks~=rolls]") ? find("[data-marks~=rolls]")?.click() : skipToPlay()),
    KeyZ: () => find("[data-marks~=undo]")?.click(),
    KeyS: () => turnTo("rules").then(() => find("[type=search]")?.focus()),
  };

  view.when("page:skip", skipToPlay);
  addEventListener(
    "keydown",
    (event) => {
      // On a Mac, Alt with a letter types a character, which a text box must get.
      const typing = targetOf(event).matches("input, textarea") && !/^[a-z]$/i.test(event.key);
      if (
        !event.altKey ||
        event.ctrlKey ||
        event.metaKey ||
        event.repeat ||
        typing ||
        !keys[event.code]
      )
        return;
      event.preventDefault();
      if (find(".play:not([inert])") || (event.code === "KeyZ" && find(".workshop")))
        keys[event.code]();
    },
    { capture: true },
  );
}
