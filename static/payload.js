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
 * @param {string} name
 * @returns {Promise<ArrayBuffer>}
 */
export async function unpacked(name) {
  const element = await arrived(name);
  try {
    const binary = atob(element.textContent ?? "");
    const packed = new Uint8Array(binary.length);
    for (let at = 0; at < packed.length; at++) packed[at] = binary.charCodeAt(at);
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

/** The built file, byte for byte. It is made from the parts alone, so it holds no input. */
export async function pristineCopy() {
  await arrived("licences");
  const parts = [...document.querySelectorAll("body > [id^=part-]")].map((part) => part.outerHTML);
  const pieces = [await unpacked("shell"), parts.join("\n"), "\n</body>\n</html>\n"];
  return new Blob(pieces, { type: "text/html" });
}
