// The Web Worker that runs the screens for all of this browser's tabs. It takes one message at a
// time, and holds back Python's answers until what that message changed is safely stored.
import { FOLDER, openDisk } from "./disk.js";
import { storageName } from "./parcels.js";
import { keepSnapshot, startPython } from "./python.js";

/** @import { FromTab, FromWorker, Site, Untyped } from "./types" */

/** @param {{site: Site, tab: string, channel: string, alone: boolean}} start */
async function serve({ site, tab: ownTab, channel: channelName, alone }) {
  const channel = new BroadcastChannel(channelName);
  /**
   * @param {string} tab
   * @param {FromWorker} news
   */
  const tell = (tab, news) => (tab === ownTab ? self : channel).postMessage({ to: tab, ...news });
  /** @param {FromWorker} news */
  const tellAll = (news) => {
    for (const port of [self, channel]) port.postMessage({ to: "all", ...news });
  };
  /**
   * Returns a handler that reports an error to every tab, and then never resolves.
   * @param {string} trouble
   * @returns {(error: unknown) => Promise<never>}
   */
  const failed = (trouble) => (error) => {
    console.error(error);
    tellAll({ trouble });
    return new Promise(() => {});
  };

  const opening = alone ? null : openDisk(storageName(site.home));
  const pyodide = await startPython(site, tellAll).catch((error) =>
    failed(error instanceof WebAssembly.CompileError ? "old" : "download")(error),
  );
  const disk = await opening;
  pyodide.FS.mkdir(FOLDER);
  disk?.mount(pyodide.FS);

  /** @type {[tab: string, news: FromWorker][]} Answers that wait for the store to be written. */
  let held = [];
  /**
   * @param {string} tab
   * @param {Untyped} frame
   * @param {boolean} atOnce
   */
  function post(tab, frame, atOnce) {
    const news = { frame: typeof frame === "string" ? frame : frame.toJs().buffer };
    if (atOnce) tell(tab, news);
    else held.push([tab, news]);
  }
  const tabs = pyodide.pyimport("legendry.ui.carriers.tabs").Tabs(FOLDER, post);
  const asBytes = pyodide.runPython("lambda buffer: buffer.to_bytes()");
  const seated = new Set();
  /**
   * Once the store is full: the ids of the taps that it had no room for. Python refuses those itself.
   * @type {Set<string | undefined> | null}
   */
  let unsaved = null;
  const storage = () => (!disk ? "blocked" : unsaved ? "full" : "kept");

  /** @param {string} tab */
  function leave(tab) {
    if (seated.delete(tab)) tabs.leave(tab);
  }

  /** @param {FromTab} request */
  async function answer({ tab, message, bytes, arrival }) {
    if (!seated.has(tab) && !message.hello) return; // It is sent again after the tab's hello.
    if (disk) disk.refuses = Boolean(unsaved && (message.hello || unsaved.has(message.id)));
    if (!seated.has(tab)) {
      tabs.seat(tab, JSON.stringify(arrival));
      seated.add(tab);
      if (tab !== ownTab)
        navigator.locks.request(`${channelName} ${tab}`, () => enqueue(() => leave(tab)));
    }
    if (message.hello) tell(tab, { storage: storage() });
    tabs.hear(tab, JSON.stringify(message), ...(bytes ? [asBytes(bytes)] : []));
    const answers = held;
    held = [];
    try {
      if ((await disk?.save()) && unsaved) {
        unsaved = null;
        tellAll({ storage: storage() });
      }
    } catch {
      unsaved ??= new Set();
      unsaved.add(message.id);
      for (const one of seated) leave(one);
      await disk?.revert();
      return tellAll({ ready: true });
    }
    for (const [to, news] of answers) tell(to, news);
  }

  let work = Promise.resolve();
  /** @param {() => void | Promise<void>} job */
  function enqueue(job) {
    work = work.then(job).catch(failed("stopped"));
  }
  channel.onmessage = ({ data }) => data.message && enqueue(() => answer(data));
  self.onmessage = ({ data }) => data.message && enqueue(() => answer(data));
  tellAll({ ready: true });
}

// WebKit may tidy up Pyodide's unused proxies while Python is waiting for a parcel. That fails, and does no harm.
self.addEventListener(
  "error",
  (event) => event.message.includes("NoGilError") && event.preventDefault(),
);

// With no tab to serve, it has been started to make the snapshot.
self.onmessage = ({ data }) => {
  self.onmessage = null;
  if (data.tab) serve(data).catch(reportError);
  else keepSnapshot(data.site).catch(console.warn).finally(close);
};
