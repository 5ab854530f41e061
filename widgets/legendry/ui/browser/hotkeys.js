// Keys for the commonest actions. Each takes Alt, so none fires by accident or while dictating.
import { announce } from "./announcer.js";
import { focusOn, leadingPart } from "./focus.js";

/** Turn to a tab, and then do something there. */
function turnTo(el, tab, then) {
  el.addEventListener("legendry:done", () => requestAnimationFrame(then), { once: true });
  el.querySelector(`[data-tab-button=${tab}]`)?.click();
}

export function skipToPlay(el) {
  const focus = () => {
    focusOn(leadingPart(el, () => []) ?? el);
    document.activeElement.scrollIntoView({ block: "nearest" });
  };
  if (el.querySelector("[data-area=play]")?.checkVisibility()) focus();
  else turnTo(el, "play", focus);
}

const KEYS = {
  KeyR(el) {
    const roll = el.querySelector("[aria-keyshortcuts='Alt+R']:not([aria-disabled=true])");
    if (roll) return roll.click();
    announce(el, [{ text: el.querySelector("[data-news]")?.dataset.noRoll }]);
    if (el.querySelector("[data-area=play]")) skipToPlay(el);
  },
  KeyZ: (el) => el.querySelector("header [data-action=Undo]")?.click(),
  KeyS: (el) => turnTo(el, "rules", () => el.querySelector("[data-area=rules] input")?.focus()),
};

export function listenForKeys(el) {
  addEventListener("keydown", (event) => {
    // On a Mac, Alt with a letter types a character, which a text box must get.
    const typing = event.target.matches("input, textarea") && !/^[a-z]$/i.test(event.key);
    if (!event.altKey || event.ctrlKey || event.metaKey || event.repeat || typing || !KEYS[event.code]) return;
    event.preventDefault();
    if (!el.querySelector(".paused")) KEYS[event.code](el);
  }, { capture: true });
}
