// Packs the page, its worker and the compiled prover into one file.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { deflateSync } from "node:zlib";

import { buildSync } from "esbuild";

const MOST_BYTES = 5_000_000;
const output = "dist/pegsat.html";

function bundled(entry, options = {}) {
  const settings = { entryPoints: [entry], bundle: true, minify: true, write: false, charset: "utf8" };
  return buildSync({ ...settings, target: "es2022", ...options }).outputFiles[0].text;
}

const script = bundled("page/main.ts", { define: { WORKER_SOURCE: JSON.stringify(bundled("page/worker.ts")) } });
const parts = {
  script,
  hash: createHash("sha256").update(script).digest("base64"),
  style: bundled("page/style/index.css"),
  prover: deflateSync(readFileSync("target/bindings/prover_bg.wasm"), { level: 9 }).toString("base64"),
};
const page = readFileSync("page/index.html", "utf8").replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name]);
const bytes = Buffer.byteLength(page);
if (bytes > MOST_BYTES) throw new Error(`the page has ${bytes} bytes, and may have ${MOST_BYTES}`);

mkdirSync(dirname(output), { recursive: true });
writeFileSync(output, page);
console.log(`Wrote web/${output}, of ${(bytes / 1e6).toFixed(2)} MB.`);
