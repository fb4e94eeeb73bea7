/**
 * Starts Pyodide from memory in a classic worker, the one kind that is fast from file:// in every
 * browser. Pyodide does not support that officially, so all the workarounds are in this file.
 */

import { info } from "pyodide/pyodide-lock.json";
import { install } from "./archive.js";

const NOWHERE = "https://pyodide.invalid/";

/** @param {(name: string) => Promise<any>} part */
export async function startPython(part) {
  Object.assign(self, {
    // Pyodide refuses to load where this exists, which is why it is imported only afterwards.
    importScripts: undefined,
    /** @param {URL | string} url */
    fetch: async (url) => new Response(String(url).endsWith(".wasm") ? "" : await part("stdlib")),
  });
  const { loadPyodide } = await import("pyodide");
  // @ts-expect-error: Pyodide ships no types for its Emscripten module.
  const { default: createPyodideModule } = await import("pyodide/pyodide.asm.mjs");
  const compiled = part("wasm").then((given) =>
    given instanceof WebAssembly.Module ? given : WebAssembly.compile(given),
  );
  // The loader would only log a failure, and wait for ever.
  /** @type {Promise<never>} */
  const failure = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = compiled.then((module) => WebAssembly.instantiate(module, imports));
      instance.catch(reject);
      return { module: await compiled, instance: await instance };
    };
  });
  const loading = loadPyodide({
    createPyodideModule,
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
    lockFileContents: JSON.stringify({ info, packages: {} }),
  });
  const pyodide = await Promise.race([loading, failure]);
  install(pyodide, new Uint8Array(await part("packages")));
  return { pyodide, module: await compiled };
}
