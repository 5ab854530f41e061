// On Binder: keep a copy of the table on this page, and of every table at which guests play.
import { openCopier } from "./updater.js";
import { asSave, copyLocked, forgetCopy, listCopies, readCopy } from "./store.js";
import { delay } from "../dom.js";
import { saveFile, upload } from "../input/files.js";
import { answerForCopies } from "./guest-play.js";
import { newPhrase, phraseNow, usePhrase } from "../tab/encryption.js";
import { collectThePhrase, passThePhraseOn } from "./relaunch.js";

const OVERDUE_ENTRIES = 150;
const LAST_CALL_MS = 2500;
const SHORTEST_PHRASE = 8;

/** `keeper` is where the server tells of guests' play. */
function copyTables(view, keeper) {
  const copiers = new Map();
  const failing = new Set();
  const shownTable = () => view.facts.copy?.id;
  let work = Promise.resolve();
  const next = (job) => (work = work.then(job).catch(() => {}));

  function report(table, kept) {
    failing[kept ? "delete" : "add"](table);
    view.state("uncopied", failing.size > 0);
    if (table !== shownTable()) return kept;
    const { entries, ending, downloaded, downloadedEnding } = copiers.get(table).copy().about;
    view.state("copied", kept);
    view.state("overdue", entries - downloaded >= (kept ? OVERDUE_ENTRIES : 1));
    view.state("downloaded", ending === downloadedEnding);
    return kept;
  }

  const catchUp = (table) =>
    next(async () => {
      if (copiers.get(table)?.phrase !== phraseNow()) copiers.set(table, await openCopier(view, table, phraseNow()));
      return report(table, await copiers.get(table).catchUp());
    });

  async function lockAll(was, phrase) {
    const moving = (await listCopies(was)).filter((about) => about.plain || (!about.locked && was !== phrase));
    for (const about of moving) await copyLocked(about, was, phrase);
    // The old ones go only now, so that whichever phrase is in the address opens them all.
    usePhrase(phrase);
    for (const about of moving) await forgetCopy(about);
    view.paint();
    view.keep();
  }

  function follow({ before }) {
    const { id, stamp, seen } = view.facts.copy ?? {};
    if (id && (id !== before.copy?.id || String(stamp) !== String(before.copy.stamp))) catchUp(id);
    if (seen && !before.copy?.seen) next(() => lockAll(phraseNow(), phraseNow()));
  }
  follow({ before: {} });
  view.when("facts", follow);
  view.when("greeted", () => shownTable() && catchUp(shownTable()));
  answerForCopies(view, keeper, catchUp);

  view.when("dressing", () => {
    for (const place of view.el.querySelectorAll("[data-phrase]")) {
      if (place.textContent !== phraseNow()) place.textContent = phraseNow();
    }
  });
  view.paint();

  view.when("page:rephrase", ({ form }) => {
    const phrase = form.phrase.value.trim();
    view.state("short-phrase", phrase.length < SHORTEST_PHRASE);
    if (phrase.length >= SHORTEST_PHRASE) next(() => lockAll(phraseNow(), phrase).then(() => form.reset()));
  });

  // Made from the copy, so that it works with the server gone.
  document.addEventListener("click", async (event) => {
    const table = shownTable();
    if (!(table && event.target.closest("[data-action=download_save]"))) return;
    event.stopPropagation();
    view.closeMenu();
    const [caughtUp, held] = [catchUp(table), () => copiers.get(table)?.copy()];
    await (held()?.lines.length ? Promise.race([caughtUp, delay(LAST_CALL_MS)]) : caughtUp);
    const copy = held();
    if (!copy?.lines.length) return view.notices.fail();
    saveFile(asSave(copy), copy.about.name);
    Object.assign(copy.about, { downloaded: copy.about.entries, downloadedEnding: copy.about.ending });
    report(table, await copiers.get(table).store()); // Not in its turn, which would wait for a server that may have gone.
  }, { capture: true });
}

/** Offer the tables that this browser has kept, where the server may not have them. */
function offerCopies(view) {
  let copies = [];
  const copyBeside = (button) => copies.find(({ key }) => key === button.closest("[data-copy]").dataset.copy);

  async function offer() {
    copies = await listCopies(phraseNow()).catch(() => []); // A table's own screen says if storage is blocked.
    const offered = copies.map(({ key, kept, title, table, entries, locked }) => ({ key, kept, title, table, entries, locked }));
    if (view.facts.offers) await view.tap({ screen: "first", action: "offer_copies", args: { copies: offered } });
  }

  view.when("page:restore", async (button) => {
    if (view.notices.working()) return;
    view.notices.progress();
    const restore = (copy) => upload(view, asSave(copy), { screen: "first", action: "upload_save" });
    await readCopy(copyBeside(button), phraseNow()).then(restore).catch(view.notices.fail);
  });
  view.when("page:forget", (button) => forgetCopy(copyBeside(button)).then(offer));
  view.when("page:unlock", async ({ form }) => {
    const phrase = form.phrase.value.trim();
    const opens = (await listCopies(phrase)).some((one) => !one.locked && !one.plain);
    view.state("wrong-phrase", !opens);
    if (!opens) return;
    usePhrase(phrase);
    view.emit("unlocked");
    await offer();
  });
  offer();
}

export function keepCopies(view, keeper) {
  const collected = collectThePhrase();
  let [offering, copying] = [false, false];

  async function begin() {
    await collected;
    if (view.facts.offers && !offering) {
      offering = true;
      offerCopies(view);
    }
    // A phrase is made up only where the host is shown it, or the copy would be of no use to them.
    if (copying || !(phraseNow() || view.facts.copy || view.facts.guests)) return;
    copying = true;
    if (!phraseNow()) usePhrase(newPhrase());
    copyTables(view, keeper);
  }

  for (const moment of ["facts", "unlocked"]) view.when(moment, begin);
  passThePhraseOn(view);
}
