// Turn clicks and forms into taps. A control's `data-marks` say what else to do about it:
//   repeats  each half of a double click counts
//   stays    the focus is left where it is
//   clears   the box empties as it is sent
//   words    the line being typed is sent with it
//   waits    it cannot be used yet
//   rolls    Alt+R presses it
//   settles  it answers a refusal, on behalf of the form that was refused
//   copies   the link beside it is copied
//   shares   the link beside it is shared, or else copied
//   page:*   the browser handles it by itself, through the hook of that name
import { argsOf, hasMark, required, targetOf } from "../dom.js";
import { idOf } from "./drafts.js";
import { fieldsOf, readForm } from "./fields.js";
import { shareLink } from "./files.js";
import { argsOfQuestion } from "./question.js";

/** @import { Field, Snapshot, Tap, View } from "../types" */

/** @type {Record<string, string>} */
const ARROWS = { ArrowLeft: "less", ArrowDown: "less", ArrowRight: "more", ArrowUp: "more" };
const DOUBLE_TAP_MS = 500;
const SLOW_MS = 100;

/**
 * Mark a control as busy until its answer comes. It dims only if that is slow, since dimming for a
 * quick answer would flicker and cost a frame.
 * @param {HTMLElement} control
 * @param {Promise<boolean>} answer
 */
async function whileBusy(control, answer) {
  if (hasMark(control, "repeats")) return answer;
  control.setAttribute("aria-busy", "true");
  const timer = setTimeout(() => control.setAttribute("data-slow", ""), SLOW_MS);
  const done = await answer;
  clearTimeout(timer);
  for (const name of ["aria-busy", "data-slow"]) control.removeAttribute(name);
  return done;
}

/** @param {View} view */
export function listen(view) {
  const { el, drafts } = view;
  /** @type {{timeStamp: number, clientY: number, card: string, action?: string} | null} */
  let lastTouch = null;
  let byTouch = false;
  /** @type {{typed: Snapshot, after: Pick<Tap, "closes" | "then">}} What went with the last refused tap. */
  let refused = { typed: [], after: {} };

  /**
   * Send a control's tap, with its form's values if it submits one.
   * @param {HTMLElement} control
   * @param {HTMLFormElement} [form]
   */
  async function act(control, form) {
    if (control.matches("[aria-busy], [aria-disabled=true]")) return;
    /** @type {Field | null} */
    const line = hasMark(control, "words") ? el.querySelector("textarea[data-marks~=words]") : null;
    const fields = [...(form ? fieldsOf(form) : []), ...(line ? [line] : [])];
    if (fields.some((field) => view.refuseIfTooLong(field.value))) return;
    if (hasMark(control, "copies") || hasMark(control, "shares")) shareLink(control);

    const args = { ...argsOf(form), ...argsOf(control), ...(line && { words: line.value }) };
    if (form) readForm(form, args);
    const asked =
      form?.dataset.key === "say" && form.closest("[data-screen]")?.querySelector("[data-asks]");
    const closes =
      hasMark(control, "repeats") || hasMark(control, "fold") ? "" : foldClosedBy(control, form);
    const then = control.closest("[data-then]")?.dataset.then ?? "";
    const after = hasMark(control, "settles") ? refused.after : { closes, then };
    const tap = {
      screen: view.screenOf(control),
      action: /** @type {string} */ (control.dataset.action ?? form?.dataset.action),
      args: { ...args, ...(asked && argsOfQuestion(asked)) },
      ...after,
    };
    const cleared = drafts.snapshot(fields.filter((field) => hasMark(field, "clears")));
    const sent = hasMark(control, "settles")
      ? refused.typed
      : drafts.snapshot(fields.filter((field) => !hasMark(field, "clears")));
    const hadFocus = el.contains(document.activeElement);

    view.emit("acting");
    drafts.release(cleared);
    if (cleared.length) drafts.settle();
    const done = await whileBusy(control, view.tap(tap, { sent, cleared }));
    if (done) view.emit("done", { control, hadFocus, action: tap.action });
    else refused = { typed: [...sent, ...cleared], after };
  }

  /**
   * The key of the fold that this control closes. A fold stays open while its form is only being
   * filled in.
   * @param {HTMLElement} control
   * @param {HTMLFormElement} [form]
   */
  function foldClosedBy(control, form) {
    const inside = control.closest(".inside");
    const fillsIn = !form && control.closest("form") && inside?.contains(control.closest("form"));
    return (!fillsIn && inside?.dataset.closes) || "";
  }

  /**
   * Whether this is the second half of a double tap, landing on the same button of the next card.
   * A phone may not count double taps, so this goes by time and place.
   * @param {MouseEvent} event
   * @param {HTMLButtonElement} button
   */
  function isSecondTouch({ timeStamp, clientY }, button) {
    const [before, card] = [lastTouch, button.closest(".call, .choice")?.dataset.key];
    const sends = button.dataset.action ?? button.form?.dataset.action;
    const action = hasMark(button, "way-on") ? "way-on" : sends; // One way on is like another.
    lastTouch = byTouch && card ? { timeStamp, clientY, card, action } : null;
    if (!(before && lastTouch) || before.card === card || before.action !== action) return false;
    return (
      timeStamp - before.timeStamp < DOUBLE_TAP_MS &&
      Math.abs(clientY - before.clientY) < button.offsetHeight
    );
  }

  view.on("pointerdown", ({ pointerType }) => (byTouch = pointerType === "touch"));

  view.on("click", (event) => {
    const { target, detail } = event;
    const pip = target.closest("[role=slider] > i");
    if (pip) step(required(pip.parentElement), pip.matches(".on") ? "less" : "more");
    const button = target.closest("button");
    if (!button) return;
    const own = button.dataset.marks?.match(/page:(\w+)/)?.[1];
    // The second half of a double click would hit whatever the first half put there.
    if ((detail > 1 || isSecondTouch(event, button)) && !hasMark(button, "repeats") && !own)
      event.preventDefault();
    else if (own) view.emit(`page:${own}`, button);
    else if (button.type === "button" && button.dataset.action) act(button);
  });

  view.on("submit", (event) => {
    event.preventDefault();
    if (event.submitter) act(event.submitter, /** @type {HTMLFormElement} */ (targetOf(event)));
  });

  /**
   * @param {HTMLElement} slider
   * @param {string} way
   */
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
    if (!hasMark(target, "apart")) target.form?.querySelector(".send, .main")?.click();
  });

  // Laying out megabytes of text would freeze the page. It is still on the clipboard.
  view.on("paste", (event) => {
    const text = required(event.clipboardData).getData("text/plain");
    if (text.length > 10 * Number(view.words().longest) && view.refuseIfTooLong(text))
      event.preventDefault();
  });

  view.on(
    "focusin",
    ({ target }) =>
      target.matches("input[data-example]") && !drafts.has(idOf(target)) && target.select(),
  );

  view.when("page:fill", (button) => {
    const field = required(button.closest(".naming")?.querySelector("input"));
    field.value = button.textContent;
    drafts.note(field);
  });
}
