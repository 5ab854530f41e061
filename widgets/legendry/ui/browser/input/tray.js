// Words whose form has gone are handed back in a tray, where typing can go on.
import { make, required, sideOf } from "../dom.js";

/** @import { Draft, Typing, View } from "../types" */

/** @type {WeakMap<Element, string>} The id of the draft that each card holds. */
const draftIds = new WeakMap();

/**
 * The id of the draft that is typed in this element, if it is a box in the tray.
 * @param {Element} box
 */
export const trayDraftOf = (box) =>
  box.matches(".unsent textarea") ? draftIds.get(required(box.closest(".card"))) : undefined;

/**
 * Show a card for each stranded draft. If one was being typed in, its card gets the keyboard.
 * @param {View} view
 * @param {Typing | null} [typing]
 */
export function fillTray(view, typing) {
  const { el, drafts } = view;
  const tray = required(el.querySelector("[data-own=unsent]"));
  /** @param {Draft | undefined} draft */
  const waits = (draft) => draft?.stranded && draft.side === sideOf(el);
  for (const card of [...tray.children])
    if (!waits(drafts.get(draftIds.get(card) ?? ""))) card.remove();
  for (const [id, draft] of drafts) {
    if (!waits(draft) || [...tray.children].some((card) => draftIds.get(card) === id)) continue;
    const { unsent, discard, copyThem } = view.words();
    const oninput = () => {
      if (box.value) required(drafts.get(id)).value = box.value;
      view.saveSession();
    };
    const box = make("textarea", { value: draft.value, rows: 2, oninput });
    /**
     * @param {string} text
     * @param {() => unknown} onclick
     */
    const button = (text, onclick) =>
      make("button", { type: "button", className: "btn", onclick }, text);
    const copy = () => {
      box.select();
      document.execCommand("copy"); // Plain HTTP has no other clipboard.
    };
    const buttons = make(
      "div",
      { className: "row" },
      button(copyThem, copy),
      button(discard, () => drafts.drop(id)),
    );
    const words = make("label", { className: "field" }, make("span", {}, unsent), box);
    const { label = "" } = draft;
    box.setAttribute("aria-description", label);
    const card = make(
      "div",
      { className: "card stack" },
      words,
      make("p", { className: "small" }, label),
      buttons,
    );
    draftIds.set(card, id);
    tray.append(card);
    if (id !== typing?.id) continue;
    box.focus();
    box.setSelectionRange(typing.caret, typing.caret);
  }
}
