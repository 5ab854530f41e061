// What a person has typed or ticked and the table has not taken yet. Nothing else can remove it.
import { argsOf, marked, newId, sideOf } from "../dom.js";
import { FIELDS, defaultOf, holdsWords, isTicked, setValue, valueOf } from "./fields.js";
import { fillTray } from "./tray.js";

const isOnlyTrimmed = (field) => holdsWords(field) && !marked(field, "merges") && field.value.trim() === field.defaultValue;

/** The keys of the forms and groups that lead to an element, the innermost first. */
function pathTo(element) {
  const path = [];
  for (let part = element; (part = part?.closest("[data-key], form")); part = part.parentElement) {
    path.push(part.dataset.key ?? part.dataset.action);
  }
  return path.join("/");
}

/** The same for a field whenever it is on the page, in any language. */
export function idOf(field) {
  const place = field.name.endsWith("[]") && !isTicked(field) ? [...field.form.elements].indexOf(field) : "";
  const value = field.type === "checkbox" ? field.getAttribute("value") : place;
  return [field.name, value, field.dataset.args, pathTo(field)].join("/");
}

/** Whether a draft's form is in a closed fold, or on a tab or a card that the page `data-holds` out of sight. */
function putAwayIn(el) {
  const folds = [...el.querySelectorAll(".fold:not(.open)")].map((fold) => `/${pathTo(fold)}`);
  const holders = [...el.querySelectorAll("[data-holds]")].map((one) => [`/${pathTo(one)}`, JSON.parse(one.dataset.holds)]);
  return (id) =>
    folds.some((fold) => id.endsWith(fold)) ||
    holders.some(([holder, keys]) => id.endsWith(holder) && keys.some((key) => id.includes(`/${key}/`)));
}

export function openDrafts(view) {
  const { el } = view;
  const drafts = new Map();
  let lastTyped = [];
  const fields = () => [...el.querySelectorAll(FIELDS)];

  /** The id of a field's draft, unless that was typed for another audience than the field has now. */
  function shownId(field) {
    const id = idOf(field);
    return drafts.has(id) && drafts.get(id).audience === field.dataset.audience ? id : null;
  }

  /** `saves` is how a field that saves by itself would be sent, even once it has left the page. */
  function note(field) {
    if (marked(field, "unkept")) return;
    const id = idOf(field);
    setApart(id, field.dataset.audience);
    const card = field.closest(".call")?.getAttribute("aria-label") ?? field.closest(".card")?.querySelector("h2:not(.unseen)")?.textContent;
    const label = [...new Set([card, field.closest("label")?.firstElementChild.textContent])].filter(Boolean).join(" · ");
    const words = holdsWords(field) && !marked(field, "apart") && !field.inputMode;
    const began = { label, words, was: defaultOf(field), side: sideOf(el) };
    if (field.matches("[data-saves]")) {
      const { name, dataset: { action, marks = "" } } = field;
      began.saves = { screen: view.screenOf(field), action, args: argsOf(field), name, marks };
    }
    const now = { value: valueOf(field), audience: field.dataset.audience, at: Date.now(), shown: true, held: false };
    drafts.set(id, { ...began, ...drafts.get(id), ...now });
    lastTyped = [id, drafts.get(id)];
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

  /** Make room in a box whose draft was typed for another audience, and so is in the tray. */
  function setApart(id, audience) {
    if (!drafts.has(id) || drafts.get(id).audience === audience) return;
    drafts.set(newId(), drafts.get(id));
    drafts.delete(id);
  }

  /** The person has chosen another audience themselves, for what they are typing too. */
  function readdress() {
    for (const field of el.querySelectorAll("[data-audience]")) {
      const draft = drafts.get(idOf(field));
      if (draft?.shown) draft.audience = field.dataset.audience;
    }
  }

  function show() {
    const here = new Set();
    for (const field of fields().filter((one) => !marked(one, "unkept"))) {
      const id = drafts.size && shownId(field);
      const value = drafts.get(id)?.value;
      const offered = !field.options || [...field.options].some((option) => option.value === value);
      here.add(id);
      // The table trims what it saves, which must not take the space before someone's next word.
      if (value === undefined && field === document.activeElement && field.matches("[data-saves]") && isOnlyTrimmed(field)) continue;
      setValue(field, value !== undefined && offered ? value : defaultOf(field));
    }
    for (const own of el.querySelectorAll("[data-marks~=own]")) weigh(own.closest(".either, form"));
    return here;
  }

  /** The box that had the keyboard has been drawn afresh, or has come back for its words in the tray. */
  function goOnTyping({ id, caret }) {
    const box = fields().find((field) => holdsWords(field) && idOf(field) === id);
    box?.focus({ preventScroll: true });
    box?.setSelectionRange(caret, caret);
  }

  /** A box that saves by itself has gone in the middle of a sentence, so the sentence goes on in the tray. */
  function catchTheRest(id) {
    const [lastId, draft] = lastTyped;
    const isGone = !fields().some((field) => idOf(field) === id);
    // Words that have been merged into the notes would be added a second time.
    const isRepeatable = draft?.saves && !draft.saves.marks.includes("merges");
    if (isGone && id === lastId && isRepeatable && !drafts.has(id)) drafts.set(id, draft);
  }

  /** Put each draft in its field, or in the tray if its form has gone. */
  function settle(typing) {
    if (typing?.byOthers && !typing.field.isConnected) catchTheRest(typing.id);
    const here = show();
    let isPutAway;
    for (const [id, draft] of drafts) {
      const typed = draft.words && draft.value.trim() && draft.value !== draft.was;
      draft.shown = here.has(id);
      draft.stranded = typed && !draft.shown && view.met && (draft.stranded || id === typing?.id || !view.isSending(id)) && !(isPutAway ??= putAwayIn(el))(id);
      if (draft.held && !draft.shown) drafts.delete(id);
    }
    fillTray(view, typing);
    if (typing && !typing.field.isConnected) goOnTyping(typing);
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
    settle();
    view.keep();
  }

  /** What these fields hold now, for `release` once the table has taken it. */
  const snapshot = (some) => some.map(shownId).filter(Boolean).map((id) => [id, { ...drafts.get(id) }]);

  function release(sent) {
    for (const [id, { value }] of sent) if (drafts.get(id)?.value === value && id !== drafts.composing) drafts.delete(id);
  }

  /** Put back what was cleared as it was sent, before anything typed since. */
  function restore(sent) {
    for (const [id, draft] of sent) {
      setApart(id, draft.audience);
      drafts.set(id, { ...draft, value: [draft.value, drafts.get(id)?.value].filter(Boolean).join(" ") });
    }
  }

  view.on("input", ({ target }) => target.matches(FIELDS) && note(target));
  return Object.assign(drafts, { note, holdPicks, readdress, settle, drop, snapshot, release, restore });
}
