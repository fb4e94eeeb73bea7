// Runs a Python file on the very interpreter and packages that dist/index.html carries.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";
import { install } from "../../static/runtime/archive.js";

const page = readFileSync("dist/index.html", "latin1");
const base64 = (name) => page.split(`id="part-${name}">`).at(-1).split("<", 1)[0];
const part = (name) => gunzipSync(Buffer.from(base64(name), "base64"));

if (!part("wasm").equals(readFileSync("node_modules/pyodide/pyodide.asm.wasm"))) {
  throw new Error("The page carries another Pyodide than this one.");
}
const folder = mkdtempSync(join(tmpdir(), "bundle-"));
writeFileSync(join(folder, "stdlib.zip"), part("stdlib"));
const pyodide = await loadPyodide({
  stdLibURL: join(folder, "stdlib.zip"),
  env: { PYTHONDONTWRITEBYTECODE: "1" },
});
rmSync(folder, { recursive: true });
install(pyodide, new Uint8Array(part("packages")));
pyodide.pyimport("late_parts").install((name) => base64(`late-${name}`));
pyodide.mountNodeFS("/tests", "tests");
pyodide.mountNodeFS("/build/pagebuild", "py/pagebuild");
try {
  pyodide.runPython(await text(process.stdin));
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
