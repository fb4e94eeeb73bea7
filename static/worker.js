/** Hands each request to Python, and sends back the reply. */

import { startPython } from "./runtime.js";

const INBOX = "/tmp";

/** @type {Map<string, PromiseWithResolvers<any>>} */
const parts = new Map();

/** @param {string} name */
function part(name) {
  const entry = parts.get(name) ?? Promise.withResolvers();
  parts.set(name, entry);
  return entry;
}

const started = startPython((name) => part(name).promise).then((pyodide) => {
  parts.clear();
  /** @type {(activity: string, share: number) => void} */
  const onProgress = (activity, share) => postMessage({ progress: { activity, share } });
  const bridge = pyodide.pyimport("fowlkes_mallows.bridge").Bridge(INBOX, onProgress);
  const gc = pyodide.pyimport("gc");
  gc.freeze();
  gc.enable();
  postMessage({ ready: true });
  return { pyodide, handle: bridge.handle };
});
started.catch((error) => postMessage({ unsupported: String(error) }));

self.onmessage = async ({ data }) => {
  if (data.part) return part(data.part).resolve(data.content);
  try {
    const { pyodide, handle } = await started;
    for (const [side, content] of Object.entries(data.inputs)) {
      const bytes =
        typeof content === "string" ? new TextEncoder().encode(content) : new Uint8Array(content);
      pyodide.FS.writeFile(`${INBOX}/${side}`, bytes, { canOwn: true });
    }
    const reply = handle(JSON.stringify(data.request));
    postMessage({ reply, heap: /** @type {any} */ (pyodide)._module.HEAP8.length });
  } catch (error) {
    const { name, type } = /** @type {Error & {type?: string}} */ (error);
    postMessage({ fault: type ?? name });
  }
};
