// The WebSocket carrier's end in the browser.
import { required } from "../dom.js";
import { addressWith, load } from "../tab/address.js";
import { beKnownAgain, keyAfterRefusal } from "../tab/returning.js";
import { keyedSocket, PAGES_KEY, withSecretsHidden } from "../tab/secrets.js";
import { openView } from "../view.js";
import { parseFrame } from "./framing.js";
import { showReason } from "./turned-away.js";

/** @import { Connection, Receiver } from "../types" */

const [TRY_LATER, HOSTS_KEY, TURNED_AWAY, CROWDED_OUT] = [1013, 4303, 4403, 4429];
/** How long the wait between tries must be before a notice shows: on our own server, and on Binder. */
const [SILENT_AT_WAIT_MS, LOST_AT_WAIT_MS] = [200, 800];
const LONGEST_WAIT_MS = 4000;
const LONGEST_GREETING_MS = 20_000;
const ASLEEP_AFTER_MS = 20_000;
const UNANSWERED_SECONDS = 6;

/** The first painting is measured, so it waits for the styles. */
const styled = new Promise((resolve) => {
  const link = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=stylesheet]"));
  if (link.sheet || document.readyState === "complete") resolve(null);
  for (const loading of [link, window]) loading.addEventListener("load", resolve);
});

function connect() {
  /** @type {WebSocket} */
  let socket;
  /** @type {Receiver} */
  let receive;
  let [wait, unanswered, timer] = [100, 0, 0];
  let [resting, turnedAway, activeAt, hiddenAt] = [false, false, Date.now(), Date.now()];

  /** @type {Connection} */
  const connection = {
    listen: (listener) => (receive = listener),
    send(message, bytes) {
      const text = JSON.stringify(message);
      if (socket.readyState === WebSocket.OPEN)
        socket.send(bytes ? new Blob([text, "\n", bytes]) : text);
    },
  };
  const el = required(document.querySelector(".legendry-view"));
  const view = openView({ el, connection, signal: new AbortController().signal, wholePage: true });
  beKnownAgain(view);
  const cutOffNotice = required(document.querySelector(".cut-off"));

  /**
   * Stop trying to connect until the person does something, or stop resting.
   * @param {boolean} on
   */
  function rest(on) {
    resting = on;
    view.state("resting", on && cutOffNotice.hidden);
    if (on) view.state("out-of-touch", false);
  }

  /**
   * Say that the server is not answering. Our own comes back at the same address, but Binder's
   * never does.
   * @param {boolean} on
   */
  function showSilence(on) {
    if (!view.facts.rests) return view.state("out-of-touch", on);
    cutOffNotice.hidden = !on;
    view.emit("cut-off", on);
  }

  function turnAway() {
    turnedAway = true;
    const key = keyAfterRefusal(); // A door that has closed does not shut out those who came by it.
    if (key)
      return load(
        addressWith({ ...Object.fromEntries(new URLSearchParams(location.search)), key }),
      );
    if (view.facts.address)
      location.reload(); // The table leaves the screen, and the new page says why.
    else showReason(PAGES_KEY ? "wrong-key" : "keyless");
  }

  function open() {
    if (turnedAway) return;
    clearTimeout(timer);
    timer = setTimeout(open, LONGEST_GREETING_MS);
    if (socket) Object.assign(socket, { onclose: null, onmessage: null, onopen: null }).close();
    rest(false);
    view.greeted = false;
    socket = Object.assign(keyedSocket(`socket${location.search}`, PAGES_KEY), {
      binaryType: "arraybuffer",
      onclose: closed,
    });
    socket.onopen = () => styled.then(() => view.greet(true));
    socket.onmessage = ({ data }) => {
      if (view.greeted) activeAt = Date.now();
      receive(...parseFrame(data));
    };
  }

  /** @param {CloseEvent} event */
  function closed({ code }) {
    clearTimeout(timer);
    if (code === TURNED_AWAY) return turnAway();
    if (code === HOSTS_KEY) return location.replace(`host${location.search}${location.hash}`);
    showReason(code === TRY_LATER ? "full" : "waiting");
    view.greeted = false;
    view.emit("out-of-touch");
    // Reconnecting by itself would push out another tab, or keep an idle Binder server alive.
    const forgotten = view.facts.rests && Date.now() - activeAt > view.facts.rests * 1000;
    if (view.facts.address && (code === CROWDED_OUT || forgotten)) return rest(true);
    if (wait >= (view.facts.rests ? LOST_AT_WAIT_MS : SILENT_AT_WAIT_MS)) showSilence(true);
    wait = Math.min(2 * wait, LONGEST_WAIT_MS);
    timer = setTimeout(open, wait * (0.5 + Math.random() / 2));
  }

  view.when("greeted", () => {
    clearTimeout(timer);
    [wait, unanswered] = [100, 0];
    showSilence(false);
  });
  view.when("answered", () => (unanswered = 0));
  // A socket that died while a phone slept still claims to be open.
  view.when("unanswered", () => {
    if (!view.greeted || ++unanswered % UNANSWERED_SECONDS) return;
    showSilence(true);
    open();
  });
  for (const type of ["click", "keydown"]) {
    document.addEventListener(type, () => {
      activeAt = Date.now();
      if (resting) open();
    });
  }
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) hiddenAt = Date.now();
    else if (!view.greeted || Date.now() - hiddenAt > ASLEEP_AFTER_MS) open();
  });
  addEventListener("online", open);
  addEventListener("pageshow", ({ persisted }) => persisted && open());
  open();
}

history.replaceState(history.state, "", withSecretsHidden(location.href)); // Older links have the key in the query.
connect();
