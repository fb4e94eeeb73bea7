/** Unpacks NumPy and our own Python into Pyodide's file system. */

/**
 * The archive is one line of JSON that lists paths and sizes, then the files end to end.
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {Uint8Array} archive
 */
export function install(pyodide, archive) {
  const { FS } = pyodide;
  const site = `/lib/python${pyodide.pyimport("sys").version.match(/\d+\.\d+/)[0]}/site-packages`;
  let start = archive.indexOf(10) + 1;
  for (const [file, size] of JSON.parse(new TextDecoder().decode(archive.subarray(0, start)))) {
    const path = `${site}/${file}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, archive.subarray(start, start + size), { canOwn: true });
    start += size;
  }
}
