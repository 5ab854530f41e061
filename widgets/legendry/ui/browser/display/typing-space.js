// On a small screen, gives the room to whatever is being typed in. The styles go by `data-typing`.

/** @import { View } from "../types" */

/** @param {View} view */
export function makeRoomForTyping(view) {
  const { el, signal } = view;
  let pressing = false;

  function mark() {
    if (pressing) return;
    const active = el.contains(document.activeElement) ? document.activeElement : null;
    const part = active?.closest(".speaking, .call, .interval, .choosing");
    const typing = part && active?.matches("textarea, [type=text]") ? part.classList[0] : "";
    if (el.dataset.typing !== typing) el.dataset.typing = typing;
  }

  function letGo() {
    pressing = false;
    mark();
  }

  // A press moves the focus before it becomes a click. Meanwhile nothing may move from under it.
  view.on("mousedown", (event) => {
    pressing = true;
    if (event.target.closest(".speaking .send")) event.preventDefault(); // The keyboard stays up.
  });
  for (const type of ["mouseup", "dragend", "contextmenu", "keydown"]) {
    document.addEventListener(type, () => pressing && setTimeout(letGo), { capture: true, signal });
  }
  for (const type of /** @type {const} */ (["focusin", "focusout"])) view.on(type, mark);
  view.when("painted", mark);
}
