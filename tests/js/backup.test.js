import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { openDB } from "idb";

import {
  asSaveFile,
  deleteBackup,
  listBackups,
  readBackup,
  reencryptBackup,
} from "../../widgets/legendry/ui/browser/backup/store.js";
import { openUpdater } from "../../widgets/legendry/ui/browser/backup/updater.js";

const PHRASE = "bada-kelo";

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
});

/** A view whose Python has this log, and gives two lines at a time. `asked` has each first line. */
function serverWith(log) {
  const asked = [];
  async function ask(action, { first }) {
    if (action === "line_of_picture") return { bytes: Buffer.from("picture\n") };
    asked.push(first);
    const about = { entries: log.length, pictures: ["p"], header: "head\n", ending: "end\n" };
    return {
      bytes: Buffer.from(JSON.stringify({ lines: log.slice(first - 1, first + 1), ...about })),
    };
  }
  return { ask, asked };
}

const backUp = async (server) => (await openUpdater(server, "t1", PHRASE)).catchUp();
const saveOf = async (about, phrase = PHRASE) => asSaveFile(await readBackup(about, phrase)).text();

test("a backup makes a whole save, and a later page fetches only what is new", async () => {
  assert.equal(await backUp(serverWith(["a", "b", "c"])), true);
  const later = serverWith(["a", "b", "c", "d"]);
  await backUp(later);
  const saves = await Promise.all((await listBackups(PHRASE)).map((about) => saveOf(about)));
  assert.deepEqual([saves, later.asked], [["head\na\nb\nc\nd\npicture\nend\n"], [3]]);
});

test("when the server's log has parted from the backup, both are kept", async () => {
  await backUp(serverWith(["a", "b"]));
  await backUp(serverWith(["a", "x"]));
  const saves = {};
  for (const about of await listBackups(PHRASE)) saves[about.table] = await saveOf(about);
  assert.deepEqual(saves, { "": "head\na\nb\npicture\nend\n", t1: "head\na\nx\npicture\nend\n" });
});

test("another phrase learns only that a backup exists", async () => {
  await backUp(serverWith(["a"]));
  const [about] = await listBackups("another");
  assert.deepEqual(Object.keys(about), ["key", "kept", "locked"]);
  await assert.rejects(readBackup(about, "another"));
});

test("a backup that was deleted during play is written again whole", async () => {
  const log = ["a", "b"];
  const updater = await openUpdater(serverWith(log), "t1", PHRASE);
  await updater.catchUp();
  await deleteBackup(updater.backup().about);
  assert.deepEqual(await listBackups(PHRASE), []);
  log.push("c");
  await updater.catchUp();
  assert.equal(await saveOf((await listBackups(PHRASE))[0]), "head\na\nb\nc\npicture\nend\n");
});

test("blocked storage is reported, and the backup can still be downloaded", async (t) => {
  t.mock.method(indexedDB, "open", () => {
    throw new DOMException("", "SecurityError");
  });
  const updater = await openUpdater(serverWith(["a"]), "t1", PHRASE);
  assert.equal(await updater.catchUp(), false);
  assert.equal(await asSaveFile(updater.backup()).text(), "head\na\npicture\nend\n");
});

test("the first release's plain backup opens, and can be encrypted", async () => {
  const database = await openDB("legendry", 1, {
    upgrade(empty) {
      empty
        .createObjectStore("tables", { keyPath: "key" })
        .put({ key: "t1", entries: 1, header: "head\n", ending: "end\n" });
      empty.createObjectStore("lines").put("a", ["t1", 1]);
    },
  });
  database.close();
  const [plain] = await listBackups("");
  await reencryptBackup(plain, "", PHRASE);
  await deleteBackup(plain);
  const [about, ...others] = await listBackups(PHRASE);
  assert.deepEqual([about.table, about.plain, others], ["t1", false, []]);
  assert.equal(await saveOf(about), "head\na\nend\n");
});
