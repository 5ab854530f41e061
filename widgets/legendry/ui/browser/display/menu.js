// The More menu. The browser opens it by itself, since Download save must work with the server gone.
import { marked } from "../dom.js";

export function openMenu(view) {
  const button = () => view.el.querySelector("[data-marks~='page:more']");

  function open(on) {
    if (Boolean(view.menuIsOpen) === on) return;
    view.menuIsOpen = on;
    view.paint();
    view.emit("menu");
  }

  view.when("dressing", () => button()?.setAttribute("aria-expanded", Boolean(view.menuIsOpen)));
  view.when("page:more", () => open(!view.menuIsOpen));
  view.closeMenu = () => open(false);
  document.addEventListener("click", ({ target }) => {
    const control = target.closest("button");
    if (!marked(control, "page:more") && !marked(control, "page:buzz")) open(false);
  }, { signal: view.signal });
  view.on("keydown", ({ key, target }) => {
    if (key !== "Escape") return;
    const toggle = view.menuIsOpen ? button() : target.closest(".fold.open")?.firstElementChild;
    toggle?.click();
    toggle?.focus();
  });
}
