// The anywidget carrier's end in the browser.
import { keepCopies } from "../backup/backups.js";
import { openView } from "../view.js";
import { guard } from "./watchdog.js";

const GREET_AGAIN_MS = 2000;

function render({ model, el: outer, signal }) {
  const first = model.get("first");
  const wholePage = first.html.includes("legendry whole-page");
  if (wholePage && document.querySelector(".legendry-view")) return; // The page has mounted it already.
  const line = {
    mayDrop: true,
    send: (message, bytes) => model.send(message, undefined, bytes ? [bytes] : []),
    listen: (hear) => model.on("msg:custom", (message, [bytes] = []) => hear(message, bytes)),
  };
  const el = Object.assign(document.createElement("div"), { className: "legendry-view", hidden: wholePage });
  outer.classList.add("legendry-widget");
  (wholePage ? document.body : outer).append(el);
  const view = openView({ el, line, signal, wholePage });

  if (wholePage) {
    // It takes the place of the server's preview only once it can answer.
    view.when("painting", () => {
      el.hidden = false;
      for (const standIn of document.querySelectorAll("body > #splash, [data-preview]")) standIn.remove();
    });
    let guarded = false;
    view.when("greeted", () => guarded || ((guarded = true) && guard(view)));
    if (first.keeper) keepCopies(view, first.keeper);
  } else view.hear(first);

  view.greet(true);
  const timer = setInterval(() => (view.greeted ? clearInterval(timer) : view.greet(true)), GREET_AGAIN_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
}

export default { render };
