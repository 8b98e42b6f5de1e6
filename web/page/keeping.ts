// Keeps the work in the tab's own entry of the history, which outlasts a reload, and the position in its address.

import { addressOf, type Mode } from "./address";
import { type Drawing, problemOf } from "./drawing";
import type { Played } from "./game";
import { attempt } from "./notice";

export interface Work {
  mode: Mode;
  drawing: Drawing;
  played?: Played;
}

/** Browsers refuse to change the history many times a second. */
const MILLISECONDS_OF_QUIET = 150;

let pending: Work | undefined;
let timer: number | undefined;

export const keptWork = (): Work | null => history.state;

export function keep(work: Work): void {
  forgetPending();
  pending = work;
  const write = async () => {
    const address = await addressOf(work.mode, problemOf(work.drawing));
    if (pending !== work) return;
    history.replaceState(work, "", address);
    pending = undefined;
  };
  timer = setTimeout(() => attempt(write()), MILLISECONDS_OF_QUIET);
}

export function forgetPending(): void {
  clearTimeout(timer);
  pending = undefined;
}

addEventListener("beforeunload", () => pending && history.replaceState(pending, ""));
