// Locking what is stored under a phrase, where other people's pages share this one's storage.
import { fragmentOf } from "./secrets.js";

const ROUNDS = 310_000;
const derived = new Map();
const utf8 = (text) => new TextEncoder().encode(text);
const randomBytes = (count) => crypto.getRandomValues(new Uint8Array(count));

/** Typed back in any case, and with any spaces or dashes. */
const plainPhrase = (phrase) => phrase.normalize("NFKC").toLowerCase().split(/[\s-]+/).filter(Boolean).join("-");

export function newPhrase() {
  const syllable = (byte) => "bdfghklmnprstvwz"[byte % 16] + "aeio"[byte >> 6];
  const word = () => [...randomBytes(2)].map(syllable).join("");
  return Array.from({ length: 6 }, word).join("-");
}

/** The phrase lives only in the address's fragment, which no server is sent. */
export const phraseNow = () => fragmentOf(location).get("phrase") ?? "";

export function usePhrase(phrase) {
  history.replaceState(history.state, "", `#${new URLSearchParams({ phrase })}`);
}

function keyFor(phrase, salt, rounds) {
  const name = `${salt} ${phrase}`;
  const stretching = { name: "PBKDF2", hash: "SHA-256", salt, iterations: rounds };
  const derive = (raw) => crypto.subtle.deriveKey(stretching, raw, { name: "AES-GCM", length: 256 }, false, ["encrypt", "decrypt"]);
  if (!derived.has(name)) {
    derived.set(name, crypto.subtle.importKey("raw", utf8(plainPhrase(phrase)), "PBKDF2", false, ["deriveKey"]).then(derive));
  }
  return derived.get(name);
}

const SALT = randomBytes(16);

/** The salt, the nonce, and then the text. A key that nobody had to remember needs no stretching. */
export async function lock(text, phrase, rounds = ROUNDS) {
  const iv = randomBytes(12);
  const sealed = await crypto.subtle.encrypt({ name: "AES-GCM", iv }, await keyFor(phrase, SALT, rounds), utf8(text));
  const whole = new Uint8Array(28 + sealed.byteLength);
  [[SALT, 0], [iv, 16], [new Uint8Array(sealed), 28]].forEach(([bytes, at]) => whole.set(bytes, at));
  return whole;
}

/** Rejects if the phrase is wrong. */
export async function unlock(whole, phrase, rounds = ROUNDS) {
  const key = await keyFor(phrase, whole.slice(0, 16), rounds);
  return new TextDecoder().decode(await crypto.subtle.decrypt({ name: "AES-GCM", iv: whole.slice(16, 28) }, key, whole.slice(28)));
}
