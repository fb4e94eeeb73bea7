/** Bundles the page's script, its worker and its stylesheet. */

import { build } from "esbuild";

const [outdir, mostBytes] = process.argv.slice(2);
await build({
  entryPoints: ["static/main.js", "static/runtime/worker.js", "static/css/style.css"],
  entryNames: "[name]",
  loader: { ".woff2": "dataurl" },
  // The oldest browsers that Pyodide supports.
  target: ["chrome112", "firefox112", "safari16.4"],
  outdir,
  bundle: true,
  minify: true,
  format: "iife",
  charset: "utf8",
  external: ["node:*", "ws"],
  define: { "import.meta.url": '"https://pyodide.invalid/"', MOST_BYTES: mostBytes },
  logLevel: "error",
});
