// Parcels are the site's large files: zlib streams, named by their hash, so that any host serves
// them small and a browser can keep them for good. Most hold files: a list, a line break, the bytes.
import { unframed } from "../carriers/framing.js";

/** Several sites may share an origin, so whatever this one stores is named after its folder. */
export const storageName = (home) => `legendry ${new URL(home).pathname}`;

/** Resolves to null where storage is blocked. */
export const openParcelCache = async (home) => (async () => caches.open(storageName(home)))().catch(() => null);

export const inflated = (stream) => stream.pipeThrough(new DecompressionStream("deflate"));

/** `heard` is told the size of each piece as it arrives. */
export async function fetchParcel(address, heard = () => {}) {
  const response = await fetch(address);
  if (!response.ok) throw new TypeError(`${address}: ${response.status}`);
  const transform = (piece, onward) => (heard(piece.length), onward.enqueue(piece));
  return response.body.pipeThrough(new TransformStream({ transform }));
}

/** Its header, with each of its `files` as a path and bytes. */
export function unpacked(buffer) {
  const [header, bytes] = unframed(buffer);
  let end = 0;
  return { ...header, files: header.files.map(([path, size]) => [path, new Uint8Array(bytes, (end += size) - size, size)]) };
}
