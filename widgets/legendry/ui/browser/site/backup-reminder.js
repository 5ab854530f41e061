// Asks the browser not to clear the site's tables, and says when a download of the save is overdue.
import { readStored, writeStored } from "../dom.js";

/** @import { View } from "../types" */

const DAY_MS = 86_400_000;
/** How much play may go without a download. Safari clears an unprotected site after a week. */
const ALLOWED = {
  persistent: { entries: 400, ms: 28 * DAY_MS },
  evictable: { entries: 150, ms: 3 * DAY_MS },
};

/** @param {View} view */
export function remindToDownload(view) {
  /** @type {keyof typeof ALLOWED} */
  let persistence = "evictable";
  let asked = false;
  const name = () => `downloaded ${view.facts.kept?.id}`;

  // Only Safari has `standalone`, and only there does an app on the home screen have storage of its own.
  view.state("in-safari", navigator.standalone === false);
  view.state("on-home-screen", navigator.standalone === true);

  function checkOverdue() {
    if (!view.facts.kept) return;
    const { entries } = view.facts.kept;
    const last = JSON.parse(readStored("localStorage", name()) ?? "null") ?? { entries: 1 };
    if (entries > last.entries && !last.playedOn)
      writeStored("localStorage", name(), JSON.stringify({ ...last, playedOn: Date.now() }));
    const allowed = ALLOWED[persistence];
    view.state(
      "overdue",
      entries - last.entries >= allowed.entries || Date.now() - last.playedOn >= allowed.ms,
    );
  }

  /** @param {boolean} persistent */
  function setPersistence(persistent) {
    persistence = persistent ? "persistent" : "evictable";
    for (const one of Object.keys(ALLOWED)) view.state(one, one === persistence);
    checkOverdue();
  }

  view.when("facts", async () => {
    if (asked) return checkOverdue();
    if (!view.facts.kept) return;
    asked = true;
    setPersistence(await navigator.storage?.persisted?.().catch(() => false));
    setPersistence(await navigator.storage?.persist?.().catch(() => false)); // Firefox asks the person.
  });
  view.when("downloaded", ({ name: file }) => {
    if (!file.endsWith(".legendry.jsonl")) return;
    writeStored("localStorage", name(), JSON.stringify({ entries: view.facts.kept?.entries }));
    checkOverdue();
  });
}
