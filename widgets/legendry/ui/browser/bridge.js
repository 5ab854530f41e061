// Show a component's HTML, with any components nested in it, and carry its taps to the kernel.
import { listen } from "./controls.js";
import { openOutbox } from "./outbox.js";
import { patch } from "./patch.js";

export function bridge({ model, el, host, signal }) {
  const nested = new Map();
  const own = (selector) =>
    [...el.querySelectorAll(selector)].filter((one) => one.closest(".legendry") === el.firstElementChild);

  function paint() {
    patch(el, model.get("html"));
    for (const [slot, mounted] of nested) {
      if (!el.contains(slot)) nested.delete(slot) && mounted.abort();
    }
    for (const slot of own("[data-slot]").filter((one) => !nested.has(one))) {
      const mounted = new AbortController();
      nested.set(slot, mounted);
      host
        .getWidget(`anywidget:${slot.dataset.slot}`)
        .then((child) => child.render({ el: slot, signal: AbortSignal.any([signal, mounted.signal]) }));
    }
  }

  function showNotice(html) {
    for (const notice of own("[data-notice]")) notice.innerHTML = html;
  }

  /** After a tap, keep the keyboard's place, and bring what the tap made into sight. */
  function settle({ target, detail: { control, hadFocus } }) {
    if (target !== el || (control.isConnected && !control.hasAttribute("data-leads"))) return;
    const [next] = [...own("[data-focus=first]"), ...own("[data-focus]"), ...own(".body")];
    if (next?.hasAttribute("data-focus")) next.scrollIntoView({ block: "nearest" });
    if (hadFocus && !document.activeElement.matches("input, textarea")) next?.focus({ preventScroll: true });
  }

  // JupyterLab would take keys typed here as its own shortcuts.
  el.dataset.lmSuppressShortcuts = "true";
  paint();
  model.on("change:html", paint);
  const send = openOutbox(model, model.get("outbox"), signal, (answer) => {
    paint();
    if (answer.notice) showNotice(answer.notice);
  });
  listen(el, send, signal);
  el.addEventListener("legendry:done", settle, { signal });
  el.addEventListener("click", ({ target }) => target.closest("[data-dismiss]") && showNotice(""), { signal });
  document.addEventListener("legendry:acting", () => queueMicrotask(() => showNotice("")), { signal });
  return send;
}
