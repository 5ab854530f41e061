// Keep Python's data folder in IndexedDB. Whatever one turn has changed is written in one
// transaction, so that a browser that is killed has either all of it or none.

export const FOLDER = "/tables";
const CHUNK = 16384;
const ENOSPC = 51;

const finished = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onabort = request.onerror = () => reject(request.error);
  });

function* filesIn(FS, folder) {
  for (const name of FS.readdir(folder).slice(2)) {
    const { node, path } = FS.lookupPath(`${folder}/${name}`);
    if (FS.isDir(node.mode)) yield* filesIn(FS, path);
    else yield [path, node];
  }
}

/** Starts reading at once, while Python is still on its way. Resolves to null if it is blocked. */
export async function openDisk(name) {
  let [database, FS] = [null, null];
  /** What the database holds of each of Python's files. A file that is renamed keeps its id. */
  const stored = new Map();
  const touched = new Map();

  async function connect() {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("files", { keyPath: "id" });
      opening.result.createObjectStore("chunks");
      stored.clear(); // If it was cleared during play, everything is written again.
    };
    database = await finished(opening);
    database.onversionchange = () => database.close();
  }

  /** Safari closes the connection of a tab in the background. */
  async function begin(mode) {
    const transaction = () => database.transaction(["files", "chunks"], mode, { durability: "strict" });
    try {
      return transaction();
    } catch {
      await connect();
      return transaction();
    }
  }

  const chunksOf = (id, first = 0) => IDBKeyRange.bound([id, first], [id, Infinity]);

  async function read() {
    const transaction = await begin("readonly");
    const files = await finished(transaction.objectStore("files").getAll());
    const chunks = transaction.objectStore("chunks");
    return Promise.all(files.map(async (file) => [file, await finished(chunks.getAll(chunksOf(file.id)))]));
  }

  function lay(files) {
    for (const [path] of [...filesIn(FS, FOLDER)]) FS.unlink(path);
    stored.clear();
    for (const [file, chunks] of files) {
      const bytes = new Uint8Array(chunks.length * CHUNK);
      chunks.forEach((chunk, place) => bytes.set(chunk, place * CHUNK));
      FS.mkdirTree(file.path.slice(0, file.path.lastIndexOf("/")));
      FS.writeFile(file.path, bytes.subarray(0, file.size), { canOwn: true });
      FS.utime(file.path, file.mtime, file.mtime);
      stored.set(FS.lookupPath(file.path).node, file);
    }
    touched.clear();
  }

  function noteWrites() {
    const { write } = FS;
    FS.write = (stream, buffer, offset, length, position, canOwn) => {
      if (stream.path.startsWith(`${FOLDER}/`)) {
        if (disk.refuses) throw new FS.ErrnoError(ENOSPC);
        const [start, places] = [position ?? stream.position, touched.get(stream.node) ?? new Set()];
        for (let place = Math.floor(start / CHUNK); place * CHUNK < start + length; place++) places.add(place);
        touched.set(stream.node, places);
      }
      return write(stream, buffer, offset, length, position, canOwn);
    };
  }

  /** Each file that differs from what is stored, with what should be stored: nothing, if it has gone. */
  function changes() {
    const found = new Map([...stored.keys()].map((node) => [node, null]));
    for (const [path, node] of filesIn(FS, FOLDER)) {
      const was = stored.get(node);
      if (was?.path === path && was.mtime === node.mtime && !touched.has(node)) found.delete(node);
      else found.set(node, { id: was?.id ?? crypto.randomUUID(), path, size: node.usedBytes, mtime: node.mtime });
    }
    return found;
  }

  async function write() {
    const transaction = await begin("readwrite");
    const [files, chunks] = ["files", "chunks"].map((store) => transaction.objectStore(store));
    const changed = changes();
    try {
      for (const [node, file] of changed) {
        const [was, count] = [stored.get(node), Math.ceil((file?.size ?? 0) / CHUNK)];
        if (was && (!file || file.size < was.size)) chunks.delete(chunksOf(was.id, count));
        if (file) files.put(file);
        else files.delete(was.id);
        for (const place of was ? (touched.get(node) ?? []) : Array(count).keys()) {
          if (place < count) chunks.put(node.contents.slice(place * CHUNK, Math.min(file.size, (place + 1) * CHUNK)), [file.id, place]);
        }
      }
      transaction.commit();
    } catch {
      transaction.abort();
    }
    await finished(transaction);
    for (const [node, file] of changed) file ? stored.set(node, file) : stored.delete(node);
  }

  let found = await read().catch(() => null);
  const disk = {
    /** While it is set, Python finds the disk full. */
    refuses: false,
    mount(fileSystem) {
      FS = fileSystem;
      lay(found);
      found = null;
      noteWrites();
    },
    /** Resolves to whether there was anything to save. If it rejects, nothing was. */
    async save() {
      const needed = changes().size > 0;
      if (needed) await write();
      touched.clear();
      return needed;
    },
    /** Put the folder back as it was last saved. */
    async revert() {
      disk.refuses = false;
      lay(await read());
    },
  };
  return found && disk;
}
