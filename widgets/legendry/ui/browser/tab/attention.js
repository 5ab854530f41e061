// Tells a person that it is their call, marks where they stopped reading, and keeps the screen
// awake.
import { readStored, writeStored } from "../dom.js";
import { seatName } from "./session.js";

/** @import { View } from "../types" */

/** @type {AudioContext} */
let audio;

/** Safari plays nothing unless the context was made, or woken after the phone slept, inside a tap. */
function wakeAudio() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** @param {number} pitch */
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

/**
 * Buzz or chime when a decision comes to this seat, and chime for what the stage features.
 * @param {View} view
 */
export function callAttention(view) {
  /** @type {Record<string, boolean>} */
  const wanted = { buzz: readStored("localStorage", "buzz") !== "false", sound: false };
  let touched = false;
  /** @type {Element | null} */
  let featured = null;
  for (const type of /** @type {const} */ (["click", "keydown"])) {
    view.on(type, () => {
      touched = true; // Browsers allow no sound before the first tap.
      // Only Safari lacks `vibrate`. Elsewhere the context, which is slow to make, can be made later.
      if (!navigator.vibrate && (wanted.buzz || wanted.sound)) wakeAudio();
    });
  }

  for (const name of Object.keys(wanted)) {
    view.when("decorating", () =>
      view.el
        .querySelector(`[data-marks~='page:${name}']`)
        ?.setAttribute("aria-pressed", String(wanted[name])),
    );
    view.when(`page:${name}`, () => {
      wanted[name] = !wanted[name];
      writeStored("localStorage", "buzz", wanted.buzz);
      if (wanted[name]) chime(660);
      view.paint();
    });
  }

  view.when("facts", ({ before, byOthers }) => {
    if (!(view.facts.call && before.call === false && byOthers && wanted.buzz && touched)) return;
    navigator.vibrate?.([60, 60, 60]);
    if (!(typeof navigator.vibrate === "function" && matchMedia("(pointer: coarse)").matches))
      chime(660);
  });
  view.when("painted", () => {
    const feature = view.el.querySelector(".feature > *");
    if (feature && feature !== featured && wanted.sound) chime(feature.matches(".bad") ? 330 : 523);
    featured = feature;
  });
}

/**
 * When someone comes back to the page, have the feed mark the last entry that they saw.
 * @param {View} view
 */
export function markWhereReadingStopped(view) {
  const newest = () => Number(view.el.querySelector("[data-newest]")?.dataset.newest);
  let away = true;

  function update() {
    if (document.hidden || !newest() || !view.greeted) {
      away = true;
      return;
    }
    // Until the address catches up, `seatName` is still the last table's.
    if (view.facts.address?.table !== new URLSearchParams(location.search).get("table")) return;
    const name = `read ${seatName()}`;
    const entry = Number(readStored("localStorage", name));
    if (away && entry && entry < newest())
      view.tap({ screen: "feed", action: "mark_read", args: { entry } });
    away = false;
    if (entry !== newest()) writeStored("localStorage", name, newest());
  }

  view.when("painted", update);
  view.when("facts", ({ before }) => view.facts.address !== before.address && update());
  view.when("greeted", update);
  view.when("out-of-touch", () => (away = true));
  document.addEventListener("visibilitychange", update);
}

/** @param {View} view */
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
