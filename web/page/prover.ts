// The page's side of a worker. WebAssembly cannot be interrupted, so to stop it is to end its worker.

import { inflate } from "./bytes";
import { byId } from "./dom";
import type { FromWorker, Jump, Remedy, Tasks, ToWorker } from "./protocol";
import { language, words } from "./words";

/** The bundled `worker.ts`, which `bundle.js` puts in. */
declare const WORKER_SOURCE: string;

export const QUICK_SECONDS = 10;
export const PATIENT_SECONDS = 120;
/** WebAssembly never gives memory back, so a worker that has grown past this is replaced. */
const MOST_BYTES_KEPT = 200 << 20;

const workerAddress = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
const compiled = inflate(byId("prover").textContent).then((bytes) => WebAssembly.compile(bytes));

/** On a lattice, the library takes a jump by its two ends. */
const withBareJumps = (key: string, value: unknown) =>
  key === "jumps" ? (value as Jump[]).map(({ from, to }) => ({ from, to })) : value;

/** The answer is no longer wanted. Nobody needs to be told. */
export class Stopped extends Error {}

/** The library's own error. */
export class Refusal extends Error {
  readonly remedies: Remedy[];
  readonly place?: [line: number, column: number];

  constructor(message: string, remedies: Remedy[], place?: Refusal["place"]) {
    super(message);
    this.remedies = remedies;
    this.place = place;
  }
}

interface Extras {
  seconds?: number;
  file?: Uint8Array;
  onProgress?: (text: string) => void;
}

/** Works on one question at a time. A new one stops the last. */
export class Prover {
  #worker?: Worker;
  #abandon?: (reason: Stopped) => void;

  ask<Name extends keyof Tasks>(name: Name, details: Tasks[Name][0], extras: Extras = {}): Promise<Tasks[Name][1]> {
    const { seconds = QUICK_SECONDS, file = new Uint8Array(), onProgress } = extras;
    const request = JSON.stringify({ task: { [name]: details }, seconds, language: language() }, withBareJumps);
    this.stop();
    const worker = (this.#worker ??= new Worker(workerAddress));
    return new Promise((resolve, reject) => {
      const crash = (cause: unknown) => {
        // The cause is for a programmer, and in English.
        console.error(cause);
        reject(new Error(words().crashed));
        if (this.#worker === worker) this.#retire();
      };
      this.#abandon = reject;
      worker.onerror = (event) => crash(event.message);
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if (this.#worker !== worker) return;
        if ("progress" in data) return onProgress?.(data.progress);
        if ("crash" in data) return crash(data.crash);
        this.#abandon = undefined;
        if (data.bytesInUse > MOST_BYTES_KEPT) this.#retire();
        const result = JSON.parse(data.json);
        if (result.defect) crash(result.defect);
        else if (result.error) reject(new Refusal(result.error, result.remedies ?? [], result.place ?? undefined));
        else resolve({ ...result, certificate: data.certificate });
      };
      compiled.then((module) => worker.postMessage({ module, request, file } satisfies ToWorker)).catch(crash);
    });
  }

  stop(): void {
    if (!this.#abandon) return;
    this.#abandon(new Stopped());
    this.#retire();
  }

  #retire(): void {
    this.#worker?.terminate();
    this.#worker = this.#abandon = undefined;
  }
}
