// Loaded before each test file, since some of the browser's modules read `location` as they load.
import "fake-indexeddb/auto";
import { Window } from "happy-dom";

const window = new Window({ url: "https://example.test/?table=t1#key=secret" });
for (const name of [
  "document",
  "location",
  "history",
  "navigator",
  "Node",
  "Event",
  "AbortController",
]) {
  Object.defineProperty(globalThis, name, { value: window[name], configurable: true });
}
globalThis.window = window;
globalThis.addEventListener = window.addEventListener.bind(window);
