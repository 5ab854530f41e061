// The WebSocket carrier's end in the browser.
import { unframed } from "./framing.js";
import { openView } from "./view.js";

const [TURNED_AWAY, CROWDED_OUT] = [4403, 4429];
const LONGEST_WAIT_MS = 4000;
const LONGEST_GREETING_MS = 20_000;
const ASLEEP_AFTER_MS = 20_000;
const UNANSWERED_SECONDS = 6;

function connect() {
  const address = new URL(`socket${location.search}`, location.href.replace(/^http/, "ws"));
  let [socket, hear, wait, unanswered, timer] = [null, null, 100, 0, 0];
  let [resting, stirredAt, hiddenAt] = [false, Date.now(), Date.now()];

  const line = {
    listen: (listener) => (hear = listener),
    send(message, bytes) {
      const text = JSON.stringify(message);
      if (socket.readyState === WebSocket.OPEN) socket.send(bytes ? new Blob([text, "\n", bytes]) : text);
    },
  };
  const el = document.querySelector(".legendry-view");
  const view = openView({ el, line, signal: new AbortController().signal, wholePage: true });

  function rest(on) {
    resting = on;
    view.state("resting", on);
    if (on) view.state("out-of-touch", false);
  }

  function open() {
    clearTimeout(timer);
    timer = setTimeout(open, LONGEST_GREETING_MS);
    if (socket) Object.assign(socket, { onclose: null, onmessage: null, onopen: null }).close();
    rest(false);
    view.greeted = false;
    socket = Object.assign(new WebSocket(address), { binaryType: "arraybuffer", onclose: closed });
    socket.onopen = () => view.greet(true);
    socket.onmessage = ({ data }) => {
      if (view.greeted) stirredAt = Date.now();
      hear(...unframed(data));
    };
  }

  function closed({ code }) {
    clearTimeout(timer);
    if (code === TURNED_AWAY) return location.reload(); // The page that comes says why.
    view.greeted = false;
    view.emit("out-of-touch");
    // Coming back unasked would push out another tab, or keep alive a server that is meant to go.
    const forgotten = view.facts.rests && Date.now() - stirredAt > view.facts.rests * 1000;
    if (view.facts.address && (code === CROWDED_OUT || forgotten)) return rest(true);
    view.state("out-of-touch", wait > 100);
    timer = setTimeout(open, (wait = Math.min(2 * wait, LONGEST_WAIT_MS)) * (0.5 + Math.random() / 2));
  }

  view.when("greeted", () => {
    clearTimeout(timer);
    [wait, unanswered] = [100, 0];
    view.state("out-of-touch", false);
  });
  view.when("answered", () => (unanswered = 0));
  // A socket that died while a phone slept still claims to be open.
  view.when("unanswered", () => {
    if (!view.greeted || ++unanswered % UNANSWERED_SECONDS) return;
    view.state("out-of-touch", true);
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

connect();
