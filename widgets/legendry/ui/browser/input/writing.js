// The workshop's pages: boxes that grow with their text, and the keyboard's place on them.
import { isRendered } from "../dom.js";

/** @import { View } from "../types" */

const BOXES = ".folio textarea";

/** @param {View} view */
export function writeOnThePage(view) {
  const { el } = view;
  const boxes = () => [...el.querySelectorAll(BOXES)];

  /** For a browser that lacks `field-sizing`. */
  function grow() {
    const all = boxes();
    if (!all.length || CSS.supports("field-sizing: content")) return;
    const page = all[0].closest("article") ?? el;
    const top = page.scrollTop;
    for (const box of all) box.style.height = "0";
    const heights = all.map((box) => box.scrollHeight);
    for (const [place, box] of all.entries()) box.style.height = `${heights[place]}px`;
    page.scrollTop = top;
  }
  view.on("input", grow);
  view.when("painted", grow);
  addEventListener("resize", grow, { signal: view.signal });

  /** Whether the writer has gone on to a box since their last tap. Its answer then leaves them there. */
  let hasMovedOn = false;
  view.when("acting", () => (hasMovedOn = false));
  view.on("focusin", ({ target }) => (hasMovedOn ||= target.matches(BOXES)));

  // Python names the parts that should have the keyboard after a tap, the best first.
  view.when("facts", ({ before, byOthers }) => {
    const { focus } = view.facts;
    if (byOthers || !focus || focus === before.focus) return;
    if (hasMovedOn && document.activeElement?.matches(BOXES)) return;
    const parts = focus.keys.map((key) => el.querySelector(`[data-key="${CSS.escape(key)}"]`));
    const control = parts
      .flatMap((part) =>
        ["textarea, select, input:not([type=file])", "button"].flatMap((kinds) => [
          ...(part?.querySelectorAll(kinds) ?? []),
        ]),
      )
      .find(isRendered);
    control?.focus();
    control?.closest(".pop")?.scrollIntoView({ block: "nearest" });
    if (control instanceof HTMLTextAreaElement) control.selectionStart = control.value.length;
  });

  /** @type {Element | null} */
  let openPage = null;
  /** @type {HTMLElement | null} The last line of a list, once Enter has asked for the next. */
  let lastLine = null;
  view.when("painted", () => {
    const entry = el.querySelector(".outline [aria-pressed=true]");
    if (entry !== openPage) entry?.scrollIntoView({ block: "nearest" });
    openPage = entry;
    const next = lastLine?.nextElementSibling;
    if (next && lastLine?.contains(document.activeElement)) next.querySelector("textarea")?.focus();
    if (next) lastLine = null;
  });

  view.on("keydown", ({ key, target, isComposing, shiftKey }) => {
    if (key === "Escape") target.closest(".pop")?.querySelector(".closer")?.click();
    if (key !== "Enter" || isComposing || shiftKey || !target.matches(`.is-line > textarea`))
      return;
    const all = boxes();
    lastLine = target.value.trim() ? target.closest(".one-line:last-child") : null;
    if (!lastLine && all.includes(target)) all[all.indexOf(target) + 1]?.focus();
  });
}
