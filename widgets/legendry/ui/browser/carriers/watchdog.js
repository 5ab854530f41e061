// Under Voilà: say when the page is out of touch, and reload it once the server answers but its
// kernel has gone. The page's template hands over the kernel as `window.legendryKernel`.
import { delay, required } from "../dom.js";

/** @import { Kernel, View } from "../types" */

const RETRY_MS = 1500;

/**
 * Returns the means to check on the kernel, to hear of trouble with it, and to reconnect.
 * @param {View} view
 * @param {Kernel} kernel
 */
function kernelChecks(view, kernel) {
  let [leaving, restarted] = [false, false];
  addEventListener("beforeunload", () => (leaving = true), { capture: true });
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  const reconnect = () => kernel.reconnect().catch(() => {});

  /** Resolves to "well", "replaced" (only a reload will do), "reconnecting" or "silent". */
  async function diagnose() {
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

  /** @param {() => unknown} handler */
  function onTrouble(handler) {
    kernel.connectionStatusChanged.connect(
      (_, status) => leaving || status === "connected" || handler(),
    );
    kernel.statusChanged.connect((_, status) => {
      restarted ||= /restarting/.test(status);
      if (!leaving && /restarting|dead/.test(status)) handler();
    });
  }

  kernel.connectionStatusChanged.connect(
    (_, status) => status === "connected" && view.greet(false),
  );
  return { diagnose, onTrouble, reconnect };
}

/**
 * On our own server: keep trying until it answers.
 * @param {View} view
 * @param {ReturnType<typeof kernelChecks>} checks
 */
function watch(view, checks) {
  let [checking, unanswered] = [false, 0];

  async function check() {
    if (checking) return;
    checking = true;
    for (let state = await checks.diagnose(); state !== "well"; state = await checks.diagnose()) {
      if (state === "replaced") return location.reload();
      view.state("out-of-touch", true);
      await delay(RETRY_MS);
    }
    checking = false;
    view.state("out-of-touch", false);
  }

  checks.onTrouble(check);
  view.when("answered", () => (unanswered = 0));
  view.when("unanswered", () => {
    // A socket that died while a laptop slept still claims to be connected.
    if (++unanswered % 8 === 0) checks.reconnect();
    check();
  });
  document.addEventListener("visibilitychange", () => document.hidden || check());
  addEventListener("offline", check);
}

/**
 * On Binder, which shuts down idle servers on purpose: ask nothing of the server until somebody
 * plays.
 * @param {View} view
 * @param {ReturnType<typeof kernelChecks>} checks
 */
function rest(view, checks) {
  let [timer, resting, gone] = [0, false, false];

  /** @param {"" | "resting" | "gone"} state */
  function show(state) {
    [resting, gone] = [Boolean(state), state === "gone"];
    for (const name of ["resting", "gone"]) view.state(name, name === state);
    view.emit("cut-off", gone);
  }

  function noteActivity() {
    show("");
    clearTimeout(timer);
    timer = setTimeout(show, required(view.facts.rests) * 1000, "resting");
    view.emit("active");
  }

  async function wake() {
    const state = await checks.diagnose();
    if (state === "replaced") location.reload();
    else if (state === "silent") show("gone");
    else noteActivity();
  }

  noteActivity();
  checks.onTrouble(() => resting || show("resting"));
  view.when("guests-played", () => (resting ? wake() : noteActivity()));
  view.when("answered", () => gone || noteActivity()); // A tap that is handed back counts as answered.
  view.when("facts", noteActivity);
  view.when("unanswered", () => resting || wake());
  for (const type of ["click", "change"]) document.addEventListener(type, () => resting && wake());
}

/** @param {View} view */
export function watchKernel(view) {
  const kernel = window.legendryKernel?.();
  if (kernel) (view.facts.rests ? rest : watch)(view, kernelChecks(view, kernel));
}
