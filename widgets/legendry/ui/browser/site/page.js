// The Web Worker carrier's end in the page. The build has drawn the first screen already, and a
// tap made on it waits in the outbox like any other. It puts `SITE` before this.

import { parseFrame } from "../carriers/framing.js";
import { newId, required } from "../dom.js";
import { addressWith } from "../tab/address.js";
import { openView } from "../view.js";
import { remindToDownload } from "./backup-reminder.js";
import { joinTabs, newWorker } from "./tabs.js";
import { keepOffline, takeWaitingVersion } from "./versions.js";

/** @import { Connection } from "../types" */
/** @import { FromWorker, Site } from "./types" */

const SILENCE_MS = 8000;
const SETTLED_MS = 1500;
const DOWNLOAD_SHARE = 0.85;

/** @param {Site} site */
function play(site) {
  const el = required(document.querySelector(".legendry-view"));
  const panel = required(document.querySelector(".waiting"));
  const language = document.documentElement.lang;
  const query = () => Object.fromEntries(new URLSearchParams(location.search));
  let [started, silence] = [false, 0];

  /** @param {string} state */
  function show(state) {
    panel.dataset.shows = state;
  }

  /**
   * Say so if no answer comes. A tab in a phone's background keeps the worker's lock, and may
   * answer nobody.
   */
  function expectAnswer() {
    silence ||= setTimeout(() => tabs.leads() || show("elsewhere"), SILENCE_MS);
  }

  /** @type {Connection} */
  const connection = {
    listen() {},
    send(message, bytes) {
      const arrival = message.hello && { query: query(), language, binder: site.binder[language] };
      tabs.send({ message, bytes, arrival });
      expectAnswer();
    },
  };
  const view = openView({
    el,
    connection,
    signal: new AbortController().signal,
    wholePage: true,
    drawings: site.drawings,
  });

  /** @param {FromWorker} news */
  function receive({ frame, ready, progress, storage, trouble }) {
    clearTimeout(silence);
    silence = 0;
    if (panel.dataset.shows === "elsewhere") show(view.greeted ? "" : "loading");
    if (trouble && panel.dataset.shows !== "download") show(trouble); // A missing part is the cause of what follows.
    if (progress) {
      view.greeted = false;
      show("loading");
      required(panel.querySelector("progress")).value = progress * DOWNLOAD_SHARE;
    }
    if (storage) for (const name of ["full", "blocked"]) view.state(name, name === storage);
    if (ready) {
      view.greeted = false;
      view.greet(true);
    }
    if (!frame) return;
    // Back must not lead to an address that starts a game again.
    if (query().play || query().alone) history.replaceState(null, "", addressWith({}));
    view.receive(...parseFrame(frame));
  }
  const tabs = joinTabs(site, receive, (only) => only && !started && takeWaitingVersion());

  async function prepareForNextTime() {
    if (!(await keepOffline(site))) return;
    view.state("offline", true);
    if (tabs.leads()) newWorker(site).postMessage({ site });
  }

  view.when("greeted", () => {
    if (panel.dataset.shows === "loading") show("");
    if (!started) setTimeout(prepareForNextTime, SETTLED_MS);
    started = true;
  });
  remindToDownload(view);

  // Before Python is there, a second choice takes the place of the first.
  const post = view.tap;
  let chosen = "";
  view.tap = (tap, typed) => {
    if (started) return post(tap, typed);
    if (chosen) view.receive({ answer: { id: chosen, done: false } });
    chosen = newId();
    return post({ ...tap, id: chosen }, typed);
  };

  view.greet(true).then(() => {
    const drawn = el.querySelector(".first") && el.innerHTML;
    if (drawn && !started)
      view.receive({ version: -1, html: drawn, facts: { ...view.facts, address: {} } });
  });
}

if (!document.querySelector(".waiting[data-shows=old], .waiting[data-shows=insecure]"))
  play({ ...SITE, home: new URL(".", location.href).href });
