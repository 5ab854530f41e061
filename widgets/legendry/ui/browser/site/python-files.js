// Python's own files. Each is listed from the start, and its parcel is fetched when Python opens it.
import { unpacked } from "./parcels.js";

/** @import { Files, LaterParcel, Untyped } from "./types" */

export const APP = "/app";
const EIO = 29;

/**
 * Inflate with the zlib inside Python, since the browser's own works only asynchronously.
 * @param {Untyped} module
 * @param {ArrayBuffer} packed
 * @param {number} size
 */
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

/** @param {string} address */
function fetchNow(address) {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${address}: ${request.status}`);
  return request.response;
}

/**
 * Make the folder of Python's files. Returns the functions that add to it.
 * @param {Untyped} module Emscripten's.
 * @param {string} home
 * @param {() => void} failed Called when a parcel cannot be had.
 */
export function openPythonFiles(module, home, failed) {
  const { FS } = module;
  const folders = new Map([["", FS.mkdir(APP)]]);
  /**
   * @param {string} path
   * @returns {Untyped}
   */
  const folder = (path) => folders.get(path) ?? folders.set(path, add(path, 0o40777)).get(path);

  /**
   * @param {string} path
   * @param {number} mode
   * @returns {Untyped}
   */
  function add(path, mode) {
    const end = path.lastIndexOf("/");
    return FS.filesystems.MEMFS.createNode(
      folder(path.slice(0, Math.max(end, 0))),
      path.slice(end + 1),
      mode,
      0,
    );
  }

  /**
   * @param {string} path
   * @param {number} usedBytes
   * @param {Uint8Array | null} contents
   */
  const addFile = (path, usedBytes, contents) =>
    Object.assign(add(path, 0o100555), { usedBytes, contents });

  /**
   * List a parcel's files now, and fill them in when Python first opens one.
   * @param {LaterParcel} parcel
   * @param {ArrayBuffer | null} [kept] The parcel itself, if the browser has it already.
   */
  function addLazily(parcel, kept) {
    const nodes = parcel.files.map(([path, size]) => addFile(path, size, null));
    const plain = nodes[0].stream_ops;
    function open() {
      try {
        const { files } = unpacked(
          inflateNow(module, kept ?? fetchNow(home + parcel.name), parcel.whole),
        );
        for (const [place, node] of nodes.entries())
          Object.assign(node, { contents: files[place][1], stream_ops: plain });
      } catch {
        failed();
        throw new FS.ErrnoError(EIO);
      }
    }
    const waiting = { ...plain, open };
    for (const node of nodes) node.stream_ops = waiting;
  }

  /** @param {Files} files */
  function addNow(files) {
    for (const [path, bytes] of files) addFile(path, bytes.length, bytes);
  }

  return { addLazily, addNow };
}
