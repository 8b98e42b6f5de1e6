// The checker of the playground against the native one, on each certificate that the Rust tests make:
// the fixtures, the wrong certificates, and those with extreme numbers.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

const corpus = process.env.PEGSAT_CORPUS;
if (!corpus) throw new Error("PEGSAT_CORPUS must name the folder that the Rust tests filled");

const bindings = new URL("../target/bindings/", import.meta.url);
const prover = await import(new URL("prover.js", bindings));
prover.initSync({ module: readFileSync(new URL("prover_bg.wasm", bindings)) });
Object.assign(globalThis, { reportProgress() {}, reportPanic: console.error });

function outcome(file) {
  const reply = prover.call(JSON.stringify({ task: { check: {} }, seconds: 60, language: "en" }), file);
  const { error } = JSON.parse(reply.json);
  reply.free();
  return error ?? "accepted";
}

test("a certificate has the same outcome as natively, unless it has a count that needs 64 bits", () => {
  const tally = { accepted: 0, refused: 0, givenUp: 0 };
  for (const name of readdirSync(corpus).filter((entry) => entry.endsWith(".cert"))) {
    const file = readFileSync(join(corpus, name));
    const [here, native] = [outcome(file), readFileSync(join(corpus, name.replace(".cert", ".outcome")), "utf8")];
    const count = /^([\d,]+) is too large a count for this machine/.exec(here)?.[1].replaceAll(",", "");
    if (count) {
      assert.ok(BigInt(count) >= 2n ** 32n && file.includes(count), name);
      tally.givenUp += 1;
    } else {
      assert.equal(here, native, name);
      tally[here === "accepted" ? "accepted" : "refused"] += 1;
    }
  }
  console.log(tally);
  assert.ok(tally.accepted > 150 && tally.refused > 1000 && tally.givenUp > 0);
});
