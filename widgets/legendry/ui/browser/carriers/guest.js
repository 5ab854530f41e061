// The WebSocket carrier's end in the browser.
import { unframed } from "./framing.js";
import { PAGES_KEY, keyedSocket, withSecretsHidden } from "../tab/secrets.js";
import { tellWhy } from "./turned-away.js";
import { openView } from "../view.js";

const [TRY_LATER, HOSTS_KEY, TURNED_AWAY, CROWDED_OUT] = [1013, 4303, 4403, 4429];
/** The waits between tries at which our own server is called silent, and one that is thrown away lost. */
const [SILENT_AT_WAIT_MS, LOST_AT_WAIT_MS] = [200, 800];
const LONGEST_WAIT_MS = 4000;
const LONGEST_GREETING_MS = 20_000;
const ASLEEP_AFTER_MS = 20_000;
const UNANSWERED_SECONDS = 6;

/** The first painting is measured, so it waits for the styles. */
const styled = new Promise((resolve) => {
  const link = document.querySelector("link[rel=stylesheet]");
  if (link.sheet || document.readyState === "complete") resolve();
  for (const loading of [link, window]) loading.addEventListener("load", resolve);
});

function connect() {
  let [socket, hear, wait, unanswered, timer] = [null, null, 100, 0, 0];
  let [resting, turnedAway, stirredAt, hiddenAt] = [false, false, Date.now(), Date.now()];

  const line = {
    listen: (listener) => (hear = listener),
    send(message, bytes) {
      const text = JSON.stringify(message);
      if (socket.readyState === WebSocket.OPEN) socket.send(bytes ? new Blob([text, "\n", bytes]) : text);
    },
  };
  const el = document.querySelector(".legendry-view");
  const view = openView({ el, line, signal: new AbortController().signal, wholePage: true });
  const cutOffNotice = document.querySelector(".cut-off");

  function rest(on) {
    resting = on;
    view.state("resting", on && cutOffNotice.hidden);
    if (on) view.state("out-of-touch", false);
  }

  /** Our own server comes back at the same address. One that is thrown away never does. */
  function showSilence(on) {
    if (!view.facts.rests) return view.state("out-of-touch", on);
    cutOffNotice.hidden = !on;
    view.emit("cut-off", on);
  }

  function turnAway() {
    turnedAway = true;
    if (view.facts.address) location.reload(); // The table leaves the screen, and the new page says why.
    else tellWhy(PAGES_KEY ? "wrong-key" : "keyless");
  }

  function open() {
    if (turnedAway) return;
    clearTimeout(timer);
    timer = setTimeout(open, LONGEST_GREETING_MS);
    if (socket) Object.assign(socket, { onclose: null, onmessage: null, onopen: null }).close();
    rest(false);
    view.greeted = false;
    socket = Object.assign(keyedSocket(`socket${location.search}`, PAGES_KEY), { binaryType: "arraybuffer", onclose: closed });
    socket.onopen = () => styled.then(() => view.greet(true));
    socket.onmessage = ({ data }) => {
      if (view.greeted) stirredAt = Date.now();
      hear(...unframed(data));
    };
  }

  function closed({ code }) {
    clearTimeout(timer);
    if (code === TURNED_AWAY) return turnAway();
    if (code === HOSTS_KEY) return location.replace(`host${location.search}${location.hash}`);
    tellWhy(code === TRY_LATER ? "full" : "waiting");
    view.greeted = false;
    view.emit("out-of-touch");
    // Coming back unasked would push out another tab, or keep alive a server that is meant to go.
    const forgotten = view.facts.rests && Date.now() - stirredAt > view.facts.rests * 1000;
    if (view.facts.address && (code === CROWDED_OUT || forgotten)) return rest(true);
    if (wait >= (view.facts.rests ? LOST_AT_WAIT_MS : SILENT_AT_WAIT_MS)) showSilence(true);
    timer = setTimeout(open, (wait = Math.min(2 * wait, LONGEST_WAIT_MS)) * (0.5 + Math.random() / 2));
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
      stirredAt = Date.now();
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
