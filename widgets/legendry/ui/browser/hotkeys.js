// Keys for the commonest actions. Each takes Alt, so none fires by accident or while dictating.

const KEYS = {
  KeyR: (el) => el.querySelector("[data-area=play] button[data-leads]")?.click(),
  KeyZ: (el) => el.querySelector("header [data-action=Undo]")?.click(),
  KeyS(el) {
    const focus = () => el.querySelector("[data-area=rules] input")?.focus();
    el.addEventListener("legendry:done", () => requestAnimationFrame(focus), { once: true });
    el.querySelector("[data-tab-button=rules]")?.click();
  },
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
