// node under_node.mjs RUNTIME APP SCRIPT ENVIRONMENT
// Runs a script under the very Pyodide that the site serves, with the folder APP as /app. The script
// may call `stage(name)`; opened.json, beside APP, then says which files were first opened in each stage.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, app, script, environment] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);
/** @type {Record<string, string>} */
const opened = {};
let stage = "python";

const pyodide = await loadPyodide({
  indexURL: runtime,
  packageBaseUrl: runtime,
  env: { ...JSON.parse(environment), PYTHONHASHSEED: "0" }, // So that the same source builds the same files.
  /** @param {import("../../ui/browser/site/types").Untyped} FS */
  fsInit(FS) {
    FS.mkdir("/app");
    FS.mount(FS.filesystems.NODEFS, { root: app }, "/app");
    const { open } = FS;
    FS.open = (/** @type {unknown[]} */ ...given) => {
      const stream = open(...given);
      if (stream.path.startsWith("/app/")) opened[stream.path.slice("/app/".length)] ??= stage;
      return stream;
    };
  },
});
pyodide.registerJsModule("tracing", {
  stage: (/** @type {string} */ name) => {
    stage = name;
  },
});
try {
  pyodide.runPython(readFileSync(script, "utf-8"));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
writeFileSync(join(app, "..", "opened.json"), JSON.stringify(opened));
