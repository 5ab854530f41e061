// The page's side of the service worker. A new version waits until no game is open.
import { delay } from "../dom.js";

/** @import { Site } from "./types" */

const TAKEOVER_MS = 3000;

const serviceWorkers = () => {
  try {
    return navigator.serviceWorker;
  } catch {} // Storage is blocked.
};

/** For the only tab, before it has done anything. If a version was waiting, the page reloads as that. */
export async function takeWaitingVersion() {
  const workers = serviceWorkers();
  const registration = await workers?.getRegistration().catch(() => null);
  if (!(registration?.waiting && workers?.controller)) return;
  workers.oncontrollerchange = () => location.reload();
  registration.waiting.postMessage("take over");
  await delay(TAKEOVER_MS);
  workers.oncontrollerchange = null;
}

/**
 * Fetches the rest of the site, or a new version of it. Resolves to whether it works offline.
 * @param {Site} site
 */
export async function keepOffline(site) {
  try {
    const workers = navigator.serviceWorker;
    const registration = await workers.register(new URL("../offline.js", site.home));
    registration.update().catch(() => {});
    await workers.ready;
    if (!workers.controller)
      await new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
    return true;
  } catch {
    return false;
  }
}
