// The browser's own copies of tables, in IndexedDB. Each is locked, and no key is ever kept here.
import { newId } from "../dom.js";
import { lock, unlock } from "../tab/encryption.js";

const LOCKED_COPIES = "legendry-locked";
const PLAIN_COPIES = "legendry"; // Left by the first release.

const finished = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(request.error);
  });

/** The connection is made afresh each time, because Safari closes it in a background tab. */
async function using(name, mode, work) {
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("tables", { keyPath: "key" });
    request.result.createObjectStore("lines");
  };
  const database = await finished(request);
  try {
    const transaction = database.transaction(["tables", "lines"], mode);
    const result = work(transaction.objectStore("tables"), transaction.objectStore("lines"));
    await finished(transaction);
    return result;
  } finally {
    database.close();
  }
}

/** Entries are under their numbers, and then pictures under their names. */
const partsOf = (key) => IDBKeyRange.bound([key, 0], [key, []]);
const homeOf = (about) => (about.plain ? PLAIN_COPIES : LOCKED_COPIES);

/** What describes each copy. One that this phrase does not open has only its `key` and `kept`. */
export async function listCopies(phrase) {
  const all = async (name) => (await using(name, "readonly", (tables) => tables.getAll())).result;
  const opened = ({ key, kept, sealed }) => unlock(sealed, phrase).then(JSON.parse, () => ({ key, kept, locked: true }));
  const plain = (await all(PLAIN_COPIES)).map((about) => ({ ...about, table: about.key, plain: true }));
  return [...(await Promise.all((await all(LOCKED_COPIES)).map(opened))), ...plain];
}

export const emptyCopy = (table) => ({ about: { key: newId(), table, downloaded: 1 }, lines: [], pictures: {} });

export async function readCopy(about, phrase) {
  const range = partsOf(about.key);
  const [keys, parts] = await using(homeOf(about), "readonly", (_, lines) => [lines.getAllKeys(range), lines.getAll(range)]);
  const texts = about.plain ? parts.result : await Promise.all(parts.result.map((part) => unlock(part, phrase)));
  const pictures = keys.result.map(([, name], place) => [name, texts[place]]).filter(([name]) => typeof name === "string");
  return { about, lines: texts.slice(0, about.entries), pictures: Object.fromEntries(pictures) };
}

/** Add all that `written` does not have, with what describes it, all or nothing. */
export async function writeCopy({ about, lines: entries, pictures }, phrase, written = new Set()) {
  // Another tab may have forgotten it, or the browser cleared it, since it was last written.
  const held = await using(LOCKED_COPIES, "readonly", (_, lines) => lines.count(partsOf(about.key)));
  if (held.result < written.size) written.clear();
  const fresh = [...entries.map((line, place) => [place + 1, line]), ...Object.entries(pictures)].filter(([name]) => !written.has(name));
  const [sealed, ...parts] = await Promise.all([JSON.stringify(about), ...fresh.map(([, text]) => text)].map((text) => lock(text, phrase)));
  await using(LOCKED_COPIES, "readwrite", (tables, lines) => {
    fresh.forEach(([name], place) => lines.put(parts[place], [about.key, name]));
    tables.put({ key: about.key, kept: about.kept, sealed });
  });
  for (const [name] of fresh) written.add(name);
}

export const forgetCopy = (about) =>
  using(homeOf(about), "readwrite", (tables, lines) => [tables.delete(about.key), lines.delete(partsOf(about.key))]);

/** Write a copy again under another phrase, or a plain one under its first. */
export async function copyLocked(about, was, phrase) {
  await writeCopy({ ...(await readCopy(about, was)), about: { ...about, plain: false, key: newId() } }, phrase);
}

export const asSave = ({ about, lines, pictures }) =>
  new Blob([about.header, ...lines.map((line) => `${line}\n`), ...(about.pictures ?? []).map((name) => pictures[name]), about.ending]);
