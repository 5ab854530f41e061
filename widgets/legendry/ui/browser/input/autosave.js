// Fields that save by themselves. Their `data-marks`:
//   eager  as the typing pauses, and not only on leaving     merges   with what others have typed
//   unsaved  it only shows the server what is typed so far
import { marked } from "../dom.js";
import { put } from "./fields.js";
import { editOf } from "./merging.js";

const TYPING_PAUSE_MS = 600;
const SEARCH_PAUSE_MS = 150;

export function saveFields(view) {
  const { el, drafts } = view;
  const tried = new Map();
  let timer;
  const paused = () => Boolean(el.querySelector(".paused"));

  async function save(id) {
    const draft = drafts.get(id);
    const { screen, action, args, name, marks } = draft.saves;
    const { value } = draft;
    const merges = marks.includes("merges");
    if (merges && (view.isSending(id) || (id === drafts.composing && value === draft.was))) return;
    if (merges && value === draft.was) return drafts.delete(id) && view.paint();
    if (tried.get(id) === value) return;
    tried.set(id, value);
    if (view.tooLong(value)) return;
    const whole = put({ ...structuredClone(args), ...(merges && editOf(draft)) }, name, value);
    const sent = marks.includes("unsaved") ? [] : [[id, { ...draft }]];
    await view.tap({ screen, action, args: whole }, { sent, dropped: draft.words ? [] : sent });
    if (!drafts.has(id) || paused()) tried.delete(id);
  }

  function saveAll(which = () => true) {
    for (const [id, draft] of drafts) {
      if (draft.saves && which(draft, id) && !(paused() && draft.saves.action !== "Override")) save(id);
    }
  }

  function saveAfterAPause({ target }) {
    if (!marked(target, "eager")) return;
    clearTimeout(timer);
    const eager = (draft) => draft.saves.marks.includes("eager");
    timer = setTimeout(saveAll, target.type === "search" ? SEARCH_PAUSE_MS : TYPING_PAUSE_MS, eager);
  }

  view.on("input", saveAfterAPause);
  view.on("compositionend", saveAfterAPause);
  view.when("saved", ({ id }) => {
    tried.delete(id);
    queueMicrotask(() => drafts.has(id) && save(id));
  });
  view.on("change", () => saveAll());
  view.on("focusout", ({ target }) => target.matches("[data-saves]") && queueMicrotask(() => saveAll()));
  view.when("acting", () => saveAll());
  view.when("greeted", () => saveAll());
  document.addEventListener("visibilitychange", () => saveAll(), { signal: view.signal });

  /** A draft is tried once as its field goes, and once more if the field comes back. */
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
