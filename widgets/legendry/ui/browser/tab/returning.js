// A device that came in by a Join link keeps its seat's key, so that the link knows it again.
// It keeps nothing where other people's pages share this one's storage: on Binder, or wherever
// Legendry is served under a path, as on a JupyterHub.
import { readStored, writeStored } from "../dom.js";
import { PAGES_KEY } from "./secrets.js";

/** @import { View } from "../types" */

/** @typedef {{key?: string, door?: string}} KeptSeat The seat's key, and the Join link's. */

const storedAs = () => `seat:${new URLSearchParams(location.search).get("table")}`;

/** @returns {KeptSeat} */
function keptSeat() {
  try {
    return JSON.parse(readStored("localStorage", storedAs()) ?? "") ?? {};
  } catch {
    return {};
  }
}

/** @param {KeptSeat} seat */
const keep = (seat) => writeStored("localStorage", storedAs(), JSON.stringify(seat));

/**
 * For a page whose key has been refused: the key of the seat that this device took through it, if
 * it was a Join link's. A seat's key that is refused is forgotten.
 */
export function keyAfterRefusal() {
  const { key, door } = keptSeat();
  if (key === PAGES_KEY) keep({});
  return door === PAGES_KEY ? key : undefined;
}

/** @param {View} view */
export function beKnownAgain(view) {
  const mayKeep = () => view.facts.remembers && location.pathname === "/";

  view.when("facts", () => {
    const key = view.facts.leave?.key;
    if (key && mayKeep()) keep({ key, door: PAGES_KEY });
  });
  /** @param {string} key */
  const showKey = (key) => view.tap({ screen: "joining", action: "recognise", args: { key } });
  view.when("greeted", () => {
    const { key } = keptSeat();
    if (key && mayKeep()) showKey(key);
  });
  view.when("page:forget", () => {
    keep({});
    showKey("");
  });
}
