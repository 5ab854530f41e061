// Shows a page's HTML and sends its taps. This is the part that all three carriers share.

import { openOutbox } from "./carriers/outbox.js";
import { followTheStory } from "./display/feed.js";
import { keepFocus } from "./display/focus.js";
import { followTheMap } from "./display/map.js";
import { openMenu } from "./display/menu.js";
import { openNotices } from "./display/notices.js";
import { patch } from "./display/patch.js";
import { showPictures } from "./display/pictures.js";
import { keepPointing } from "./display/pointing.js";
import { turnPages } from "./display/turning.js";
import { makeRoomForTyping } from "./display/typing-space.js";
import { enlargePictures } from "./display/viewer.js";
import { focused, required } from "./dom.js";
import { saveFields } from "./input/autosave.js";
import { listen } from "./input/controls.js";
import { dragCrops } from "./input/cropping.js";
import { idOf, openDrafts } from "./input/drafts.js";
import { FIELDS } from "./input/fields.js";
import { download, shareFiles, takeFiles } from "./input/files.js";
import { findWhatFits } from "./input/fitting.js";
import { mergeTyping } from "./input/merging.js";
import { holdTheQuestion } from "./input/question.js";
import { trayDraftOf } from "./input/tray.js";
import { writeOnThePage } from "./input/writing.js";
import { loadSession, seatName, storeSession } from "./tab/session.js";
import { ownTheTab } from "./tab/tab.js";

/** @import { Answer, Connection, Message, Step, Tap, View } from "./types" */

/** What every view has. Their hooks run in this order. */
const PARTS = [
  showPictures,
  enlargePictures,
  dragCrops,
  listen,
  saveFields,
  mergeTyping,
  findWhatFits,
  takeFiles,
  shareFiles,
  keepFocus,
  makeRoomForTyping,
  openMenu,
  keepPointing,
  holdTheQuestion,
  followTheStory,
  turnPages,
  followTheMap,
  writeOnThePage,
];

/**
 * Start a view in an element. `types.d.ts` describes what it offers.
 * @param {{el: HTMLElement, connection: Connection, signal: AbortSignal, wholePage: boolean, drawings?: Record<string, string>}} options
 */
