// The service worker. It keeps one whole version of the site, and is registered only by the play
// page, so that reading the rules downloads none of this. The build puts `VERSION` before it.
import { fetchParcel, inflated, openParcelCache, storageName, unpacked } from "./parcels.js";

const HOME = new URL("play/", location).href;
const PAGES = `${storageName(HOME)} ${VERSION.pages}`;
const PATIENCE_MS = 3000;

async function keepParcel({ name, type }, parcels) {
  if (await parcels.match(HOME + name)) return;
  const stream = await fetchParcel(HOME + name);
  const body = await new Response(type ? inflated(stream) : stream).blob(); // As `python.js` keeps them.
  await parcels.put(HOME + name, new Response(body, { headers: { "Content-Type": type ?? "application/zlib" } }));
}

async function install() {
  const [parcels, pages] = await Promise.all([openParcelCache(HOME), caches.open(PAGES)]);
  for (const parcel of VERSION.parcels) await keepParcel(parcel, parcels);
  const { files, types } = unpacked(await new Response(inflated(await fetchParcel(HOME + VERSION.pages))).arrayBuffer());
  for (const [path, bytes] of files) {
    const headers = { "Content-Type": types[path.split(".").pop()] };
    await pages.put(new URL(path.replace(/index\.html$/, "./"), location), new Response(bytes, { headers }));
  }
}

async function dropOlderVersions() {
  const [parcels, ours] = [await openParcelCache(HOME), new Set(VERSION.parcels.map(({ name }) => HOME + name))];
  for (const name of await caches.keys()) if (name.startsWith(`${storageName(HOME)} `) && name !== PAGES) await caches.delete(name);
  // A newer version still may be fetching its own.
  if (registration.installing) return;
  for (const request of await parcels.keys()) if (!ours.has(request.url)) await parcels.delete(request);
}

/** The game is always this version's. The rules are the site's newest, while it can be reached. */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  const kept = await caches.match(address, { cacheName: PAGES });
  if (!kept) {
    // A server adds the slash that a folder's address lacks, and with no network there is no server.
    const isFolder = request.mode === "navigate" && (await caches.match(`${address}/`, { cacheName: PAGES }));
    return isFolder ? Response.redirect(`${address}/${new URL(request.url).search}`) : fetch(request);
  }
  if (address.startsWith(HOME)) return kept;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([late, fetch(request).then((response) => (response.status < 500 ? response : kept), () => kept)]);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(dropOlderVersions().then(() => clients.claim())));
addEventListener("message", () => skipWaiting());
addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(registration.scope) && !url.endsWith(".zlib")) event.respondWith(respond(event.request));
});
