// A message as one frame: its JSON and then, after a line break, any bytes that go with it.

/** Returns the message, and its bytes if the frame was an ArrayBuffer. */
export function unframed(frame) {
  if (typeof frame === "string") return [JSON.parse(frame)];
  const end = new Uint8Array(frame).indexOf(10);
  return [JSON.parse(new TextDecoder().decode(frame.slice(0, end))), frame.slice(end + 1)];
}
