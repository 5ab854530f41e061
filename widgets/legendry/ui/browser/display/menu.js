// The More menu. The browser opens it by itself, since Download save must work with the server gone.
import { hasMark, targetOf } from "../dom.js";

/** @import { View } from "../types" */

/** @param {View} view */
export function openMenu(view) {
  const button = () => view.el.querySelector("[data-marks~='page:more']");

  /** @param {boolean} on */
  function open(on) {
    if (view.menuIsOpen === on) return;
    view.menuIsOpen = on;
    view.paint();
    view.emit("menu");
  }

  view.when("decorating", () => button()?.setAttribute("aria-expanded", String(view.menuIsOpen)));
  view.when("page:more", () => open(!view.menuIsOpen));
  view.closeMenu = () => open(false);
  document.addEventListener(
    "click",
    (event) => {
      const control = targetOf(event).closest("button");
      if (!hasMark(control, "page:more") && !hasMark(control, "page:buzz")) open(false);
    },
    { signal: view.signal },
  );
  view.on("keydown", ({ key, target }) => {
    if (key !== "Escape") return;
    const toggle = view.menuIsOpen
      ? button()
      : target.closest(".fold.open")?.querySelector(":scope > *");
    toggle?.click();
    toggle?.focus();
  });
}
