// What a person has typed or ticked and the table has not taken yet. Nothing else can remove it.
import { argsOf, make, marked, sideOf } from "./dom.js";
import { FIELDS, defaultOf, holdsWords, isTicked, setValue, valueOf } from "./fields.js";

/** The same for a field whenever it is on the page, in any language. */
export function idOf(field) {
  const path = [field.name, field.type === "checkbox" ? field.getAttribute("value") : "", field.dataset.args];
  for (let part = field; (part = part.parentElement?.closest("[data-key], form")); ) {
    path.push(part.dataset.key ?? part.dataset.action);
  }
  if (field.name.endsWith("[]") && !isTicked(field)) path.push([...field.form.elements].indexOf(field));
  return path.join("/");
}

export function openDrafts(view) {
  const { el } = view;
  const drafts = new Map();
  const fields = () => [...el.querySelectorAll(FIELDS)];

  /** `saves` is how a field that saves by itself would be sent, even once it has left the page. */
  function note(field) {
    if (marked(field, "unkept")) return;
    const id = idOf(field);
    const label = field.closest("label")?.firstElementChild.textContent;
    const began = { label, words: holdsWords(field) && !marked(field, "apart"), was: defaultOf(field), side: sideOf(el) };
    if (field.matches("[data-saves]")) {
      const { name, dataset: { action, marks = "" } } = field;
      began.saves = { screen: view.screenOf(field), action, args: argsOf(field), name, marks };
    }
    drafts.set(id, { ...began, ...drafts.get(id), value: valueOf(field), at: Date.now(), shown: true, held: false });
    weigh(field.closest(".either, form"));
    view.keep();
  }

  /** Where a list sits beside a box for one's own words, the one that was touched last counts. */
  function weigh(either) {
    const own = either?.querySelector("[data-marks~=own]");
    const list = own?.closest(".either, form").querySelector("[type=radio]");
    if (!list) return;
    const touched = (field) => drafts.get(idOf(field))?.at ?? 0;
    const ownCounts = Boolean(own.value.trim()) && touched(own) >= touched(list);
    own.parentElement.toggleAttribute("data-set-aside", Boolean(own.value) && !ownCounts);
    for (const radio of list.closest("fieldset").elements) {
      setValue(radio, ownCounts ? null : (drafts.get(idOf(radio))?.value ?? defaultOf(radio)));
    }
  }

  function show() {
    const here = new Set();
    for (const field of fields().filter((one) => !marked(one, "unkept"))) {
      const id = drafts.size ? idOf(field) : "";
      const value = drafts.get(id)?.value;
      const offered = !field.options || [...field.options].some((option) => option.value === value);
      here.add(id);
      setValue(field, value !== undefined && offered ? value : defaultOf(field));
    }
    for (const own of el.querySelectorAll("[data-marks~=own]")) weigh(own.closest(".either, form"));
    return here;
  }

  /** Words whose form was taken away by someone else wait in a tray, where typing can go on. */
  function settle(byOthers, typing) {
    const here = show();
    const tray = el.querySelector("[data-own=unsent]");
    for (const [id, draft] of drafts) {
      const typed = draft.words && draft.value.trim() && draft.value !== draft.was;
      draft.stranded = !here.has(id) && typed && (draft.stranded || (draft.shown && byOthers));
      draft.shown = here.has(id);
      if (draft.held && !draft.shown) drafts.delete(id);
    }
    const waits = (draft) => draft?.stranded && draft.side === sideOf(el);
    for (const card of [...tray.children]) if (!waits(drafts.get(card.draft))) card.remove();
    for (const [id, draft] of drafts) {
      if (!waits(draft) || [...tray.children].some((card) => card.draft === id)) continue;
      const { unsent, discard, copyThem } = view.words();
      const oninput = () => (draft.value = box.value || draft.value) && view.keep();
      const box = make("textarea", { value: draft.value, rows: 2, oninput });
      const away = make("button", { type: "button", className: "btn", onclick: () => drop(id) }, discard);
      const onclick = () => box.select() ?? document.execCommand("copy"); // Plain HTTP has no other clipboard.
      const buttons = make("div", { className: "row" }, make("button", { type: "button", className: "btn", onclick }, copyThem), away);
      const words = make("label", { className: "field" }, make("span", {}, `${unsent}: ${draft.label}`), box);
      tray.append(make("div", { className: "card stack", draft: id }, words, buttons));
      if (id === typing) box.focus();
    }
  }

  /** What each form offers as picked. Returns a function that keeps those picks, once it is repainted. */
  function holdPicks() {
    const picks = () => [...el.querySelectorAll("form :is(select, [type=radio][checked]):not([data-saves])")];
    const before = new Map(picks().map((field) => [idOf(field), defaultOf(field)]));
    return () => {
      for (const field of picks()) {
        const [id, value] = [idOf(field), before.get(idOf(field))];
        if (value && value !== defaultOf(field) && !drafts.has(id)) drafts.set(id, { value, at: 0, held: true });
      }
    };
  }

  function drop(id) {
    drafts.delete(id);
    settle(false);
    view.keep();
  }

  /** What these fields hold now, for `release` once the table has taken it. */
  const snapshot = (some) => some.map(idOf).filter((id) => drafts.has(id)).map((id) => [id, { ...drafts.get(id) }]);

  function release(sent) {
    for (const [id, { value }] of sent) if (drafts.get(id)?.value === value) drafts.delete(id);
  }

  /** Put back what was cleared as it was sent, before anything typed since. */
  function restore(sent) {
    for (const [id, draft] of sent) {
      drafts.set(id, { ...draft, value: [draft.value, drafts.get(id)?.value].filter(Boolean).join(" ") });
    }
  }

  view.on("input", ({ target }) => target.matches(FIELDS) && note(target));
  return Object.assign(drafts, { note, holdPicks, settle, snapshot, release, restore });
}
