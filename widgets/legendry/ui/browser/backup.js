// Copy each new line of the log into the browser, so that the table outlives its server.
import { asSave, copyLocked, emptyCopy, forgetCopy, listCopies, readCopy, writeCopy } from "./copies.js";
import { delay } from "./dom.js";
import { saveFile, upload } from "./files.js";
import { answerForCopies } from "./keeper.js";
import { newPhrase, phraseNow, usePhrase } from "./locks.js";

const OVERDUE_ENTRIES = 150;
const LAST_CALL_MS = 2500;
const SHORTEST_PHRASE = 8;

function keepCopy(view) {
  const table = view.facts.copy.id;
  const fetchText = async (action, args) => new TextDecoder().decode((await view.ask(action, args, { screen: "copy" })).bytes);
  let copy = emptyCopy(table);
  let written = new Set();
  if (!phraseNow()) usePhrase(newPhrase());

  async function store() {
    const { entries, ending, downloaded, downloadedEnding } = copy.about;
    const kept = await writeCopy(copy, phraseNow(), written).then(() => true, () => false);
    view.state("copied", kept);
    view.state("uncopied", !kept);
    view.state("overdue", entries - downloaded >= (kept ? OVERDUE_ENTRIES : 1));
    view.state("downloaded", ending === downloadedEnding);
    return kept;
  }

  async function catchUp() {
    let lines = [...copy.lines];
    for (;;) {
      // The last line that we hold is fetched again, to see that the server's log is still this one.
      const first = Math.max(lines.length, 1);
      const { lines: fresh, ...about } = JSON.parse(await fetchText("lines_from", { first }));
      if (lines.length && fresh[0] !== lines.at(-1)) {
        await writeCopy({ ...copy, about: { ...copy.about, table: "" } }, phraseNow(), written).catch(() => {});
        [copy, lines, written] = [emptyCopy(table), [], new Set()];
        continue;
      }
      lines.splice(first - 1, 1, ...fresh);
      if (lines.length < about.entries) continue;
      for (const name of about.pictures) copy.pictures[name] ??= await fetchText("line_of_picture", { name });
      copy = { ...copy, lines, about: { ...copy.about, ...about, kept: new Date().toISOString() } };
      return store();
    }
  }

  async function findCopy() {
    const ours = (await listCopies(phraseNow())).filter((one) => one.table === table && !one.plain);
    const [newest] = ours.sort((one, other) => other.kept.localeCompare(one.kept));
    if (!newest) return;
    copy = await readCopy(newest, phraseNow());
    written = new Set([...copy.lines.map((_, place) => place + 1), ...Object.keys(copy.pictures)]);
  }

  async function lockAll(was, phrase) {
    const moving = (await listCopies(was)).filter((about) => about.plain || (!about.locked && was !== phrase));
    const keys = {};
    for (const about of moving) keys[about.key] = await copyLocked(about, was, phrase);
    // The old ones go only now, so that whichever phrase is in the address opens them all.
    copy.about.key = keys[copy.about.key] ?? copy.about.key;
    usePhrase(phrase);
    for (const about of moving) await forgetCopy(about);
    view.paint();
    view.keep();
  }

  let work = Promise.resolve();
  const next = (job) => (work = work.then(job).catch(() => {}));
  next(findCopy);

  function follow({ before }) {
    const { stamp, seen } = view.facts.copy ?? {};
    if (stamp && String(stamp) !== String(before.copy?.stamp)) next(catchUp);
    if (seen && !before.copy?.seen) next(() => lockAll(phraseNow(), phraseNow()));
  }
  follow({ before: {} });
  view.when("facts", follow);
  view.when("greeted", () => next(catchUp));
  answerForCopies(view, () => next(catchUp));

  view.when("dressing", () => {
    for (const place of view.el.querySelectorAll("[data-phrase]")) {
      if (place.textContent !== phraseNow()) place.textContent = phraseNow();
    }
    // Binder's launch page drops a fragment of its own, and hands on one that is part of `urlpath`.
    for (const link of view.el.querySelectorAll("[data-relaunch] a")) {
      link.href = link.href.replace(/(%23.*)?$/, encodeURIComponent(location.hash));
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
    if (!event.target.closest("[data-action=download_save]")) return;
    event.stopPropagation();
    view.closeMenu();
    const caughtUp = next(catchUp);
    await (copy.lines.length ? Promise.race([caughtUp, delay(LAST_CALL_MS)]) : caughtUp);
    if (!copy.lines.length) return view.notices.fail();
    saveFile(asSave(copy), copy.about.name);
    Object.assign(copy.about, { downloaded: copy.about.entries, downloadedEnding: copy.about.ending });
    store(); // Not in its turn, which would wait for a server that may have gone.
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
    if (opens) usePhrase(phrase);
    if (opens) await offer();
  });
  offer();
}

export function keepCopies(view) {
  const begun = new Set();
  view.when("facts", () => {
    for (const [fact, begin] of [["offers", offerCopies], ["copy", keepCopy]]) {
      if (view.facts[fact] && !begun.has(fact) && begun.add(fact)) begin(view);
    }
  });
}
