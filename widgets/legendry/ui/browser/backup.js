// Copy each new line of the log into the browser, so that the table outlives its server.
import { bridge } from "./bridge.js";
import { asSave, readCopy, writeCopy } from "./copies.js";
import { ask, saveFile } from "./transfers.js";

const OVERDUE_ENTRIES = 20;
const LAST_CALL_MS = 2500;

function keepCopy(view) {
  const { model, el, signal } = view;
  const { notices } = bridge(view);
  const key = model.get("stamp").id;
  let copy = { about: { key, downloaded: 1 }, lines: [] };
  let stored = 0;

  async function store() {
    const { entries, ending, downloaded, downloadedEnding } = copy.about;
    const kept = await writeCopy(copy, stored + 1).then(() => true, () => false);
    if (kept) stored = entries;
    const overdue = entries - downloaded >= OVERDUE_ENTRIES;
    el.dataset.state = [kept ? "copied" : "uncopied", overdue && "overdue", ending === downloadedEnding && "downloaded"].join(" ");
  }

  async function catchUp() {
    let lines = [...copy.lines];
    for (;;) {
      // The last line that we hold is fetched again, to see that the server's log is still this one.
      const first = Math.max(lines.length, 1);
      const { lines: fresh, ...about } = JSON.parse(new TextDecoder().decode(await ask(model, "lines_from", { first })));
      if (lines.length && fresh[0] !== lines.at(-1)) {
        await writeCopy({ ...copy, about: { ...copy.about, key: `${key} ${Date.now()}` } }, 1).catch(() => {});
        [copy, lines, stored] = [{ about: { key, downloaded: 1 }, lines: [] }, [], 0];
        continue;
      }
      lines.splice(first - 1, 1, ...fresh);
      if (lines.length >= about.entries) {
        copy = { about: { ...copy.about, ...about, kept: new Date().toISOString() }, lines };
        return store();
      }
    }
  }

  let work = readCopy(key).then((found) => found && ([copy, stored] = [found, found.lines.length]), () => {});
  const sync = () => (work = work.then(catchUp).catch(() => {}));
  sync();
  model.on("change:stamp", sync);

  // Made from the copy, so that it works with the server gone.
  document.addEventListener("click", async (event) => {
    if (!event.target.closest("[data-action=download_save]")) return;
    event.stopPropagation();
    const caughtUp = sync();
    await (copy.lines.length ? Promise.race([caughtUp, new Promise((done) => setTimeout(done, LAST_CALL_MS))]) : caughtUp);
    if (!copy.lines.length) return notices.fail();
    saveFile(asSave(copy), copy.about.name);
    Object.assign(copy.about, { downloaded: copy.about.entries, downloadedEnding: copy.about.ending });
    store();
  }, { signal, capture: true });
}

export default { render: keepCopy };
