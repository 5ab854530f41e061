// The WebSocket carrier's end in the browser.
import { unframed } from "./framing.js";
import { openView } from "./view.js";

const [TURNED_AWAY, CROWDED_OUT] = [4403, 4429];
const LONGEST_WAIT_MS = 4000;
const UNANSWERED_SECONDS = 6;

function connect() {
  const address = new URL(`socket${location.search}`, location.href.replace(/^http/, "ws"));
  let [socket, hear, wait, unanswered, timer] = [null, null, 100, 0, 0];

  const line = {
    listen: (listener) => (hear = listener),
    send(message, bytes) {
      const text = JSON.stringify(message);
      if (socket.readyState === WebSocket.OPEN) socket.send(bytes ? new Blob([text, "\n", bytes]) : text);
    },
  };
  const el = document.querySelector(".legendry-view");
  const view = openView({ el, line, signal: new AbortController().signal, wholePage: true });

  function open() {
    clearTimeout(timer);
    if (socket) Object.assign(socket, { onclose: null, onmessage: null, onopen: null }).close();
    view.greeted = false;
    socket = Object.assign(new WebSocket(address), { binaryType: "arraybuffer" });
    socket.onopen = () => view.greet(true);
    socket.onmessage = ({ data }) => hear(...unframed(data));
    socket.onclose = ({ code }) => {
      if (code === TURNED_AWAY) return location.reload(); // The page that comes says why.
      view.greeted = false;
      view.emit("out-of-touch");
      view.state("out-of-touch", wait > 100);
      if (code === CROWDED_OUT) return view.state("out-of-touch", true); // Until it is used again.
      timer = setTimeout(open, (wait = Math.min(2 * wait, LONGEST_WAIT_MS)) * (0.5 + Math.random() / 2));
    };
  }

  view.when("greeted", () => {
    wait = 100;
    view.state("out-of-touch", false);
  });
  view.when("answered", () => (unanswered = 0));
  // A socket that died while a phone slept still claims to be open.
  view.when("unanswered", () => {
    if (++unanswered % UNANSWERED_SECONDS) return;
    view.state("out-of-touch", true);
    open();
  });
  let hiddenAt = 0;
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) hiddenAt = Date.now();
    else if (!view.greeted || Date.now() - hiddenAt > 20_000) open();
  });
  addEventListener("online", open);
  addEventListener("pageshow", ({ persisted }) => persisted && open());
  open();
}

connect();
