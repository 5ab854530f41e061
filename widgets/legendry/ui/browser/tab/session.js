// What a whole page keeps for its own tab, so that a reload loses nothing: drafts, taps, its place.
import { stored } from "../dom.js";
import { lock, phraseNow, unlock } from "./encryption.js";
import { PAGES_KEY } from "./secrets.js";

const LOCKED = "locked:";

let named = [];

/** Tells one seat at one table from another, and gives neither away. */
export function seatName() {
  if (named[0] === location.search) return named[1];
  const query = new URLSearchParams(location.search);
  const letters = [...`${location.pathname} ${query.get("table") ?? query.get("learn")} ${PAGES_KEY || null}`];
  const hash = letters.reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 16777619) >>> 0, 2166136261);
  named = [location.search, String(hash)];
  return named[1];
}

function secret() {
  return PAGES_KEY ? [PAGES_KEY, 1] : phraseNow() ? [phraseNow()] : null;
}

export async function recall() {
  const kept = stored("sessionStorage", seatName()) ?? "{}";
  if (!kept.startsWith(LOCKED)) return JSON.parse(kept);
  const bytes = Uint8Array.from(atob(kept.slice(LOCKED.length)), (letter) => letter.charCodeAt(0));
  return unlock(bytes, ...(secret() ?? [""])).then(JSON.parse, () => ({}));
}

let newest = 0;

/** `shared` is whether other people's pages can read this one's storage. */
export async function remember(things, shared) {
  const [name, turn] = [seatName(), ++newest];
  let text = JSON.stringify(things);
  if (shared) {
    if (!(secret() && crypto.subtle)) return;
    text = LOCKED + btoa(Array.from(await lock(text, ...secret()), (byte) => String.fromCharCode(byte)).join(""));
  }
  if (turn === newest) stored("sessionStorage", name, text);
}
