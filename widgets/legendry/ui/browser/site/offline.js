// The service worker. It keeps one whole version of the site, and is registered only by the play
// page, so that reading the rules downloads none of this. The build puts `VERSION` before it.
import { fetchParcel, inflated, storageName, unpacked } from "./parcels.js";

/** @import { Parcel } from "./types" */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = new URL("play/", location.href).href;
const PAGES = `${storageName(HOME)} ${VERSION.pages}`;
const PATIENCE_MS = 3000;

/**
 * @param {Pick<Parcel, "name" | "type">} parcel
 * @param {Cache} parcels
 */
async function keepParcel({ name, type }, parcels) {
  if (await parcels.match(HOME + name)) return;
  const stream = await fetchParcel(HOME + name);
  const body = await new Response(type ? inflated(stream) : stream).blob(); // As `python.js` keeps them.
  await parcels.put(
    HOME + name,
    new Response(body, { headers: { "Content-Type": type ?? "application/zlib" } }),
  );
}

async function install() {
  const [parcels, pages] = await Promise.all([caches.open(storageName(HOME)), caches.open(PAGES)]);
  for (const parcel of VERSION.parcels) await keepParcel(parcel, parcels);
  const { files, types } = unpacked(
    await new Response(inflated(await fetchParcel(HOME + VERSION.pages))).arrayBuffer(),
  );
  for (const [path, bytes] of files) {
    const headers = { "Content-Type": types[path.slice(path.lastIndexOf(".") + 1)] };
    await pages.put(
      new URL(path.replace(/index\.html$/, "./"), location.href),
      new Response(bytes, { headers }),
    );
  }
}

async function dropOlderVersions() {
  const [parcels, ours] = [
    await caches.open(storageName(HOME)),
    new Set(VERSION.parcels.map(({ name }) => HOME + name)),
  ];
  for (const name of await caches.keys())
    if (name.startsWith(`${storageName(HOME)} `) && name !== PAGES) await caches.delete(name);
  // A still newer version may be fetching its own parcels.
  if (worker.registration.installing) return;
  for (const request of await parcels.keys())
    if (!ours.has(request.url)) await parcels.delete(request);
}

/**
 * The game always comes from this version's cache. The rules come from the site, while it can be
 * reached.
 * @param {Request} request
 */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  const kept = await caches.match(address, { cacheName: PAGES });
  if (!kept) {
    // A server adds the slash that a folder's address lacks, and with no network there is no server.
    const isFolder =
      request.mode === "navigate" && (await caches.match(`${address}/`, { cacheName: PAGES }));
    return isFolder
      ? Response.redirect(`${address}/${new URL(request.url).search}`)
      : fetch(request);
  }
  if (address.startsWith(HOME)) return kept;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([
    late,
    fetch(request).then(
      (response) => (response.status < 500 ? response : kept),
      () => kept,
    ),
  ]);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) =>
  event.waitUntil(dropOlderVersions().then(() => worker.clients.claim())),
);
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(worker.registration.scope) && !url.endsWith(".zlib"))
    event.respondWith(respond(event.request));
});
