/** Runs opening.py on the compiled modules alone. */

import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { loadPyodide } from "pyodide";
import { install } from "../../static/runtime/archive.js";

const folder = resolve(process.argv[2]);
const pyodide = await loadPyodide({
  stdLibURL: `${folder}/stdlib.zip`,
  env: { PYTHONHASHSEED: "0" },
});
install(pyodide, readFileSync(`${folder}/everything`));
const { request, texts } = JSON.parse(readFileSync(`${folder}/request.json`, "utf8"));
try {
  pyodide.runPython(readFileSync("py/pagebuild/opening.py", "utf8"));
  const found = pyodide.globals.get("score_opening")(JSON.stringify(request), texts);
  writeFileSync(`${folder}/opening.json`, found);
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
