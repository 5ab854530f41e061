// Saying that it is your call, marking where you stopped reading, and keeping the screen awake.
import { stored } from "../dom.js";
import { seatName } from "./session.js";

let audio;

/** Safari plays nothing unless the context was made, or woken after the phone slept, inside a tap. */
function wakeAudio() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

function chime(pitch) {
  wakeAudio();
  const [tone, volume] = [audio.createOscillator(), audio.createGain()];
  tone.frequency.value = pitch;
  volume.gain.setValueAtTime(0.08, audio.currentTime);
  volume.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + 0.6);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.6);
}

export function callAttention(view) {
  const wanted = { buzz: stored("localStorage", "buzz") !== "false", sound: false };
  let touched = false;
  let featured;
  for (const type of ["click", "keydown"]) {
    view.on(type, () => {
      touched = true; // Browsers allow no sound before.
      // Safari is known by its having no `vibrate`. Elsewhere a context can wait, and is slow to make.
      if (!navigator.vibrate && (wanted.buzz || wanted.sound)) wakeAudio();
    });
  }

  for (const name of Object.keys(wanted)) {
    view.when("dressing", () => view.el.querySelector(`[data-marks~='page:${name}']`)?.setAttribute("aria-pressed", wanted[name]));
    view.when(`page:${name}`, () => {
      wanted[name] = !wanted[name];
      stored("localStorage", "buzz", wanted.buzz);
      if (wanted[name]) chime(660);
      view.paint();
    });
  }

  view.when("facts", ({ before, byOthers }) => {
    if (!(view.facts.call && before.call === false && byOthers && wanted.buzz && touched)) return;
    navigator.vibrate?.([60, 60, 60]);
    if (!(navigator.vibrate && matchMedia("(pointer: coarse)").matches)) chime(660);
  });
  view.when("painted", () => {
    const feature = view.el.querySelector(".feature > *");
    if (feature && feature !== featured && wanted.sound) chime(feature.matches(".bad") ? 330 : 523);
    featured = feature;
  });
}

export function markTheReading(view) {
  const newest = () => Number(view.el.querySelector("[data-newest]")?.dataset.newest);
  let away = true;

  function look() {
    if (document.hidden || !newest() || !view.greeted) return (away = true);
    if (view.facts.address?.table !== new URLSearchParams(location.search).get("table")) return; // `seatName` lags.
    const name = `read ${seatName()}`;
    const entry = Number(stored("localStorage", name));
    if (away && entry && entry < newest()) view.tap({ screen: "feed", action: "mark_read", args: { entry } });
    away = false;
    if (entry !== newest()) stored("localStorage", name, newest());
  }

  view.when("painted", look);
  view.when("facts", ({ before }) => view.facts.address !== before.address && look());
  view.when("greeted", look);
  view.when("out-of-touch", () => (away = true));
  document.addEventListener("visibilitychange", look);
}

export function stayAwake(view) {
  let held = false;
  async function hold() {
    if (held || document.hidden || !view.facts.seated) return;
    held = true;
    const wakeLock = await navigator.wakeLock?.request("screen").catch(() => null);
    held = Boolean(wakeLock);
    wakeLock?.addEventListener("release", () => (held = false));
  }

  view.when("facts", ({ before }) => before.seated || hold());
  view.when("greeted", hold);
  view.on("click", hold);
  document.addEventListener("visibilitychange", hold);
}
