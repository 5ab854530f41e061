// Show a page's HTML, and carry its taps. A carrier gives it a `line` to the page's Python:
// `send(message, bytes)`, `listen(hear)`, and `mayDrop` if a message can be lost without a word.
import { listen } from "./input/controls.js";
import { idOf, openDrafts } from "./input/drafts.js";
import { FIELDS } from "./input/fields.js";
import { followTheStory } from "./display/feed.js";
import { download, takeFiles } from "./input/files.js";
import { keepFocus } from "./display/focus.js";
import { recall, remember, seatName } from "./tab/session.js";
import { openMenu } from "./display/menu.js";
import { mergeTyping } from "./input/merging.js";
import { openNotices } from "./display/notices.js";
import { openOutbox } from "./carriers/outbox.js";
import { patch } from "./display/patch.js";
import { showPictures } from "./display/pictures.js";
import { keepPointing } from "./display/pointing.js";
import { holdTheQuestion } from "./input/question.js";
import { makeRoom } from "./display/typing-space.js";
import { saveFields } from "./input/autosave.js";
import { ownTheTab } from "./tab/tab.js";

/** `drawings` are the addresses of pictures that the carrier has at hand, by name. */
export function openView({ el, line, signal, wholePage, drawings = {} }) {
  const hooks = {};
  const states = new Set();
  let version = 0;
  let recalledFor = null;
  let moving = false;

  const view = {
    el, signal, wholePage, drawings,
    facts: {},
    greeted: false,
    /** Python has answered a greeting at least once, so the page shows what this tab had open. */
    met: false,
    on: (type, handler) => el.addEventListener(type, handler, { signal }),
    when: (name, handler) => (hooks[name] ??= []).push(handler),
    emit: (name, detail) => hooks[name]?.forEach((handler) => handler(detail)),
    screenOf: (control) => control.closest("[data-screen]")?.dataset.screen ?? "",
    words: () => el.querySelector("[data-own=notices]").dataset,
    isSending: (id) => outbox.unanswered().some(([, { sent = [] }]) => sent.some(([one]) => one === id)),
    paint, greet, keep,
    /** Show or hide whatever is marked `data-when` with that name. */
    state(name, on) {
      if (states.has(name) === on) return;
      states[on ? "add" : "delete"](name);
      paint();
    },
    tooLong(value) {
      const { longest, tooLong } = view.words();
      if (value.length > longest) view.notices.refuse(tooLong);
      return value.length > longest;
    },
  };
  const outbox = openOutbox(view, line);
  const drafts = openDrafts(view);
  Object.assign(view, { drafts, tap: outbox.post, ask: outbox.ask, notices: openNotices(view) });

  /** After any `steps`, whatever the browser shows by itself is put back on: that is `dressing`. */
  function paint(byOthers = false, steps = null, asked = null) {
    if (!version) return;
    view.emit("painting");
    const active = document.activeElement;
    const id = el.contains(active) && (active.matches(FIELDS) ? idOf(active) : active.matches(".unsent textarea") && active.closest(".card").draft);
    const typing = id ? { field: active, id, caret: active.selectionEnd, byOthers } : null;
    const keepPicks = byOthers && drafts.holdPicks();
    if (steps) patch(el, steps);
    for (const part of el.querySelectorAll("[data-when]")) part.classList.toggle("now", states.has(part.dataset.when));
    view.emit("dressing");
    if (keepPicks) keepPicks();
    if (asked?.tap.action === "whisper") drafts.readdress();
    drafts.settle(typing);
    view.emit("painted", { byOthers });
  }

  function keep() {
    if (!(wholePage && version && recalledFor === seatName())) return;
    const { memory, seated, rests } = view.facts;
    remember({ memory, drafts: [...drafts], taps: seated ? outbox.unanswered() : [] }, Boolean(rests));
  }

  /** Take up what this tab kept when it was last at this address. Resolves to the screens' memory. */
  async function takeUpKeepsakes() {
    const name = seatName();
    const kept = await recall();
    for (const [id, draft] of drafts) if (recalledFor && !draft.shown) drafts.delete(id);
    recalledFor = name;
    if (kept.memory) view.facts = { ...view.facts, memory: kept.memory };
    for (const [id, draft] of kept.drafts ?? []) drafts.set(id, draft);
    for (const [tap, typed] of kept.taps ?? []) outbox.post(tap, typed);
    return kept.memory;
  }

  /** The page has gone to another table, or to the first screen, without being loaded again. */
  async function followTheAddress() {
    if (moving || !recalledFor || recalledFor === seatName()) return;
    moving = true;
    if (await takeUpKeepsakes()) greet(true);
    else paint();
    moving = false;
    keep();
  }

  /** With its memory, for Python that has not met this browser before. */
  async function greet(afresh) {
    if (wholePage && !recalledFor) await takeUpKeepsakes();
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
    line.send({ hello: { zone, origin: location.origin, memory: (afresh && wholePage && view.facts.memory) || null } });
  }

  function answered({ resolve }, answer) {
    view.emit("answered");
    if (answer.notice || view.notices.working()) view.notices.show(answer.notice ?? "");
    if (answer.download) download(view, answer.download).catch(view.notices.fail);
    resolve(answer.done);
  }

  function hear(message, bytes) {
    const { answer, facts, news, progress } = message;
    const asked = answer && outbox.hear(answer, bytes);
    if (asked) {
      const { sent = [], cleared = [], dropped = [] } = asked.typed;
      drafts.release(answer.done ? sent : dropped);
      if (!answer.done) drafts.restore(cleared);
      if ("numbers" in answer) view.emit("saved", { id: sent[0][0], value: sent[0][1].value, numbers: answer.numbers });
    }
    const whole = "html" in message;
    if (!(whole || version)) return;
    const follows = message.change && message.version === version + 1;
    if (message.change && !follows && view.greeted) greet(false);
    const steps = whole ? [message.html] : follows && message.change;
    if (steps) version = message.version;
    const before = view.facts;
    view.facts = whole ? facts : { ...before, ...facts };
    view.met ||= Boolean(message.greeted);
    if (steps || asked) paint(!asked, steps, asked);
    if (message.greeted) {
      view.greeted = true;
      outbox.flush();
    }
    if (facts && view.greeted) view.emit("facts", { before, byOthers: !asked });
    if (message.greeted) view.emit("greeted");
    if (news) view.notices.announce(news);
    if (progress !== undefined) view.notices.progress(progress);
    if (asked) answered(asked, answer);
    followTheAddress();
    keep();
  }

  for (const part of [showPictures, listen, saveFields, mergeTyping, takeFiles, keepFocus, makeRoom, openMenu, keepPointing, holdTheQuestion, followTheStory]) part(view);
  if (wholePage) ownTheTab(view);
  view.when("page:reload", () => (wholePage ? location.reload() : greet(false)));
  line.listen(hear);
  return Object.assign(view, { hear });
}
