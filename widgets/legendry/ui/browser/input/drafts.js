// Drafts are what a person has typed or ticked and the table has not taken yet. No repainting can
// remove one.
import { argsOf, hasMark, newId, required, sideOf } from "../dom.js";
import {
  currentValue,
  defaultOf,
  FIELDS,
  fieldsIn,
  holdsWords,
  isTickable,
  setValue,
} from "./fields.js";
import { fillTray } from "./tray.js";

/** @import { Draft, Field, Snapshot, Typing, View } from "../types" */

/**
 * Whether a field differs from what is saved only by the spaces at its ends.
 * @param {Field} field
 */
const isOnlyTrimmed = (field) =>
  holdsWords(field) && !hasMark(field, "merges") && field.value.trim() === field.defaultValue;

/**
 * The keys of the forms and groups that lead to an element, the innermost first.
 * @param {HTMLElement} element
 */
function pathTo(element) {
  const path = [];
  const holders = "[data-key], form";
  for (
    let part = element.closest(holders);
    part;
    part = part.parentElement?.closest(holders) ?? null
  ) {
    path.push(part.dataset.key ?? part.dataset.action);
  }
  return path.join("/");
}

/**
 * The id of a field's draft. It is the same whenever the field is on the page, in any language.
 * @param {Field} field
 */
export function idOf(field) {
  const place =
    field.name.endsWith("[]") && !isTickable(field)
      ? [...required(field.form).elements].indexOf(field)
      : "";
  const value = field.type === "checkbox" ? field.getAttribute("value") : place;
  return [field.name, value, field.dataset.args, pathTo(field)].join("/");
}

/**
 * Returns a test of whether a draft's form is only a tap away: in a closed fold, or on a tab or a
 * card that `data-holds` lists.
 * @param {HTMLElement} el
 * @returns {(id: string) => boolean}
 */
function putAwayIn(el) {
  const folds = [...el.querySelectorAll(".fold:not(.open)")].map((fold) => `/${pathTo(fold)}`);
  /** @type {[path: string, keys: string[]][]} */
  const holders = [...el.querySelectorAll("[data-holds]")].map((one) => [
    `/${pathTo(one)}`,
    JSON.parse(required(one.dataset.holds)),
  ]);
  return (id) =>
    folds.some((fold) => id.endsWith(fold)) ||
    holders.some(
      ([holder, keys]) => id.endsWith(holder) && keys.some((key) => id.includes(`/${key}/`)),
    );
}

/**
 * Returns a map of drafts by id, with the functions that keep it and the page in step.
 * @param {View} view
 */
