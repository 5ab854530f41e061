// Keep Python's data folder in IndexedDB. Whatever one turn has changed is written in one
// transaction, so that a browser that is killed has either all of it or none.

import { openDB } from "idb";

/** @import { Untyped } from "./types" */

/** @typedef {{id: string, path: string, size: number, mtime: number}} StoredFile */

export const FOLDER = "/tables";
const CHUNK = 16384;
const ENOSPC = 51;

/**
 * @param {Untyped} FS
 * @param {string} folder
 * @returns {Generator<[path: string, node: Untyped]>}
 */
function* filesIn(FS, folder) {
  for (const name of FS.readdir(folder).slice(2)) {
    const { node, path } = FS.lookupPath(`${folder}/${name}`);
    if (FS.isDir(node.mode)) yield* filesIn(FS, path);
    else yield [path, node];
  }
}

/**
 * Start reading the database at once, while Python is still loading. Resolves to null if storage
 * is blocked.
 * @param {string} name
 */
export async function openDisk(name) {
  /** @type {import("idb").IDBPDatabase} */
  let database;
  /** @type {Untyped} Emscripten's file system. */
  let FS;
  /** @type {Map<Untyped, StoredFile>} What is stored of each file. A renamed file keeps its id. */
  const stored = new Map();
  /** @type {Map<Untyped, Set<number>>} The chunks of each file that were written since the last save. */
  const touched = new Map();

  async function connect() {
    database = await openDB(name, undefined, {
      upgrade(empty) {
        empty.createObjectStore("files", { keyPath: "id" });
        empty.createObjectStore("chunks");
        stored.clear(); // If it was cleared during play, everything is written again.
      },
      blocking: () => database.close(),
    });
  }

  /**
   * Begin a transaction, connecting first if need be: Safari closes a background tab's connection.
   * @template {IDBTransactionMode} Mode
   * @param {Mode} mode
   */
  async function begin(mode) {
    const transaction = () =>
      database.transaction(["files", "chunks"], mode, { durability: "strict" });
    try {
      return transaction();
    } catch {
      await connect();
      return transaction();
    }
  }

  /**
   * @param {string} id
   * @param {number} first
   */
  const chunksOf = (id, first = 0) => IDBKeyRange.bound([id, first], [id, Infinity]);

  async function read() {
    const transaction = await begin("readonly");
    /** @param {StoredFile} file */
    const withChunks = async (file) => ({
      file,
      chunks: await transaction.objectStore("chunks").getAll(chunksOf(file.id)),
    });
    const reading = transaction
      .objectStore("files")
      .getAll()
      .then((files) => Promise.all(files.map(withChunks)));
    const [files] = await Promise.all([reading, transaction.done]);
    return files;
  }

  /**
   * Replace all that is in the folder with these files.
   * @param {{file: StoredFile, chunks: Uint8Array[]}[]} files
   */
  function replaceFolder(files) {
    for (const [path] of [...filesIn(FS, FOLDER)]) FS.unlink(path);
    stored.clear();
    for (const { file, chunks } of files) {
      const bytes = new Uint8Array(chunks.length * CHUNK);
      for (const [place, chunk] of chunks.entries()) bytes.set(chunk, place * CHUNK);
      FS.mkdirTree(file.path.slice(0, file.path.lastIndexOf("/")));
      FS.writeFile(file.path, bytes.subarray(0, file.size), { canOwn: true });
      FS.utime(file.path, file.mtime, file.mtime);
      stored.set(FS.lookupPath(file.path).node, file);
    }
    touched.clear();
  }

  function noteWrites() {
    const { write } = FS;
    /** @type {(stream: Untyped, buffer: Uint8Array, offset: number, length: number, position?: number, canOwn?: boolean) => number} */
    FS.write = (stream, buffer, offset, length, position, canOwn) => {
      if (stream.path.startsWith(`${FOLDER}/`)) {
        if (disk.refuses) throw new FS.ErrnoError(ENOSPC);
        const [start, places] = [
          position ?? stream.position,
          touched.get(stream.node) ?? new Set(),
        ];
        for (let place = Math.floor(start / CHUNK); place * CHUNK < start + length; place++)
          places.add(place);
        touched.set(stream.node, places);
      }
      return write(stream, buffer, offset, length, position, canOwn);
    };
  }

  /** Each file that differs from what is stored, with what should be stored: nothing, if it has gone. */
  function changes() {
    /** @type {Map<Untyped, StoredFile | null>} */
    const found = new Map([...stored.keys()].map((node) => [node, null]));
    for (const [path, node] of filesIn(FS, FOLDER)) {
      const was = stored.get(node);
      if (was?.path === path && was.mtime === node.mtime && !touched.has(node)) found.delete(node);
      else
        found.set(node, {
          id: was?.id ?? crypto.randomUUID(),
          path,
          size: node.usedBytes,
          mtime: node.mtime,
        });
    }
    return found;
  }

  async function write() {
    const transaction = await begin("readwrite");
    const [files, chunks] = ["files", "chunks"].map((store) => transaction.objectStore(store));
    const changed = changes();
    /** @type {Promise<unknown>[]} */
    const requests = [transaction.done];
    try {
      for (const [node, file] of changed) {
        const was = stored.get(node);
        const count = Math.ceil((file?.size ?? 0) / CHUNK);
        if (was && (!file || file.size < was.size))
          requests.push(chunks.delete(chunksOf(was.id, count)));
        if (was && !file) requests.push(files.delete(was.id));
        if (!file) continue;
        requests.push(files.put(file));
        for (const place of was ? (touched.get(node) ?? []) : Array(count).keys()) {
          if (place >= count) continue;
          const chunk = node.contents.slice(
            place * CHUNK,
            Math.min(file.size, (place + 1) * CHUNK),
          );
          requests.push(chunks.put(chunk, [file.id, place]));
        }
      }
      transaction.commit();
    } catch {
      transaction.abort();
    }
    await Promise.all(requests);
    for (const [node, file] of changed) file ? stored.set(node, file) : stored.delete(node);
  }

  let found = await read().catch(() => null);
  const disk = {
    /** While it is set, Python finds the disk full. */
    refuses: false,
    /** @param {Untyped} fileSystem */
    mount(fileSystem) {
      FS = fileSystem;
      replaceFolder(found ?? []);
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
      replaceFolder(await read());
    },
  };
  return found && disk;
}
