/** Bundles the page's script, its worker and its stylesheet. */

import { build } from "esbuild";

const [outdir, mostBytes] = process.argv.slice(2);
await build({
  entryPoints: ["static/main.js", "static/worker.js", "static/style.css"],
  outdir,
  bundle: true,
  minify: true,
  format: "iife",
  charset: "utf8",
  external: ["node:*", "ws"],
  define: { "import.meta.url": '"https://pyodide.invalid/"', MOST_BYTES: mostBytes },
  logLevel: "error",
});
