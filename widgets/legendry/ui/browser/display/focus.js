// Keep the keyboard's place as the page changes, and keep what matters in sight.
import { inSight, marked } from "../dom.js";

const focusIsLost = () => !inSight(document.activeElement) || document.activeElement.matches("body, [inert] *");
const isTyping = () => document.activeElement.matches("textarea, input[type=text], input[type=search]");

/** On Roll, or else on a few words that say where this is, rather than on all of it. */
export function focusOn(part) {
  const spots = ["[data-marks~=rolls]", "h1, h2, h3", "p"];
  const spot = spots.flatMap((selector) => [...part.querySelectorAll(selector)]).find(inSight) ?? part;
  if (spot.tabIndex < 0) spot.tabIndex = -1;
  spot.focus({ preventScroll: true });
}

export function leadingPart(el) {
  const parts = ["[data-focus=first]", "main [data-focus]", ".newest", ".tray", "main", "[data-screen]"];
  return parts.flatMap((selector) => [...el.querySelectorAll(selector)]).find(inSight);
}

export function keepFocus(view) {
  const { el } = view;
  let hadFocus, beforePause, dialog, card, fresh, step;
  let pointedOut = [];

  view.when("painting", () => (hadFocus = el.contains(document.activeElement) && document.activeElement));

  view.when("painted", ({ byOthers }) => {
    const [wasPaused, wasCard] = [dialog, card];
    dialog = el.querySelector("[role=alertdialog]");
    card = el.querySelector("[data-focus=first]");
    fresh = card !== wasCard && card;
    if (dialog && !wasPaused && (hadFocus || view.wholePage)) {
      beforePause = hadFocus;
      dialog.focus();
    } else if (wasPaused && !dialog && beforePause) beforePause.focus({ preventScroll: true });
    else if (byOthers && hadFocus && focusIsLost() && leadingPart(el)) focusOn(leadingPart(el));

    // A new step starts at its top.
    const [interval, wasStep] = [el.querySelector(".interval"), step];
    step = interval?.firstElementChild;
    if (step && step !== wasStep) interval.scrollTop = 0;

    const marks = [...el.querySelectorAll(".marked, .unread")];
    const mark = marks.find((one) => !pointedOut.includes(one));
    mark?.scrollIntoView({ block: mark.matches(".unread") ? "nearest" : "center" });
    pointedOut = marks;

    // What a search finds is under its box.
    const finder = !byOthers && view.wholePage && isTyping() && document.activeElement.closest(".finder > .field");
    if (finder && finder.getBoundingClientRect().bottom > visualViewport.height / 2) finder.parentElement.scrollIntoView();
  });

  view.when("done", ({ control, hadFocus, action }) => {
    const unfolded = marked(control, "fold") && control.nextElementSibling;
    if (unfolded) unfolded.scrollIntoView({ block: "nearest" });
    if (fresh) fresh.scrollIntoView({ block: "nearest" });
    if (action === "turn_shelf") el.querySelector(".turned")?.scrollIntoView({ block: "nearest" });
    if (action === "whisper" || action === "speak_as") el.querySelector(".line textarea")?.focus();
    if (!hadFocus || isTyping() || (marked(control, "stays") && !focusIsLost())) return;
    const next = fresh || (focusIsLost() && leadingPart(el));
    if (next) focusOn(next);
  });
}
