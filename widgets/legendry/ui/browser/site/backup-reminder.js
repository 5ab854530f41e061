// Ask the browser to keep its tables, and say when a download is overdue.
import { stored } from "../dom.js";

const DAY_MS = 86_400_000;
/** How much play may go without a download. Safari clears an unprotected site after a week. */
const ALLOWED = { persistent: { entries: 400, ms: 28 * DAY_MS }, evictable: { entries: 150, ms: 3 * DAY_MS } };

export function watchKeeping(view) {
  let [standing, asked] = ["evictable", false];
  const name = () => `downloaded ${view.facts.kept.id}`;

  // Only Safari has `standalone`, and only there does an app on the home screen have storage of its own.
  view.state("in-safari", navigator.standalone === false);
  view.state("on-home-screen", navigator.standalone === true);

  function look() {
    if (!view.facts.kept) return;
    const { entries } = view.facts.kept;
    const last = JSON.parse(stored("localStorage", name())) ?? { entries: 1 };
    if (entries > last.entries && !last.playedOn) stored("localStorage", name(), JSON.stringify({ ...last, playedOn: Date.now() }));
    const allowed = ALLOWED[standing];
    view.state("overdue", entries - last.entries >= allowed.entries || Date.now() - last.playedOn >= allowed.ms);
  }

  function stand(persistent) {
    standing = persistent ? "persistent" : "evictable";
    for (const one of Object.keys(ALLOWED)) view.state(one, one === standing);
    look();
  }

  view.when("facts", async () => {
    if (asked) return look();
    if (!(asked = Boolean(view.facts.kept))) return;
    stand(await navigator.storage?.persisted?.().catch(() => false));
    stand(await navigator.storage?.persist?.().catch(() => false)); // Firefox asks the person.
  });
  view.when("downloaded", ({ name: file }) => {
    if (!file.endsWith(".legendry.jsonl")) return;
    stored("localStorage", name(), JSON.stringify({ entries: view.facts.kept.entries }));
    look();
  });
}
