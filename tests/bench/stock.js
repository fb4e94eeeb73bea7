import { loadPyodide } from "/node_modules/pyodide/pyodide.mjs";

const pyodide = await loadPyodide();
await pyodide.loadPackage(new URL(await (await fetch("/numpy-wheel")).text(), location.href).href);
postMessage(pyodide.runPython("import numpy; int(numpy.bincount([0, 0, 1])[0])"));
