// The browser's own copies of tables, in IndexedDB. No key is ever kept here.

let opening;

const finished = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(request.error);
  });

async function stores(mode) {
  opening ??= (async () => {
    const request = indexedDB.open("legendry", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("tables", { keyPath: "key" });
      request.result.createObjectStore("lines");
    };
    return finished(request);
  })();
  const transaction = (await opening).transaction(["tables", "lines"], mode);
  return { transaction, tables: transaction.objectStore("tables"), lines: transaction.objectStore("lines") };
}

const linesOf = (key) => IDBKeyRange.bound([key, 0], [key, Infinity]);

export const listCopies = async () => finished((await stores("readonly")).tables.getAll());

/** Resolves to `{about, lines}`, or to null if there is no such copy. */
export async function readCopy(key) {
  const { tables, lines } = await stores("readonly");
  const [about, all] = await Promise.all([finished(tables.get(key)), finished(lines.getAll(linesOf(key)))]);
  return about ? { about, lines: all.slice(0, about.entries) } : null;
}

/** Add the lines from `first` on, with what describes them, all or nothing. */
export async function writeCopy({ about, lines: all }, first) {
  const { transaction, tables, lines } = await stores("readwrite");
  for (let number = first; number <= all.length; number++) lines.put(all[number - 1], [about.key, number]);
  tables.put(about);
  await finished(transaction);
}

export async function forgetCopy(key) {
  const { transaction, tables, lines } = await stores("readwrite");
  tables.delete(key);
  lines.delete(linesOf(key));
  await finished(transaction);
}

export const asSave = ({ about, lines }) => [about.header, ...lines.map((line) => `${line}\n`), about.ending];
