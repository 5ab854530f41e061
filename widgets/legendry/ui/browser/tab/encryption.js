// Encrypts what is stored under a phrase, for hosts such as Binder where other people's pages share
// this one's storage.
import { fragmentOf } from "./secrets.js";

const ROUNDS = 310_000;
const derived = new Map();
/** @param {string} text */
const utf8 = (text) => new TextEncoder().encode(text);
/** @param {number} count */
const randomBytes = (count) => crypto.getRandomValues(new Uint8Array(count));

/**
 * A phrase in one standard form, so that it can be typed in any case and with any spaces or
 * dashes.
 * @param {string} phrase
 */
const plainPhrase = (phrase) =>
  phrase
    .normalize("NFKC")
    .toLowerCase()
    .split(/[\s-]+/)
    .filter(Boolean)
    .join("-");

export function newPhrase() {
  /** @param {number} byte */
  const syllable = (byte) => "bdfghklmnprstvwz"[byte % 16] + "aeio"[byte >> 6];
  const word = () => [...randomBytes(2)].map(syllable).join("");
  return Array.from({ length: 6 }, word).join("-");
}

/** The phrase lives only in the address's fragment, which no server is sent. */
export const currentPhrase = () => fragmentOf(location).get("phrase") ?? "";

/** @param {string} phrase */
export function usePhrase(phrase) {
  history.replaceState(history.state, "", `#${new URLSearchParams({ phrase })}`);
}

/**
 * @param {string} phrase
 * @param {Uint8Array<ArrayBuffer>} salt
 * @param {number} rounds
 * @returns {Promise<CryptoKey>}
 */
function keyFor(phrase, salt, rounds) {
  const name = `${salt} ${phrase}`;
  const stretching = { name: "PBKDF2", hash: "SHA-256", salt, iterations: rounds };
  /** @param {CryptoKey} raw */
  const derive = (raw) =>
    crypto.subtle.deriveKey(stretching, raw, { name: "AES-GCM", length: 256 }, false, [
      "encrypt",
      "decrypt",
    ]);
  if (!derived.has(name)) {
    derived.set(
      name,
      crypto.subtle
        .importKey("raw", utf8(plainPhrase(phrase)), "PBKDF2", false, ["deriveKey"])
        .then(derive),
    );
  }
  return derived.get(name);
}

const SALT = randomBytes(16);

/**
 * Returns the salt, the nonce and then the encrypted text.
 * @param {string} text
 * @param {string} phrase
 * @param {number} rounds A random key, unlike a phrase, needs only one.
 */
export async function encrypt(text, phrase, rounds = ROUNDS) {
  const iv = randomBytes(12);
  const sealed = await crypto.subtle.encrypt(
    { name: "AES-GCM", iv },
    await keyFor(phrase, SALT, rounds),
    utf8(text),
  );
  const whole = new Uint8Array(28 + sealed.byteLength);
  whole.set(SALT, 0);
  whole.set(iv, 16);
  whole.set(new Uint8Array(sealed), 28);
  return whole;
}

/**
 * Rejects if the phrase is wrong.
 * @param {Uint8Array<ArrayBuffer>} whole
 * @param {string} phrase
 * @param {number} rounds
 */
export async function decrypt(whole, phrase, rounds = ROUNDS) {
  const key = await keyFor(phrase, whole.slice(0, 16), rounds);
  return new TextDecoder().decode(
    await crypto.subtle.decrypt({ name: "AES-GCM", iv: whole.slice(16, 28) }, key, whole.slice(28)),
  );
}
