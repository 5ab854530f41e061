// One tab runs the worker, and the others reach it over a channel. When it closes, the next takes over.
import { newId } from "../dom.js";
import { storageName } from "./parcels.js";

/** @import { FromTab, Report, Site } from "./types" */

const forEver = () => new Promise(() => {});

/** @param {Site} site */
export const newWorker = (site) => new Worker(site.home + site.worker, { type: "module" });

/**
 * Join this browser's other tabs. Returns the means to send to the worker, wherever it runs.
 * @param {Site} site
 * @param {Report} receive
 * @param {(only: boolean) => unknown} beforeStarting Awaited by the tab that is about to run the worker, and told if it is the only one.
 */
export function joinTabs(site, receive, beforeStarting) {
  const [tab, lock] = [newId(), storageName(site.home)];
  const name = `${lock} ${site.version}`; // Tabs of another version wait for the lock, and say nothing.
  const channel = new BroadcastChannel(name);
  /** @param {MessageEvent} event */
  const listen = ({ data }) => [tab, "all"].includes(data.to) && receive(data);
  /** @type {Worker | null} */
  let worker = null;
  channel.onmessage = listen;

  /** @param {boolean} alone */
  function start(alone) {
    worker = newWorker(site);
    worker.onmessage = listen;
    worker.onerror = ({ message }) => receive({ trouble: message ? "stopped" : "download" });
    worker.postMessage({ site, tab, channel: name, alone });
  }

  async function lead() {
    const { pending = [] } = await navigator.locks.query();
    await beforeStarting(!pending.some((other) => other.name === lock));
    start(false);
    return forEver();
  }

  // Holding a lock of its own lets the worker know when this tab has gone.
  const named = new Promise((resolve) =>
    navigator.locks
      .request(`${name} ${tab}`, () => {
        resolve(null);
        return forEver();
      })
      .catch(resolve),
  );
  navigator.locks.request(lock, lead).catch(() => {
    channel.close(); // Blocking storage blocks locks too, and leaves nothing to share.
    start(true);
  });
  addEventListener("pagehide", () => worker?.terminate());
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

  return {
    leads: () => Boolean(worker),
    /** @param {Omit<FromTab, "tab">} request */
    send: (request) => named.then(() => (worker ?? channel).postMessage({ tab, ...request })),
  };
}
