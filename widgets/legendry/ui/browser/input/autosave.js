// Fields that save by themselves. Their `data-marks`:
//   eager    it saves when the typing pauses, and not only on leaving the field
//   merges   it is merged with what others have typed
//   unsaved  it only shows the server what is typed so far, and stays a draft
import { hasMark, required } from "../dom.js";
import { put } from "./fields.js";
import { editOf } from "./merging.js";

/** @import { Draft, Field, Snapshot, View } from "../types" */

const TYPING_PAUSE_MS = 600;
const SEARCH_PAUSE_MS = 150;

/** @param {View} view */
export function saveFields(view) {
  const { el, drafts } = view;
  /** The value that was last sent for each draft, so that a refused one is not sent again. */
  const tried = new Map();
  let timer = 0;
  const paused = () => Boolean(el.querySelector(".paused"));

  /** @param {string} id */
  async function save(id) {
    const draft = required(drafts.get(id));
    const { screen, action, args, name, marks } = required(draft.saves);
    const { value } = draft;
    const merges = marks.includes("merges");
    if (merges && (view.isSending(id) || (id === drafts.composing && value === draft.was))) return;
    if (merges && value === draft.was) return drafts.delete(id) && view.paint();
    if (tried.get(id) === value) return;
    tried.set(id, value);
    if (view.refuseIfTooLong(String(value))) return;
    const whole = put({ ...structuredClone(args), ...(merges && editOf(draft)) }, name, value);
    /** @type {Snapshot} */
    const sent = marks.includes("unsaved") ? [] : [[id, { ...draft }]];
    await view.tap({ screen, action, args: whole }, { sent, dropped: draft.words ? [] : sent });
    if (!drafts.has(id) || paused()) tried.delete(id);
  }

  /** @param {(draft: Draft, id: string) => unknown} which */
  function saveAll(which = () => true) {
    for (const [id, draft] of drafts) {
      if (draft.saves && which(draft, id) && !(paused() && draft.saves.action !== "Override"))
        save(id);
    }
  }

  /** @param {{target: Field}} event */
  function saveAfterAPause({ target }) {
    if (!hasMark(target, "eager")) return;
    clearTimeout(timer);
    /** @param {Draft} draft */
    const eager = (draft) => draft.saves?.marks.includes("eager");
    timer = setTimeout(
      saveAll,
      target.type === "search" ? SEARCH_PAUSE_MS : TYPING_PAUSE_MS,
      eager,
    );
  }

  view.on("input", saveAfterAPause);
  view.on("compositionend", saveAfterAPause);
  view.when("saved", ({ id }) => {
    tried.delete(id);
    queueMicrotask(() => drafts.has(id) && save(id));
  });
  view.on("change", () => saveAll());
  view.on(
    "focusout",
    ({ target }) => target.matches("[data-saves]") && queueMicrotask(() => saveAll()),
  );
  view.when("acting", () => saveAll());
  view.when("greeted", () => saveAll());
  document.addEventListener("visibilitychange", () => saveAll(), { signal: view.signal });

  /**
   * Whether a draft's field has just left the page or come back. It is saved once at each of
   * those.
   * @param {Draft} draft
   * @param {string} id
   */
  function hasComeOrGone(draft, id) {
    if (Boolean(draft.wasAway) === !draft.shown) return false;
    draft.wasAway = !draft.shown;
    if (draft.shown && tried.delete(id)) view.notices.show(""); // Its refusal no longer holds.
    return true;
  }

  let wasPaused = false;
  view.when("painted", () => {
    saveAll((draft, id) => hasComeOrGone(draft, id) || wasPaused);
    wasPaused = paused();
  });
}