export function openView({ el, connection, signal, wholePage, drawings = {} }) {
  /** @type {Record<string, ((detail: never) => unknown)[]>} */
  const hooks = {};
  const states = new Set();
  let version = 0;
  /** @type {string | null} The seat whose session has been restored. */
  let restoredFor = null;
  let moving = false;

  // The outbox, drafts and notices need the view, so they are added to it afterwards.
  const view = /** @type {View} */ ({
    el,
    signal,
    wholePage,
    drawings,
    facts: {},
    greeted: false,
    everGreeted: false,
    menuIsOpen: false,
    closeViewer: null,
    on: (type, handler) =>
      el.addEventListener(type, /** @type {EventListener} */ (handler), { signal }),
    when(name, handler) {
      hooks[name] = [...(hooks[name] ?? []), handler];
    },
    emit(name, detail) {
      for (const handler of hooks[name] ?? []) handler(/** @type {never} */ (detail));
    },
    screenOf: (control) => control.closest("[data-screen]")?.dataset.screen ?? "",
    words: () => required(el.querySelector("[data-own=notices]")).dataset,
    isSending: (id) =>
      outbox.unanswered().some(([, { sent = [] }]) => sent.some(([one]) => one === id)),
    paint,
    greet,
    saveSession,

    state(name, on) {
      if (states.has(name) === on) return;
      states[on ? "add" : "delete"](name);
      paint();
    },
    refuseIfTooLong(value) {
      const { longest, tooLong: message } = view.words();
      const refused = value.length > Number(longest);
      if (refused) view.notices.refuse(message);
      return refused;
    },
  });
  const outbox = openOutbox(view, connection);
  const drafts = openDrafts(view);
  Object.assign(view, { drafts, tap: outbox.post, ask: outbox.ask, notices: openNotices(view) });

  /**
   * Apply Python's changes, if there are any, and then put back what the browser shows by itself.
   * @param {boolean} byOthers
   * @param {Step[] | null} steps
   * @param {{tap: Tap} | null} asked The tap that has just been answered.
   */
  function paint(byOthers = false, steps = null, asked = null) {
    if (!version) return;
    view.emit("painting");
    const active = focused();
    const id = el.contains(active) && (active.matches(FIELDS) ? idOf(active) : trayDraftOf(active));
    const typing = id ? { field: active, id, caret: active.selectionEnd, byOthers } : null;
    const keepPicks = byOthers && drafts.holdPicks();
    if (steps) patch(el, steps);
    for (const part of el.querySelectorAll("[data-when]"))
      part.classList.toggle("now", states.has(part.dataset.when));
    view.emit("decorating");
    if (keepPicks) keepPicks();
    if (asked?.tap.action === "whisper") drafts.readdress();
    drafts.settle(typing);
    view.emit("painted", { byOthers });
  }

  function saveSession() {
    if (!(wholePage && version && restoredFor === seatName())) return;
    const { memory, seated, rests } = view.facts;
    storeSession(
      { memory, drafts: [...drafts], taps: seated ? outbox.unanswered() : [] },
      Boolean(rests),
    );
  }

  /**
   * Restore what this tab stored when it was last at this address. Resolves to the screens'
   * memory.
   */
  async function restoreSession() {
    const name = seatName();
    const kept = await loadSession();
    for (const [id, draft] of drafts) if (restoredFor && !draft.shown) drafts.delete(id);
    restoredFor = name;
    if (kept.memory) view.facts = { ...view.facts, memory: kept.memory };
    for (const [id, draft] of kept.drafts ?? []) drafts.set(id, draft);
    for (const [tap, typed] of kept.taps ?? []) outbox.post(tap, typed);
    return kept.memory;
  }

  /**
   * Change sessions if the page has gone to another table, or to the first screen, with no reload.
   */
  async function followTheAddress() {
    if (moving || !restoredFor || restoredFor === seatName()) return;
    moving = true;
    if (await restoreSession()) greet(true);
    else paint();
    moving = false;
    saveSession();
  }

  /**
   * Ask Python for the whole page.
   * @param {boolean} afresh Whether to send the screens' memory, for Python that does not have it.
   */
  async function greet(afresh) {
    if (wholePage && !restoredFor) await restoreSession();
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
    connection.send({
      hello: {
        zone,
        origin: location.origin,
        memory: (afresh && wholePage && view.facts.memory) || null,
      },
    });
  }

  /**
   * @param {{resolve: (done: boolean) => void}} waiting
   * @param {Answer} answer
   */
  function answered({ resolve }, answer) {
    view.emit("answered");
    if (answer.notice || view.notices.working()) view.notices.show(answer.notice ?? "");
    if (answer.download) download(view, answer.download).catch(view.notices.fail);
    resolve(Boolean(answer.done));
  }

  /**
   * @param {Message} message
   * @param {BufferSource} [bytes]
   */
  function receive(message, bytes) {
    const { answer, facts, news, progress } = message;
    const asked = answer && outbox.receive(answer, bytes);
    if (asked) {
      const { sent = [], cleared = [], dropped = [] } = asked.typed;
      drafts.release(answer.done ? sent : dropped);
      if (!answer.done) drafts.restore(cleared);
      if (answer.numbers !== undefined)
        view.emit("saved", { id: sent[0][0], value: sent[0][1].value, numbers: answer.numbers });
    }
    // The tap may lead to another address. Left stored under this one, it would be sent again here.
    if (asked && facts?.address) saveSession();
    const whole = message.html !== undefined;
    if (!(whole || version)) return;
    const follows = message.change && message.version === version + 1;
    if (message.change && !follows && view.greeted) greet(false);
    const steps = whole ? [required(message.html)] : follows ? message.change : null;
    if (steps) version = required(message.version);
    const before = view.facts;
    view.facts = whole ? required(facts) : { ...before, ...facts };
    view.everGreeted ||= Boolean(message.greeted);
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
    saveSession();
  }

  for (const part of PARTS) part(view);
  if (wholePage) ownTheTab(view);
  view.when("page:reload", () => (wholePage ? location.reload() : greet(false)));
  connection.listen(receive);
  return Object.assign(view, { receive });
}
