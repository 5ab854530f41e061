// The browser's backups of tables, in IndexedDB. Each is encrypted, and no key is ever stored here.
import { openDB } from "idb";
import { newId } from "../dom.js";
import { decrypt, encrypt } from "../tab/encryption.js";

/**
 * What describes a backup. It is stored, so these names are fixed.
 * @typedef {object} About
 * @property {string} key The backup's own id.
 * @property {string} [table] The table's id. It is empty once the server's log has parted from this one.
 * @property {string} [kept] When it was last brought up to date.
 * @property {string} [title]
 * @property {string} [name] The name of its save file.
 * @property {string} [header] The first line of its save file.
 * @property {string} [ending] The last line of its save file.
 * @property {number} [entries] The number of entries in its log.
 * @property {string[]} [pictures]
 * @property {number} [downloaded] `entries`, at the last download.
 * @property {string} [downloadedEnding] `ending`, at the last download.
 * @property {boolean} [plain] Whether the first release left it, unencrypted.
 * @property {boolean} [locked] Whether the phrase fails to open it.
 */
/** @typedef {{about: About, lines: string[], pictures: Record<string, string>}} Backup */
/** @typedef {number | string} PartName An entry's number, or a picture's name. */

const ENCRYPTED_DATABASE = "legendry-locked";
const PLAIN_DATABASE = "legendry";
const STORES = ["tables", "lines"];

/**
 * Make some requests in one transaction. Resolves to their results, once it has committed.
 * The connection is made afresh each time, because Safari closes it in a background tab.
 * @template {IDBTransactionMode} Mode
 * @template {unknown[] | []} Requests
 * @param {string} name
 * @param {Mode} mode
 * @param {(...stores: import("idb").IDBPObjectStore<unknown, string[], string, Mode>[]) => Requests} request
 */
async function inTransaction(name, mode, request) {
  const database = await openDB(name, 1, {
    upgrade(empty) {
      empty.createObjectStore("tables", { keyPath: "key" });
      empty.createObjectStore("lines");
    },
  });
  try {
    const transaction = database.transaction(STORES, mode);
    const requests = request(...STORES.map((store) => transaction.objectStore(store)));
    const [results] = await Promise.all([Promise.all(requests), transaction.done]);
    return results;
  } finally {
    database.close();
  }
}

/**
 * The keys of a backup's parts: its entries by number, and then its pictures by name.
 * @param {About} about
 */
const partsOf = ({ key }) => IDBKeyRange.bound([key, 0], [key, []]);

/** @param {About} about */
const databaseOf = (about) => (about.plain ? PLAIN_DATABASE : ENCRYPTED_DATABASE);

/**
 * Describe every backup. One that this phrase does not open has only `key`, `kept` and `locked`.
 * @param {string} phrase
 * @returns {Promise<About[]>}
 */
export async function listBackups(phrase) {
  const [plain] = await inTransaction(PLAIN_DATABASE, "readonly", (tables) => [tables.getAll()]);
  const [encrypted] = await inTransaction(ENCRYPTED_DATABASE, "readonly", (tables) => [
    tables.getAll(),
  ]);
  const opened = encrypted.map(({ key, kept, sealed }) =>
    decrypt(sealed, phrase).then(JSON.parse, () => ({ key, kept, locked: true })),
  );
  return [
    ...(await Promise.all(opened)),
    ...plain.map((about) => ({ ...about, table: about.key, plain: true })),
  ];
}

/**
 * @param {string} table
 * @returns {Backup}
 */
export const emptyBackup = (table) => ({
  about: { key: newId(), table, downloaded: 1 },
  lines: [],
  pictures: {},
});

/**
 * @param {About} about
 * @param {string} phrase
 * @returns {Promise<Backup>}
 */
export async function readBackup(about, phrase) {
  const range = partsOf(about);
  const [keys, parts] = await inTransaction(databaseOf(about), "readonly", (_, lines) => [
    lines.getAllKeys(range),
    lines.getAll(range),
  ]);
  const texts = about.plain ? parts : await Promise.all(parts.map((part) => decrypt(part, phrase)));
  const named = /** @type {[string, PartName][]} */ (keys).map(([, name], place) => [
    name,
    texts[place],
  ]);
  const pictures = Object.fromEntries(named.filter(([name]) => typeof name === "string"));
  return { about, lines: texts.slice(0, about.entries), pictures };
}

/**
 * Store a backup's description and its new parts, all or nothing.
 * @param {Backup} backup
 * @param {string} phrase
 * @param {Set<PartName>} written The parts that are stored already. The new ones are added to it.
 */
export async function writeBackup(
  { about, lines: entries, pictures },
  phrase,
  written = new Set(),
) {
  // Another tab may have deleted it, or the browser cleared it, since it was last written.
  const [count] = await inTransaction(ENCRYPTED_DATABASE, "readonly", (_, lines) => [
    lines.count(partsOf(about)),
  ]);
  if (count < written.size) written.clear();
  const numbered = entries.map((line, place) => /** @type {const} */ ([place + 1, line]));
  const fresh = [...numbered, ...Object.entries(pictures)].filter(([name]) => !written.has(name));
  const texts = [JSON.stringify(about), ...fresh.map(([, text]) => text)];
  const [sealed, ...parts] = await Promise.all(texts.map((text) => encrypt(text, phrase)));
  await inTransaction(ENCRYPTED_DATABASE, "readwrite", (tables, lines) => [
    ...fresh.map(([name], place) => lines.put(parts[place], [about.key, name])),
    tables.put({ key: about.key, kept: about.kept, sealed }),
  ]);
  for (const [name] of fresh) written.add(name);
}

/** @param {About} about */
export const deleteBackup = (about) =>
  inTransaction(databaseOf(about), "readwrite", (tables, lines) => [
    tables.delete(about.key),
    lines.delete(partsOf(about)),
  ]);

/**
 * Store a second copy of a backup, encrypted under a new phrase. The first is left as it is.
 * @param {About} about
 * @param {string} oldPhrase
 * @param {string} phrase
 */
export async function reencryptBackup(about, oldPhrase, phrase) {
  const backup = await readBackup(about, oldPhrase);
  await writeBackup({ ...backup, about: { ...about, plain: false, key: newId() } }, phrase);
}

/** @param {Backup} backup */
export function asSaveFile({ about, lines, pictures }) {
  const { header = "", ending = "", pictures: names = [] } = about;
  return new Blob([
    header,
    ...lines.map((line) => `${line}\n`),
    ...names.map((name) => pictures[name]),
    ending,
  ]);
}
