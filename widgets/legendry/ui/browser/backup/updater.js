// Copies each new line of a table's log into its backup, so that the table outlives its server.
import { required } from "../dom.js";
import { emptyBackup, listBackups, readBackup, writeBackup } from "./store.js";

/** @import { Args, View } from "../types" */

/**
 * Start updating a table's backup. It carries on from the newest one that the phrase opens, if
 * there is one.
 * @param {View} view
 * @param {string} table
 * @param {string} phrase
 */
export async function openUpdater(view, table, phrase) {
  /**
   * @param {string} action
   * @param {Args} args
   */
  async function fetchText(action, args) {
    const { bytes } = await view.ask(action, { table, ...args }, { screen: "copying" });
    return new TextDecoder().decode(bytes);
  }

  let backup = (await newestBackup(table, phrase).catch(() => null)) ?? emptyBackup(table);
  let written = new Set([
    ...backup.lines.map((_, place) => place + 1),
    ...Object.keys(backup.pictures),
  ]);

  /** Resolves to whether the browser stored it. */
  const store = () =>
    writeBackup(backup, phrase, written).then(
      () => true,
      () => false,
    );

  async function catchUp() {
    let lines = [...backup.lines];
    for (;;) {
      // The last line that we hold is fetched again, to see that the server's log is still this one.
      const first = Math.max(lines.length, 1);
      const { lines: fresh, ...about } = JSON.parse(await fetchText("lines_from", { first }));
      if (lines.length && fresh[0] !== lines.at(-1)) {
        // It is not, so the old backup is kept apart and a new one begins.
        await writeBackup(
          { ...backup, about: { ...backup.about, table: "" } },
          phrase,
          written,
        ).catch(() => {});
        [backup, lines, written] = [emptyBackup(table), [], new Set()];
        continue;
      }
      lines.splice(first - 1, 1, ...fresh);
      if (lines.length < about.entries) continue;
      for (const name of about.pictures)
        backup.pictures[name] ??= await fetchText("line_of_picture", { name });
      backup = {
        ...backup,
        lines,
        about: { ...backup.about, ...about, kept: new Date().toISOString() },
      };
      return store();
    }
  }

  return { phrase, catchUp, store, backup: () => backup };
}

/**
 * @param {string} table
 * @param {string} phrase
 */
async function newestBackup(table, phrase) {
  const ours = (await listBackups(phrase)).filter((one) => one.table === table && !one.plain);
  const [newest] = ours.sort((one, other) =>
    required(other.kept).localeCompare(required(one.kept)),
  );
  return newest && readBackup(newest, phrase);
}
