/** The parts that the build packed into the end of this file. */

export const DAMAGED = "This file is damaged or was cut short in download. Download it again.";

/**
 * A part's element, as soon as the browser has read to its end.
 * @param {string} name
 * @returns {Promise<Element>}
 */
export function arrived(name) {
  return new Promise((resolve, reject) => {
    const watcher = new MutationObserver(check);
    function check() {
      const element = document.getElementById(`part-${name}`);
      if (element?.nextElementSibling) resolve(element);
      else if (document.readyState !== "loading") reject(new Error(DAMAGED));
      else return;
      watcher.disconnect();
      document.removeEventListener("readystatechange", check);
    }
    watcher.observe(document.body, { childList: true });
    document.addEventListener("readystatechange", check);
    check();
  });
}

/**
 * Older browsers lack the built-in function, which is ten times as fast.
 * @param {string} text
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function fromBase64(text) {
  if ("fromBase64" in Uint8Array) return /** @type {any} */ (Uint8Array).fromBase64(text);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/**
 * @param {string} name
 * @returns {Promise<ArrayBuffer>}
 */
export async function unpacked(name) {
  const element = await arrived(name);
  try {
    const packed = fromBase64(element.textContent ?? "");
    // gzip ends with the size of its content. Response.arrayBuffer() is three times slower.
    const bytes = new Uint8Array(new DataView(packed.buffer).getUint32(packed.length - 4, true));
    const { readable, writable } = new DecompressionStream("gzip");
    const [reader, writer] = [readable.getReader(), writable.getWriter()];
    // A failure shows on the reading side.
    Promise.allSettled([writer.write(packed), writer.close()]);
    for (let at = 0, chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      bytes.set(chunk.value, at);
      at += chunk.value.length;
    }
    return bytes.buffer;
  } catch {
    throw new Error(DAMAGED);
  }
}

/** The packages that Python unpacks when it first needs them, by name. */
export async function latePackages() {
  await arrived("licences");
  const parts = [...document.querySelectorAll("body > [id^=part-late-]")];
  return Object.fromEntries(
    parts.map(({ id, textContent }) => [id.slice("part-late-".length), textContent]),
  );
}

/**
 * The built file, byte for byte. It is made from the parts alone, so it holds no input unless
 * one is given.
 * @param {unknown} [saved]
 */
export async function copyOfPage(saved) {
  await arrived("licences");
  const parts = [...document.querySelectorAll("body > [id^=part-]")].map((part) => part.outerHTML);
  const shell = new TextDecoder().decode(await unpacked("shell"));
  // With no "<" in it, no label can end the element.
  const data = JSON.stringify(saved ?? null).replaceAll("<", "\\u003c");
  const filled = shell.replace(/(?<=id="saved-input">)null/, () => data);
  return new Blob([filled, parts.join("\n"), "\n</body>\n</html>\n"], { type: "text/html" });
}