export function openDrafts(view) {
  const { el } = view;
  /** @type {Map<string, Draft> & {composing?: string | null}} `composing` is the draft that an input method is writing. */
  const drafts = new Map();
  /** @type {[id?: string, draft?: Draft]} */
  let lastTyped = [];
  const fields = () => fieldsIn(el);

  /**
   * The id of a field's draft, unless that was typed for another audience than the field has now.
   * @param {Field} field
   */
  function shownId(field) {
    const id = idOf(field);
    return drafts.has(id) && drafts.get(id)?.audience === field.dataset.audience ? id : null;
  }

  /**
   * Record what a field holds now as its draft.
   * @param {Field} field
   */
  function note(field) {
    if (hasMark(field, "unkept")) return;
    const id = idOf(field);
    setApart(id, field.dataset.audience);
    const card =
      field.closest(".call")?.getAttribute("aria-label") ??
      field.closest(".card")?.querySelector("h2:not(.unseen)")?.textContent;
    const label = [...new Set([card, field.closest("label")?.firstElementChild?.textContent])]
      .filter(Boolean)
      .join(" · ");
    const words = holdsWords(field) && !hasMark(field, "apart") && !field.inputMode;
    /** @type {Partial<Draft>} */
    const began = { label, words, was: defaultOf(field), side: sideOf(el) };
    if (field.matches("[data-saves]")) {
      const {
        name,
        dataset: { action, marks = "" },
      } = field;
      began.saves = {
        screen: view.screenOf(field),
        action: required(action),
        args: argsOf(field),
        name,
        marks,
      };
    }
    const now = {
      value: currentValue(field),
      audience: field.dataset.audience,
      at: Date.now(),
      shown: true,
      held: false,
    };
    drafts.set(id, { ...began, ...drafts.get(id), ...now });
    lastTyped = [id, drafts.get(id)];
    chooseListOrOwnWords(field.closest(".either, form"));
    view.saveSession();
  }

  /**
   * Where a list of choices sits beside a box for one's own words, let the one that was touched
   * last count.
   * @param {HTMLElement | null} either
   */
  function chooseListOrOwnWords(either) {
    /** @type {Field | null | undefined} */
    const own = either?.querySelector("[data-marks~=own]");
    /** @type {Field | null | undefined} */
    const list = own?.closest(".either, form")?.querySelector("[type=radio]");
    if (!(own && list)) return;
    /** @param {Field} field */
    const touched = (field) => drafts.get(idOf(field))?.at ?? 0;
    const ownCounts = Boolean(own.value.trim()) && touched(own) >= touched(list);
    own.parentElement?.toggleAttribute("data-set-aside", Boolean(own.value) && !ownCounts);
    for (const radio of fieldsIn(required(list.closest("fieldset")))) {
      setValue(radio, ownCounts ? null : (drafts.get(idOf(radio))?.value ?? defaultOf(radio)));
    }
  }

  /**
   * If a box's draft was typed for another audience, give it a new id. It stays in the tray, and
   * the box is free.
   * @param {string} id
   * @param {string | undefined} audience
   */
  function setApart(id, audience) {
    const draft = drafts.get(id);
    if (!draft || draft.audience === audience) return;
    drafts.set(newId(), draft);
    drafts.delete(id);
  }

  /** Give the drafts on show their fields' new audience, which the person has chosen themselves. */
  function readdress() {
    for (const field of fieldsIn(el, "[data-audience]")) {
      const draft = drafts.get(idOf(field));
      if (draft?.shown) draft.audience = field.dataset.audience;
    }
  }

  /**
   * Set each field to its draft, or else to its default. Returns the ids of the drafts that are
   * shown.
   */
  function show() {
    const here = new Set();
    for (const field of fields().filter((one) => !hasMark(one, "unkept"))) {
      const id = drafts.size ? shownId(field) : null;
      const value = id ? drafts.get(id)?.value : undefined;
      const offered = !field.options || [...field.options].some((option) => option.value === value);
      here.add(id);
      // The table trims what it saves, which must not take the space before someone's next word.
      if (
        value === undefined &&
        field === document.activeElement &&
        field.matches("[data-saves]") &&
        isOnlyTrimmed(field)
      )
        continue;
      setValue(field, value !== undefined && offered ? value : defaultOf(field));
    }
    for (const own of el.querySelectorAll("[data-marks~=own]"))
      chooseListOrOwnWords(own.closest(".either, form"));
    return here;
  }

  /**
   * Give the keyboard back to a box that has been drawn afresh, or has come back for its words in
   * the tray.
   * @param {Typing} typing
   */
  function resumeTyping({ id, caret }) {
    const box = fields().find((field) => holdsWords(field) && idOf(field) === id);
    box?.focus({ preventScroll: true });
    box?.setSelectionRange(caret, caret);
  }

  /**
   * If a box that saves by itself has gone in the middle of a sentence, let the sentence go on in
   * the tray.
   * @param {string} id
   */
  function rescueUnfinishedSentence(id) {
    const [lastId, draft] = lastTyped;
    const isGone = !fields().some((field) => idOf(field) === id);
    // Words that have been merged into the notes would be added a second time.
    const isRepeatable = draft?.saves && !draft.saves.marks.includes("merges");
    if (isGone && id === lastId && isRepeatable && !drafts.has(id)) drafts.set(id, draft);
  }

  /**
   * Put each draft in its field, or in the tray if its form has gone.
   * @param {Typing | null} [typing]
   */
  function settle(typing) {
    if (typing?.byOthers && !typing.field.isConnected) rescueUnfinishedSentence(typing.id);
    const here = show();
    /** @type {ReturnType<typeof putAwayIn> | undefined} It is slow to make, and seldom needed. */
    let isPutAway;
    /** @param {string} id */
    function isOutOfReach(id) {
      isPutAway ??= putAwayIn(el);
      return !isPutAway(id);
    }
    for (const [id, draft] of drafts) {
      const typed = Boolean(draft.words && String(draft.value).trim() && draft.value !== draft.was);
      draft.shown = here.has(id);
      draft.stranded =
        typed &&
        !draft.shown &&
        view.everGreeted &&
        (draft.stranded || id === typing?.id || !view.isSending(id)) &&
        isOutOfReach(id);
      if (draft.held && !draft.shown) drafts.delete(id);
    }
    fillTray(view, typing);
    if (typing && !typing.field.isConnected) resumeTyping(typing);
  }

  /**
   * Note each form's default choice. Returns a function that restores those choices after a
   * repainting.
   */
  function holdPicks() {
    const picks = () => fieldsIn(el, "form :is(select, [type=radio][checked]):not([data-saves])");
    const before = new Map(picks().map((field) => [idOf(field), defaultOf(field)]));
    return () => {
      for (const field of picks()) {
        const [id, value] = [idOf(field), before.get(idOf(field))];
        if (value && value !== defaultOf(field) && !drafts.has(id))
          drafts.set(id, { value, at: 0, held: true });
      }
    };
  }

  /** @param {string} id */
  function drop(id) {
    drafts.delete(id);
    settle();
    view.saveSession();
  }

  /**
   * What these fields' drafts hold now, for `release` or `restore` once the table has answered.
   * @param {Field[]} some
   * @returns {Snapshot}
   */
  const snapshot = (some) =>
    some
      .map(shownId)
      .filter((id) => id !== null)
      .map((id) => [id, { ...required(drafts.get(id)) }]);

  /**
   * Forget the drafts that were sent, unless they have been changed since.
   * @param {Snapshot} sent
   */
  function release(sent) {
    for (const [id, { value }] of sent)
      if (drafts.get(id)?.value === value && id !== drafts.composing) drafts.delete(id);
  }

  /**
   * Put back what was cleared as it was sent, before anything typed since.
   * @param {Snapshot} sent
   */
  function restore(sent) {
    for (const [id, draft] of sent) {
      setApart(id, draft.audience);
      drafts.set(id, {
        ...draft,
        value: [draft.value, drafts.get(id)?.value].filter(Boolean).join(" "),
      });
    }
  }

  view.on("input", ({ target }) => target.matches(FIELDS) && note(target));
  return Object.assign(drafts, {
    note,
    holdPicks,
    readdress,
    settle,
    drop,
    snapshot,
    release,
    restore,
  });
}
