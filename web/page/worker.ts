// Runs in a web worker: hands each request to the prover, and its reply to the page.

import load, { call } from "../target/bindings/prover.js";
import type { FromWorker, ToWorker } from "./protocol";

const MILLISECONDS_BETWEEN_REPORTS = 200;
const send = (message: FromWorker, transfer: Transferable[] = []) => postMessage(message, { transfer });

let lastReport = 0;
let panic: string | undefined;

Object.assign(globalThis, {
  reportProgress(progress: string) {
    if (performance.now() - lastReport < MILLISECONDS_BETWEEN_REPORTS) return;
    lastReport = performance.now();
    send({ progress });
  },
  reportPanic: (text: string) => (panic = text),
});

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  try {
    const { memory } = await load({ module_or_path: data.module });
    lastReport = performance.now();
    const reply = call(data.request, data.file);
    const { json, certificate } = reply;
    reply.free();
    send({ json, certificate, bytesInUse: memory.buffer.byteLength }, certificate ? [certificate.buffer] : []);
  } catch (cause) {
    send({ crash: panic ?? String(cause) });
  }
});
