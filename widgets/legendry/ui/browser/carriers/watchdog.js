// Under Voilà: say when the page is out of touch, and reload it once the server answers but its
// kernel has gone. The page's template hands over the kernel as `window.legendryKernel`.
import { delay } from "../dom.js";

const RETRY_MS = 1500;

function lifeline(view, kernel) {
  let [leaving, restarted] = [false, false];
  addEventListener("beforeunload", () => (leaving = true), { capture: true });
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  const reconnect = () => kernel.reconnect().catch(() => {});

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
    reconnect();
    return "reconnecting";
  }

  function onTrouble(handler) {
    kernel.connectionStatusChanged.connect((_, status) => leaving || status === "connected" || handler());
    kernel.statusChanged.connect((_, status) => {
      restarted ||= /restarting/.test(status);
      if (!leaving && /restarting|dead/.test(status)) handler();
    });
  }

  kernel.connectionStatusChanged.connect((_, status) => status === "connected" && view.greet(false));
  return { look, onTrouble, reconnect };
}

/** On our own server: keep trying until it answers. */
function watch(view, line) {
  let [checking, unanswered] = [false, 0];

  async function check() {
    if (checking) return;
    checking = true;
    for (let state; (state = await line.look()) !== "well"; await delay(RETRY_MS)) {
      if (state === "replaced") return location.reload();
      view.state("out-of-touch", true);
    }
    checking = false;
    view.state("out-of-touch", false);
  }

  line.onTrouble(check);
  view.when("answered", () => (unanswered = 0));
  view.when("unanswered", () => {
    // A socket that died while a laptop slept still claims to be connected.
    if (++unanswered % 8 === 0) line.reconnect();
    check();
  });
  document.addEventListener("visibilitychange", () => document.hidden || check());
  addEventListener("offline", check);
}

/** On Binder, which means to cull quiet pages: ask nothing of the server until somebody plays. */
function rest(view, line) {
  let [timer, resting, gone] = [0, false, false];

  function show(state) {
    [resting, gone] = [Boolean(state), state === "gone"];
    for (const name of ["resting", "gone"]) view.state(name, name === state);
    view.emit("cut-off", gone);
  }

  function stir() {
    show("");
    clearTimeout(timer);
    timer = setTimeout(show, view.facts.rests * 1000, "resting");
    view.emit("stirred");
  }

  async function wake() {
    const state = await line.look();
    if (state === "replaced") location.reload();
    else if (state === "silent") show("gone");
    else stir();
  }

  stir();
  line.onTrouble(() => resting || show("resting"));
  view.when("guests-played", () => (resting ? wake() : stir()));
  view.when("answered", () => gone || stir()); // A tap that is handed back counts as answered.
  view.when("facts", stir);
  view.when("unanswered", () => resting || wake());
  for (const type of ["click", "change"]) document.addEventListener(type, () => resting && wake());
}

export function guard(view) {
  const kernel = window.legendryKernel?.();
  if (kernel) (view.facts.rests ? rest : watch)(view, lifeline(view, kernel));
}
