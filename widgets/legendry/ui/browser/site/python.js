// Start Pyodide on the site's parcels. Those that it needs at once come first, one after another.
// Once the browser has them all it keeps a snapshot of a warm Python's memory, and starts from that.

import { fetchParcel, inflated, openParcelCache, unpacked } from "./parcels.js";
import { APP, openPythonFiles } from "./python-files.js";

/** @import { Files, Parcel, Report, Site, Untyped } from "./types" */

const fetchElsewhere = fetch.bind(self);
const EMPTY_ZIP = new Uint8Array([80, 75, 5, 6, ...Array(18).fill(0)]);

/**
 * Fetch the first parcels one after another. Each is inflated, and is cached that way to start
 * sooner.
 * @param {Site} site
 * @param {Cache | null} cache
 * @param {Report} report
 * @returns {Record<string, Promise<Response>>}
 */
function fetchInTurn(site, cache, report) {
  const whole = Object.values(site.first).reduce((sum, { size }) => sum + size, 0);
  let arrived = 0;
  /** @param {number} size */
  function heard(size) {
    arrived += size;
    report({ progress: arrived / whole });
  }

  /**
   * @param {Required<Parcel>} parcel
   * @param {Promise<Response>} [before]
   */
  async function get({ name, size, type }, before) {
    const kept = await cache?.match(site.home + name).catch(() => null);
    if (kept) {
      heard(size);
      return kept;
    }
    await before;
    const body = await new Response(inflated(await fetchParcel(site.home + name, heard))).blob();
    const response = () => new Response(body, { headers: { "Content-Type": type } });
    cache?.put(site.home + name, response()).catch(() => {});
    return response();
  }

  /** @type {Record<string, Promise<Response>>} */
  const responses = {};
  let last;
  for (const [part, parcel] of Object.entries(site.first)) {
    last = get(parcel, last);
    responses[part] = last;
  }
  return responses;
}

/**
 * `options` are for `loadPyodide`: none, or those that make a snapshot or start from one.
 * @param {Site} site
 * @param {Cache | null} cache
 * @param {Report} report
 * @param {{_loadSnapshot?: Promise<ArrayBuffer>, _makeSnapshot?: boolean} | null} options
 */
async function load(site, cache, report, options) {
  const first = fetchInTurn(site, cache, report);
  /** @param {string} part */
  const filesOf = async (part) => unpacked(await (await first[part]).arrayBuffer());
  /** @param {string} part */
  const scriptOf = async (part) => import(URL.createObjectURL(await (await first[part]).blob()));
  /** @param {Parcel} parcel */
  const keptOf = async ({ name }) =>
    (await cache?.match(site.home + name))?.arrayBuffer().catch(() => null);
  const table = filesOf("table").then(async (parcel) => ({
    ...parcel,
    kept: await Promise.all(parcel.later.map(keptOf)),
  }));
  /** @type {Untyped} Emscripten's module. */
  let module;
  /** @type {ReturnType<typeof openPythonFiles>} */
  let app;

  // Pyodide fetches these by itself, and has no setting that hands them over.
  /** @type {Record<string, Response | Promise<Response>>} */
  const given = {
    "given:/pyodide.asm.wasm": first.wasm,
    "given:/python_stdlib.zip": new Response(EMPTY_ZIP),
  };
  self.fetch = async (address, settings) =>
    given[String(address)] ?? fetchElsewhere(address, settings);

  async function addTableFiles() {
    const { files, later, kept } = await table;
    app.addNow(files);
    for (const [place, parcel] of later.entries()) app.addLazily(parcel, kept[place]);
    return files;
  }

  // A snapshot holds the addresses of pydantic-core's code and data, but not how it was linked.
  // Linked before Python starts, it is at the same addresses every time.
  /** @param {Files} files */
  async function linkEarly(files) {
    for (const [path, bytes] of files.filter(([name]) => name.endsWith(".so"))) {
      given[`given:/${APP}/${path}`] = new Response(bytes);
      await module.loadDynamicLibrary(`${APP}/${path}`, { loadAsync: true, nodelete: true }, {});
    }
  }

  const [{ loadPyodide }, glue, standard] = await Promise.all([
    scriptOf("loader"),
    scriptOf("glue"),
    filesOf("python"),
  ]);
  const pyodide = await loadPyodide({
    ...options,
    indexURL: "given:/",
    packageBaseUrl: site.home,
    lockFileContents: site.lock,
    /** @param {Untyped} settings */
    createPyodideModule(settings) {
      module = settings;
      return glue.default(settings);
    },
    env: { ...site.environment },
    async fsInit() {
      app = openPythonFiles(module, site.home, () => report({ trouble: "download" }));
      app.addNow(standard.files);
      if (options) await linkEarly(await addTableFiles());
      if (options?._loadSnapshot) module.growMemory((await options._loadSnapshot).byteLength); // Pyodide does not.
    },
  });
  if (!options) await addTableFiles();
  return pyodide;
}

/**
 * The snapshot's address in the cache. Another version of the site or of the browser may arrange
 * its memory otherwise.
 * @param {Site} site
 */
const snapshotName = (site) =>
  `${site.home}snapshot?${new URLSearchParams({ of: `${site.version} ${navigator.userAgent}` })}`;

/**
 * @param {Site} site
 * @param {Report} report
 */
export async function startPython(site, report) {
  const cache = await openParcelCache(site.home);
  const snapshot = await cache?.match(snapshotName(site)).catch(() => null);
  if (snapshot) {
    try {
      const pyodide = await load(site, cache, report, { _loadSnapshot: snapshot.arrayBuffer() });
      pyodide.runPython("import random; random.seed()");
      return pyodide;
    } catch (error) {
      console.warn(error);
      await cache?.delete(snapshotName(site));
    }
  }
  return load(site, cache, report, null);
}

/**
 * Make the snapshot, unless there is one. This Python opens no table, so it holds nothing of
 * anyone's.
 * @param {Site} site
 */
export async function keepSnapshot(site) {
  const cache = await openParcelCache(site.home);
  if (!cache || (await cache.keys(snapshotName(site))).length) return;
  const pyodide = await load(site, cache, () => {}, { _makeSnapshot: true });
  pyodide.runPython("from legendry.hosting.warm_up import warm_up_browser; warm_up_browser()");
  await cache.delete(snapshotName(site), { ignoreSearch: true });
  await cache.put(snapshotName(site), new Response(pyodide.makeMemorySnapshot()));
}
