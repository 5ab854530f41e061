// A box that several people type in at once. Python merges their words (see `notes_merge.py`), and this
// tells it where the typing was done, and keeps the caret beside the same character afterwards.
import { marked, newId } from "../dom.js";
import { idOf } from "./drafts.js";

const THIS_DEVICE = newId();
const UNTOUCHED = [Infinity, Infinity];
/** Python counts a character such as an emoji as one, where a string here may count two. */
const lengthOf = (text) => [...text].length;

function numbersIn(runs) {
  return (runs ?? "").split(" ").filter(Boolean).flatMap((run) => {
    const [first, length] = run.split("+").map(Number);
    return Array.from({ length }, (_, step) => first + step);
  });
}

/** What goes with a draft when it is saved. From here on, further typing is counted apart too. */
export function editOf(draft) {
  const untouched = (draft.untouched ?? UNTOUCHED).map((count) => Math.min(count, draft.value.length));
  draft.untouchedSince = null;
  return { was: draft.was, numbers: draft.numbers ?? "", untouched, device: THIS_DEVICE };
}

export function mergeTyping(view) {
  const { drafts } = view;
  const shownNumbers = new Map();
  let selectionStart = 0;
  let caret = null;

  view.on("beforeinput", ({ target }) => (selectionStart = target.selectionStart));

  view.on("input", ({ target }) => {
    if (!marked(target, "merges")) return;
    const { value, selectionEnd } = target;
    const draft = drafts.get(idOf(target));
    const now = [value.slice(0, Math.min(selectionStart, selectionEnd)), value.slice(selectionEnd)].map(lengthOf);
    for (const name of ["untouched", "untouchedSince"]) {
      draft[name] = (draft[name] ?? UNTOUCHED).map((count, end) => Math.min(count, now[end]));
    }
    draft.numbers ??= target.dataset.numbers ?? "";
    view.keep();
  });

  // Changing the box under an input method would break off the word, so others' changes wait.
  view.on("compositionstart", ({ target }) => marked(target, "merges") && (drafts.composing = idOf(target)));
  view.on("compositionend", () => (drafts.composing = null));

  view.when("saved", ({ id, value, numbers }) => {
    shownNumbers.set(id, numbers);
    const draft = drafts.get(id);
    if (draft) Object.assign(draft, { was: value, numbers, untouched: draft.untouchedSince });
  });

  view.when("painting", () => {
    const box = document.activeElement;
    const { value, selectionStart, selectionEnd } = box ?? {};
    caret = view.el.contains(box) && marked(box, "merges") ? { box, value, ends: [selectionStart, selectionEnd] } : null;
  });

  view.when("painted", () => {
    if (caret?.box.isConnected && caret.box.value !== caret.value) {
      const { box, value, ends } = caret;
      const before = numbersIn(shownNumbers.get(idOf(box)));
      const places = new Map(numbersIn(box.dataset.numbers).map((number, place) => [number, place + 1]));
      const moved = (end) => {
        const follows = before.slice(0, lengthOf(value.slice(0, end))).findLast((number) => places.has(number));
        return [...box.value].slice(0, places.get(follows) ?? 0).join("").length;
      };
      box.setSelectionRange(...ends.map(moved));
    }
    for (const box of view.el.querySelectorAll("[data-marks~=merges]")) {
      if (!drafts.has(idOf(box))) shownNumbers.set(idOf(box), box.dataset.numbers);
    }
  });
}
