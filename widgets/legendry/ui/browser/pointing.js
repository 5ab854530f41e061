// Keep `data-next-step` on the one control that takes a lesson forward, whatever is repainted.
import { argsOf, inSight, marked } from "./dom.js";
import { idOf } from "./drafts.js";

const MARK = "data-next-step";

const includes = (whole, part) =>
  part instanceof Object ? Object.entries(part).every(([name, value]) => includes(whole?.[name], value)) : whole === part;

function buttonFor(table, { action, args }) {
  return [...table.querySelectorAll("button")].find((button) => {
    const form = button.type === "submit" ? button.form : null;
    const does = button.dataset.action ?? form?.dataset.action;
    const usable = inSight(button) && !button.matches("[aria-disabled=true]");
    return does === action && usable && includes({ ...argsOf(form), ...argsOf(button) }, args);
  });
}

/** The first of a step's controls that is not switched on already, or else the way to it. */
function wantedIn(table, { controls, opens, tab }) {
  const isOn = (button) => button?.matches("[aria-pressed=true]");
  const buttons = controls.map((control) => buttonFor(table, control));
  const wanted = buttons.find((button) => button && !isOn(button)) ?? buttons.at(-1);
  const ways = [
    { action: "pause", args: { on: false } },
    { action: "show_tab", args: { tab } },
    ...[...opens].reverse().map((key) => ({ action: "unfold", args: { key, on: true } })),
    { action: "take_up", args: {} },
  ];
  const [unpause, ...others] = ways.map((way) => buttonFor(table, way));
  return unpause ?? wanted ?? others.find((button) => button && !isOn(button));
}

export function keepPointing(view) {
  const { el, drafts } = view;
  let shown, prepared, leadOn;

  function prepare(control, words) {
    for (const [name, text] of Object.entries(words)) {
      const field = control.form?.elements[name];
      if (!field || drafts.has(idOf(field))) continue;
      field.value = text;
      drafts.note(field);
    }
  }

  function point() {
    const coach = el.querySelector("[data-pointer]");
    if (!coach) return;
    const pointer = JSON.parse(coach.dataset.pointer || "null");
    const wanted = pointer && wantedIn(el.querySelector(".practice"), pointer);
    if (wanted && wanted !== prepared) prepare((prepared = wanted), pointer.words);
    const control = wanted || coach.querySelector("[data-marks~=next], [data-marks~=last-resort]");
    for (const other of el.querySelectorAll(`[${MARK}]`)) if (other !== control) other.removeAttribute(MARK);
    control?.setAttribute(MARK, "");
    if (control !== shown) control?.scrollIntoView({ block: "nearest", inline: "nearest" });
    shown = control;
  }

  view.when("painted", point);
  addEventListener("resize", point, { signal: view.signal });
  // Whoever follows the mark is taken on to the next, and it is off while the table answers.
  view.on("click", ({ target }) => {
    leadOn = Boolean(target.closest(`[${MARK}]`));
    if (leadOn && !marked(shown, "page:show")) shown.removeAttribute(MARK);
  });
  view.when("done", () => leadOn && shown?.focus({ preventScroll: true }));
  view.when("page:show", () => shown?.focus());
}
