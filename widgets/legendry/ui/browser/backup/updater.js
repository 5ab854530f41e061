// Copy each new line of a table's log into the browser, so that the table outlives its server.
import { emptyCopy, listCopies, readCopy, writeCopy } from "./store.js";

/** It carries on from the newest copy of that table that the phrase opens, if there is one. */
export async function openCopier(view, table, phrase) {
  const ask = (action, args) => view.ask(action, { table, ...args }, { screen: "copying" });
  const fetchText = async (action, args) => new TextDecoder().decode((await ask(action, args)).bytes);
  let copy = (await newestCopy(table, phrase).catch(() => null)) ?? emptyCopy(table);
  let written = new Set([...copy.lines.map((_, place) => place + 1), ...Object.keys(copy.pictures)]);

  /** Resolves to whether the browser took it. */
  const store = () => writeCopy(copy, phrase, written).then(() => true, () => false);

  async function catchUp() {
    let lines = [...copy.lines];
    for (;;) {
      // The last line that we hold is fetched again, to see that the server's log is still this one.
      const first = Math.max(lines.length, 1);
      const { lines: fresh, ...about } = JSON.parse(await fetchText("lines_from", { first }));
      if (lines.length && fresh[0] !== lines.at(-1)) {
        await writeCopy({ ...copy, about: { ...copy.about, table: "" } }, phrase, written).catch(() => {});
        [copy, lines, written] = [emptyCopy(table), [], new Set()];
        continue;
      }
      lines.splice(first - 1, 1, ...fresh);
      if (lines.length < about.entries) continue;
      for (const name of about.pictures) copy.pictures[name] ??= await fetchText("line_of_picture", { name });
      copy = { ...copy, lines, about: { ...copy.about, ...about, kept: new Date().toISOString() } };
      return store();
    }
  }

  return { phrase, catchUp, store, copy: () => copy };
}

async function newestCopy(table, phrase) {
  const ours = (await listCopies(phrase)).filter((one) => one.table === table && !one.plain);
  const [newest] = ours.sort((one, other) => other.kept.localeCompare(one.kept));
  return newest && readCopy(newest, phrase);
}
