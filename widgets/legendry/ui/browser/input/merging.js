// A box that several people type in at once. Python merges their words (see `notes_merge.py`), and this
// tells it where the typing was done, and keeps the caret beside the same character afterwards.
import { focused, hasMark, newId, required } from "../dom.js";
import { idOf } from "./drafts.js";

/** @import { Draft, Field, View } from "../types" */

const THIS_DEVICE = newId();
const UNTOUCHED = [Infinity, Infinity];
/**
 * A text's length as Python counts it: an emoji is one character there, and may be two here.
 * @param {string} text
 */
const lengthOf = (text) => [...text].length;

/**
 * Spell out runs such as `5+3 12+1`, which give each character of the notes a lasting number.
 * @param {string | undefined} runs
 */
function numbersIn(runs) {
  return (runs ?? "")
    .split(" ")
    .filter(Boolean)
    .flatMap((run) => {
      const [first, length] = run.split("+").map(Number);
      return Array.from({ length }, (_, step) => first + step);
    });
}

/**
 * What is sent with a draft, so that Python can merge it. Typing from here on is also counted
 * separately, for the next save.
 * @param {Draft} draft
 */
export function editOf(draft) {
  const untouched = (draft.untouched ?? UNTOUCHED).map((count) =>
    Math.min(count, String(draft.value).length),
  );
  draft.untouchedSince = null;
  return { was: draft.was, numbers: draft.numbers ?? "", untouched, device: THIS_DEVICE };
}

/** @param {View} view */
export function mergeTyping(view) {
  const { drafts } = view;
  const shownNumbers = new Map();
  let selectionStart = 0;
  /** @type {{box: Field, value: string, ends: number[]} | null} */
  let caret = null;

  view.on("beforeinput", ({ target }) => (selectionStart = target.selectionStart ?? 0));

  view.on("input", ({ target }) => {
    if (!hasMark(target, "merges")) return;
    const [value, selectionEnd] = [target.value, required(target.selectionEnd)];
    const draft = required(drafts.get(idOf(target)));
    const now = [
      value.slice(0, Math.min(selectionStart, selectionEnd)),
      value.slice(selectionEnd),
    ].map(lengthOf);
    for (const name of /** @type {const} */ (["untouched", "untouchedSince"])) {
      draft[name] = (draft[name] ?? UNTOUCHED).map((count, end) => Math.min(count, now[end]));
    }
    draft.numbers ??= target.dataset.numbers ?? "";
    view.saveSession();
  });

  // Changing the box under an input method would break off the word, so others' changes wait.
  view.on("compositionstart", ({ target }) => {
    if (hasMark(target, "merges")) drafts.composing = idOf(target);
  });
  view.on("compositionend", () => (drafts.composing = null));

  view.when("saved", ({ id, value, numbers }) => {
    shownNumbers.set(id, numbers);
    const draft = drafts.get(id);
    if (draft) Object.assign(draft, { was: value, numbers, untouched: draft.untouchedSince });
  });

  view.when("painting", () => {
    const box = focused();
    const { value, selectionStart, selectionEnd } = box;
    caret =
      view.el.contains(box) && hasMark(box, "merges")
        ? { box, value, ends: [selectionStart ?? 0, selectionEnd ?? 0] }
        : null;
  });

  view.when("painted", () => {
    if (caret?.box.isConnected && caret.box.value !== caret.value) {
      const { box, value, ends } = caret;
      const before = numbersIn(shownNumbers.get(idOf(box)));
      const places = new Map(
        numbersIn(box.dataset.numbers).map((number, place) => [number, place + 1]),
      );
      /** @param {number} end */
      const moved = (end) => {
        const follows = before
          .slice(0, lengthOf(value.slice(0, end)))
          .findLast((number) => places.has(number));
        return [...box.value].slice(0, follows === undefined ? 0 : places.get(follows)).join("")
          .length;
      };
      box.setSelectionRange(moved(ends[0]), moved(ends[1]));
    }
    /** @type {NodeListOf<Field>} */
    const boxes = view.el.querySelectorAll("[data-marks~=merges]");
    for (const box of boxes) {
      if (!drafts.has(idOf(box))) shownNumbers.set(idOf(box), box.dataset.numbers);
    }
  });
}
