// Turn clicks, forms and self-saving fields into taps.
import { argsOf, edited, put, readForm, release, valueOf } from "./fields.js";

const PAUSE_MS = 600;
const SEARCH_PAUSE_MS = 200;

export function listen(root, send, signal) {
  const lastSent = new WeakMap();
  let unanswered = 0;
  const mine = (element) => element?.closest(".legendry") === root.firstElementChild;
  const on = (type, handler) =>
    root.addEventListener(type, (event) => mine(event.target) && handler(event), { signal });

  async function save(field) {
    const value = valueOf(field);
    if (!edited.has(field) || lastSent.get(field) === value) return;
    lastSent.set(field, value);
    const done = await send(field.dataset.action, put({ ...edited.get(field) }, field.name, value));
    if (done || !field.matches("textarea, [type=text]")) release(field, value);
  }

  function saveAll() {
    for (const field of root.querySelectorAll("[data-saves]")) if (mine(field)) save(field);
  }

  async function act(control, form) {
    if (control.matches("[aria-busy], [aria-disabled=true]")) return;
    document.dispatchEvent(new Event("legendry:acting"));
    const action = control.dataset.action ?? form.dataset.action;
    const args = { ...argsOf(form), ...argsOf(control) };
    const fields = form ? [...form.querySelectorAll("input, select, textarea")] : [];
    const typed = fields.map(valueOf);
    // Noted now, because the answer may take the control off the page.
    const hadFocus = root.contains(document.activeElement);
    const section = control.closest("details[data-closes]");
    const toPlay = Boolean(control.closest("[data-to-play]"));
    if (!control.hasAttribute("data-repeats")) control.setAttribute("aria-busy", "true");
    root.toggleAttribute("data-busy", ++unanswered > 0);
    const done = await send(action, form ? readForm(form, args) : args);
    root.toggleAttribute("data-busy", --unanswered > 0);
    control.removeAttribute("aria-busy");
    if (!done) return;
    fields.forEach((field, place) => release(field, typed[place]));
    if (section) {
      section.open = false;
      if (hadFocus) section.querySelector("summary").focus();
    }
    root.dispatchEvent(new CustomEvent("legendry:done", { bubbles: true, detail: { control, hadFocus, toPlay } }));
  }

  on("click", (event) => {
    const button = event.target.closest("button");
    if (!button) return;
    // The second half of a double click would hit whatever the first half put there.
    if (event.detail > 1 && !button.hasAttribute("data-repeats")) event.preventDefault();
    else if (button.type === "button" && button.dataset.action) act(button);
  });
  on("submit", (event) => {
    event.preventDefault();
    act(event.submitter, event.target);
  });

  on("keydown", (event) => {
    // A held key would go on to press whatever gets the focus next.
    if (event.repeat && event.key === "Enter" && event.target.matches("button:not([data-repeats])")) event.preventDefault();
    const step = { ArrowLeft: "less", ArrowDown: "less", ArrowRight: "more", ArrowUp: "more" }[event.key];
    if (!step || !event.target.matches("[role=slider]")) return;
    event.preventDefault();
    const control = event.target.querySelector(`[data-step=${step}]`);
    if (control) act(control);
  });

  let pause;
  on("input", ({ target }) => {
    if (!edited.has(target)) edited.set(target, argsOf(target));
    lastSent.delete(target);
    if (target.dataset.saves === "on-pause") {
      clearTimeout(pause);
      pause = setTimeout(saveAll, target.type === "search" ? SEARCH_PAUSE_MS : PAUSE_MS);
    }
  });
  on("change", ({ target }) => target.matches("[data-saves]") && save(target));
  on("focusout", ({ target }) => target.matches("[data-saves]") && save(target));
  on("focusin", ({ target }) => target.matches("[data-example]") && !edited.has(target) && target.select());
  document.addEventListener("legendry:acting", saveAll, { signal });
  addEventListener("beforeunload", saveAll, { signal, capture: true });
}
