import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { deleteDB } from "idb";
import { FOLDER, openDisk } from "../../widgets/legendry/ui/browser/site/disk.js";

const FILE = `${FOLDER}/table.sqlite`;

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
});

/** As much of Emscripten's file system as the disk uses, with one flat folder. */
function fileSystem() {
  const nodes = new Map();
  return {
    nodes,
    ErrnoError: Error,
    readdir: () => [".", "..", ...[...nodes.keys()].map((path) => path.split("/").pop())],
    lookupPath: (path) => ({ path, node: nodes.get(path) }),
    isDir: () => false,
    mkdirTree() {},
    unlink: (path) => nodes.delete(path),
    utime: (path, mtime) => Object.assign(nodes.get(path), { mtime }),
    writeFile: (path, contents) =>
      nodes.set(path, { contents, usedBytes: contents.length, mtime: 1 }),
    write: ({ node }, bytes, _offset, _length, position) => node.contents.set(bytes, position),
  };
}

async function mounted() {
  const [disk, FS] = [await openDisk("site"), fileSystem()];
  disk.mount(FS);
  const overwrite = (position, byte) =>
    FS.write({ path: FILE, node: FS.nodes.get(FILE) }, [byte], 0, 1, position);
  return { disk, FS, overwrite };
}

async function withSavedFile() {
  const opened = await mounted();
  opened.FS.writeFile(FILE, new Uint8Array(40_000).fill(7));
  await opened.disk.save();
  return opened;
}

const afterReload = async () => (await mounted()).FS.nodes.get(FILE)?.contents;

test("only the chunk that was written is stored again", async (t) => {
  const { disk, FS, overwrite } = await withSavedFile();
  assert.equal(await disk.save(), false);
  const put = t.mock.method(IDBObjectStore.prototype, "put");
  overwrite(20_000, 9);
  assert.equal(await disk.save(), true);
  assert.deepEqual(
    put.mock.calls.map((call) => call.arguments[1]?.[1]),
    [undefined, 1],
  );
  assert.deepEqual(await afterReload(), FS.nodes.get(FILE).contents);
});

test("a deleted file stays deleted", async () => {
  const { disk, FS } = await withSavedFile();
  FS.unlink(FILE);
  await disk.save();
  assert.equal(await afterReload(), undefined);
});

test("a save that fails half way stores nothing, and the folder can be put back", async (t) => {
  const { disk, FS, overwrite } = await withSavedFile();
  overwrite(0, 1);
  overwrite(39_999, 1);
  const put = t.mock.method(IDBObjectStore.prototype, "put");
  put.mock.mockImplementationOnce(() => {
    throw new DOMException("", "QuotaExceededError");
  }, 2);
  await assert.rejects(disk.save());
  await disk.revert();
  assert.deepEqual(FS.nodes.get(FILE).contents, new Uint8Array(40_000).fill(7));
});

test("if the browser clears the database during play, the next save writes everything", async () => {
  const { disk, FS, overwrite } = await withSavedFile();
  await deleteDB("site");
  overwrite(0, 1);
  await disk.save();
  assert.deepEqual(await afterReload(), FS.nodes.get(FILE).contents);
});

test("blocked storage gives no disk", async (t) => {
  t.mock.method(indexedDB, "open", () => {
    throw new DOMException("", "SecurityError");
  });
  assert.equal(await openDisk("site"), null);
});
