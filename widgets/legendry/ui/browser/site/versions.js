// The page's side of the service worker. A new version waits until no game is open.
import { delay } from "../dom.js";

const TAKEOVER_MS = 3000;

const serviceWorkers = () => {
  try {
    return navigator.serviceWorker;
  } catch {} // Storage is blocked.
};

/** For the only tab, before it has done anything. If a version was waiting, the page reloads as that. */
export async function takeWaitingVersion() {
  const registration = await serviceWorkers()?.getRegistration().catch(() => null);
  if (!(registration?.waiting && serviceWorkers().controller)) return;
  serviceWorkers().oncontrollerchange = () => location.reload();
  registration.waiting.postMessage("take over");
  await delay(TAKEOVER_MS);
  serviceWorkers().oncontrollerchange = null;
}

/** Fetches the rest of the site, or a new version of it. Resolves to whether it works offline. */
export async function keepOffline(site) {
  try {
    const registration = await serviceWorkers().register(new URL("../offline.js", site.home));
    registration.update().catch(() => {});
    await serviceWorkers().ready;
    if (!serviceWorkers().controller) await new Promise((resolve) => serviceWorkers().addEventListener("controllerchange", resolve));
    return true;
  } catch {
    return false;
  }
}
