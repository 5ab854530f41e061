// Turn clicks and forms into taps. A control's `data-marks` say what else to do about it:
//   repeats  each half of a double click counts     stays    the focus is left where it is
//   clears   the box empties as it is sent          words    the line being typed goes with it
//   waits    it cannot be used yet                  rolls    Alt+R presses it
//   settles  it answers a refusal, for that form    page:*   the browser does it by itself
//   copies, shares  the link beside it is handed on
import { argsOf, marked } from "../dom.js";
import { idOf } from "./drafts.js";
import { fieldsOf, readForm } from "./fields.js";
import { handOn } from "./files.js";

const ARROWS = { ArrowLeft: "less", ArrowDown: "less", ArrowRight: "more", ArrowUp: "more" };
const DOUBLE_TAP_MS = 500;
const SLOW_MS = 100;

/** It dims only if the answer is slow: a quick one would flicker, and wait for that frame to be drawn. */
async function whileBusy(control, answer) {
  if (marked(control, "repeats")) return answer;
  control.setAttribute("aria-busy", "true");
  const timer = setTimeout(() => control.setAttribute("data-slow", ""), SLOW_MS);
  const done = await answer;
  clearTimeout(timer);
  for (const name of ["aria-busy", "data-slow"]) control.removeAttribute(name);
  return done;
}

export function listen(view) {
  const { el, drafts } = view;
  let lastTouch, byTouch;
  let refused = { typed: [], after: {} };

  async function act(control, form) {
    if (control.matches("[aria-busy], [aria-disabled=true]")) return;
    const line = marked(control, "words") ? el.querySelector("textarea[data-marks~=words]") : null;
    const fields = [...(form ? fieldsOf(form) : []), ...(line ? [line] : [])];
    if (fields.some((field) => view.tooLong(field.value))) return;
    if (marked(control, "copies") || marked(control, "shares")) handOn(control);

    const args = { ...argsOf(form), ...argsOf(control), ...(line && { words: line.value }) };
    if (form) readForm(form, args);
    const asked = form?.dataset.key === "say" && form.closest("[data-screen]").querySelector("[data-asks]");
    const closes = marked(control, "repeats") || marked(control, "fold") ? "" : closing(control, form);
    const after = marked(control, "settles") ? refused.after : { closes, then: control.closest("[data-then]")?.dataset.then ?? "" };
    const tap = {
      screen: view.screenOf(control),
      action: control.dataset.action ?? form.dataset.action,
      args: { ...args, ...(asked && JSON.parse(asked.asks)) },
      ...after,
    };
    const cleared = drafts.snapshot(fields.filter((field) => marked(field, "clears")));
    const sent = marked(control, "settles") ? refused.typed : drafts.snapshot(fields.filter((field) => !marked(field, "clears")));
    const hadFocus = el.contains(document.activeElement);

    view.emit("acting");
    drafts.release(cleared);
    if (cleared.length) drafts.settle();
    const done = await whileBusy(control, view.tap(tap, { sent, cleared }));
    if (done) view.emit("done", { control, hadFocus, action: tap.action });
    else refused = { typed: [...sent, ...cleared], after };
  }

  /** A fold closes when something is done in it, and not when its form is only being filled in. */
  function closing(control, form) {
    const inside = control.closest(".inside");
    const fillsIn = !form && control.closest("form") && inside?.contains(control.closest("form"));
    return (!fillsIn && inside?.dataset.closes) || "";
  }

  /** A phone may count no double taps, so the same button on the next card is told by its time and place. */
  function isSecondTouch({ timeStamp, clientY }, button) {
    const [before, card] = [lastTouch, button.closest(".call")?.dataset.key];
    const action = button.dataset.action ?? button.form?.dataset.action;
    lastTouch = byTouch && card && { timeStamp, clientY, card, action };
    if (!(before && lastTouch) || before.card === card || before.action !== action) return false;
    return timeStamp - before.timeStamp < DOUBLE_TAP_MS && Math.abs(clientY - before.clientY) < button.offsetHeight;
  }

  view.on("pointerdown", ({ pointerType }) => (byTouch = pointerType === "touch"));

  view.on("click", (event) => {
    const { target, detail } = event;
    const pip = target.closest("[role=slider] > i");
    if (pip) step(pip.parentElement, pip.matches(".on") ? "less" : "more");
    const button = target.closest("button");
    if (!button) return;
    const own = button.dataset.marks?.match(/page:(\w+)/)?.[1];
    // The second half of a double click would hit whatever the first half put there.
    if ((detail > 1 || isSecondTouch(event, button)) && !marked(button, "repeats") && !own) event.preventDefault();
    else if (own) view.emit(`page:${own}`, button);
    else if (button.type === "button" && button.dataset.action) act(button);
  });

  view.on("submit", (event) => {
    event.preventDefault();
    if (event.submitter) act(event.submitter, event.target);
  });

  function step(slider, way) {
    const control = slider.querySelector(`[data-step=${way}]`);
    if (control) act(control);
  }

  view.on("keydown", (event) => {
    const { key, target } = event;
    // JupyterLab would take keys typed here as its own shortcuts.
    if (key !== "Escape") event.stopPropagation();
    if (ARROWS[key] && target.matches("[role=slider]")) {
      event.preventDefault();
      step(target, ARROWS[key]);
    }
    // Safari ends an input method's word before the Enter that confirms it, and gives that key the code 229.
    if (key !== "Enter" || event.isComposing || event.keyCode === 229) return;
    // A held key would go on to press whatever gets the focus next.
    if (event.repeat && target.matches("button")) event.preventDefault();
    if (!target.matches("input:not([type=file]), .is-line textarea") || event.shiftKey) return;
    event.preventDefault();
    view.emit("acting");
    if (!marked(target, "apart")) target.form?.querySelector(".send, .main")?.click();
  });

  // Laying out megabytes of text would freeze the page. It is still on the clipboard.
  view.on("paste", (event) => {
    const text = event.clipboardData.getData("text/plain");
    if (text.length > 10 * view.words().longest && view.tooLong(text)) event.preventDefault();
  });

  view.on("focusin", ({ target }) => target.matches("input[data-example]") && !drafts.has(idOf(target)) && target.select());

  view.when("page:fill", (button) => {
    const field = button.closest(".naming").querySelector("input");
    field.value = button.textContent;
    drafts.note(field);
  });
}
