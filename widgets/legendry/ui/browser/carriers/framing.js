// A message as one frame: its JSON and then, after a line break, any bytes that go with it.

/** @import { Untyped } from "../site/types" */

/**
 * Returns the message, and its bytes if the frame was an ArrayBuffer.
 * @param {string | ArrayBuffer} frame
 * @returns {[Untyped, ArrayBuffer?]}
 */
export function parseFrame(frame) {
  if (typeof frame === "string") return [JSON.parse(frame)];
  const end = new Uint8Array(frame).indexOf(10);
  return [JSON.parse(new TextDecoder().decode(frame.slice(0, end))), frame.slice(end + 1)];
}
