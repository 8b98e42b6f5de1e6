// All that the board shows at one moment.

import type { Drawing, Key } from "./drawing";
import type { Cell, Colouring, Jump } from "./protocol";

/** A peg on its way along a jump, forwards or back. */
export interface Flight {
  jump: Jump;
  isBack: boolean;
  /** From 0 to 1. */
  progress: number;
}

export interface Scene {
  drawing: Drawing;
  /** Those of the drawing, or of some point in a game. */
  pegs: ReadonlySet<Key>;
  /** What was played to get there. */
  jumps: Jump[];
  hasLetters: boolean;
  /** The peg that is picked up, or that made the last of `jumps`. */
  marked?: Key;
  landings?: Cell[];
  arrows?: { jump: Jump; isMistake: boolean }[];
  colouring?: Colouring;
  finishes?: Cell[];
  cursor?: Cell;
  flight?: Flight;
}
