// Start Pyodide on the site's parcels. Those that it needs at once come first, one after another.
// Once the browser has them all it keeps a snapshot of a warm Python's memory, and starts from that.
import { APP, openApp } from "./python-files.js";
import { fetchParcel, inflated, openParcelCache, unpacked } from "./parcels.js";

const fetchElsewhere = fetch.bind(self);
const EMPTY_ZIP = new Uint8Array([80, 75, 5, 6, ...Array(18).fill(0)]);

/** Each resolves to a Response, already inflated. The browser keeps them so, to start sooner. */
function fetchInTurn(site, cache, report) {
  const whole = Object.values(site.first).reduce((sum, { size }) => sum + size, 0);
  let [arrived, turn] = [0, Promise.resolve()];
  const heard = (size) => report({ progress: (arrived += size) / whole });

  async function get({ name, size, type }, before) {
    const kept = await cache?.match(site.home + name).catch(() => null);
    if (kept) return heard(size), kept;
    await before;
    const body = await new Response(inflated(await fetchParcel(site.home + name, heard))).blob();
    const response = () => new Response(body, { headers: { "Content-Type": type } });
    cache?.put(site.home + name, response()).catch(() => {});
    return response();
  }
  const inTurn = ([part, parcel]) => [part, (turn = get(parcel, turn))];
  return Object.fromEntries(Object.entries(site.first).map(inTurn));
}

/** `options` are for `loadPyodide`: none, or those that make a snapshot or start from one. */
async function load(site, cache, report, options) {
  const first = fetchInTurn(site, cache, report);
  const filesOf = async (part) => unpacked(await (await first[part]).arrayBuffer());
  const scriptOf = async (part) => import(URL.createObjectURL(await (await first[part]).blob()));
  const keptOf = async ({ name }) => (await cache?.match(site.home + name))?.arrayBuffer().catch(() => null);
  const table = filesOf("table").then(async (parcel) => ({ ...parcel, kept: await Promise.all(parcel.later.map(keptOf)) }));
  let [module, app] = [null, null];

  // Pyodide fetches these by itself, and has no setting that hands them over.
  const given = { "given:/pyodide.asm.wasm": first.wasm, "given:/python_stdlib.zip": new Response(EMPTY_ZIP) };
  self.fetch = async (address, settings) => given[address] ?? fetchElsewhere(address, settings);

  async function layTable() {
    const { files, later, kept } = await table;
    app.lay(files);
    later.forEach((parcel, place) => app.promise(parcel, kept[place]));
    return files;
  }

  // A snapshot holds the addresses of pydantic-core's code and data, but not how it was linked.
  // Linked before Python starts, it is at the same addresses every time.
  async function linkEarly(files) {
    for (const [path, bytes] of files.filter(([name]) => name.endsWith(".so"))) {
      given[`given:/${APP}/${path}`] = new Response(bytes);
      await module.loadDynamicLibrary(`${APP}/${path}`, { loadAsync: true, nodelete: true }, {});
    }
  }

  const [{ loadPyodide }, glue, standard] = await Promise.all([scriptOf("loader"), scriptOf("glue"), filesOf("python")]);
  const pyodide = await loadPyodide({
    ...options,
    indexURL: "given:/",
    packageBaseUrl: site.home,
    lockFileContents: site.lock,
    createPyodideModule: (settings) => glue.default((module = settings)),
    env: { ...site.environment },
    async fsInit() {
      app = openApp(module, site.home, () => report({ trouble: "download" }));
      app.lay(standard.files);
      if (options) await linkEarly(await layTable());
      if (options?._loadSnapshot) module.growMemory((await options._loadSnapshot).byteLength); // Pyodide does not.
    },
  });
  if (!options) await layTable();
  return pyodide;
}

/** Another version of the site, or of the browser, may lay its memory out otherwise. */
const snapshotName = (site) => `${site.home}snapshot?${new URLSearchParams({ of: `${site.version} ${navigator.userAgent}` })}`;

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
      await cache.delete(snapshotName(site));
    }
  }
  return load(site, cache, report, null);
}

/** It opens no table, so it holds nothing of anyone's. */
export async function keepSnapshot(site) {
  const cache = await openParcelCache(site.home);
  if ((await cache.keys(snapshotName(site))).length) return;
  const pyodide = await load(site, cache, () => {}, { _makeSnapshot: true });
  pyodide.runPython("from legendry.hosting.warm_up import rehearse_a_browser; rehearse_a_browser()");
  await cache.delete(snapshotName(site), { ignoreSearch: true });
  await cache.put(snapshotName(site), new Response(pyodide.makeMemorySnapshot()));
}
