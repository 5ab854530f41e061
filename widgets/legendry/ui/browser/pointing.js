// Keep `data-next-step` on the one control that takes a lesson forward, whatever is repainted.
import { argsOf, edited } from "./fields.js";
import { isCovered } from "./focus.js";

const MARK = "data-next-step";
const PATIENCE_MS = 1500;
const CLEAR_OF_BARS = 76;

const includes = (whole, part) =>
  part instanceof Object ? Object.entries(part).every(([name, value]) => includes(whole?.[name], value)) : whole === part;

function buttonFor(table, { action, args }) {
  const found = [...table.querySelectorAll("button")].filter((button) => {
    const form = button.type === "submit" ? button.form : null;
    const does = button.dataset.action ?? form?.dataset.action;
    return does === action && button.ariaDisabled !== "true" && includes({ ...argsOf(form), ...argsOf(button) }, args);
  });
  return found.find((button) => button.checkVisibility()) ?? found[0];
}

/** The first of a step's controls that is not switched on already. */
function wantedIn(table, controls) {
  const buttons = controls.map((control) => buttonFor(table, control));
  const place = buttons.findIndex((button) => button?.ariaPressed !== "true");
  return buttons.at(place);
}

/** The control itself if it shows, or else the fold or the tab that the learner has put it behind. */
function wayTo(table, control, tab) {
  const shows = (way) => way?.checkVisibility();
  // A wide screen has fewer tabs, and shows the rest beside the play controls.
  const home = [tab, "play"].map((name) => table.querySelector(`[data-tab-button=${name}]`)).find(shows);
  const fold = control?.closest("details:not([open])")?.querySelector("summary");
  return [control, fold, home?.ariaPressed === "false" ? home : null].find(shows);
}

function prepare(control, words) {
  for (let fold = control; (fold = fold.parentElement.closest("details")); ) fold.open = true;
  for (const [name, text] of Object.entries(words)) {
    const field = control.form?.elements[name];
    if (!field || edited.has(field)) continue;
    field.value = text;
    edited.set(field, {});
  }
}

/** Scroll as little as will do, and only the table, so that a notebook around it stays still. */
function reveal(control) {
  const scroller = control.closest(".practice > *");
  if (!scroller || getComputedStyle(control.parentElement).position === "fixed") return;
  const outer = scroller.getBoundingClientRect();
  const above = () => control.getBoundingClientRect().top - outer.top - CLEAR_OF_BARS;
  const below = control.getBoundingClientRect().bottom - outer.bottom + CLEAR_OF_BARS;
  scroller.scrollTop += Math.min(above(), Math.max(below, 0));
  if (isCovered(control)) scroller.scrollTop += above(); // By a bar that sticks to the bottom.
}

export function keepPointing(root, signal) {
  let arrival, prepared, shown, lostSince, timer, following, leadOn;

  function choose(pointer) {
    const table = root.querySelector(".practice");
    const unpause = table.querySelector(".paused [data-action=pause]");
    if (unpause) return unpause;
    const control = wantedIn(table, pointer.controls);
    if (control && control !== prepared) prepare((prepared = control), pointer.words);
    const way = wayTo(table, control, pointer.tab);
    // Panels arrive one by one, so a control counts as gone only after a wait.
    lostSince = way || !table.querySelector("[data-area=play] .legendry") ? null : (lostSince ?? Date.now());
    if (!lostSince) return way;
    if (Date.now() - lostSince >= PATIENCE_MS) return root.querySelector("[data-last-resort]");
    clearTimeout(timer);
    timer = setTimeout(point, PATIENCE_MS);
  }

  function point() {
    if (root.querySelector("[aria-busy]")) return; // What shows is about to change.
    const pointer = JSON.parse(root.querySelector("[data-pointer]")?.dataset.pointer ?? "null");
    if (pointer && pointer.arrival !== arrival) {
      [arrival, prepared, shown, lostSince] = [pointer.arrival];
      for (const close of root.querySelectorAll(".practice [data-dismiss]")) close.click();
      root.querySelector(".practice > *").scrollTop = 0; // Results show at the top.
    }
    const control = pointer ? choose(pointer) : root.querySelector(`.coach [${MARK}]`);
    for (const other of root.querySelectorAll(`[${MARK}]`)) if (other !== control) other.removeAttribute(MARK);
    if (!control) return;
    if (!control.hasAttribute(MARK)) control.setAttribute(MARK, "");
    following ||= control !== shown;
    shown = control;
    if (leadOn && !root.querySelector("[data-busy]") && !root.hasAttribute("data-busy")) {
      leadOn = false;
      control.focus({ preventScroll: true });
    }
    // After the bridge's own scrolling, and again as panels arrive, until the learner takes over.
    requestAnimationFrame(() => following && shown === control && reveal(control));
  }

  const observer = new MutationObserver(point);
  observer.observe(root, { subtree: true, childList: true, attributes: true });
  signal.addEventListener("abort", () => observer.disconnect());
  addEventListener("resize", point, { signal });
  // The dashboard would turn to the play controls, but the step has chosen its own tab.
  root.addEventListener("legendry:done", (event) => root.querySelector("[data-pointer]") && event.stopPropagation(), { signal });
  for (const type of ["wheel", "pointerdown", "keydown"]) {
    root.addEventListener(type, () => (following = false), { signal, passive: true });
  }
  root.addEventListener("click", ({ target }) => {
    following ||= Boolean(target.closest("[data-area=play] button"));
    leadOn = Boolean(target.closest(`[${MARK}]`)); // Whoever follows the mark is taken on to the next.
    if (!shown || !target.closest("[data-show-me]")) return;
    reveal(shown);
    shown.focus();
  }, { signal });
  point();
}
