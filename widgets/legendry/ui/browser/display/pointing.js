// Keep `data-next-step` on the one control that takes a lesson forward, whatever is repainted.
import { argsOf, isRendered, required } from "../dom.js";
import { idOf } from "../input/drafts.js";
import { fieldsIn, put } from "../input/fields.js";

/** @import { Args, Field, View } from "../types" */

/** @typedef {{action: string, args: Args}} Target A control, by the tap that it sends. */
/** @typedef {{controls: Target[], opens: string[], tab: string, words: Record<string, string>}} Pointer */

const MARK = "data-next-step";

/**
 * Whether `whole` has everything that `part` has, at any depth.
 * @param {Args | undefined} whole
 * @param {unknown} part
 * @returns {boolean}
 */
const includes = (whole, part) =>
  part instanceof Object
    ? Object.entries(part).every(([name, value]) => includes(whole?.[name], value))
    : whole === part;

/**
 * @param {HTMLElement} table
 * @param {Target} target
 * @param {(control: Element) => boolean} shows Which controls count.
 * @returns {HTMLElement | undefined}
 */
function buttonFor(table, { action, args }, shows = isRendered) {
  /** @type {NodeListOf<Field>} */
  const controls = table.querySelectorAll("button, [type=radio][data-saves]");
  const found = [...controls].find((control) => {
    const form = control.type === "submit" ? control.form : null;
    const sends = { ...argsOf(form), ...argsOf(control) };
    if (control.type === "radio") put(sends, control.name, control.value);
    const usable = shows(control) && !control.matches("[aria-disabled=true]");
    return (
      (control.dataset.action ?? form?.dataset.action) === action && usable && includes(sends, args)
    );
  });
  return found?.closest("label") ?? found;
}

/**
 * Whether a control is switched on.
 * @param {HTMLElement} button
 */
const isOn = (button) =>
  button.matches("[aria-pressed=true]") || Boolean(button.querySelector("input:checked"));

/**
 * A target's control. If only a phone's lack of room hides it, the control that brings it out.
 * @param {HTMLElement} table
 * @param {Target} target
 */
function wayTo(table, target) {
  const shown = buttonFor(table, target);
  const hidden = shown ? undefined : buttonFor(table, target, () => true);
  const key = hidden?.closest("[data-under]")?.dataset.under;
  if (!(hidden && key) || isOn(hidden)) return shown;
  const ways = [
    { action: "unfold", args: { key, on: true } },
    ...(hidden.closest(".beneath") ? ["put_away", "set_aside"] : []).map((action) => ({
      action,
      args: {},
    })),
  ];
  return ways.map((way) => buttonFor(table, way)).find(Boolean);
}

/**
 * The first of a step's controls that is not switched on already, or else the control that leads
 * to it.
 * @param {HTMLElement} table
 * @param {Pointer} pointer
 */
function wantedIn(table, { controls, opens, tab }) {
  const buttons = controls.map((control) => wayTo(table, control));
  const wanted = buttons.find((button) => button && !isOn(button)) ?? buttons.at(-1);
  const ways = [
    { action: "pause", args: { on: false } },
    { action: "show_tab", args: { tab } },
    ...[...opens].reverse().map((key) => ({ action: "unfold", args: { key, on: true } })),
    { action: "take_up", args: {} },
  ];
  const [unpause, ...others] = ways.map((way) => wayTo(table, way));
  return unpause ?? wanted ?? others.find((button) => button && !isOn(button));
}

/** @param {View} view */
export function keepPointing(view) {
  const { el, drafts } = view;
  /** @type {HTMLElement | null} */
  let shown = null;
  /** @type {unknown[]} The control and the pointer whose words were last filled in. */
  let prepared = [];
  let [leadOn, moved] = [false, false];

  /**
   * Fill the lesson's example words into a control's form.
   * @param {HTMLElement} control
   * @param {Record<string, string>} words
   */
  function prepare(control, words) {
    for (const [name, text] of Object.entries(words)) {
      const { form } = /** @type {HTMLButtonElement} */ (control);
      const field = form && fieldsIn(form).find((one) => one.name === name);
      if (!field || drafts.has(idOf(field))) continue;
      field.value = text;
      drafts.note(field);
      required(drafts.get(idOf(field))).was = text; // These words are ours, and are not handed back.
    }
  }

  function point() {
    const coach = el.querySelector("[data-pointer]");
    if (!coach) return;
    const pointer = JSON.parse(coach.dataset.pointer || "null");
    const wanted = pointer && wantedIn(required(el.querySelector(".practice")), pointer);
    if (wanted && (wanted !== prepared[0] || coach.dataset.pointer !== prepared[1]))
      prepare(wanted, pointer.words);
    prepared = [wanted, coach.dataset.pointer];
    const control = wanted || coach.querySelector("[data-marks~=next], [data-marks~=last-resort]");
    for (const other of el.querySelectorAll(`[${MARK}]`))
      if (other !== control) other.removeAttribute(MARK);
    control?.setAttribute(MARK, "");
    if (control !== shown || moved)
      control?.scrollIntoView({ block: "nearest", inline: "nearest" });
    [shown, moved] = [control, false];
  }

  view.when("painted", point);
  addEventListener(
    "resize",
    () => {
      moved = true;
      point();
    },
    { signal: view.signal },
  );
  // If the marked control had the focus, the next one gets it.
  view.when("acting", () => {
    leadOn = Boolean(shown?.contains(document.activeElement));
  });
  view.when("posted", () => {
    shown?.removeAttribute(MARK); // What shows is about to change.
    moved = true;
  });
  view.when("done", () => leadOn && shown?.focus({ preventScroll: true }));
  view.when("page:show", () => shown?.focus());
}
