// Say when the page is out of touch, and reload it once the server answers but its kernel has gone.

const RETRY_MS = 1500;

function lifeline() {
  const kernel = window.jupyterapp?.widgetManager?.kernel;
  if (!kernel) return null;
  let leaving = false;
  addEventListener("beforeunload", () => (leaving = true), { capture: true });
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

  /** Resolves to "well", "replaced" (only a reload will do), "reconnecting" or "silent". */
  async function look() {
    const address = `${kernel.serverSettings.baseUrl}api/kernels/${kernel.id}`;
    const answer = await fetch(address, { signal: AbortSignal.timeout(5000) }).catch(() => null);
    if (leaving) return new Promise(() => {});
    // A proxy whose server has gone answers too, but with a page of its own.
    if (!answer?.headers.get("content-type")?.includes("json")) return "silent";
    if ([403, 404].includes(answer.status) || restarted) return "replaced";
    if (!answer.ok) return "silent";
    if (kernel.connectionStatus === "connected") return "well";
    kernel.reconnect().catch(() => {});
    return "reconnecting";
  }

  let restarted = false;
  function onTrouble(handler) {
    kernel.connectionStatusChanged.connect((_, status) => leaving || status === "connected" || handler());
    kernel.statusChanged.connect((_, status) => {
      restarted ||= /restarting/.test(status);
      if (!leaving && /restarting|dead/.test(status)) handler();
    });
  }
  kernel.connectionStatusChanged.connect((_, status) => {
    if (status === "connected") document.dispatchEvent(new Event("legendry:reconnected"));
  });
  return { look, onTrouble, reconnect: () => kernel.reconnect().catch(() => {}) };
}

/** On our own server: keep trying until it answers. */
export function watch(show) {
  const line = lifeline();
  let checking = false;
  let unanswered = 0;

  async function check() {
    if (checking) return;
    checking = true;
    for (let state; (state = await line.look()) !== "well"; ) {
      if (state === "replaced") return location.reload();
      show("out-of-touch");
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    checking = false;
    show("");
  }

  if (!line) return;
  line.onTrouble(check);
  document.addEventListener("legendry:answered", () => (unanswered = 0));
  document.addEventListener("legendry:unanswered", () => {
    // A socket that died while a phone slept still claims to be connected.
    if (++unanswered % 8 === 0) line.reconnect();
    check();
  });
  document.addEventListener("visibilitychange", () => document.hidden || check());
  addEventListener("offline", check);
}

/** On Binder, which means to cull quiet pages: ask nothing of the server until somebody taps. */
export function rest(seconds, show) {
  const line = lifeline();
  let timer;
  let resting = false;
  const doze = () => (resting = true) && show("resting");

  function stir() {
    resting = false;
    show("");
    clearTimeout(timer);
    timer = setTimeout(doze, seconds * 1000);
  }

  async function wake() {
    const state = await line.look();
    if (state === "replaced") return location.reload();
    if (state !== "silent") return stir();
    resting = true;
    show("gone");
  }

  if (!line) return;
  stir();
  line.onTrouble(() => resting || doze());
  document.addEventListener("legendry:answered", stir);
  document.addEventListener("legendry:unanswered", () => resting || wake());
  document.addEventListener("click", () => resting && wake());
  document.addEventListener("change", () => resting && wake());
}
