// Python's own files. Each is listed from the start, and its parcel is fetched when Python opens it.
import { unpacked } from "./parcels.js";

export const APP = "/app";
const EIO = 29;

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

/** `module` is Emscripten's. `failed` is called when a parcel cannot be had. */
export function openApp(module, home, failed) {
  const { FS } = module;
  const folders = new Map([["", FS.mkdir(APP)]]);
  const folder = (path) => folders.get(path) ?? folders.set(path, add(path, 0o40777)).get(path);

  function add(path, mode) {
    const end = path.lastIndexOf("/");
    return FS.filesystems.MEMFS.createNode(folder(path.slice(0, Math.max(end, 0))), path.slice(end + 1), mode, 0);
  }

  const addFile = (path, usedBytes, contents) => Object.assign(add(path, 0o100555), { usedBytes, contents });

  /** `kept` is the parcel itself, if the browser has it already. */
  function promise(parcel, kept) {
    const nodes = parcel.files.map(([path, size]) => addFile(path, size, null));
    const plain = nodes[0].stream_ops;
    function open() {
      try {
        const { files } = unpacked(inflateNow(module, kept ?? fetchNow(home + parcel.name), parcel.whole));
        nodes.forEach((node, place) => Object.assign(node, { contents: files[place][1], stream_ops: plain }));
      } catch {
        failed();
        throw new FS.ErrnoError(EIO);
      }
    }
    const waiting = { ...plain, open };
    for (const node of nodes) node.stream_ops = waiting;
  }

  return { promise, lay: (files) => files.forEach(([path, bytes]) => addFile(path, bytes.length, bytes)) };
}
