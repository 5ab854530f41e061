// Carrying the phrase to a new launch. Binder's launch page logs its query and drops its fragment,
// so the link holds no phrase: the tab that it opens asks this one.
import { phraseNow, usePhrase } from "../tab/encryption.js";

const ASKING = "legendry: the phrase, please";
const PHRASE_PATIENCE_MS = 1500;

/** Only a tab that one of our links opened is answered, once, and only at this same origin. */
export function passThePhraseOn(view) {
  const launches = new Set();
  view.on("click", (event) => {
    const link = event.target.closest("[data-relaunch] a");
    const launch = link && window.open(link.href);
    if (!launch) return;
    event.preventDefault();
    launches.add(launch);
  });
  addEventListener("message", ({ data, origin, source }) => {
    if (data === ASKING && origin === location.origin && launches.delete(source)) source.postMessage({ phrase: phraseNow() }, origin);
  });
}

/** Resolves once the tab that opened this one has handed over its phrase, or has had its chance. */
export function collectThePhrase() {
  if (phraseNow() || !window.opener) return Promise.resolve();
  return new Promise((resolve) => {
    const signal = AbortSignal.timeout(PHRASE_PATIENCE_MS);
    signal.addEventListener("abort", () => resolve());
    addEventListener("message", ({ data, origin, source }) => {
      if (source === window.opener && origin === location.origin && data.phrase) resolve(usePhrase(data.phrase));
    }, { signal });
    window.opener.postMessage(ASKING, location.origin);
  });
}
