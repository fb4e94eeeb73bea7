/** Hands each request to Python, and sends back the reply. */

import { deferred } from "./deferred.js";
import { startPython } from "./pyodide.js";

const UNREADABLE = "A file was moved or changed after it was chosen. Open it again.";
const TOO_LARGE =
  "Opened from disk, this browser cannot read a part of so large a file. Use Chrome or Firefox.";
// A larger file is read in the pieces that Python asks for.
const READ_AT_ONCE = 64_000_000;

/** @type {Map<string, ReturnType<typeof deferred>>} */
const parts = new Map();
/** The inputs, by their ids. @type {Map<string, Blob | Uint8Array>} */
const held = new Map();
/** The packages that are unpacked on first use, in base64. @type {Record<string, string>} */
const late = {};

/** @param {string} name */
function part(name) {
  const entry = parts.get(name) ?? deferred();
  parts.set(name, entry);
  return entry;
}

/**
 * @param {string} id
 * @param {number} start
 * @param {number} length
 */
function fetchInput(id, start, length) {
  const input = /** @type {Blob | Uint8Array} */ (held.get(id));
  if (input instanceof Uint8Array) {
    return start + length > input.length ? TOO_LARGE : input.subarray(start, start + length);
  }
  try {
    return new Uint8Array(
      new FileReaderSync().readAsArrayBuffer(input.slice(start, start + length)),
    );
  } catch {
    return UNREADABLE;
  }
}

/**
 * @param {string} id
 * @param {string | Blob | ArrayBuffer} content
 */
async function hold(id, content) {
  if (typeof content === "string") held.set(id, new TextEncoder().encode(content));
  else if (content instanceof ArrayBuffer) held.set(id, new Uint8Array(content));
  else {
    const bytes = await content.slice(0, content.size > READ_AT_ONCE ? 1 : undefined).arrayBuffer();
    held.set(id, content.size > READ_AT_ONCE ? content : new Uint8Array(bytes));
  }
}

const started = startPython((name) => part(name).promise).then(({ pyodide, module }) => {
  parts.clear();
  pyodide.pyimport("late_parts").install((/** @type {string} */ name) => late[name]);
  /** @type {(activity: string, share: number) => void} */
  const onProgress = (activity, share) => postMessage({ progress: { activity, share } });
  const bridge = pyodide.pyimport("fowlkes_mallows.page.bridge").Bridge(fetchInput, onProgress);
  const gc = pyodide.pyimport("gc");
  gc.freeze();
  gc.enable();
  postMessage({ ready: { module } });
  return { pyodide, handle: bridge.handle };
});
started.catch((error) => postMessage({ unsupported: String(error) }));

self.onmessage = async ({ data: { part: name, content, packages, request, inputs = {} } }) => {
  if (name) return part(name).resolve(content);
  if (packages) return Object.assign(late, packages);
  try {
    await Promise.all(Object.entries(inputs).map(([id, each]) => hold(id, each)));
  } catch {
    return postMessage({ unreadable: true });
  }
  try {
    const { pyodide, handle } = await started;
    for (const id of request.given ? held.keys() : []) {
      if (!request.given.some((/** @type {{id: string}} */ each) => each.id === id))
        held.delete(id);
    }
    // Only the worker knows how many bytes a text has.
    for (const each of request.given ?? [])
      each.size ??= /** @type {Uint8Array} */ (held.get(each.id)).length;
    const reply = handle(JSON.stringify(request));
    postMessage({ reply, heap: /** @type {any} */ (pyodide)._module.HEAP8.length });
  } catch (error) {
    const { name, type } = /** @type {Error & {type?: string}} */ (error);
    postMessage({ fault: type ?? name, detail: String(error) });
  }
};
