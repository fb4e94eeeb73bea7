/** Runs one function of the build inside Pyodide, whose bytecode is what the page needs. */

import { loadPyodide } from "pyodide";

const [module, name] = process.argv[2].split(":");
const pyodide = await loadPyodide({
  env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1", PYTHONDONTWRITEBYTECODE: "1" },
});
pyodide.mountNodeFS("/project", process.cwd());
pyodide.pyimport("sys").path.insert(0, "/project/py");
try {
  pyodide.pyimport(module)[name]();
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
