// The anywidget carrier's end in the browser.
import { startBackups } from "../backup/backups.js";
import { openView } from "../view.js";
import { watchKernel } from "./watchdog.js";

/** @import { Connection, WidgetModel } from "../types" */

const GREET_AGAIN_MS = 2000;

/** @param {{model: WidgetModel, el: HTMLElement, signal: AbortSignal}} context */
function render({ model, el: outer, signal }) {
  const first = model.get("first");
  const wholePage = first.html.includes("legendry whole-page");
  if (wholePage && document.querySelector(".legendry-view")) return; // The page has mounted it already.
  /** @type {Connection} */
  const connection = {
    mayDrop: true,
    send: (message, bytes) => model.send(message, undefined, bytes ? [bytes] : []),
    listen: (receive) => model.on("msg:custom", (message, [bytes] = []) => receive(message, bytes)),
  };
  const el = Object.assign(document.createElement("div"), {
    className: "legendry-view",
    hidden: wholePage,
  });
  outer.classList.add("legendry-widget");
  (wholePage ? document.body : outer).prepend(el); // Voilà's own page may fill the window.
  const view = openView({ el, connection, signal, wholePage });

  // Python has given the widget another seat, which must not see what the last one left here.
  model.on("msg:custom", (message) => {
    if (!message.reseated) return;
    view.drafts.clear();
    view.notices.show("");
    view.paint();
  });

  if (wholePage) {
    // It takes the place of the server's preview only once it can answer.
    view.when("painting", () => {
      el.hidden = false;
      for (const preview of document.querySelectorAll("body > #splash, [data-preview]"))
        preview.remove();
    });
    let watching = false;
    view.when("greeted", () => {
      if (watching) return;
      watching = true;
      watchKernel(view);
    });
    if (first.keeper) startBackups(view, first.keeper);
  } else view.receive(first);

  view.greet(true);
  const timer = setInterval(
    () => (view.greeted ? clearInterval(timer) : view.greet(true)),
    GREET_AGAIN_MS,
  );
  signal.addEventListener("abort", () => clearInterval(timer));
}

export default { render };
