// Keep the keyboard's place as the page changes, and keep what matters in sight.
import { focused, hasMark, isRendered, required } from "../dom.js";

/** @import { View } from "../types" */

const focusIsLost = () =>
  !isRendered(document.activeElement) || focused().matches("body, [inert] *");
const isTyping = () => focused().matches("textarea, input[type=text], input[type=search]");

/**
 * Focus a part's Roll button, or else its heading, so that a screen reader does not read all of
 * it.
 * @param {HTMLElement} part
 */
export function focusOn(part) {
  const spots = ["[data-marks~=rolls]", "h1, h2, h3", "p"];
  const spot =
    spots.flatMap((selector) => [...part.querySelectorAll(selector)]).find(isRendered) ?? part;
  if (spot.tabIndex < 0) spot.tabIndex = -1;
  spot.focus({ preventScroll: true });
}

/**
 * The visible part of the page that matters most now.
 * @param {HTMLElement} el
 */
export function leadingPart(el) {
  const parts = [
    "[data-focus=first]",
    "main [data-focus]",
    ".newest",
    ".tray",
    "main",
    "[data-screen]",
  ];
  return parts.flatMap((selector) => [...el.querySelectorAll(selector)]).find(isRendered);
}

/** @param {View} view */
export function keepFocus(view) {
  const { el } = view;
  /** @type {HTMLElement | null} What had the focus before this painting. */
  let hadFocus = null;
  /** @type {HTMLElement | null} What had it before the table was paused. */
  let beforePause = null;
  /** @type {HTMLElement | null} The pause's dialog. */
  let dialog = null;
  /** @type {HTMLElement | null} The card that asks for the focus. */
  let card = null;
  /** @type {HTMLElement | null} That card, if this painting brought it. */
  let fresh = null;
  /** @type {Element | null | undefined} */
  let step;
  /** @type {HTMLElement[]} */
  let pointedOut = [];

  view.when("painting", () => (hadFocus = el.contains(focused()) ? focused() : null));

  view.when("painted", ({ byOthers }) => {
    const [wasPaused, wasCard] = [dialog, card];
    dialog = el.querySelector("[role=alertdialog]");
    card = el.querySelector("[data-focus=first]");
    fresh = card === wasCard ? null : card;
    if (dialog && !wasPaused && (hadFocus || view.wholePage)) {
      beforePause = hadFocus;
      dialog.focus();
    } else if (wasPaused && !dialog && beforePause) beforePause.focus({ preventScroll: true });
    else if (byOthers && hadFocus && focusIsLost()) {
      const part = leadingPart(el);
      if (part) focusOn(part);
    }

    // A new step starts at its top.
    const [interval, wasStep] = [el.querySelector(".interval > .scrolling"), step];
    step = interval?.firstElementChild;
    if (interval && step && step !== wasStep) interval.scrollTop = 0;

    const marks = [...el.querySelectorAll(".marked, .unread")];
    const mark = marks.find((one) => !pointedOut.includes(one));
    mark?.scrollIntoView({ block: mark.matches(".unread") ? "nearest" : "center" });
    pointedOut = marks;

    // A search's results are under its box, so the box must not be low on the screen.
    const finder =
      !byOthers && view.wholePage && isTyping() && focused().closest(".finder > .field");
    if (finder && finder.getBoundingClientRect().bottom > required(visualViewport).height / 2)
      finder.parentElement?.scrollIntoView();
  });

  view.when("done", ({ control, hadFocus, action }) => {
    const unfolded = hasMark(control, "fold") && control.nextElementSibling;
    if (unfolded) unfolded.scrollIntoView({ block: "nearest" });
    if (fresh) fresh.scrollIntoView({ block: "nearest" });
    if (action === "turn_shelf") el.querySelector(".turned")?.scrollIntoView({ block: "nearest" });
    if (["whisper", "speak_as", "step_aside"].includes(action))
      el.querySelector(".line textarea")?.focus();
    if (!hadFocus || isTyping() || (hasMark(control, "stays") && !focusIsLost())) return;
    const next = fresh || (focusIsLost() && leadingPart(el));
    if (next) focusOn(next);
  });
}
