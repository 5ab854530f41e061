// What a whole page stores for its own tab, so that a reload loses nothing: drafts, unanswered taps
// and the screens' memory.
import { readStored, writeStored } from "../dom.js";
import { currentPhrase, decrypt, encrypt } from "./encryption.js";
import { PAGES_KEY } from "./secrets.js";

/** @import { Args, Snapshot, Tap, TapDrafts } from "../types" */

/** @typedef {{memory?: Args, drafts?: Snapshot, taps?: [Tap, TapDrafts][]}} Session */

const LOCKED = "locked:";

/** @type {string[]} The last query, and the name that it gave. */
let named = [];

/**
 * A hash that tells one seat at one table from another, and gives away neither the table nor the
 * key.
 */
export function seatName() {
  if (named[0] === location.search) return named[1];
  const query = new URLSearchParams(location.search);
  const letters = [
    ...`${location.pathname} ${query.get("table") ?? query.get("learn")} ${PAGES_KEY || null}`,
  ];
  const hash = letters.reduce(
    (sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 16777619) >>> 0,
    2166136261,
  );
  named = [location.search, String(hash)];
  return named[1];
}

/**
 * What the session is encrypted with: the page's key, or else the backups' phrase.
 * @returns {[phrase: string, rounds?: number] | null}
 */
function secret() {
  return PAGES_KEY ? [PAGES_KEY, 1] : currentPhrase() ? [currentPhrase()] : null;
}

/** @returns {Promise<Session>} */
export async function loadSession() {
  const kept = readStored("sessionStorage", seatName()) ?? "{}";
  if (!kept.startsWith(LOCKED)) return JSON.parse(kept);
  const bytes = Uint8Array.from(atob(kept.slice(LOCKED.length)), (letter) => letter.charCodeAt(0));
  const [phrase, rounds] = secret() ?? [""];
  return decrypt(bytes, phrase, rounds).then(JSON.parse, () => ({}));
}

/** @type {Map<string, symbol>} The latest storing under each name, since encrypting takes a while. */
const newest = new Map();

/**
 * Store the session. In shared storage it is encrypted, or not stored at all.
 * @param {Session} session
 * @param {boolean} shared Whether other people's pages can read this one's storage.
 */
export async function storeSession(session, shared) {
  const [name, turn] = [seatName(), Symbol()];
  newest.set(name, turn);
  let text = JSON.stringify(session);
  if (shared) {
    const key = secret();
    if (!(key && crypto.subtle)) return;
    text =
      LOCKED +
      btoa(Array.from(await encrypt(text, ...key), (byte) => String.fromCharCode(byte)).join(""));
  }
  if (turn === newest.get(name)) writeStored("sessionStorage", name, text);
}
