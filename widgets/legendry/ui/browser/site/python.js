// Start Pyodide on the site's parcels. Those that it needs at once come first, one after another.
// Every other file is listed from the start, and its parcel is fetched when Python opens it.
import { fetchParcel, inflated, openParcelCache, unpacked } from "./parcels.js";

const APP = "/app";
const EIO = 29;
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

/** With the zlib inside Python, since the browser's own cannot answer at once. */
function inflateNow(module, packed, size) {
  const place = module._malloc(4 + size + packed.byteLength);
  module.HEAPU8.set(new Uint8Array(packed), place + 4 + size);
  module.setValue(place, size, "i32");
  const failed = module._uncompress(place + 4, place, place + 4 + size, packed.byteLength);
  const bytes = module.HEAPU8.slice(place + 4, place + 4 + size);
  module._free(place);
  if (failed) throw new Error("A parcel is damaged");
  return bytes.buffer;
}

function fetchNow(address) {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${address}: ${request.status}`);
  return request.response;
}

function layFiles(FS) {
  const folders = new Map([["", FS.lookupPath(APP).node]]);
  const split = (path) => [path.slice(0, Math.max(path.lastIndexOf("/"), 0)), path.slice(path.lastIndexOf("/") + 1)];
  const add = (path, mode) => FS.filesystems.MEMFS.createNode(folder(split(path)[0]), split(path)[1], mode, 0);
  const folder = (path) => folders.get(path) ?? folders.set(path, add(path, 0o40777)).get(path);
  return (path, usedBytes, contents) => Object.assign(add(path, 0o100555), { usedBytes, contents });
}

export async function startPython(site, report) {
  const cache = await openParcelCache(site.home);
  const first = fetchInTurn(site, cache, report);
  const filesOf = async (part) => unpacked(await (await first[part]).arrayBuffer());
  const scriptOf = async (part) => import(URL.createObjectURL(await (await first[part]).blob()));
  const keptOf = async ({ name }) => (await cache?.match(site.home + name))?.arrayBuffer().catch(() => null);

  // Pyodide fetches these two by itself, and has no setting that hands them over.
  const given = { "given:/pyodide.asm.wasm": first.wasm, "given:/python_stdlib.zip": new Response(EMPTY_ZIP) };
  const fetchOthers = self.fetch;
  self.fetch = async (address, options) => given[address] ?? fetchOthers(address, options);

  const [{ loadPyodide }, glue, standard] = await Promise.all([scriptOf("loader"), scriptOf("glue"), filesOf("python")]);
  let lay;
  const pyodide = await loadPyodide({
    indexURL: "given:/",
    packageBaseUrl: site.home,
    lockFileContents: site.lock,
    createPyodideModule: glue.default,
    env: site.environment,
    fsInit(FS) {
      FS.mkdir(APP);
      lay = layFiles(FS);
      for (const [path, bytes] of standard.files) lay(path, bytes.length, bytes);
    },
  });

  const { files, later } = await filesOf("table");
  const kept = await Promise.all(later.map(keptOf));
  for (const [path, bytes] of files) lay(path, bytes.length, bytes);
  later.forEach((parcel, place) => {
    const nodes = parcel.files.map(([path, size]) => lay(path, size, null));
    const plain = nodes[0].stream_ops;
    function open() {
      try {
        const packed = kept[place] ?? fetchNow(site.home + parcel.name);
        const { files } = unpacked(inflateNow(pyodide._module, packed, parcel.whole));
        nodes.forEach((node, at) => Object.assign(node, { contents: files[at][1], stream_ops: plain }));
        kept[place] = null;
      } catch {
        report({ trouble: "download" });
        throw new pyodide.FS.ErrnoError(EIO);
      }
    }
    const waiting = { ...plain, open };
    for (const node of nodes) node.stream_ops = waiting;
  });
  return pyodide;
}
