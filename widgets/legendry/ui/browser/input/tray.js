// Words whose form has gone are handed back in a tray, where typing can go on.
import { make, sideOf } from "../dom.js";

/** Shows a card for each stranded draft. `typing` has the id of the one that had the focus, and its caret. */
export function fillTray(view, typing) {
  const { el, drafts } = view;
  const tray = el.querySelector("[data-own=unsent]");
  const waits = (draft) => draft?.stranded && draft.side === sideOf(el);
  for (const card of [...tray.children]) if (!waits(drafts.get(card.draft))) card.remove();
  for (const [id, draft] of drafts) {
    if (!waits(draft) || [...tray.children].some((card) => card.draft === id)) continue;
    const { unsent, discard, copyThem } = view.words();
    const oninput = () => (drafts.get(id).value = box.value || drafts.get(id).value) && view.keep();
    const box = make("textarea", { value: draft.value, rows: 2, oninput });
    const button = (text, onclick) => make("button", { type: "button", className: "btn", onclick }, text);
    const copy = () => box.select() ?? document.execCommand("copy"); // Plain HTTP has no other clipboard.
    const buttons = make("div", { className: "row" }, button(copyThem, copy), button(discard, () => drafts.drop(id)));
    const words = make("label", { className: "field" }, make("span", {}, unsent), box);
    box.setAttribute("aria-description", draft.label);
    tray.append(make("div", { className: "card stack", draft: id }, words, make("p", { className: "small" }, draft.label), buttons));
    if (id !== typing?.id) continue;
    box.focus();
    box.setSelectionRange(typing.caret, typing.caret);
  }
}
