// On Binder: back up the table on this page, and every table at which guests play, into the
// browser.
import { delay, required, targetOf } from "../dom.js";
import { saveFile, upload } from "../input/files.js";
import { currentPhrase, newPhrase, usePhrase } from "../tab/encryption.js";
import { followGuestPlay } from "./guest-play.js";
import { collectThePhrase, passThePhraseOn } from "./relaunch.js";
import { asSaveFile, deleteBackup, listBackups, readBackup, reencryptBackup } from "./store.js";
import { openUpdater } from "./updater.js";

/** @import { Facts, GuestPlaySocket, View } from "../types" */

const OVERDUE_ENTRIES = 150;
const CATCH_UP_PATIENCE_MS = 2500;
const SHORTEST_PHRASE = 8;

/**
 * Keep the backups up to date, and answer the backup panel's buttons.
 * @param {View} view
 * @param {GuestPlaySocket} guestPlay
 */
function backUpTables(view, guestPlay) {
  /** @type {Map<string, Awaited<ReturnType<typeof openUpdater>>>} */
  const updaters = new Map();
  /** @param {string} table */
  const updaterOf = (table) => required(updaters.get(table));
  const failing = new Set();
  const shownTable = () => view.facts.copy?.id;
  /** @type {Promise<unknown>} */
  let work = Promise.resolve();
  /**
   * Run a job after all earlier ones. Resolves to its result, or to nothing if it fails.
   * @param {() => unknown} job
   */
  const enqueue = (job) => (work = work.then(job).catch(() => {}));

  /**
   * Show how a table's backup stands. Returns `kept`.
   * @param {string} table
   * @param {boolean} kept Whether the browser stored it.
   */
  function report(table, kept) {
    failing[kept ? "delete" : "add"](table);
    view.state("uncopied", failing.size > 0);
    if (table !== shownTable()) return kept;
    const {
      entries = 0,
      ending,
      downloaded = 1,
      downloadedEnding,
    } = updaterOf(table).backup().about;
    view.state("copied", kept);
    view.state("overdue", entries - downloaded >= (kept ? OVERDUE_ENTRIES : 1));
    view.state("downloaded", ending === downloadedEnding);
    return kept;
  }

  /** @param {string} table */
  const catchUp = (table) =>
    enqueue(async () => {
      if (updaters.get(table)?.phrase !== currentPhrase())
        updaters.set(table, await openUpdater(view, table, currentPhrase()));
      return report(table, await updaterOf(table).catchUp());
    });

  /**
   * Encrypt under `phrase` every plain backup, and every one that `was` opens.
   * @param {string} was
   * @param {string} phrase
   */
  async function reencryptAll(was, phrase) {
    const moving = (await listBackups(was)).filter(
      (about) => about.plain || (!about.locked && was !== phrase),
    );
    for (const about of moving) await reencryptBackup(about, was, phrase);
    // The old ones go only now, so that whichever phrase is in the address opens them all.
    usePhrase(phrase);
    for (const about of moving) await deleteBackup(about);
    view.paint();
    view.saveSession();
  }

  /** @param {{before: Facts}} change */
  function follow({ before }) {
    const { id, stamp, seen } = view.facts.copy ?? {};
    if (id && (id !== before.copy?.id || String(stamp) !== String(before.copy?.stamp))) catchUp(id);
    if (seen && !before.copy?.seen) enqueue(() => reencryptAll(currentPhrase(), currentPhrase()));
  }
  follow({ before: {} });
  view.when("facts", follow);
  view.when("greeted", () => view.facts.copy && catchUp(view.facts.copy.id));
  followGuestPlay(view, guestPlay, catchUp);

  view.when("decorating", () => {
    for (const place of view.el.querySelectorAll("[data-phrase]")) {
      if (place.textContent !== currentPhrase()) place.textContent = currentPhrase();
    }
  });
  view.paint();

  view.when("page:rephrase", (button) => {
    const form = required(button.form);
    const phrase = form.phrase.value.trim();
    view.state("short-phrase", phrase.length < SHORTEST_PHRASE);
    if (phrase.length >= SHORTEST_PHRASE)
      enqueue(() => reencryptAll(currentPhrase(), phrase).then(() => form.reset()));
  });

  // Download save is made from the backup, so that it works with the server gone.
  document.addEventListener(
    "click",
    async (event) => {
      const table = shownTable();
      if (!(table && targetOf(event).closest("[data-action=download_save]"))) return;
      event.stopPropagation();
      view.closeMenu();
      const caughtUp = catchUp(table);
      const held = () => updaters.get(table)?.backup();
      await (held()?.lines.length
        ? Promise.race([caughtUp, delay(CATCH_UP_PATIENCE_MS)])
        : caughtUp);
      const backup = held();
      if (!backup?.lines.length) return view.notices.fail();
      saveFile(asSaveFile(backup), required(backup.about.name));
      Object.assign(backup.about, {
        downloaded: backup.about.entries,
        downloadedEnding: backup.about.ending,
      });
      // This skips the queue, which may be waiting for a server that has gone.
      report(table, await updaterOf(table).store());
    },
    { capture: true },
  );
}

/**
 * On the first screen, offer this browser's backups, since the server may not have those tables.
 * @param {View} view
 */
function offerBackups(view) {
  /** @type {import("./store.js").About[]} */
  let backups = [];
  /** @param {HTMLElement} button */
  const backupBeside = (button) =>
    required(backups.find(({ key }) => key === button.closest("[data-copy]")?.dataset.copy));

  async function offer() {
    backups = await listBackups(currentPhrase()).catch(() => []); // A table's own screen says if storage is blocked.
    const offered = backups.map(({ key, kept, title, table, entries, locked }) => ({
      key,
      kept,
      title,
      table,
      entries,
      locked,
    }));
    if (view.facts.offers)
      await view.tap({ screen: "first", action: "offer_copies", args: { copies: offered } });
  }

  view.when("page:restore", async (button) => {
    if (view.notices.working()) return;
    view.notices.progress();
    /** @param {import("./store.js").Backup} backup */
    const restore = (backup) =>
      upload(view, asSaveFile(backup), { screen: "first", action: "open_file" });
    await readBackup(backupBeside(button), currentPhrase()).then(restore).catch(view.notices.fail);
  });
  view.when("page:forget", (button) => deleteBackup(backupBeside(button)).then(offer));
  view.when("page:unlock", async ({ form }) => {
    const phrase = required(form).phrase.value.trim();
    const opens = (await listBackups(phrase)).some((one) => !one.locked && !one.plain);
    view.state("wrong-phrase", !opens);
    if (!opens) return;
    usePhrase(phrase);
    view.emit("unlocked");
    await offer();
  });
  offer();
}

/**
 * @param {View} view
 * @param {GuestPlaySocket} guestPlay
 */
export function startBackups(view, guestPlay) {
  const collected = collectThePhrase();
  let [offering, backingUp] = [false, false];

  async function begin() {
    await collected;
    if (view.facts.offers && !offering) {
      offering = true;
      offerBackups(view);
    }
    // A phrase is made up only where the host is shown it, or the backup would be of no use to them.
    if (backingUp || !(currentPhrase() || view.facts.copy || view.facts.guests)) return;
    backingUp = true;
    if (!currentPhrase()) usePhrase(newPhrase());
    backUpTables(view, guestPlay);
  }

  view.when("facts", begin);
  view.when("unlocked", begin);
  passThePhraseOn(view);
}
