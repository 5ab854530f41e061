// Carries the backups' phrase to a new Binder launch. Binder's launch page logs its query and drops
// its fragment, so the link holds no phrase. Instead, the tab that it opens asks this one.
import { currentPhrase, usePhrase } from "../tab/encryption.js";

/** @import { View } from "../types" */

const ASKING = "legendry: the phrase, please";
const PHRASE_PATIENCE_MS = 1500;

/**
 * Answer the new tab. Only one that our own link opened is answered, once, and only at this
 * origin.
 * @param {View} view
 */
export function passThePhraseOn(view) {
  const launches = new Set();
  view.on("click", (event) => {
    /** @type {HTMLAnchorElement | null} */
    const link = event.target.closest("[data-relaunch] a");
    const launch = link && window.open(link.href);
    if (!launch) return;
    event.preventDefault();
    launches.add(launch);
  });
  addEventListener("message", ({ data, origin, source }) => {
    if (data === ASKING && origin === location.origin && launches.delete(source))
      source?.postMessage({ phrase: currentPhrase() }, { targetOrigin: origin });
  });
}

/**
 * Resolves once the tab that opened this one has handed over its phrase, or has had its chance.
 * @returns {Promise<void>}
 */
export function collectThePhrase() {
  if (currentPhrase() || !window.opener) return Promise.resolve();
  return new Promise((resolve) => {
    const signal = AbortSignal.timeout(PHRASE_PATIENCE_MS);
    signal.addEventListener("abort", () => resolve());
    addEventListener(
      "message",
      ({ data, origin, source }) => {
        if (source === window.opener && origin === location.origin && data.phrase)
          resolve(usePhrase(data.phrase));
      },
      { signal },
    );
    window.opener.postMessage(ASKING, location.origin);
  });
}
