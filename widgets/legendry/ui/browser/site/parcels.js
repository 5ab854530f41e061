// Parcels are the site's large files: zlib streams, named by their hash, so that any host serves
// them small and a browser can keep them for good. Most hold files: a list, a line break, the bytes.
import { parseFrame } from "../carriers/framing.js";

/** @import { Files, LaterParcel } from "./types" */

/**
 * Several sites may share an origin, so whatever this one stores is named after its folder.
 * @param {string} home
 */
export const storageName = (home) => `legendry ${new URL(home).pathname}`;

/**
 * Resolves to null where storage is blocked.
 * @param {string} home
 */
export const openParcelCache = async (home) =>
  (async () => caches.open(storageName(home)))().catch(() => null);

/** @param {ReadableStream<BufferSource>} stream */
export const inflated = (stream) => stream.pipeThrough(new DecompressionStream("deflate"));

/**
 * `heard` is told the size of each piece as it arrives.
 * @param {string} address
 * @param {(size: number) => void} heard
 */
export async function fetchParcel(address, heard = () => {}) {
  const response = await fetch(address);
  if (!(response.ok && response.body)) throw new TypeError(`${address}: ${response.status}`);
  const counter = new TransformStream({
    transform(piece, onward) {
      heard(piece.length);
      onward.enqueue(piece);
    },
  });
  return response.body.pipeThrough(counter);
}

/**
 * A parcel's header, with each of its `files` as a path and bytes.
 * @param {ArrayBuffer} buffer
 * @returns {{files: Files, later: LaterParcel[], types: Record<string, string>}}
 */
export function unpacked(buffer) {
  const [header, bytes = new ArrayBuffer(0)] = parseFrame(buffer);
  const files = [];
  let start = 0;
  for (const [path, size] of header.files) {
    files.push([path, new Uint8Array(bytes, start, size)]);
    start += size;
  }
  return { ...header, files };
}
